"""What ideal lasers and valves do with the planners' commands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from weedpoint.treat.commands import Command, Point, Pulse, Shot, Steer, Stop


@dataclass(frozen=True)
class Burn:
    """One shot as it was fired: its first path, and any that it was steered to."""

    parts: list[Shot]

    @property
    def on_s(self) -> float:
        return self.parts[0].on_s

    @property
    def off_s(self) -> float:
        return self.parts[-1].off_s

    def point_at(self, time_s: float) -> Point:
        return next(part for part in reversed(self.parts) if part.on_s <= time_s).point_at(time_s)


def burns(commands: Iterable[Command]) -> list[Burn]:
    shots: list[list[Shot]] = []
    latest: dict[int, list[Shot]] = {}
    for command in commands:
        if isinstance(command, Steer):
            _cut(latest[command.weed], command.on_s)
            latest[command.weed].append(command)
        elif isinstance(command, Shot):
            latest[command.weed] = [command]
            shots.append(latest[command.weed])
        elif isinstance(command, Stop):
            _cut(latest[command.weed], command.off_s)
    return [Burn(parts) for parts in shots if parts]


def _cut(parts: list[Shot], time_s: float) -> None:
    last = parts.pop()
    if last.on_s < time_s:
        parts.append(replace(last, off_s=time_s, to_mm=last.point_at(time_s)))


def openings(commands: Iterable[Command], lag_s: float) -> list[Pulse]:
    """When each nozzle's spray lands, with pulses that touch joined."""
    joined: list[Pulse] = []
    for pulse in sorted((c for c in commands if isinstance(c, Pulse)), key=lambda c: (c.nozzle, c.on_s)):
        on_s, off_s = pulse.on_s + lag_s, pulse.off_s + lag_s
        if joined and joined[-1].nozzle == pulse.nozzle and on_s <= joined[-1].off_s:
            joined[-1] = replace(joined[-1], off_s=max(off_s, joined[-1].off_s))
        else:
            joined.append(Pulse(pulse.nozzle, on_s, off_s))
    return joined
