"""Hard limits on what reaches a device, whatever a planner asks."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, field

from weedpoint.ground.rig import Rig
from weedpoint.treat.commands import Action, Pulse, Reason, Shot, Steer, Stop
from weedpoint.treat.reach import in_reach

DUTY_WINDOW_S = 60
REST_S = 1.0  # a valve that has met a cap stays shut this long, so that it does not chatter
ROUNDING_S = 1e-6


@dataclass
class _Output:
    spells: deque[tuple[float, float]] = field(default_factory=deque)  # the end and length of each
    busy_s: float = 0
    since_s: float = -math.inf  # the latest unbroken time on
    until_s: float = -math.inf
    rests_until_s: float = -math.inf


class Caps:
    """Reach, dwell and duty. It counts each command that it lets pass."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._outputs: dict[int, _Output] = defaultdict(_Output)

    def refusal(self, command: Action) -> Reason | None:
        if isinstance(command, Stop):
            return None
        if not 0 <= command.off_s - command.on_s < math.inf:
            return Reason.OVER_CAP
        return self._pulse(command) if isinstance(command, Pulse) else self._shot(command)

    def _shot(self, shot: Shot) -> Reason | None:
        laser, output = self._rig.lasers[shot.laser], self._outputs[shot.laser]
        if not (in_reach(laser, shot.from_mm) and in_reach(laser, shot.to_mm)):
            return Reason.OUT_OF_REACH
        if isinstance(shot, Steer):  # a device never lets it outlast its shot
            return None
        if shot.off_s - shot.on_s > laser.max_dwell_s + ROUNDING_S or not self._spend(output, shot):
            return Reason.OVER_CAP
        return None

    def _pulse(self, pulse: Pulse) -> Reason | None:
        output = self._outputs[pulse.nozzle]
        if pulse.on_s < output.rests_until_s:
            return Reason.OVER_CAP
        since_s = output.since_s if pulse.on_s <= output.until_s + ROUNDING_S else pulse.on_s
        if pulse.off_s - since_s > self._rig.safety.max_open_s or not self._spend(output, pulse):
            output.rests_until_s = pulse.on_s + REST_S
            return Reason.OVER_CAP
        output.since_s, output.until_s = since_s, max(output.until_s, pulse.off_s)
        return None

    def _spend(self, output: _Output, command: Shot | Pulse) -> bool:
        while output.spells and output.spells[0][0] <= command.off_s - DUTY_WINDOW_S:
            output.busy_s -= output.spells.popleft()[1]
        length_s, duty = command.off_s - command.on_s, self._rig.safety.max_duty
        if duty < 1 and output.busy_s + length_s > duty * DUTY_WINDOW_S:
            return False
        output.spells.append((command.off_s, length_s))
        output.busy_s += length_s
        return True
