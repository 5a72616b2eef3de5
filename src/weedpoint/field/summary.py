"""A past run at a glance, from its log."""

import statistics
from collections import Counter
from dataclasses import dataclass, field

from weedpoint.field.log import LogReader
from weedpoint.field.records import End, Fault, Position, Seen, Weed
from weedpoint.field.replay import Tally

MOST_PLACES, MOST_FAULTS = 4_000, 20


@dataclass
class Summary:
    seconds: float = 0
    frames: int = 0
    latency_ms: float | None = None  # the median
    weeds: dict[str, float] = field(default_factory=dict)  # by outcome
    seconds_on: float = 0  # of all outputs together
    places: list[tuple[float, float, str]] = field(default_factory=list)  # of some weeds, in ground mm
    faults: list[tuple[float, str]] = field(default_factory=list)  # the first few
    has_positions: bool = False
    ended: bool = False
    problems: list[str] = field(default_factory=list)


def summarise(log: LogReader) -> Summary:
    summary, tally, places = Summary(problems=log.problems), Tally(), {}
    latencies_ms = Counter[int]()
    for record in log:
        tally.add(record)
        summary.seconds = max(summary.seconds, record.t)
        if isinstance(record, Seen):
            latencies_ms[round(1000 * record.latency_s)] += 1
        elif isinstance(record, Weed):
            places[record.weed] = (*record.ground_mm, record.outcome)
        elif isinstance(record, Fault) and len(summary.faults) < MOST_FAULTS:
            summary.faults.append((record.t, record.why))
        elif isinstance(record, Position):
            summary.has_positions |= record.fix.lon_lat is not None
        summary.ended |= isinstance(record, End)
    summary.frames, summary.weeds = latencies_ms.total(), tally.figures
    summary.seconds_on = summary.weeds.pop("seconds on")
    summary.latency_ms = statistics.median(latencies_ms.elements()) if latencies_ms else None
    summary.places = list(places.values())[:: len(places) // MOST_PLACES + 1]
    return summary
