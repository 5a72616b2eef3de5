"""The process that owns the outputs. It keeps their time, and switches them off if the main one fails."""

import gc
import os
import signal
import sys
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from queue import SimpleQueue

from weedpoint.devices.driver import DeviceError, Interlock, Laser, Valves, naming
from weedpoint.devices.timing import LaserTimer, ValveTimer
from weedpoint.devices.worker import Halt, Worker
from weedpoint.errors import InputError
from weedpoint.ground.rig import Rig
from weedpoint.treat.caps import Caps
from weedpoint.treat.commands import Action, Pulse

WATCH_S = 0.01
PULSE_S = 0.05  # between signs of life to the main process
STUCK_S = 1.0  # beyond program_timeout_s, for a driver's call to return
PARK_S = 60


@dataclass(frozen=True)
class Ready:
    delay_s: float  # how early the slowest device needs its commands


@dataclass(frozen=True)
class AllOff:
    """Every device has been switched off."""


class _Guard:
    def __init__(self, rig: Rig, link: Connection, zero_s: float) -> None:
        self._rig, self._link, self._zero_s, self._caps = rig, link, zero_s, Caps(rig)
        self._workers: list[Worker] = []
        self._interlock: Interlock | None = None
        self._halts: list[Halt] = []
        self._outbox: SimpleQueue[object] = SimpleQueue()

    def halt(self, fault: str | None) -> None:
        """Safe from any thread and from a signal handler."""
        self._halts.append(Halt(fault))
        for worker in self._workers:
            worker.inbox.put(self._halts[0])

    def run(self) -> None:
        # Sending blocks when the main process is frozen, so it has a thread of its own.
        sender = threading.Thread(target=self._tell, daemon=True)
        sender.start()
        try:
            self._open()
            self._watch()
        except (DeviceError, InputError) as error:
            self.halt(str(error))
        except (EOFError, OSError):
            self.halt("the main process has died")
        except Exception as error:
            self.halt(f"the output process failed: {error!r}")
        self.halt(None)
        self._outbox.put(self._halts[0])
        while any(worker.is_alive() and not self._hangs(worker) for worker in self._workers):
            time.sleep(WATCH_S)
        if all(worker.is_off for worker in self._workers):
            self._outbox.put(AllOff())
        self._outbox.put(None)
        sender.join(STUCK_S)

    def _open(self) -> None:
        rig = self._rig
        if rig.safety.interlock:
            self._interlock = Interlock.open("safety.interlock", rig.safety.interlock)
        for index, (name, tool) in enumerate(rig.tools.items()):
            self._check_interlock()  # before a gantry homes
            assert tool.device
            key = f"{name}.device"
            if rig.boom:
                valves = Valves.open(key, tool.device, rig.boom.nozzles)
                timer: ValveTimer | LaserTimer = ValveTimer(valves, rig.boom.nozzles, self._outbox.put)
            else:
                timer = self._park(key, Laser.open(key, tool.device), index)
            worker = Worker(key, timer, self.halt, self._zero_s)
            worker.start()
            self._workers.append(worker)
        gc.freeze()  # a full collection would stall every output
        self._outbox.put(Ready(max(worker.timer.delay_s for worker in self._workers)))

    def _park(self, key: str, laser: Laser, index: int) -> LaserTimer:
        timer = LaserTimer(laser, index, self._rig.lasers[index], self._outbox.put)
        end_s = time.monotonic() + PARK_S
        with naming(key), ExitStack() as on_failure:
            on_failure.callback(laser.close)
            timer.park()
            while not laser.poll() and not self._halts:
                if time.monotonic() > end_s:
                    raise DeviceError("the head does not arrive")
                time.sleep(WATCH_S)
            on_failure.pop_all()
        return timer

    def _watch(self) -> None:
        limit_s, heard_s, told_s = self._rig.safety.program_timeout_s, float("inf"), 0.0
        while not self._halts:
            message = self._link.recv() if self._link.poll(WATCH_S) else None
            now_s = time.monotonic()
            self._check_interlock()
            if isinstance(message, Halt):
                self.halt(message.fault)
            elif now_s - heard_s > limit_s:
                self.halt(f"the main process was silent for over {limit_s:g} s")
            elif message is not None:
                heard_s = now_s
                self._hand_out(message)
            for worker in self._workers:
                if self._hangs(worker):
                    self.halt(f"{worker.name}: its driver hangs")
            if now_s - told_s > PULSE_S:
                told_s = now_s
                self._outbox.put([])

    def _hangs(self, worker: Worker) -> bool:
        return time.monotonic() - worker.stepped_s > self._rig.safety.program_timeout_s + STUCK_S

    def _hand_out(self, commands: list[Action]) -> None:
        """The main process has kept to the same caps, so a command that breaks one shows a bug."""
        for command in commands:
            if (reason := self._caps.refusal(command)) is not None:
                raise DeviceError(f"a command broke a hard limit ({reason.text}): {command}")
        for index, worker in enumerate(self._workers):
            if own := [c for c in commands if isinstance(c, Pulse) or c.laser == index]:
                worker.inbox.put(own)

    def _check_interlock(self) -> None:
        with naming("safety.interlock"):
            if self._interlock and not self._interlock.is_closed():
                raise DeviceError("it is open")

    def _tell(self) -> None:
        with suppress(OSError):
            while (message := self._outbox.get()) is not None:
                self._link.send(message)


def guard(rig: Rig, link: Connection, zero_s: float) -> None:
    """The process's body. Commands count their times from `zero_s` on the monotonic clock."""
    watcher = _Guard(rig, link, zero_s)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: watcher.halt(None))
    with suppress(AttributeError, OSError):
        os.setsid()  # Ctrl-Z, or a kill of the whole job, must leave it running
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(10))  # where the user may
    sys.setswitchinterval(0.0005)
    watcher.run()
