"""A live run in a process of its own, so that nothing that its viewer does can hold it up."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from weedpoint.detect.tuning import SENSITIVITIES, threshold_for
from weedpoint.devices.driver import DeviceError
from weedpoint.errors import InputError
from weedpoint.field.live import Run
from weedpoint.field.live_view import LiveView
from weedpoint.field.process import stopping_on_signals
from weedpoint.field.setup import Setup

LOST = "the browser that armed the machine was lost"
KILL_AFTER_S = 20  # a run that has frozen; the process that guards its outputs has long switched them off
TELL_S = 0.1
BEHIND_TELL_S = 0.4  # while the loop passes frames over, it needs the cores more than a viewer does
WATCHED_S = 1.0  # pictures are made for this long after one was asked for

_CONTEXT = multiprocessing.get_context("spawn")


class _Dials:
    """Shared numbers. They have no lock, so neither side can block the other."""

    def __init__(self, cameras: int) -> None:
        self.heard_s = _CONTEXT.RawValue("d", time.monotonic())
        self.sensitivity = _CONTEXT.RawValue("i")
        self.asked_s = _CONTEXT.RawArray("d", cameras)


class RemoteRun:
    """An armed one disarms unless `renew` is called within each `safety.console_timeout_s`."""

    def __init__(self, prepare: Callable[[], Setup], cameras: int, logs: Path, sensitivity: str) -> None:
        """`prepare` is called in the new process, so it must be picklable."""
        self.status: dict[str, Any] | None = None  # None until the loop runs
        self.error: str | None = None
        self.over = self._stopping = False
        self._pictures: dict[int, tuple[int, bytes]] = {}
        self._dials, self._news = _Dials(cameras), threading.Condition()
        self.choose(sensitivity)
        link, far_end = _CONTEXT.Pipe(duplex=False)
        self.process = _CONTEXT.Process(target=_serve, args=(prepare, logs, self._dials, far_end))
        self.process.start()
        far_end.close()
        self._listener = threading.Thread(target=self._listen, args=(link,), daemon=True)
        self._listener.start()

    def renew(self) -> None:
        self._dials.heard_s.value = time.monotonic()

    def choose(self, sensitivity: str) -> None:
        self._dials.sensitivity.value = list(SENSITIVITIES).index(sensitivity)

    def stop(self) -> None:
        """Returns at once. The run switches its outputs off first."""
        self._stopping = True
        self.process.terminate()
        killer = threading.Timer(KILL_AFTER_S, self.process.kill)
        killer.daemon = True
        killer.start()

    def close(self) -> None:
        self.stop()
        self._listener.join(2 * KILL_AFTER_S)

    def picture(self, camera: int, after: int, wait_s: float) -> tuple[int, bytes] | None:
        """A camera's newest picture and its number, once that is not `after`. All viewers share them."""
        if not 0 <= camera < len(self._dials.asked_s):
            raise InputError(f"the rig has no camera {camera}")
        self._dials.asked_s[camera] = time.monotonic()

        def fresh() -> tuple[int, bytes] | None:
            newest = self._pictures.get(camera)
            return newest if newest and newest[0] != after else None

        with self._news:
            self._news.wait_for(fresh, wait_s)
            return fresh()

    def _listen(self, link: Connection) -> None:
        count = 0
        with link, suppress(EOFError, OSError):
            while True:
                if isinstance(message := link.recv(), str):
                    self.error = message
                    continue
                count += 1
                with self._news:
                    self.status = message[0]
                    self._pictures |= {camera: (count, picture) for camera, picture in message[1].items()}
                    self._news.notify_all()
        self.process.join()
        if self.process.exitcode and not (self._stopping and self.process.exitcode == -signal.SIGTERM):
            self.error = self.error or f"the run ended with exit status {self.process.exitcode}"
        self.over = True


def _serve(prepare: Callable[[], Setup], logs: Path, dials: _Dials, link: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C before the loop ends it with no traceback
    try:
        setup = prepare()

        def lapsed() -> str | None:
            silent_s = time.monotonic() - dials.heard_s.value
            return LOST if setup.armed and silent_s > setup.rig.safety.console_timeout_s else None

        run = Run(setup, logs, lapsed)
        view, done = LiveView(run, setup), threading.Event()
        teller = threading.Thread(target=_tell, args=(run, view, dials, link, done), daemon=True)
        with stopping_on_signals(run.stop):
            teller.start()
            try:
                run.drive()
            finally:
                done.set()
                teller.join(2)
    except (InputError, DeviceError, OSError) as error:
        with suppress(OSError):
            link.send(str(error))


def _tell(run: Run, view: LiveView, dials: _Dials, link: Connection, done: threading.Event) -> None:
    """Only this thread waits for the viewer. If it fails, or the viewer is gone, the run ends."""
    own, dropped, over = run.threshold, 0, False
    try:
        with suppress(OSError):
            while not over:
                over, now_s = done.is_set(), time.monotonic()
                run.threshold = threshold_for(list(SENSITIVITIES)[dials.sensitivity.value], own)
                watched = [n for n, asked_s in enumerate(dials.asked_s[:]) if now_s - asked_s < WATCHED_S]
                status = view.status()
                link.send((status, {n: picture for n in watched if (picture := view.picture(n))}))
                behind, dropped = status["frames_dropped"] > dropped, status["frames_dropped"]
                done.wait(BEHIND_TELL_S if behind else TELL_S)
    finally:
        run.stop()
