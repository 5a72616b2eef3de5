"""Where the machine is, was, and will be."""

import math
from bisect import bisect
from typing import NamedTuple

import numpy as np

HISTORY_S = 10  # longer than any frame waits for its detections
MAX_TRIM = 0.1


class Pose(NamedTuple):
    """The machine on the ground. A positive heading has turned left."""

    x_mm: float = 0
    y_mm: float = 0
    heading_rad: float = 0

    def then(self, step: "Pose") -> "Pose":
        """The pose after a step that is given as the machine sees it."""
        return Pose(*self.ground_point(step.x_mm, step.y_mm), self.heading_rad + step.heading_rad)

    def ground_point(self, x: float, y: float) -> tuple[float, float]:
        cos, sin = math.cos(self.heading_rad), math.sin(self.heading_rad)
        return self.x_mm + cos * x - sin * y, self.y_mm + sin * x + cos * y

    def machine_point(self, x: float, y: float) -> tuple[float, float]:
        cos, sin = math.cos(self.heading_rad), math.sin(self.heading_rad)
        return cos * (x - self.x_mm) + sin * (y - self.y_mm), cos * (y - self.y_mm) - sin * (x - self.x_mm)

    @property
    def turn(self) -> np.ndarray:
        cos, sin = math.cos(self.heading_rad), math.sin(self.heading_rad)
        return np.array([[cos, -sin], [sin, cos]])

    def to_ground(self, points_mm: np.ndarray) -> np.ndarray:
        return points_mm @ self.turn.T + self[:2]

    def to_machine(self, points_mm: np.ndarray) -> np.ndarray:
        return (points_mm - self[:2]) @ self.turn


class Odometry:
    """Poses over time, from readings of speed or of pose. After the last reading, motion carries on."""

    def __init__(self) -> None:
        self.velocity = (0.0, 0.0, 0.0)  # mm/s to the right, mm/s forward, and rad/s
        self.trim = 1.0  # true distance over the distance that speed readings add up to
        self._trims = 0
        self._times: list[float] = []
        self._states: list[tuple[float, float, float, float]] = []  # a pose and the untrimmed distance
        self._speed_mm_s = 0.0

    @property
    def known(self) -> bool:
        return bool(self._times)

    def add_speed(self, time_s: float, speed_m_s: float) -> None:
        """Forward speed, negative in reverse."""
        speed = speed_m_s * 1000
        if not self._accepts(time_s, speed):
            return
        x, y, heading, read_mm = self._states[-1] if self.known else (0, 0, 0, 0)
        step = (speed + self._speed_mm_s) / 2 * (time_s - self._times[-1]) if self.known else 0
        self._speed_mm_s, self.velocity = speed, (0, speed * self.trim, 0)
        self._add(time_s, (*Pose(x, y, heading).ground_point(0, step * self.trim), heading, read_mm + step))

    def add_pose(self, time_s: float, pose: Pose) -> None:
        if not self._accepts(time_s, sum(pose)):
            return
        if self.known:
            last, elapsed = Pose(*self._states[-1][:3]), time_s - self._times[-1]
            turned = math.remainder(pose.heading_rad - last.heading_rad, math.tau)
            pose = pose._replace(heading_rad=last.heading_rad + turned)
            x, y = last._replace(heading_rad=last.heading_rad + turned / 2).machine_point(*pose[:2])
            self.velocity = (x / elapsed, y / elapsed, turned / elapsed)
        self._add(time_s, (*pose, 0))

    def add_trim(self, ratio: float) -> None:
        """One measure of true distance over read distance. Old ones fade, since wheel slip changes."""
        if abs(ratio - 1) <= MAX_TRIM:
            self._trims = min(self._trims + 1, 30)
            self.trim += (ratio - self.trim) / self._trims

    def pose_at(self, time_s: float) -> Pose:
        ahead = time_s - self._times[-1]
        if ahead < 0:
            return Pose(*self._state_at(time_s)[:3])
        (x, y, heading, _), (right, forward, turn) = self._states[-1], self.velocity
        midway = Pose(x, y, heading + turn * ahead / 2)
        return Pose(*midway.ground_point(right * ahead, forward * ahead), heading + turn * ahead)

    def read_mm_at(self, time_s: float) -> float:
        """The distance that speed readings add up to, without the trim."""
        ahead = time_s - self._times[-1]
        return self._state_at(time_s)[3] if ahead < 0 else self._states[-1][3] + self._speed_mm_s * ahead

    def covers(self, time_s: float) -> bool:
        return self.known and time_s >= self._times[0]

    def _state_at(self, time_s: float) -> list[float]:
        after = bisect(self._times, time_s)
        if after == 0:
            return list(self._states[0])
        share = (time_s - self._times[after - 1]) / (self._times[after] - self._times[after - 1])
        return [a + (b - a) * share for a, b in zip(*self._states[after - 1 : after + 1], strict=True)]

    def _accepts(self, time_s: float, value: float) -> bool:
        if not math.isfinite(time_s + value):
            raise ValueError("a reading of motion must be a finite number")
        return not self.known or time_s > self._times[-1]

    def _add(self, time_s: float, state: tuple[float, float, float, float]) -> None:
        self._times.append(time_s)
        self._states.append(state)
        if time_s - self._times[0] > 2 * HISTORY_S:
            old = bisect(self._times, time_s - HISTORY_S) - 1
            del self._times[:old], self._states[:old]
