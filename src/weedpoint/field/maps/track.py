"""Where on the Earth each part of the machine was."""

import numpy as np

from weedpoint.field.records import Position
from weedpoint.ground.earth import Plane

MAX_GAP_S = 2.5  # between fixes; what happens in a longer gap has no place
END_S = 1.0  # and for this long after the last fix before a gap, it keeps that fix's motion
BASE_M = 1.0  # without a course, the heading is that of this much track


class Track:
    def __init__(self, positions: list[Position], antenna_mm: tuple[float, float]) -> None:
        placed = [position for position in positions if position.fix.lon_lat]
        lon_lat = np.array([position.fix.lon_lat for position in placed])
        self._plane, self._antenna_mm = Plane(*lon_lat[0]), antenna_mm
        self._times, self._metres = np.array([p.t for p in placed]), self._plane.to_metres(lon_lat)
        courses = [(p.t, p.fix.heading_deg) for p in positions if p.fix.heading_deg is not None]
        times, degrees = np.reshape(courses or self._headings_of_track(), (-1, 2)).T
        self._headings = times, np.unwrap(np.radians(degrees))

    def place(self, times_s: np.ndarray, machine_mm: np.ndarray) -> np.ndarray:
        """Longitude and latitude of points on the machine; NaN where there was no fix."""
        after = self._times.searchsorted(times_s).clip(1, len(self._times) - 1)
        start_s, end_s = self._times[after - 1], self._times[after]
        share = ((times_s - start_s) / np.maximum(end_s - start_s, 1e-6))[:, None]
        metres = self._metres[after - 1] * (1 - share) + self._metres[after] * share
        metres[(end_s - start_s > MAX_GAP_S) | (times_s < start_s - END_S) | (times_s > end_s + END_S)] = (
            np.nan
        )
        if len(self._headings[0]):  # a machine that never moved has its parts at the antenna
            heading, (right, forward) = np.interp(times_s, *self._headings), (machine_mm - self._antenna_mm).T
            sin, cos = np.sin(heading), np.cos(heading)
            metres += np.column_stack([right * cos + forward * sin, forward * cos - right * sin]) / 1000
        return self._plane.to_degrees(metres)

    def _headings_of_track(self) -> list[tuple[float, float]]:
        headings, last = [], 0
        for index, point in enumerate(self._metres):
            if np.hypot(*(step := point - self._metres[last])) >= BASE_M:
                headings.append(((self._times[last] + self._times[index]) / 2, np.degrees(np.arctan2(*step))))
                last = index
        return headings
