"""How a virtual machine really moves."""

import math
from dataclasses import dataclass

import numpy as np

from weedpoint.errors import InputError
from weedpoint.treat.commands import TICK_S

SURGE_PERIOD_S = 4.0
MAX_HOURS = 12
MAX_VARY = 3


@dataclass(frozen=True)
class Drive:
    """Straight ahead, the speed swinging by the share `vary`. At 1 it stops, and above 1 it reverses."""

    mean_m_s: float
    vary: float = 0

    def __post_init__(self) -> None:
        if not 0 <= self.vary <= MAX_VARY:
            raise InputError(f"--vary must be from 0 to {MAX_VARY}, not {self.vary}")

    def speed_m_s(self, time_s: np.ndarray) -> np.ndarray:
        return self.mean_m_s * (1 + self.vary * np.sin(time_s * math.tau / SURGE_PERIOD_S))

    def travel_mm(self, time_s: np.ndarray | float) -> np.ndarray:
        rate = math.tau / SURGE_PERIOD_S
        return 1000 * self.mean_m_s * (time_s + self.vary * (1 - np.cos(time_s * rate)) / rate)

    def ticks(self, distance_mm: float) -> np.ndarray:
        """The times at which to plan, until the distance is surely driven."""
        duration_s = distance_mm / 1000 / self.mean_m_s
        if duration_s > MAX_HOURS * 3600:
            raise InputError(
                f"{distance_mm / 1000:.0f} m at {self.mean_m_s:g} m/s takes over {MAX_HOURS} hours, "
                "the longest pass that is simulated; raise --speed or use fewer photos"
            )
        return np.arange(0, duration_s + 2 * TICK_S, TICK_S)

    def captures(self, ticks: np.ndarray, fps: float, step_mm: float) -> list[float]:
        """Times of frames: at the camera's rate, but no closer on the ground than `step_mm`."""
        path = np.append(0, np.abs(np.diff(self.travel_mm(ticks))).cumsum())
        times = [0.0]
        while True:
            spaced = float(np.interp(np.interp(times[-1], ticks, path) + step_mm, path, ticks))
            if (time_s := max(times[-1] + 1 / fps, spaced)) >= ticks[-1]:
                return times
            times.append(time_s)
