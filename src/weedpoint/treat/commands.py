"""What planners hand out: plain values, in seconds on the caller's clock and mm on the machine."""

from dataclasses import asdict, dataclass
from enum import IntEnum
from typing import Any

LEAD_S = 0.05  # a command is handed out at most this long before it is due
TICK_S = LEAD_S / 2  # ask for commands at least this often

Point = tuple[float, float]


class Reason(IntEnum):
    """Why a weed was left. A planner notes it in the plant map."""

    NO_TIME = 0
    UNSURE = 1
    SEEN_AS_CROP = 2
    NEAR_CROP = 3
    OUT_OF_REACH = 4
    TOO_LARGE = 5
    TOO_SLOW = 6
    CUT_SHORT = 7
    RUN_ENDED = 8
    IN_ZONE = 9
    NO_POSITION = 10
    OVER_CAP = 11
    DISARMED = 12

    @property
    def text(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class Shot:
    """Move dark from `move_s`. Then fire from `on_s` to `off_s`, evenly from one point to the other."""

    laser: int
    weed: int
    move_s: float
    on_s: float
    off_s: float
    from_mm: Point
    to_mm: Point

    def point_at(self, time_s: float) -> Point:
        share = (time_s - self.on_s) / (self.off_s - self.on_s)
        (x0, y0), (x1, y1) = self.from_mm, self.to_mm
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


@dataclass(frozen=True)
class Steer(Shot):
    """The speed has changed: from `on_s`, the shot at this weed takes this path instead."""


@dataclass(frozen=True)
class Stop:
    """End the shot at this weed at `off_s`, or drop it if it has not begun."""

    laser: int
    weed: int
    off_s: float


@dataclass(frozen=True)
class Pulse:
    """Power a valve from `on_s` to `off_s`, with its lag allowed for. Pulses that touch are one opening."""

    nozzle: int
    on_s: float
    off_s: float


@dataclass(frozen=True)
class Skip:
    """A weed that has left the map untreated. Its position is on the ground."""

    weed: int
    reason: str
    ground_mm: Point


Action = Shot | Stop | Pulse  # what reaches a device
Command = Action | Skip
_KINDS = {kind.__name__.lower(): kind for kind in (Shot, Steer, Stop, Pulse, Skip)}


def to_record(command: Command) -> dict[str, Any]:
    """A form that `json.dumps` takes."""
    return {"kind": type(command).__name__.lower(), **asdict(command)}


def from_record(record: dict[str, Any]) -> Command:
    fields: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in record.items()
    }
    return _KINDS[str(fields.pop("kind"))](**fields)
