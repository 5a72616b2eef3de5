"""Speed and position from a gpsd server."""

import msgspec
from pydantic import Field

from weedpoint.devices.driver import DeviceError, Receiver
from weedpoint.devices.links import connect
from weedpoint.ground.earth import Fix
from weedpoint.ground.section import Section

LONGEST_LINE = 65_536
# Not the numbers of NMEA's GGA. The rest are dead reckoning, a surveyed point and simulation.
QUALITIES = {0: "plain", 1: "plain", 2: "differential", 3: "rtk fixed", 4: "rtk float", 6: "plain"}


class _Report(msgspec.Struct):
    kind: str = msgspec.field(name="class")
    mode: int = 0
    status: int = 1
    lon: float | None = None
    lat: float | None = None
    speed: float | None = None
    track: float | None = None


class Gpsd(Receiver):
    class Settings(Section):
        host: str = "127.0.0.1"
        port: int = Field(default=2947, ge=1, le=65_535)

    def __init__(self, settings: Settings) -> None:
        self._link = connect(settings.host, settings.port, 0.5)
        self._link.sendall(b'?WATCH={"enable":true,"json":true};\n')
        self._unread = b""

    def read(self) -> Fix | None:
        if b"\n" not in self._unread:
            try:
                part = self._link.recv(LONGEST_LINE)
            except TimeoutError:
                return None
            if not part:
                raise DeviceError("gpsd closed the connection")
            self._unread = self._unread[-LONGEST_LINE:] + part
        if b"\n" not in self._unread:
            return None
        line, _, self._unread = self._unread.partition(b"\n")
        return parse_report(line)

    def close(self) -> None:
        self._link.close()


def parse_report(line: bytes) -> Fix | None:
    try:
        report = msgspec.json.decode(line, type=_Report)
    except (msgspec.MsgspecError, UnicodeError):
        return None
    if report.kind != "TPV":
        return None
    if report.mode < 2 or report.status not in QUALITIES:
        return Fix(lost=True)
    place = None if report.lon is None or report.lat is None else (report.lon, report.lat)
    return Fix(place, report.speed, report.track, QUALITIES[report.status])
