"""The one rule that keeps treatment off the crop. Fire marks and planners both call it."""

import numpy as np
from numpy.typing import ArrayLike

from weedpoint.masks import Cover
from weedpoint.plants import Plants, Role

CELLS_AT_ONCE = 1 << 20  # bounds memory when margins are wide and points are many


def protected_cover(plants: Plants, width: int, height: int) -> Cover:
    """The detector's crop cover, or else the masks or boxes of every plant that is not a weed."""
    if plants.crop_cover is not None:
        return plants.crop_cover
    cells = np.zeros((height, width), bool)
    for row in np.flatnonzero(plants.roles != Role.WEED).tolist():
        plants.paint(row, cells)
    return Cover(cells)


def clear_of_crop(cover: Cover, points_px: np.ndarray, margin_px: ArrayLike) -> np.ndarray:
    """Which points lie more than the margin (one for all, or one each) from every covered cell."""
    points = points_px / cover.cell_px
    margins = np.broadcast_to(np.asarray(margin_px) / cover.cell_px, len(points))
    reach = int(margins.max(initial=0)) + 1
    steps = np.arange(-reach, reach + 1)
    clear = np.empty(len(points), bool)
    count = max(1, CELLS_AT_ONCE // len(steps) ** 2)
    for start in range(0, len(points), count):
        part = slice(start, start + count)
        x, y = points[part, :1], points[part, 1:]
        columns = (x.astype(int) + steps).clip(0, cover.cells.shape[1] - 1)
        rows = (y.astype(int) + steps).clip(0, cover.cells.shape[0] - 1)
        dx, dy = np.maximum(np.abs(columns + 0.5 - x) - 0.5, 0), np.maximum(np.abs(rows + 0.5 - y) - 0.5, 0)
        near = dy[:, :, None] ** 2 + dx[:, None] ** 2 <= margins[part, None, None] ** 2
        clear[part] = ~(near & cover.cells[rows[:, :, None], columns[:, None]]).any(axis=(1, 2))
    return clear
