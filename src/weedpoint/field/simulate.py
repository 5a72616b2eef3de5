"""The laser and spray simulations, each from photos to a written report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.field.assemble import check_opt_in
from weedpoint.field.course import Course, Pass
from weedpoint.field.drive import Drive
from weedpoint.field.laser_score import LaserJudge
from weedpoint.field.pass_report import laser_report, spray_report
from weedpoint.field.scenes import Marks, overlays, write_video
from weedpoint.field.spray_score import score_spray
from weedpoint.ground.rig import MAX_SPEED_M_S, Rig
from weedpoint.ground.rig_file import preset_rig, read_rig
from weedpoint.measure.report import Result
from weedpoint.plants import Plants
from weedpoint.treat.limits import speed_limits
from weedpoint.treat.weeder import View

LASER_SWEEP = (0.5, 1, 2, 4, 8)  # times the speed asked for
SPRAY_SWEEP = (0.2, 0.5, 1, 1.5, 2)


@dataclass(frozen=True)
class Trial:
    """What to simulate. None stands for a preset rig, and for the rig's own scale and speed."""

    rig: Path | None = None
    mm_per_px: float | None = None
    speed_m_s: float | None = None
    vary: float = 0
    noise: bool = True
    video: bool = False


def simulate_laser(
    photos: Sequence[Photo], detector: Detector | None, out: Path, trial: Trial | None = None
) -> Result:
    """Drive lasers along the photos and write a report to `out`. With no detector, labels are detections."""
    trial = trial or Trial()
    course, drive, setting = _prepare(photos, detector, trial, "galvo", "lasers")
    judge, run = LaserJudge(course), course.run(drive)
    score = judge.score(run)
    sweep = [
        score.figures if other == drive else judge.score(course.run(other)).figures
        for other in _swept(drive, LASER_SWEEP)
    ]
    aims = [{"aim": "stem"} | score.figures]
    for name, points in (("mask centroid", _centroids), ("box centre", lambda plants: plants.centres)):
        aims.append({"aim": name} | judge.score(course.run(drive, edit=_aiming_at(points))).figures)
    figures = setting | _frames(run) | score.figures | {"sweep": sweep, "aims": aims}
    misses = np.array([shot["result"] in ("miss", "crop") for shot in score.shots], bool)
    marks = Marks(np.array([shot["time_s"] for shot in score.shots]), score.points_px, misses)
    if trial.video:
        write_video(out / "pass.mp4", course, run, marks)
    report = laser_report(figures, course.rig, score.shots, overlays(course, marks))
    return report.write(out, figures, {"sweep": sweep, "aims": aims, "shots": score.shots})


def simulate_spray(
    photos: Sequence[Photo], detector: Detector | None, out: Path, trial: Trial | None = None
) -> Result:
    """Drive a boom along the photos and write a report to `out`. With no detector, labels are detections."""
    trial = trial or Trial()
    course, drive, setting = _prepare(photos, detector, trial, "turf", "boom")
    boom, run = course.rig.boom, course.run(drive)
    assert boom is not None
    score = score_spray(course, boom, run)
    sweep = [
        score.figures if other == drive else score_spray(course, boom, course.run(other)).figures
        for other in _swept(drive, SPRAY_SWEEP)
    ]
    figures = setting | _frames(run) | score.figures | {"sweep": sweep}
    marks = Marks(np.array([pulse["on_s"] for pulse in score.pulses]), score.patches_px)
    if trial.video:
        write_video(out / "pass.mp4", course, run, marks)
    report = spray_report(figures, boom, overlays(course, marks))
    return report.write(out, figures, {"sweep": sweep, "pulses": score.pulses})


def _prepare(
    photos: Sequence[Photo], detector: Detector | None, trial: Trial, preset: str, tool: str
) -> tuple[Course, Drive, dict[str, Any]]:
    rig: Rig = read_rig(trial.rig) if trial.rig else preset_rig(preset)
    if not getattr(rig, tool):
        raise InputError(
            f"{trial.rig}: it has no {tool}; `weedpoint rig new --preset {preset}` writes a rig that has"
        )
    if trial.rig:
        check_opt_in(rig, trial.rig, detector)
    if trial.speed_m_s and trial.speed_m_s > MAX_SPEED_M_S:
        raise InputError(f"--speed is in m/s, and at most {MAX_SPEED_M_S}")
    course = Course(photos, rig, detector, trial.mm_per_px, trial.noise)
    limit = speed_limits(rig)[0]
    setting = {
        "rig": str(trial.rig or f"the {preset} preset"),
        "detections": "model" if detector else "labels",
        "photos": len(photos),
        "mm_per_px": course.road.mm_per_px,
        "photo_width_mm": course.road.width * course.road.mm_per_px,
        "length_m": course.road.height * course.road.mm_per_px / 1000,
        "noise": trial.noise,
        "vary": trial.vary,
        "top_speed_m_s": limit.speed_m_s,
        "limited_by": limit.name,
    }
    return course, Drive(trial.speed_m_s or rig.motion.speed_m_s, trial.vary), setting


def _frames(run: Pass) -> dict[str, int]:
    return {"frames": len(run.unfamiliar), "unfamiliar_frames": sum(run.unfamiliar)}


def _swept(drive: Drive, factors: Sequence[float]) -> list[Drive]:
    return [drive if f == 1 else replace(drive, mean_m_s=float(f"{drive.mean_m_s * f:.4g}")) for f in factors]


def _aiming_at(points: Callable[[Plants], np.ndarray]) -> Callable[[View], View]:
    """Swap stems for other aim points. A plant that the frame cuts has neither a centroid nor a centre."""

    def edit(view: View) -> View:
        boxes = view.plants.boxes
        whole = (boxes[:, 1] > 0) & (boxes[:, 3] < view.height)
        return replace(
            view, plants=replace(view.plants, stems=np.where(whole[:, None], points(view.plants), np.nan))
        )

    return edit


def _centroids(plants: Plants) -> np.ndarray:
    points = plants.centres
    for row, mask in enumerate(plants.masks):
        if (
            mask
            and (pixels := mask.pixels).size
            and (sums := cv2.moments(pixels.astype(np.uint8), True))["m00"]
        ):
            points[row] = (
                mask.left + sums["m10"] / sums["m00"] + 0.5,
                mask.top + sums["m01"] / sums["m00"] + 0.5,
            )
    return points
