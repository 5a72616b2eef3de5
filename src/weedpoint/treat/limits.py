"""How fast a rig can go, and what holds it back."""

import math
from dataclasses import dataclass

from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig import Laser, Rig
from weedpoint.treat.beam import dwell_s
from weedpoint.treat.commands import TICK_S

MAX_BLUR_PX = 4
HOP_SHARE = 0.75  # a good tour through scattered points hops about this share of 1 / sqrt(density)


@dataclass(frozen=True)
class Limit:
    name: str
    speed_m_s: float
    why: str


def speed_limits(rig: Rig) -> list[Limit]:
    """Every limit on the speed, the lowest first."""
    limits = []
    for index, camera in enumerate(rig.cameras):
        name, lens = f"cameras[{index}]", CameraMap(camera)
        left, rear, right, front = lens.view_mm
        why = f"{name}.fps: every plant must be in two frames of a view {front - rear:.0f} mm long"
        limits.append(Limit("frame rate", (front - rear) / 2 * camera.fps / 1000, why))
        if camera.exposure_s:
            why = f"{name}.exposure_s: frames blur by over {MAX_BLUR_PX} px"
            limits.append(Limit("blur", MAX_BLUR_PX * lens.mm_per_px / camera.exposure_s / 1000, why))
        for key, tool in rig.tools.items():
            if tool.reach_mm[0] >= right or tool.reach_mm[2] <= left:
                continue
            if isinstance(tool, Laser):
                acting_s = tool.settle_s + float(dwell_s(rig.dose, tool, rig.dose.typical_size_mm))
                distance, action = front - tool.reach_mm[1], "settling and dwell"
            else:
                acting_s, distance, action = tool.lag_s, front - tool.y_mm - tool.margin_mm, "valve lag"
            waiting_s = 1 / camera.fps + TICK_S
            why = (
                f"{key}.y_mm: a weed has {distance:.0f} mm to go when it comes into view, and needs "
                f"{camera.latency_s * 1000:.0f} ms of latency, {acting_s * 1000:.0f} ms of {action} "
                f"and up to {waiting_s * 1000:.0f} ms for the next frame and plan"
            )
            speed = max(distance, 0) / (camera.latency_s + acting_s + waiting_s) / 1000
            limits.append(Limit("reaction", speed, why))
    for index, laser in enumerate(rig.lasers):
        limits += _laser_limits(rig, f"lasers[{index}]", laser)
    return sorted(limits, key=lambda limit: limit.speed_m_s)


def _laser_limits(rig: Rig, key: str, laser: Laser) -> list[Limit]:
    dose = rig.dose
    dwell = float(dwell_s(dose, laser, dose.typical_size_mm))
    left, rear, right, front = laser.reach_mm
    # Lasers whose lanes overlap share the weeds there.
    overlaps = sum(max(min(right, o.reach_mm[2]) - max(left, o.reach_mm[0]), 0) for o in rig.lasers)
    weeds_per_m = dose.weeds_per_m2 * (right - left) ** 2 / overlaps / 1000
    hop_mm = HOP_SHARE * 1000 / math.sqrt(dose.weeds_per_m2)
    weed_s = dwell + laser.settle_s + hop_mm / laser.slew_mm_s
    work = (
        f"{key}.power_w: at {dose.weeds_per_m2:g} weeds a square metre, evenly spread, "
        f"it has {weeds_per_m:.0f} a metre and needs {weed_s * 1000:.0f} ms for each"
    )
    stay = f"{key}.reach_along_mm: a weed must stay in reach for {dwell * 1000:.0f} ms"
    return [
        Limit("workload", 1 / (weeds_per_m * weed_s), work),
        Limit("dwell", (front - rear) / dwell / 1000, stay),
        Limit("slew", laser.slew_mm_s / 1000, f"{key}.slew_mm_s: the beam must keep up with the ground"),
    ]
