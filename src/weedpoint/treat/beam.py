"""How long a beam must dwell, and whether it can do so without touching the crop."""

import math

import numpy as np

from weedpoint.ground.grid import BLUR_MM, CELL_MM, GroundGrid
from weedpoint.ground.rig import Crop, Dose, Laser
from weedpoint.masks import Cover
from weedpoint.treat.commands import Point
from weedpoint.treat.keepout import clear_of_crop

DRIFT_MM = 0.5  # a shot is steered back when it has strayed this far from its stem


def dwell_s(dose: Dose, laser: Laser, size_mm: np.ndarray | float) -> np.ndarray:
    return np.asarray(np.interp(size_mm, dose.size_mm, dose.joules) / laser.power_w)


class Beam:
    """One laser's margins. A slanting beam passes over the ground between the stem and the mirror."""

    def __init__(self, laser: Laser, crop: Crop, model_margin_mm: float) -> None:
        self._laser, self._crop, self._model_margin_mm = laser, crop, model_margin_mm + BLUR_MM

    def slant(self, point_mm: Point) -> Point:
        """How far the beam to a point on the machine leans, in mm sideways for each mm up."""
        if (height := self._laser.mirror_height_mm) is None:
            return 0, 0
        return (self._laser.x_mm - point_mm[0]) / height, (self._laser.y_mm - point_mm[1]) / height

    def margin_mm(self, slant: float) -> float:
        """Around the beam, all the way down through the crop's height."""
        return self._crop.margin_mm + self._laser.spot_mm / 2 + slant * self._crop.uneven_ground_mm + BLUR_MM

    @property
    def widest_margin_mm(self) -> float:
        """A stem this far from all crop can be shot anywhere in the reach."""
        left, rear, right, front = self._laser.reach_mm
        slant = max(math.hypot(*self.slant((x, y))) for x in (left, right) for y in (rear, front))
        return max(self.margin_mm(slant) + slant * self._crop.height_mm, self._model_margin_mm) + BLUR_MM

    def is_clear(self, crop: GroundGrid, stem_mm: Point, slants: list[Point]) -> bool:
        """Whether a beam on a stem keeps off the crop while its slant, on the ground, goes through these."""
        steepest = max(math.hypot(*slant) for slant in slants)
        margin, length = self.margin_mm(steepest), steepest * self._crop.height_mm
        x, y = stem_mm[0] - crop.corner_mm[0], stem_mm[1] - crop.corner_mm[1]
        reach = max(margin + length, self._model_margin_mm) + CELL_MM
        left, rear = max(int((x - reach) / CELL_MM), 0), max(int((y - reach) / CELL_MM), 0)
        cells = crop.cells[rear : int((y + reach) / CELL_MM) + 1, left : int((x + reach) / CELL_MM) + 1] > 0
        if not cells.any():
            return True
        heights = np.linspace(0, self._crop.height_mm, math.ceil(length / CELL_MM) + 1)
        points = (heights[:, None, None] * slants).reshape(-1, 2)
        points += (x - left * CELL_MM, y - rear * CELL_MM)
        margins = np.full(len(points), margin)
        margins[0] = max(margin, self._model_margin_mm)  # the model's is measured from the aim point
        return bool(clear_of_crop(Cover(cells, CELL_MM), points, margins).all())
