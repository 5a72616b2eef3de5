"""The same frames through the simulator, and through the live loop on the real clock."""

from unittest.mock import patch

import numpy as np
from field.faults import PATIENT
from field.machine import logged
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from weedpoint.data.pictures import write_picture
from weedpoint.devices.cameras import Recording
from weedpoint.field.course import Course
from weedpoint.field.drive import Drive
from weedpoint.field.live import Run
from weedpoint.field.records import TREATED, Seen, Weed
from weedpoint.field.setup import Setup
from weedpoint.ground.plant_map import MERGE_MM, PlantMap


def simulated_and_live(photos, rig, detector, folder):
    """How many weeds each treats, how many of them pair up by place, and how many frames were dropped."""
    course = Course(photos, rig, detector, noise=False, views=100)  # so the camera's rate sets the frames
    drive, forget, simulated = Drive(rig.motion.speed_m_s), PlantMap.forget, []

    def noting(plant_map, pose):
        gone = forget(plant_map, pose)
        simulated.extend(gone["ground_mm"][gone["treated"]])
        return gone

    with patch.object(PlantMap, "forget", noting):
        views = course.run(drive).views
    # A live run ends with its last frame, so one more, of bare ground, lets it drive as far.
    times_s = [view.capture_s for view in views]
    for index, time_s in enumerate([*times_s, times_s[-1] + 1 / rig.cameras[0].fps]):
        frame = course.frame(*course._exposure(0, drive, time_s))
        write_picture(folder / "frames" / f"{index}.bmp", frame)
    source = Recording(folder / "frames", rig.cameras[0].fps)
    changes = {
        "motion": rig.motion.model_copy(update={"source": "fixed"}),
        "safety": rig.safety.model_copy(update=PATIENT),
    }
    status = Run(Setup(course.rig.model_copy(update=changes), detector, [source]), folder / "runs").drive()

    outcomes = {weed.weed: weed for weed in logged(folder / "runs", Weed)}
    origin = logged(folder / "runs", Seen)[0].pose[:2]
    live = [np.subtract(weed.ground_mm, origin) for weed in outcomes.values() if weed.outcome == TREATED]
    apart = cdist(simulated, live) > MERGE_MM
    return len(simulated), len(live), int((~apart[linear_sum_assignment(apart)]).sum()), status.frames_dropped
