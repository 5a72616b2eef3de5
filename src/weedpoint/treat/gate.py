"""What stands between a planner and the devices: zones, caps, and whether the machine may fire at all."""

import math

from weedpoint.ground.earth import Fix
from weedpoint.ground.rig import Rig
from weedpoint.ground.zones import Zones
from weedpoint.treat.caps import Caps
from weedpoint.treat.commands import Action, Pulse, Reason, Shot, Stop


class Gate:
    def __init__(self, rig: Rig, zones: Zones | None) -> None:
        self.disarmed = False
        self.zone_distance_m = 0.0  # from the antenna, at the last position
        self._rig, self._zones, self._caps = rig, zones, Caps(rig)
        self._antenna_mm = (rig.position.x_mm, rig.position.y_mm) if rig.position else (0, 0)
        self._placed_s = -math.inf
        self._fix_speed_m_s = 0.0

    def place(self, time_s: float, fix: Fix) -> None:
        if fix.speed_m_s is not None:
            self._fix_speed_m_s = abs(fix.speed_m_s)
        if fix.lost:
            self._placed_s = -math.inf
        elif fix.lon_lat and self._zones:
            self._placed_s, self.zone_distance_m = time_s, self._zones.distance_m(fix.lon_lat)

    def refusal(self, command: Action, now_s: float, speed_m_s: float) -> Reason | None:
        if isinstance(command, Stop):
            return None
        if self.disarmed:
            return Reason.DISARMED
        if self._zones:
            if now_s - self._placed_s > self._rig.safety.speed_timeout_s:
                return Reason.NO_POSITION
            if self.zone_distance_m <= self._radius_m(command, max(abs(speed_m_s), self._fix_speed_m_s)):
                return Reason.IN_ZONE
        return self._caps.refusal(command)

    def _radius_m(self, command: Shot | Pulse, speed_m_s: float) -> float:
        """How far from the last position it could land, whichever way the machine faces."""
        if isinstance(command, Shot):
            ends, spread_mm, lag_s = (
                (command.from_mm, command.to_mm),
                self._rig.lasers[command.laser].spot_mm,
                0.0,
            )
            arm_mm = max(math.dist(end, self._antenna_mm) for end in ends)
        else:
            boom = self._rig.boom
            assert boom
            spread_mm, lag_s = boom.fan_mm, boom.lag_s
            arm_mm = math.dist((boom.centres_mm[command.nozzle], boom.y_mm), self._antenna_mm)
        travel_m = speed_m_s * (command.off_s + lag_s - self._placed_s)
        return (arm_mm + spread_mm / 2) / 1000 + travel_m + self._rig.safety.zone_margin_m
