"""What a pass of a boom wetted."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np

from weedpoint.devices.simulated import openings
from weedpoint.field.course import Course, Pass
from weedpoint.field.laser_score import share, skip_counts
from weedpoint.ground.rig import Boom
from weedpoint.plants import Plants, Role
from weedpoint.treat.commands import TICK_S

COVERED_SHARE = 0.9  # of a weed's area, for it to count as covered


@dataclass(frozen=True)
class SprayScore:
    figures: dict[str, Any]
    pulses: list[dict[str, Any]]  # as spray lands
    patches_px: np.ndarray  # each pulse's left, top, right and bottom on the road


def score_spray(course: Course, boom: Boom, run: Pass) -> SprayScore:
    """Areas are those under the boom: photos may be wider than it, or narrower."""
    road, centres = course.road, boom.centres_mm
    pulses, patches, on_photo = [], [], defaultdict(list)
    for pulse in openings(run.commands, boom.lag_s):
        start_mm, end_mm = sorted(run.drive.travel_mm(np.array([pulse.on_s, pulse.off_s])) + boom.y_mm)
        x = centres[pulse.nozzle]
        corners = road.to_pixels(np.array([[x - boom.fan_mm / 2, end_mm], [x + boom.fan_mm / 2, start_mm]]))
        patches.append(corners.round().astype(int).ravel())
        first, last = road.photo_at(corners[::-1, 1])
        for photo in range(first, last + 1):
            on_photo[photo].append(patches[-1])
        along = {"start_mm": float(start_mm - road.start_y_mm), "end_mm": float(end_mm - road.start_y_mm)}
        pulses.append({"nozzle": pulse.nozzle, "on_s": pulse.on_s, "off_s": pulse.off_s, **along})

    first, last = road.columns(boom.reach_mm[0], boom.reach_mm[2])
    total: Counter[str] = Counter()
    for index, (place, labels) in enumerate(zip(road.places, road.labels, strict=True)):
        left, right = max(first - place.left, 0), min(last - place.left, place.width)
        wet = np.zeros((place.height, max(right - left, 0)), bool)
        for patch in on_photo[index]:
            x0, y0, x1, y1 = np.maximum(patch - np.tile((place.left + left, place.top), 2), 0)
            wet[y0:y1, x0:x1] = True
        total.update(_areas(labels.moved(-left, 0), wet))

    saving = 1 - _open_share(course, boom, run, pulses)
    broadcast = boom.litres_per_ha(run.drive.mean_m_s)
    figures = {
        "speed_m_s": run.drive.mean_m_s,
        "weed_coverage": share(total["wet weed"], total["weed"]),
        "saving": saving,
        "weeds": total["weeds"],
        "weeds_covered": total["weeds covered"],
        "crops": total["crops"],
        "crops_struck": total["crops wet"],
        "crop_area_sprayed": share(total["wet crop"], total["crop"]),
        "area_sprayed": share(total["wet"], total["all"]),
        "off_target_area": share(total["wet"] - total["wet weed"], total["all"]),
        "broadcast_l_ha": broadcast,
        "applied_l_ha": broadcast * (1 - saving),
        "pulses": len(pulses),
        "swath_mm": (last - first) * road.mm_per_px,
        "skips": skip_counts(run),
    }
    return SprayScore(figures, pulses, np.reshape(patches, (-1, 4)))


def _areas(labels: Plants, wet: np.ndarray) -> Counter[str]:
    """Pixels and plants, wet and in all."""
    total = Counter({"all": wet.size, "wet": np.count_nonzero(wet)})
    for role, name in ((Role.WEED, "weed"), (Role.CROP, "crop")):
        canvas = np.zeros_like(wet)
        for row in np.flatnonzero(labels.roles == role).tolist():
            left, top = np.maximum(labels.boxes[row, :2], 0).astype(int).tolist()
            right, bottom = np.ceil(np.maximum(labels.boxes[row, 2:], 0)).astype(int).tolist()
            under = wet[top:bottom, left:right]
            own = np.full(under.shape, labels.masks[row] is None)
            if mask := labels.masks[row]:
                mask.moved(-left, -top).paint(own)
            canvas[top:bottom, left:right] |= own
            if area := np.count_nonzero(own):
                wetted = np.count_nonzero(own & under) / area
                total.update(
                    {f"{name}s": 1, f"{name}s wet": wetted > 0, f"{name}s covered": wetted >= COVERED_SHARE}
                )
        total.update({name: np.count_nonzero(canvas), f"wet {name}": np.count_nonzero(canvas & wet)})
    return Counter({key: int(count) for key, count in total.items()})


def _open_share(course: Course, boom: Boom, run: Pass, pulses: list[dict[str, Any]]) -> float:
    """Herbicide used over the photos, as a share of what open nozzles would use in driving over them."""
    road = course.road
    times = np.arange(0, run.duration_s, TICK_S / 10)
    furthest = np.maximum.accumulate(run.drive.travel_mm(times)) + boom.y_mm
    begin_s, end_s = np.interp([road.start_y_mm, road.end_y_mm], furthest, times)
    lanes = [road.columns(x - boom.pitch_mm / 2, x + boom.pitch_mm / 2) for x in boom.centres_mm]
    widths = [last - first for first, last in lanes]
    used = sum(widths[p["nozzle"]] * max(min(p["off_s"], end_s) - max(p["on_s"], begin_s), 0) for p in pulses)
    return float(used / (sum(widths) * (end_s - begin_s)))
