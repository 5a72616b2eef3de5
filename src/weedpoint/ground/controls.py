"""The parts of a rig that only a real run reads: devices, position, safety and the log."""

import re

from pydantic import ConfigDict, Field

from weedpoint.ground.section import Lag, Offset, Section


class Device(Section):
    """A driver's name. The other keys are that driver's own, and it checks them."""

    model_config = ConfigDict(extra="allow")
    driver: str


class Position(Section):
    """A satellite receiver, or another source of speed. The offsets are its antenna's."""

    device: Device
    x_mm: Offset = 0
    y_mm: Offset = 0
    delay_s: Lag = 0  # from a measurement until it arrives


class Safety(Section):
    interlock: Device | None = None
    zones: str | None = Field(default=None, min_length=1)  # a GeoJSON file
    zone_margin_m: float = Field(default=3, ge=0, le=1000)  # a plain receiver is often this far out
    frame_timeout_s: float = Field(default=0.5, gt=0, le=10)  # beyond the time between two frames
    speed_timeout_s: float = Field(default=1.2, gt=0, le=10)  # many receivers report once a second
    program_timeout_s: float = Field(default=0.2, ge=0.05, le=10)
    console_timeout_s: float = Field(default=2, ge=1, le=10)  # how long an arming browser may be silent
    max_open_s: float = Field(default=30, ge=0.2, le=600)  # a valve's dwell; a laser has max_dwell_s
    max_duty: float = Field(default=0.9, gt=0, le=1)  # of any minute, for each valve and laser


class Log(Section):
    frame_every_s: float = Field(default=5, ge=0)  # 0 keeps no frames


def without_secrets(text: str) -> str:
    """Cameras take passwords before the host, in the path and in the query, so no part is safe to show."""
    if scheme := re.match(r"(.*?://)", text):
        return f"{scheme[1]}..."
    return "..." + text.rpartition("@")[2] if "@" in text else text
