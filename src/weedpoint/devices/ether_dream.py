"""Galvo lasers on an Ether Dream DAC."""

import struct
from typing import NamedTuple

import numpy as np
from pydantic import Field

from weedpoint.devices.driver import DeviceError, Laser
from weedpoint.devices.links import connect, receive
from weedpoint.ground.section import Section
from weedpoint.treat.commands import Point

RATE = 20_000  # points a second, never changed: the command for that differs between firmwares
CAPACITY = 1799  # of the first model; only its broadcast tells of more
PING, PREPARE, DATA, BEGIN, STOP, EMERGENCY = b"?", b"p", b"d", b"b", b"s", b"\xff"
READY, EMERGENCY_STOPPED, PLAYING, UNDERFLOW = 0, 3, 2, 0b10
RESPONSE = struct.Struct("<ccxBBxxxHxxH8x")
POINT = np.dtype([("control", "<u2"), ("xy", "<i2", 2), ("rgbi", "<u2", 4), ("user", "<u2", 2)])


class _Response(NamedTuple):
    code: bytes
    command: bytes
    engine: int
    playback: int
    playback_flags: int
    buffered: int


class EtherDream(Laser):
    """The DAC is kept `buffer_s` ahead, with dark points between shots. If it runs dry, it goes dark."""

    class Settings(Section):
        host: str
        port: int = Field(default=7765, ge=1, le=65_535)
        buffer_s: float = Field(default=0.04, ge=0.005, le=CAPACITY / RATE)
        timeout_s: float = Field(default=0.08, gt=0, le=5)

    def __init__(self, settings: Settings) -> None:
        self.delay_s, self._depth = settings.buffer_s, int(settings.buffer_s * RATE)
        self._at: Point = (0, 0)
        self._lit = np.zeros((0, 2))  # the points of the shot that are not sent yet
        self._streaming = self._mid_message = False
        self._link = connect(settings.host, settings.port, settings.timeout_s)
        try:
            self._require_ready(self._response(PING))  # it greets unasked
            self.stop()  # the last program's points may still be playing
        except Exception:
            self._link.close()
            raise

    def aim(self, point: Point) -> None:
        _check_range(point)
        self.poll()
        self._at, self._lit = point, self._lit[:0]

    def fire(self, start: Point, end: Point, duration_s: float) -> None:
        _check_range(start, end)
        self.poll()
        self._at, self._lit = end, np.linspace(start, end, int(duration_s * RATE + 1e-6))

    def poll(self) -> bool:
        if not self._streaming:
            self._ask(PREPARE)
            self._append(self._depth)
            self._streaming = True
            status = self._ask(BEGIN + struct.pack("<HI", 0, RATE))
        else:
            status = self._ask(PING)
        if status.playback != PLAYING:  # `b` is accepted even when it does nothing
            raise DeviceError(_trouble(status))
        if status.buffered < self._depth:
            self._append(self._depth - status.buffered)
        return True

    def stop(self) -> None:
        self._lit, self._streaming = self._lit[:0], False
        self._send(STOP)
        self._response(STOP)  # a refusal only means that it was idle

    def off(self) -> None:
        """Inside a half-sent message the byte would be read as part of a point, so there it only hangs up."""
        with self._link:
            if not self._mid_message and self._link.fileno() >= 0:
                self._send(EMERGENCY)

    def close(self) -> None:
        with self._link:
            if self._link.fileno() >= 0:
                self.stop()

    def _append(self, count: int) -> None:
        lit, self._lit = self._lit[:count], self._lit[count:]
        points = np.zeros(count, POINT)
        points["xy"] = np.round(self._at)
        points["xy"][: len(lit)], points["rgbi"][: len(lit)] = lit.round(), 65_535
        self._ask(DATA + struct.pack("<H", count) + points.tobytes())

    def _ask(self, message: bytes) -> _Response:
        """A refused message is never sent again: the DAC may have kept some of its points."""
        self._send(message)
        response = self._response(message[:1])
        self._require_ready(response)
        if response.code != b"a":
            raise DeviceError(_trouble(response))
        return response

    def _send(self, message: bytes) -> None:
        self._mid_message = True
        self._link.sendall(message)
        self._mid_message = False

    def _response(self, command: bytes) -> _Response:
        response = _Response(*RESPONSE.unpack(receive(self._link, RESPONSE.size)))
        if response.command != command:
            raise DeviceError("its answer is not to this command")
        return response

    @staticmethod
    def _require_ready(response: _Response) -> None:
        if response.engine == EMERGENCY_STOPPED:
            raise DeviceError("the DAC is in emergency stop; find the cause, then switch it off and on")
        if response.engine != READY:
            raise DeviceError("the DAC is warming up or cooling down")


def _trouble(response: _Response) -> str:
    if response.playback_flags & UNDERFLOW:
        return "the DAC ran out of points; raise buffer_s, or free the computer of other work"
    return f"the DAC did not follow command {response.command.decode('latin-1')!r}"


def _check_range(*points: Point) -> None:
    if not (np.abs(points) <= 32_767).all():  # it would wrap round to the other side
        raise DeviceError("the calibration asks for a point beyond the DAC's range of 32767")
