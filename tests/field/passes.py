"""Logs of made-up passes over a field, written by the real planner with no clock."""

import math

import numpy as np
from treat.plots import CLASSES, plants, rig

from weedpoint import Role
from weedpoint.field.log import LogWriter, rig_for_log
from weedpoint.field.pilot import Pilot
from weedpoint.field.records import Planned, Position, Speed, Start, pack_view
from weedpoint.ground.earth import Fix, Plane
from weedpoint.treat.weeder import View, Weeder

FARM = Plane(15, 48)
RIG = rig("owl")


def start(armed=True, zones=None):
    return Start(0, 1, "2026-05-02T10:15:30+00:00", armed, rig_for_log(RIG), zones, CLASSES, 0, 0)


def drive(folder, weeds_m, from_m, course_deg, length_m, armed=True, zones=None, tells_course=True):
    """A straight pass at 1.5 m/s. Points are metres east and north on FARM."""
    log, weeder = LogWriter(folder, start(armed, zones)), Weeder(RIG, 0, 0)
    pilot, lens = (
        Pilot(weeder, None, log.write),
        weeder.camera(0, RIG.cameras[0].width_px, RIG.cameras[0].height_px),
    )
    forward = np.array([math.sin(math.radians(course_deg)), math.cos(math.radians(course_deg))])
    axes = np.array([(forward[1], -forward[0]), forward]).T
    for tick in range(round(length_m / 1.5 * 40)):
        time_s = tick / 40
        here_m = from_m + forward * 1.5 * time_s
        pilot.take(Speed(time_s, 1.5))
        if tick % 8 == 0:
            lon_lat = tuple(FARM.to_degrees(here_m).tolist())
            pilot.take(Position(time_s, Fix(lon_lat, 1.5, course_deg if tells_course else None)))
        if tick % 4 == 0:
            points = lens.to_pixels((np.array(weeds_m) - here_m) @ axes * 1000)
            points = points[lens.watches(points)]
            view = View(0, time_s, lens.width, lens.height, plants(points, 10, [Role.WEED] * len(points)))
            weeder.see(view)
            log.write(pack_view(view, 0.01, 0.02, weeder.odometry.pose_at(time_s)))
        pilot.take(Planned(time_s))
    pilot.finish()
    log.close()
    return log.folder
