"""When and where a laser can fire on ground that moves under it."""

import math

import cv2
import numpy as np

from weedpoint.ground.rig import Laser
from weedpoint.treat.commands import Point

FOREVER_S = 1e4  # how long a weed stays in reach of a standing machine
RESERVE_MM, RESERVE_SHARE = 5, 0.05  # of the reach's ends, left free for steering when the speed changes

Velocity = tuple[float, float, float]  # as Odometry has it


def times_in_reach(laser: Laser, velocity: Velocity, points_mm: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From when to when each point on the machine is in reach, if the motion stays as it is."""
    drift = _drift(velocity, points_mm)
    drift[drift == 0] = 1e-9
    left, rear, right, front = laser.reach_mm
    reserve = min(RESERVE_MM, RESERVE_SHARE * (front - rear))
    low, high = ((left, rear + reserve) - points_mm) / drift, ((right, front - reserve) - points_mm) / drift
    enter, leave = np.minimum(low, high), np.maximum(low, high)
    return enter.max(axis=1, initial=0), leave.min(axis=1, initial=FOREVER_S)


def pace(laser: Laser, velocity: Velocity) -> tuple[float, float] | None:
    """A slew speed and settle time for ordering shots, which hold whichever way a stem moves."""
    closing = laser.slew_mm_s - math.hypot(*velocity[:2])
    return (closing, laser.settle_s * laser.slew_mm_s / closing) if closing > 0 else None


def catch_s(laser: Laser, velocity: Velocity, head_mm: Point, point_mm: Point) -> float:
    """The least time in which the head can move to a stem and settle; infinite if the stem is too quick."""
    gap, drift = np.subtract(point_mm, head_mm), _drift(velocity, np.array(point_mm))
    # Solve |gap + drift * t| = slew * (t - settle).
    slew2 = laser.slew_mm_s**2
    a, b, c = (
        slew2 - drift @ drift,
        slew2 * laser.settle_s + gap @ drift,
        slew2 * laser.settle_s**2 - gap @ gap,
    )
    return float(b + math.sqrt(max(b * b - a * c, 0))) / float(a) if a > 0 else math.inf


def in_reach(laser: Laser, point_mm: Point) -> bool:
    """A calibrated laser fires only among its marks."""
    left, rear, right, front = laser.reach_mm
    if not (left <= point_mm[0] <= right and rear <= point_mm[1] <= front):
        return False
    known = laser.calibration
    return not known or cv2.pointPolygonTest(np.array(known.outline_mm, np.float32), point_mm, False) >= 0


def _drift(velocity: Velocity, points_mm: np.ndarray) -> np.ndarray:
    """How fast points of the ground cross the machine."""
    right, forward, turn = velocity
    return points_mm[..., ::-1] * (turn, -turn) - (right, forward)
