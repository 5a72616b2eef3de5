"""The spray planner beside what open sprayers do: a fixed pulse for each frame's detections in a lane.

python benchmarks/lane_firing.py ../shared/data/lawn/val      (with the labels as detections)
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint.data.read import read_dataset
from weedpoint.field.course import Course
from weedpoint.field.drive import Drive
from weedpoint.field.spray_score import score_spray
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig_file import preset_rig
from weedpoint.plants import Role
from weedpoint.treat.commands import Pulse

PULSE_S = 0.15
DELAYS_S = np.arange(0, 0.5, 0.01)
# (margin_mm, side_margin_mm), the preset's first. The best that covers as much as lane firing counts.
MARGINS_MM = [(15, 2), (0, 0), (5, 2), (10, 2), (15, 10), (25, 5), (25, 15), (40, 10), (60, 15), (120, 30)]
EVERY_FRAME = 100


def lane_firing(course, run, delay_s, whole_box, rows):
    """Fire the lane of each weed's centre, or every lane under its box, if it is in a band of the frame."""
    camera, boom = course.rig.cameras[0], course.rig.boom
    lens, pulses = CameraMap(camera), []
    threshold = course.detector.threshold if course.detector else 0
    for view in run.views:
        weeds = view.plants[(view.plants.roles == Role.WEED) & (view.plants.scores >= threshold)]
        weeds = weeds[weeds.boxes[:, 3] >= (1 - rows) * view.height]
        corners = weeds.boxes if whole_box else np.tile(weeds.centres, 2)
        lanes = (lens.to_machine(corners)[:, 0] - boom.reach_mm[0]) // boom.pitch_mm
        fired = {lane for first, last in lanes.astype(int).reshape(-1, 2) for lane in range(first, last + 1)}
        on_s = view.capture_s + camera.latency_s + delay_s
        pulses += [Pulse(lane, on_s, on_s + PULSE_S) for lane in sorted(fired) if 0 <= lane < boom.nozzles]
    return score_spray(course, boom, replace(run, commands=pulses)).figures


def best_lane_firing(course, run, whole_box, rows):
    """The delay that covers most, and of those the one that sprays least."""
    tried = [lane_firing(course, run, delay, whole_box, rows) | {"delay_s": delay} for delay in DELAYS_S]
    return max(tried, key=lambda row: (round(row["weed_coverage"], 3), -row["off_target_area"]))


def compare(photos, detector, mm_per_px=None):
    rig = preset_rig("turf")
    # The photos fill the boom's width.
    mm_per_px = mm_per_px or round(rig.boom.nozzles * rig.boom.pitch_mm / photos[0].width, 2)
    course, drive = Course(photos, rig, detector, mm_per_px, views=EVERY_FRAME), Drive(1.5)
    run, planned = course.run(drive), []
    for along, side in MARGINS_MM:
        boom = rig.boom.model_copy(update={"margin_mm": along, "side_margin_mm": side})
        course.rig = course.rig.model_copy(update={"boom": boom})
        planned.append(score_spray(course, boom, course.run(drive)).figures | {"margins": f"{along}, {side}"})
    print(f"At {mm_per_px} mm a pixel, the preset covers {planned[0]['weed_coverage']:.1%} ", end="")
    print(f"with {planned[0]['off_target_area']:.1%} off target.\n")
    print(
        "| Lane firing | Delay, s | Covered | Off target | Our margins, mm | Covered | Off target | Ratio |"
    )
    print("|---|---|---|---|---|---|---|---|")
    for name, whole_box, rows in (
        ("the centre's lane", False, 1),
        ("every lane under the box", True, 1),
        ("the same, in the frame's last fifth", True, 0.2),
    ):
        theirs = best_lane_firing(course, run, whole_box, rows)
        equal = (
            row for row in planned if round(row["weed_coverage"], 3) >= round(theirs["weed_coverage"], 3)
        )
        ours = min(equal, key=lambda row: row["off_target_area"], default=planned[-1])
        print(
            f"| {name} | {theirs['delay_s']:.2f} | {theirs['weed_coverage']:.1%} "
            f"| {theirs['off_target_area']:.1%} | {ours['margins']} | {ours['weed_coverage']:.1%} "
            f"| {ours['off_target_area']:.1%} | {ours['off_target_area'] / theirs['off_target_area']:.2f} |"
        )


if __name__ == "__main__":
    compare(read_dataset(Path(sys.argv[1])).for_testing(), None)
