"""The threads that bring news to the planner: one for each camera, the detector's, and the receiver's."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from queue import SimpleQueue

import numpy as np

from weedpoint.devices.driver import DeviceError, Receiver, naming
from weedpoint.field.records import Fault, Located, Position, as_logged
from weedpoint.field.setup import Setup
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.frame_motion import FrameMotion
from weedpoint.treat.weeder import View

MAX_WAITING = 32  # items of news; past it the detector rests, so that a held-up planner costs no memory
REOPEN_S = 1.0
JOIN_S = 3.0


@dataclass(frozen=True)
class Detected:
    view: View
    detect_s: float
    frame: np.ndarray
    keep: bool  # the frame is one for the log


class Ended:
    """A recording is over, and its last frame has been detected."""


News = Detected | Located | Position | Fault | Ended | Exception


class Feeds:
    def __init__(self, setup: Setup, zero_s: float, captured_s: list[float]) -> None:
        """Each camera's latest capture time is kept in `captured_s`. Times count from `zero_s`."""
        self.news: SimpleQueue[News] = SimpleQueue()
        self.dropped = 0  # frames that a newer one replaced
        self._setup, self._zero_s, self._captured_s = setup, zero_s, captured_s
        self._newest: dict[int, tuple[float, np.ndarray]] = {}  # in the order in which cameras began to wait
        self._over = False
        self._arrival, self._stop = threading.Condition(), threading.Event()
        self._threads: list[threading.Thread] = []
        self._lens = cache(lambda index, *size: CameraMap(setup.rig.cameras[index], *size))
        self._follower = cache(FrameMotion)

    def start(self, start_s: float) -> None:
        """Recordings play from this time on the monotonic clock."""
        self._spawn(self._detect)
        for index in range(len(self._setup.sources)):
            self._spawn(self._capture, index, start_s)
        if self._setup.receiver:
            self._spawn(self._listen)

    def close(self) -> None:
        self._stop.set()
        with self._arrival:
            self._arrival.notify()
        end_s = time.monotonic() + JOIN_S
        for thread in self._threads:
            thread.join(max(end_s - time.monotonic(), 0))

    def _spawn(self, work: Callable[..., None], *arguments: object) -> None:
        def guarded() -> None:
            try:
                work(*arguments)
            except Exception as error:
                self.news.put(error)

        self._threads.append(threading.Thread(target=guarded, daemon=True))
        self._threads[-1].start()

    def _capture(self, index: int, start_s: float) -> None:
        for time_s, frame in self._setup.sources[index].frames(start_s, self._stop):
            with self._arrival:
                if self._over:  # the shortest recording ends the run
                    return
                self.dropped += index in self._newest
                self._newest[index] = time_s - self._zero_s, frame
                self._captured_s[index] = time_s - self._zero_s
                self._arrival.notify()
        with self._arrival:
            self._over = True
            self._arrival.notify()

    def _detect(self) -> None:
        rig, kept_s = self._setup.rig, [-math.inf] * len(self._setup.sources)
        while taken := self._next_frame():
            index, capture_s, frame = taken
            size, began_s = (frame.shape[1], frame.shape[0]), time.monotonic()
            lens = self._lens(index, *size)
            if index == 0 and rig.motion.source == "frames":
                pose = self._follower(lens).locate(frame)
                lost = Fault(capture_s, "the motion cannot be followed from the frames")
                self.news.put(lost if pose is None else Located(capture_s, pose))
            view = View(index, capture_s, *size, as_logged(self._setup.detector(frame, lens.mm_per_px)))
            if keep := 0 < rig.log.frame_every_s <= capture_s - kept_s[index]:
                kept_s[index] = capture_s
            self.news.put(Detected(view, time.monotonic() - began_s, frame, keep))
        self.news.put(Ended())

    def _next_frame(self) -> tuple[int, float, np.ndarray] | None:
        while self.news.qsize() > MAX_WAITING and not self._stop.wait(0.01):
            pass
        with self._arrival:
            self._arrival.wait_for(lambda: self._newest or self._over or self._stop.is_set())
            if self._stop.is_set() or not self._newest:
                return None
            index = next(iter(self._newest))
            return index, *self._newest.pop(index)

    def _listen(self) -> None:
        position, receiver = self._setup.rig.position, self._setup.receiver
        assert position
        while not self._stop.is_set():
            try:
                receiver = receiver or Receiver.open("position.device", position.device)
                with naming("position.device"), closing(receiver):
                    self._read(receiver, position.delay_s)
            except DeviceError as error:
                self.news.put(Fault(time.monotonic() - self._zero_s, str(error)))
                self._stop.wait(REOPEN_S)
            receiver = None

    def _read(self, receiver: Receiver, delay_s: float) -> None:
        while not self._stop.is_set():
            if fix := receiver.read():
                self.news.put(Position(time.monotonic() - self._zero_s - delay_s, fix))
