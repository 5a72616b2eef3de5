"""Valves on a microcontroller that takes lines such as `V0110` and answers `ok`.

Its firmware should shut every valve after 0.3 s without a line. That covers a pulled cable.
"""

from weedpoint.devices.driver import DeviceError, Valves
from weedpoint.devices.links import open_serial
from weedpoint.ground.section import Section


class MyBoard(Valves):
    class Settings(Section):
        port: str
        timeout_s: float = 0.05

    def __init__(self, settings, nozzles):
        self.port = open_serial(settings.port, 115_200, settings.timeout_s)
        self.set([False] * nozzles)

    def set(self, opened):
        self.port.write(b"V" + b"".join(b"1" if state else b"0" for state in opened) + b"\n")
        if self.port.readline().strip() != b"ok":
            raise DeviceError("the board does not answer")

    def close(self):
        self.port.close()
