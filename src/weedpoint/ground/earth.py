"""Positions on the Earth, and a flat map of the part that one farm covers."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

EQUATOR_M, ECCENTRICITY2 = 6_378_137, 0.00669438  # WGS 84
STEERAGE_M_S = 0.3  # slower than this, a receiver's course is noise


@dataclass(frozen=True)
class Fix:
    """What one message of a receiver says. Anything that it leaves out is None."""

    lon_lat: tuple[float, float] | None = None
    speed_m_s: float | None = None
    course_deg: float | None = None  # clockwise from true north
    quality: str | None = None
    lost: bool = False  # it says that it has no fix

    @property
    def heading_deg(self) -> float | None:
        return self.course_deg if (self.speed_m_s or 0) >= STEERAGE_M_S else None


class Plane:
    """Metres east and north of an origin."""

    def __init__(self, lon: float, lat: float) -> None:
        self._origin = np.array([lon, lat])
        squeeze = 1 - ECCENTRICITY2 * math.sin(math.radians(lat)) ** 2
        radii = math.cos(math.radians(lat)) / squeeze**0.5, (1 - ECCENTRICITY2) / squeeze**1.5
        self.metres_a_degree = np.radians(radii) * EQUATOR_M

    def to_metres(self, lon_lat: ArrayLike) -> np.ndarray:
        return ((np.asarray(lon_lat) - self._origin + 180) % 360 - 180) * self.metres_a_degree

    def to_degrees(self, metres: ArrayLike) -> np.ndarray:
        return np.asarray(metres) / self.metres_a_degree + self._origin
