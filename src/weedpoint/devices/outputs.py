"""Armed outputs, as the main process sees them."""

import multiprocessing
import threading
from collections import deque
from contextlib import suppress

from weedpoint.devices.driver import DeviceError, Valves
from weedpoint.devices.guard import STUCK_S, AllOff, Ready, guard
from weedpoint.devices.timing import Edge, Missed
from weedpoint.devices.worker import RETRY_FOR_S, Halt
from weedpoint.ground.rig import Rig
from weedpoint.treat.commands import Action

RETRY_EVERY_S = 0.2  # a link that comes back may find valves still open
NOT_OFF = "OUTPUTS MAY STILL BE ON: a device could not be switched off. Use the hard-wired stop."


class Outputs:
    """Opening it arms the machine. From the first `send` on, silence disarms it, and for good."""

    def __init__(self, rig: Rig, zero_s: float) -> None:
        self.halted: Halt | None = None
        self.failed_to_stop = False
        self.reports: deque[Edge | Missed] = deque()
        self._rig, self._closing = rig, threading.Event()
        # A fresh interpreter: it shares no lock with the detector, and outlives a kill of this process.
        context = multiprocessing.get_context("spawn")
        self._link, far_end = context.Pipe()
        self.process = context.Process(target=guard, args=(rig, far_end, zero_s), daemon=True)
        self.process.start()
        far_end.close()
        self.delay_s = self._await_ready().delay_s
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def send(self, commands: list[Action]) -> None:
        if not self.halted:
            with suppress(OSError):  # the listener finds out why
                self._link.send(commands)

    def halt(self, fault: str | None) -> None:
        if not self.halted:
            self.halted = Halt(fault)
            with suppress(OSError):
                self._link.send(self.halted)

    def close(self, fault: str | None = None) -> None:
        """Switch off, and wait until that is done."""
        self.halt(fault)
        self._closing.set()
        self._listener.join()
        self._link.close()

    def _await_ready(self) -> Ready:
        try:
            message = self._link.recv()
        except EOFError:
            message = Halt("the output process could not start")
        except BaseException:
            self._link.close()  # which tells the guard to give up
            raise
        if isinstance(message, Ready):
            return message
        self.process.join()
        self._link.close()
        raise DeviceError(message.fault or "stopped")

    def _listen(self) -> None:
        """The two processes watch each other."""
        limit_s, all_off = self._rig.safety.program_timeout_s, False
        with suppress(EOFError, OSError):
            while not all_off and self._link.poll(limit_s):
                message = self._link.recv()
                all_off = isinstance(message, AllOff)
                if isinstance(message, Edge | Missed):
                    self.reports.append(message)
                elif isinstance(message, Halt):
                    self.halted, limit_s = self.halted or message, RETRY_FOR_S + 2 * STUCK_S
        self.halted = self.halted or Halt("the output process has died or frozen")
        if not all_off:
            self.process.kill()
            self.process.join(STUCK_S)
            self.failed_to_stop = not self._shut_valves()
            while self.failed_to_stop and not self._closing.wait(RETRY_EVERY_S):
                self.failed_to_stop = not self._shut_valves()
        self.process.join(2 * STUCK_S)

    def _shut_valves(self) -> bool:
        """Opening a driver shuts its valves. A laser must end its own shot: opening one would move it."""
        if not (boom := self._rig.boom) or not boom.device:
            return False
        try:
            Valves.open("boom.device", boom.device, boom.nozzles).close()
        except DeviceError:
            return False
        return True
