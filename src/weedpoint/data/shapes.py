"""Shapes as label files give them, and the geometry that several formats share."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from weedpoint.data import limits
from weedpoint.data.runs import RunMask, from_pixels
from weedpoint.masks import Mask


@dataclass(slots=True)
class Shape:
    """One drawn thing, in pixels. With a stem and nothing else it is a loose point."""

    name: str
    where: str  # its place in its file, such as "line 3"
    box: Sequence[float] | None = None  # left, top, right, bottom
    outlines: Sequence[np.ndarray] = ()
    mask: RunMask | None = None
    stem: Sequence[float] | None = None
    group: Hashable = None  # shared by the parts of one plant, and by its stem
    crowd: bool = False
    stands_alone: bool = False  # a point that is a plant itself if it lies in none

    def pixels(self) -> Mask | None:
        return Mask.from_outlines(self.outlines) if self.outlines else self.mask


def points(values: ArrayLike) -> np.ndarray:
    """An (n, 2) array from pairs, or from x, y, x, y..."""
    flat = np.asarray(values, float)
    if flat.size % 2:
        raise ValueError("an outline has an odd count of numbers")
    return flat.reshape(-1, 2)


def around(corners: ArrayLike) -> list[float]:
    """The box around some points."""
    array = points(corners)
    if not len(array):
        raise ValueError("a shape has no points")
    return [*array.min(axis=0).tolist(), *array.max(axis=0).tolist()]


def middle(box: Sequence[float]) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def turned_box(box: Sequence[float], pivot: Sequence[float], degrees: float) -> list[float]:
    """The upright box around a box that is turned clockwise about a point."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    corners = np.array([(x, y) for x in box[::2] for y in box[1::2]]) - pivot
    return around(corners @ np.array([[cos, sin], [-sin, cos]]) + pivot)


def ellipse_box(x: float, y: float, x_radius: float, y_radius: float, degrees: float) -> list[float]:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    across, down = np.hypot(x_radius * cos, y_radius * sin), np.hypot(x_radius * sin, y_radius * cos)
    return [x - across, y - down, x + across, y + down]


def patches(name: str, where: str, pixels: np.ndarray, left: int = 0, top: int = 0) -> list[Shape]:
    """One shape for each connected patch of a class's pixels."""
    count, numbered, stats, _ = cv2.connectedComponentsWithStats(pixels.astype(np.uint8))
    if count > limits.SHAPES_IN_PHOTO:
        raise ValueError(f"{name} has {count} patches, over the limit of {limits.SHAPES_IN_PHOTO} a photo")
    return [
        Shape(name, where, mask=from_pixels(numbered[y : y + h, x : x + w] == index, left + x, top + y))
        for index, (x, y, w, h, _) in enumerate(stats[1:].tolist(), 1)
    ]
