"""The time of mapping and planning, as a share of detection's on the same frames, and at ten times the weeds.

python benchmarks/planning_time.py ../shared/data/bean/val
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint import Detector
from weedpoint.data.read import read_dataset
from weedpoint.field.assemble import weeder_for
from weedpoint.field.course import Course
from weedpoint.field.drive import Drive
from weedpoint.ground.rig_file import preset_rig
from weedpoint.plants import Plants, Role
from weedpoint.treat.commands import TICK_S

EVERY_FRAME = 1000


def bed_rig(preset):
    """The preset under the camera that takes bean frames. A boom is widened to match."""
    rig = preset_rig(preset)
    boom = rig.boom and rig.boom.model_copy(update={"nozzles": 24, "spare_crop": True})
    camera = preset_rig("galvo").cameras[0].model_copy(update={"fps": rig.cameras[0].fps})
    return rig.model_copy(update={"cameras": (camera,), "boom": boom})


def ms_a_frame(course, run):
    """Replay a pass's views and motion, and count every call, those between frames too."""
    best = np.inf
    for _ in range(2):
        weeder, views = weeder_for(course.rig, course.detector), run.views[::-1]
        latency_s, start = course.rig.cameras[0].latency_s, time.perf_counter()
        for now_s in np.arange(0, run.duration_s, TICK_S).tolist():
            weeder.move(now_s, run.drive.mean_m_s)
            while views and views[-1].capture_s + latency_s <= now_s:
                weeder.see(views.pop())
            weeder.plan(now_s)
        best = min(best, time.perf_counter() - start)
    return 1000 * best / len(run.views)


def denser(photo, times):
    weeds = photo.plants[photo.plants.roles == Role.WEED]
    shifts = np.random.default_rng(0).integers(-200, 200, (times - 1, 2)).tolist()
    return replace(photo, plants=Plants.join([photo.plants, *(weeds.moved(*shift) for shift in shifts)]))


def main(photos):
    detector = Detector.load()
    print("| Preset | Speed, m/s | Detection, ms | Map and plan, ms | Share | At ten times the weeds |")
    print("|---|---|---|---|---|---|")
    for preset, speed, count in (
        ("galvo", 0.2, 4),
        ("gantry", 0.04, 1),
        ("turf", 1.5, 12),
    ):
        rig, drive, some = bed_rig(preset), Drive(speed), photos[:: len(photos) // count][:count]
        course = Course(some, rig, detector, noise=False, views=EVERY_FRAME)
        ours, times = ms_a_frame(course, course.run(drive)), []
        for frame in [course.road.picture(place) for place in course.road.places] * (24 // count):
            start = time.perf_counter()
            detector(frame)
            times.append(1000 * (time.perf_counter() - start))
        by_density = []
        for copies in (1, 10):
            labelled = Course([denser(p, copies) for p in some], rig, None, noise=False, views=EVERY_FRAME)
            by_density.append(ms_a_frame(labelled, labelled.run(drive)))
        detection = np.median(times)
        print(
            f"| {preset} | {speed} | {detection:.1f} | {ours:.2f} | {ours / detection:.0%} "
            f"| {by_density[1] / by_density[0]:.1f} times as long |"
        )


if __name__ == "__main__":
    main(read_dataset(Path(sys.argv[1])).for_testing())
