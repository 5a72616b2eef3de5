"""Whether what the planner knows is fresh enough to fire on."""

import math

from weedpoint.ground.earth import Fix
from weedpoint.ground.rig import MAX_SPEED_M_S, Rig

TURNED_BACK_DEG = 120  # between two readings; no machine steers that fast


class Health:
    """Times are those of capture, so a frame that was held up on its way is old when it comes."""

    def __init__(self, rig: Rig, needs_speed: bool) -> None:
        self._rig, self._needs_speed = rig, needs_speed
        self.captured_s = [-math.inf] * len(rig.cameras)
        self.detected_s = [-math.inf] * len(rig.cameras)
        self._speed_s = -math.inf
        self._heading_deg: float | None = None
        self._turned_back = False

    def speed_of(self, time_s: float, fix: Fix) -> float | None:
        """The speed that a fix gives the planner, if any."""
        if not self._needs_speed:
            return None
        if fix.lost:
            self._speed_s = -math.inf
        if fix.speed_m_s is None or not abs(fix.speed_m_s) <= MAX_SPEED_M_S:
            return None
        if fix.heading_deg is not None:
            before = fix.heading_deg if self._heading_deg is None else self._heading_deg
            self._turned_back |= abs(math.remainder(fix.heading_deg - before, 360)) > TURNED_BACK_DEG
            self._heading_deg = fix.heading_deg
        self._speed_s = time_s
        return fix.speed_m_s

    def parts(self, now_s: float) -> dict[str, str | None]:
        """What is wrong with each part, if anything. Safe from any thread."""
        safety, parts, stalled = self._rig.safety, dict[str, str | None](), False
        for index, camera in enumerate(self._rig.cameras):
            limit_s = safety.frame_timeout_s + 1 / camera.fps + camera.delay_s
            silent = now_s - self.captured_s[index] > limit_s
            parts[f"cameras[{index}]"] = f"cameras[{index}] gives no fresh frames" if silent else None
            stalled |= not silent and now_s - self.detected_s[index] > limit_s
        parts["detector"] = "the detector has stalled" if stalled else None
        if self._needs_speed:
            unknown = now_s - self._speed_s > safety.speed_timeout_s
            parts["speed"] = "the speed is unknown" if unknown else None
        return parts

    def fault(self, now_s: float) -> str | None:
        if trouble := next(filter(None, self.parts(now_s).values()), None):
            return trouble
        if self._turned_back:
            self._turned_back = False
            return "the course has turned back, and a receiver cannot tell reversing from driving on"
        return None
