"""Relay boards that speak Modbus. One request sets every nozzle, and none is ever sent twice."""

import socket
import struct
import time
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from weedpoint.devices.driver import DeviceError, Valves
from weedpoint.devices.links import connect, open_serial, receive
from weedpoint.ground.section import Section

WRITE_COILS, REFUSED = 15, 0x80
CAUSES = {1: "it cannot write several coils", 2: "it has no such coils", 3: "bad value", 4: "it has failed"}


class _Board(Section):
    unit: int = Field(default=1, ge=1, le=255)  # 0 would be a broadcast, which gets no answer
    first_coil: int = Field(default=0, ge=0, le=65_000)
    timeout_s: float = Field(default=0.08, gt=0, le=5)


class ModbusTcp(Valves):
    class Settings(_Board):
        host: str
        port: int = Field(default=502, ge=1, le=65_535)

    def __init__(self, settings: Settings, nozzles: int) -> None:
        self._settings, self._number = settings, 0
        self._link: socket.socket | None = None
        self.set([False] * nozzles)

    def set(self, opened: Sequence[bool]) -> None:
        settings, self._number = self._settings, (self._number + 1) % 65_536
        request = _request(settings, opened)
        self._link = self._link or connect(settings.host, settings.port, settings.timeout_s)
        try:
            self._link.sendall(struct.pack(">HHH", self._number, 0, len(request)) + request)
            number, protocol, size = struct.unpack(">HHH", receive(self._link, 6))
            if (number, protocol) != (self._number, 0):
                raise DeviceError("its answer is not to this request")
            _check(request, receive(self._link, size))
        except Exception:
            self.close()  # a late answer must not pass for that of the request that shuts the valves
            raise

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link = None


class ModbusRtu(Valves):
    class Settings(_Board):
        port: str
        baud: int = Field(default=9600, ge=1200)
        parity: Literal["N", "E", "O"] = "N"

    def __init__(self, settings: Settings, nozzles: int) -> None:
        self._settings = settings
        self._port = open_serial(settings.port, settings.baud, settings.timeout_s, settings.parity)
        self._gap_s = max(3.5 * 11 / settings.baud, 0.00175)  # the silence that parts two frames
        self._quiet_s = 0.0
        self.set([False] * nozzles)

    def set(self, opened: Sequence[bool]) -> None:
        request = _request(self._settings, opened)
        time.sleep(max(self._quiet_s - time.monotonic(), 0))
        self._port.reset_input_buffer()
        self._port.write(request + crc(request))
        answer = self._port.read(5)
        if len(answer) == 5 and not answer[1] & REFUSED:
            answer += self._port.read(3)
        self._quiet_s = time.monotonic() + self._gap_s
        if not answer:
            raise DeviceError("no answer; check the wiring, unit and baud")
        if crc(answer[:-2]) != answer[-2:]:
            raise DeviceError("its answer is garbled")
        _check(request, answer[:-2])

    def close(self) -> None:
        self._port.close()


def crc(message: bytes) -> bytes:
    value = 0xFFFF
    for byte in message:
        value ^= byte
        for _ in range(8):
            value = (value >> 1) ^ (0xA001 if value & 1 else 0)
    return value.to_bytes(2, "little")


def _request(board: _Board, opened: Sequence[bool]) -> bytes:
    size = (len(opened) + 7) // 8
    coils = sum(state << index for index, state in enumerate(opened)).to_bytes(size, "little")
    return struct.pack(">BBHHB", board.unit, WRITE_COILS, board.first_coil, len(opened), size) + coils


def _check(request: bytes, answer: bytes) -> None:
    if len(answer) == 3 and answer[1] & REFUSED:
        raise DeviceError(f"Modbus error {answer[2]}: {CAUSES.get(answer[2], 'refused')}")
    if answer != request[:6]:
        raise DeviceError("its answer is not to this request")
