"""A laser on a gantry, under GRBL 1.1."""

import math
import re
import time
from collections import deque
from collections.abc import Callable

from pydantic import Field

from weedpoint.devices.driver import DeviceError, Laser
from weedpoint.devices.links import open_serial
from weedpoint.ground.section import Section
from weedpoint.treat.beam import DRIFT_MM
from weedpoint.treat.commands import Point

RESET, HOLD, STATUS = b"\x18", b"!", b"?"
MODES = ("G21 G90 G94", "M5")
BUFFER_BYTES = 127  # it drops any more without a word
DWELL_STEP_S = 0.05  # G4 rounds up to this
STATUS_EVERY_S = 0.2
BOOT_S, HOMING_S = 4, 120
NEEDED = {32: "laser mode, or the beam stays lit on the way", 22: "homing, or the calibration has no origin"}


class Grbl(Laser):
    """A shot is sent only to a head that stands at its start, and M5 travels in the same write as M3."""

    steers = False

    class Settings(Section):
        port: str
        baud: int = Field(default=115_200, ge=1200)
        timeout_s: float = Field(default=0.5, gt=0, le=10)

    def __init__(self, settings: Settings) -> None:
        self._port = open_serial(settings.port, settings.baud, 0)
        self._timeout_s = settings.timeout_s
        self._unread = b""
        self._unanswered: deque[str] = deque()
        self._board: dict[int, float] = {}
        self._target: Point | None = None
        self._at: Point = (0, 0)
        self._holding, self._resetting = False, True
        self._asked_s = self._heard_s = time.monotonic()
        try:
            self._start()
        except Exception:
            self.close()
            raise

    def aim(self, point: Point) -> None:
        self._target = point
        self.poll()

    def fire(self, start: Point, end: Point, duration_s: float) -> None:
        if not self.poll():
            raise DeviceError("the head has not arrived")
        least, full = self._board.get(31, 0), self._board[30]
        dwell_s = math.ceil(duration_s / DWELL_STEP_S - 1e-6) * DWELL_STEP_S
        if math.dist(start, end) * dwell_s / duration_s < DRIFT_MM:
            # The beam is lit only in G1 mode. P is a little short, so that GRBL's rounding lands on the step.
            power = least + (full - least) * duration_s / dwell_s
            self._send(f"G1 F1000 M3 S{power:.0f}", f"G4 P{dwell_s - 0.01:.2f}", "M5")
        else:
            self._at, feed_mm_s = self._sweep(end, duration_s)
            self._send(f"G1 {_words(self._at)} F{feed_mm_s * 60:.1f} M3 S{full:.0f}", "M5")

    def stop(self) -> None:
        """A hold cuts the beam. A reset then empties the queue, and at rest it keeps the position."""
        self._target = None
        if self._unanswered and not self._resetting:
            self._holding = True
            self._port.write(HOLD)

    def off(self) -> None:
        self._port.write(RESET)  # M5 would wait its turn

    def close(self) -> None:
        with self._port:
            self.off()

    def poll(self) -> bool:
        self._listen()
        now = time.monotonic()
        if now - self._heard_s > self._timeout_s + STATUS_EVERY_S:
            raise DeviceError("GRBL no longer answers")
        if now - self._asked_s >= STATUS_EVERY_S:
            self._asked_s = now
            self._port.write(STATUS)
        if self._unanswered or self._holding or self._resetting:
            return False
        if self._target is None:
            return True
        self._at, self._target = self._target, None
        self._send(f"G0 {_words(self._at)}", "G4 P0")  # G0's `ok` means queued; G4's means arrived
        return False

    def _start(self) -> None:
        # Opening the port restarts most boards. One that stays silent is reset, which gives the banner too.
        if not self._wait(lambda: not self._resetting, BOOT_S / 2):
            self._port.write(RESET)
            if not self._wait(lambda: not self._resetting, BOOT_S / 2):
                raise DeviceError("no GRBL 1.1 answers; check the port and baud")
        self._do(BOOT_S, "$$")
        for number, why in NEEDED.items():
            if self._board.get(number) != 1:
                raise DeviceError(f"set ${number}=1 on the board: it needs {why}")
        for number in (30, 110, 111, 120, 121):
            if self._board.get(number, 0) <= 0:
                raise DeviceError(f"set ${number} on the board above 0")
        self._do(HOMING_S, "$H")
        self._do(BOOT_S, *MODES)

    def _sweep(self, end: Point, duration_s: float) -> tuple[Point, float]:
        """An end and a feed with which the move lasts `duration_s`, speeding up and braking included."""
        pull = min(self._board[120], self._board[121])
        top = min(self._board[110] / 60, self._board[111] / 60, pull * duration_s / 2)
        wanted = math.dist(self._at, end)
        length = min(wanted, top * (duration_s - top / pull))
        if wanted - length > DRIFT_MM:
            raise DeviceError("the gantry cannot follow the ground; drive slower, or raise $120 and $121")
        length, share = max(length, DRIFT_MM / 10), length / (wanted or 1)
        feed = (pull * duration_s - math.sqrt(max((pull * duration_s) ** 2 - 4 * pull * length, 0))) / 2
        (x, y), (to_x, to_y) = self._at, end
        return (x + (to_x - x) * share, y + (to_y - y) * share), feed

    def _do(self, limit_s: float, *lines: str) -> None:
        self._send(*lines)
        if not self._wait(lambda: not self._unanswered, limit_s):
            raise DeviceError(f"GRBL did not answer {lines[0]}")

    def _wait(self, done: Callable[[], bool], limit_s: float) -> bool:
        end_s = time.monotonic() + limit_s
        while not done() and time.monotonic() < end_s:
            time.sleep(0.002)
            self._listen()
        return done()

    def _send(self, *lines: str) -> None:
        if sum(len(line) + 1 for line in (*self._unanswered, *lines)) > BUFFER_BYTES:
            raise DeviceError("the commands would overflow GRBL's buffer")
        self._unanswered += lines
        self._port.write("".join(f"{line}\n" for line in lines).encode())

    def _listen(self) -> None:
        *lines, self._unread = (self._unread[-1000:] + self._port.read(4096)).split(b"\n")
        for line in lines:
            self._heard_s = time.monotonic()
            self._take(line.decode("ascii", "replace").strip())

    def _take(self, line: str) -> None:
        if line.startswith("Grbl 1.1"):
            if not self._resetting:
                raise DeviceError("GRBL has restarted, and lost its position")
            self._resetting = False
            self._unanswered.clear()
            if self._board:
                self._send(*MODES)
        elif line.startswith("ALARM") and self._board:
            raise DeviceError(f"GRBL reports {line}")
        elif self._resetting:
            return
        elif line == "ok" and self._unanswered:
            self._unanswered.popleft()
        elif line.startswith("error"):
            raise DeviceError(f"GRBL answered {line} to {next(iter(self._unanswered), 'nothing')}")
        elif setting := re.match(r"\$(\d+)=(-?\d+\.?\d*)", line):
            self._board[int(setting[1])] = float(setting[2])
        elif state := re.match(r"<([\w:]+)", line):
            self._take_state(state[1])

    def _take_state(self, state: str) -> None:
        if self._holding and state == "Hold:0":
            self._holding, self._resetting = False, True
            self._port.write(RESET)
        elif state not in ("Idle", "Run") and not (self._holding and state == "Hold:1"):
            # A hold or an open door would otherwise resume a queued shot later, over other ground.
            raise DeviceError(f"GRBL is in the state {state}")


def _words(point: Point) -> str:
    return f"X{point[0]:.3f} Y{point[1]:.3f}"
