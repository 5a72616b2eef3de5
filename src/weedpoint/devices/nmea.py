"""Speed and position from NMEA 0183 on a serial port."""

from typing import Any

from pydantic import Field

from weedpoint.devices.driver import Receiver, library
from weedpoint.devices.links import open_serial
from weedpoint.ground.earth import Fix
from weedpoint.ground.section import Section

KNOT_M_S = 1852 / 3600
LONGEST_LINE = 1000
QUALITIES = {1: "plain", 2: "differential", 3: "plain", 4: "rtk fixed", 5: "rtk float", 9: "differential"}
UNMEASURED = ("N", "E", "M", "S")  # modes: none, dead reckoning, typed in, simulated


class Nmea(Receiver):
    class Settings(Section):
        port: str
        baud: int = Field(default=9600, ge=1200)

    def __init__(self, settings: Settings) -> None:
        library("pynmeagps", "nmea")
        self._port = open_serial(settings.port, settings.baud, 0.5)
        self._line = b""

    def read(self) -> Fix | None:
        self._line = self._line[-LONGEST_LINE:] + self._port.read_until(b"\n", LONGEST_LINE)
        if not self._line.endswith(b"\n"):
            return None
        line, self._line = self._line, b""
        return parse_sentence(line)

    def close(self) -> None:
        self._port.close()


def parse_sentence(line: bytes) -> Fix | None:
    """RMC, GGA or VTG from any talker. A damaged line says nothing."""
    parse = library("pynmeagps", "nmea").NMEAReader.parse
    try:
        return _fix(parse(line[line.rindex(b"$") :]))
    except Exception:  # the parser raises errors of every kind on line noise
        return None


def _fix(message: Any) -> Fix | None:
    if message.msgID not in ("RMC", "GGA", "VTG"):
        return None
    if getattr(message, "posMode", "") in UNMEASURED:
        return Fix(lost=True)
    if message.msgID == "VTG":
        speed = _number(message.sogn, KNOT_M_S)
        return Fix(None, _number(message.sogk, 1 / 3.6) if speed is None else speed, _number(message.cogt))
    if message.status != "A" if message.msgID == "RMC" else message.quality not in QUALITIES:
        return Fix(lost=True)
    place = float(message.lon), float(message.lat)
    if message.msgID == "GGA":
        return Fix(place, quality=QUALITIES[message.quality])
    return Fix(place, _number(message.spd, KNOT_M_S), _number(message.cog))


def _number(field: float | str, unit: float = 1) -> float | None:
    return None if field == "" else float(field) * unit
