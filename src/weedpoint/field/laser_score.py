"""What a pass of lasers did to the labelled plants."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from weedpoint.devices.simulated import Burn, burns
from weedpoint.field.assemble import model_margin_mm
from weedpoint.field.course import Course, Pass
from weedpoint.field.road import Window
from weedpoint.measure.shots import Range
from weedpoint.plants import Role
from weedpoint.treat.beam import Beam
from weedpoint.treat.commands import Skip
from weedpoint.treat.keepout import clear_of_crop, protected_cover


@dataclass(frozen=True)
class LaserScore:
    figures: dict[str, Any]
    shots: list[dict[str, Any]]  # positions are in the photo's pixels
    points_px: np.ndarray  # each shot on the road


def share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def skip_counts(run: Pass) -> dict[str, int]:
    return dict(Counter(c.reason for c in run.commands if isinstance(c, Skip)).most_common())


class LaserJudge:
    """Counts the labelled stems that pass under the lasers, by the rule that `evaluate` uses."""

    def __init__(self, course: Course) -> None:
        self._rig, self._road = course.rig, course.road
        road, rig = course.road, course.rig
        beams = [Beam(laser, rig.crop, model_margin_mm(rig, course.detector)) for laser in rig.lasers]
        self.clear_margin_mm = max(beam.widest_margin_mm for beam in beams)
        self._columns = road.columns(rig.reach_mm[0], rig.reach_mm[2])
        self._stems: dict[tuple[int, int], bool] = {}  # (photo, row): whether it is clear of crop
        self._weeds: set[tuple[int, int]] = set()
        self._crops = 0
        points = [np.empty((0, 2))]
        margin_px = self.clear_margin_mm / road.mm_per_px
        pad = int(margin_px) + 1
        for index, (place, labels) in enumerate(zip(road.places, road.labels, strict=True)):
            x = labels.aims[:, 0] + place.left
            under = (x >= self._columns[0]) & (x <= self._columns[1])
            weeds = under & (labels.roles == Role.WEED)
            rows = np.flatnonzero(weeds & labels.has_stem)
            around = Window(0, place.top - pad, road.width, place.height + 2 * pad)
            cover = protected_cover(road.plants(around), *around[2:])
            clear = clear_of_crop(cover, labels.stems[rows] + (place.left, pad), margin_px)
            self._stems |= {
                (index, row): free for row, free in zip(rows.tolist(), clear.tolist(), strict=True)
            }
            points.append(labels.stems[rows] + place[:2])
            self._crops += int((under & (labels.roles == Role.CROP)).sum())
            self._weeds |= {(index, row) for row in np.flatnonzero(weeds).tolist()}
        self._stem_tree = KDTree(np.concatenate(points))
        self._stem_photos = np.array([photo for photo, _ in self._stems], int)

    def score(self, run: Pass) -> LaserScore:
        road, fired = self._road, burns(run.commands)
        radius_px = self._rig.dose.kill_radius_mm / road.mm_per_px
        starts, points, ends = (self._landings(fired, run, moment) for moment in (0, 0.5, 1))
        photos = road.photo_at(points[:, 1])
        distances, nearest = self._stem_tree.query(points)
        # A stem at the edge of its photo can be hit from the next one.
        photos[distances <= radius_px] = self._stem_photos[nearest[distances <= radius_px]]
        shots: list[dict[str, Any]] = [{} for _ in fired]
        killed, twice, struck, touched, counted = set(), set(), set(), set(), 0
        order = photos.argsort(kind="stable")
        for rows in np.split(order, np.flatnonzero(np.diff(photos[order])) + 1) if fired else []:
            photo = int(photos[rows[0]])
            local = points[rows] - road.places[photo][:2]
            aimed = Range(road.labels[photo], local, radius_px)
            outcome = aimed.judge(np.ones(len(rows), bool))
            counted += int(outcome.counted.sum())
            touched |= {(photo, plant) for plants in aimed.under for plant in plants}
            struck |= {(photo, crop) for crops in outcome.struck for crop in crops}
            for shot, row in enumerate(rows.tolist()):
                error, burn = float(outcome.errors_px[shot]), fired[row]
                result = "miss" if outcome.counted[shot] else "no stem labelled"
                result = "crop" if outcome.struck[shot] else result
                if hit := [weed for distance, weed in aimed.in_reach[shot] if distance == error]:
                    killed.add((photo, next((w for w in hit if (photo, w) not in killed), hit[0])))
                    result = "hit"
                elif aimed.in_reach[shot] and outcome.counted[shot]:
                    twice.add((photo, min(aimed.in_reach[shot])[1]))
                shots[row] = {
                    "time_s": burn.on_s,
                    "laser": burn.parts[0].laser,
                    "photo": road.photos[photo].path.name,
                    "x_px": float(local[shot, 0]),
                    "y_px": float(local[shot, 1]),
                    "joules": (burn.off_s - burn.on_s) * self._rig.lasers[burn.parts[0].laser].power_w,
                    "result": result,
                    "error_mm": error * road.mm_per_px if hit else None,
                }
        killed &= self._stems.keys()
        errors = [shot["error_mm"] for shot in shots if shot["result"] == "hit"]
        joules = sum(shot["joules"] for shot in shots if shot["result"] != "no stem labelled")
        clear = {stem for stem, free in self._stems.items() if free}
        figures = {
            "speed_m_s": run.drive.mean_m_s,
            "hit_rate": share(len(killed), len(self._stems)),
            "crops_struck": len(struck),
            "crops": self._crops,
            "weeds": len(self._weeds),
            "touch_rate": share(len((touched | killed) & self._weeds), len(self._weeds)),
            "stems": len(self._stems),
            "weeds_killed": len(killed),
            "stems_clear_of_crop": len(clear),
            "clear_hit_rate": share(len(killed & clear), len(clear)),
            "clear_margin_mm": self.clear_margin_mm,
            "hit_twice": len(twice),
            "shots": len(fired),
            "f1": share(2 * len(killed), counted + len(self._stems)) if self._stems else None,
            "shots_per_kill": share(counted, len(killed)),
            "joules_per_kill": share(joules, len(killed)),
            "aim_error_mm": share(sum(errors), len(errors)),
            "worst_drift_mm": float(np.hypot(*(ends - starts).T).max(initial=0)) * road.mm_per_px,
            "swath_mm": (self._columns[1] - self._columns[0]) * road.mm_per_px,
            "skips": skip_counts(run),
        }
        return LaserScore(figures, shots, points)

    def _landings(self, fired: list[Burn], run: Pass, moment: float) -> np.ndarray:
        """Where on the road each beam truly is, at a share of its dwell."""
        times = [burn.on_s + (burn.off_s - burn.on_s) * moment for burn in fired]
        points = np.reshape([burn.point_at(time) for burn, time in zip(fired, times, strict=True)], (-1, 2))
        points[:, 1] += run.drive.travel_mm(np.array(times))
        return self._road.to_pixels(points)
