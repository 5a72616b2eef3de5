"""The thread that drives one device."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from weedpoint.devices.driver import DeviceError, naming
from weedpoint.devices.timing import LaserTimer, ValveTimer
from weedpoint.treat.commands import Action

IDLE_S = 0.05
RETRY_S, RETRY_FOR_S = 0.02, 5.0  # of switching off


@dataclass(frozen=True)
class Halt:
    """To the guard: switch off. From it: why it does. No fault is an orderly end."""

    fault: str | None


class Worker(threading.Thread):
    """A slow device holds up no other. However it ends, it switches off."""

    def __init__(
        self, key: str, timer: ValveTimer | LaserTimer, halt: Callable[[str], None], zero_s: float
    ) -> None:
        super().__init__(name=key, daemon=True)
        self.timer, self._halt = timer, halt
        self.inbox: SimpleQueue[list[Action] | Halt] = SimpleQueue()
        self.zero_s, self.stepped_s, self.is_off = zero_s, time.monotonic(), False

    def run(self) -> None:
        try:
            with naming(self.name):
                fault = self._work().fault
        except DeviceError as error:
            self._halt(fault := str(error))
        end_s = time.monotonic() + RETRY_FOR_S
        while not self.is_off and time.monotonic() < end_s:
            self.stepped_s = time.monotonic()
            try:
                self.timer.off(fault is not None)
                self.is_off = True
            except Exception:
                time.sleep(RETRY_S)

    def _work(self) -> Halt:
        while True:
            self.stepped_s = time.monotonic()
            due_s = self.timer.step(self.stepped_s - self.zero_s) + self.zero_s
            with suppress(Empty):
                message = self.inbox.get(timeout=min(max(due_s - time.monotonic(), 0), IDLE_S))
                while not isinstance(message, Halt):
                    for command in message:
                        self.timer.add(command)
                    message = self.inbox.get_nowait()
                return message
