"""Laying a frame's crop and weed pixels on the ground, without losing thin leaves."""

import math

import cv2
import numpy as np

from weedpoint.ground.camera import CameraMap
from weedpoint.ground.grid import CELL_MM, GroundGrid
from weedpoint.ground.pose import Pose
from weedpoint.masks import Cover
from weedpoint.plants import Plants


def add_cover(grid: GroundGrid, camera: CameraMap, pose: Pose, cover: Cover) -> None:
    """Set the ground cells that a frame's cover shows."""
    grid.follow(pose)
    cover = pooled(cover, CELL_MM / camera.mm_per_px)
    above = camera.from_above(np.ascontiguousarray(cover.cells).view(np.uint8), cover.cell_px)
    left, rear, width, height = cv2.boundingRect(above)
    if width:
        x, y = camera.view_mm[0] + left * CELL_MM, camera.view_mm[1] + rear * CELL_MM
        window, laid = grid.lay(above[rear : rear + height, left : left + width], pose, x, y)
        window |= laid


def add_votes(grid: GroundGrid, camera: CameraMap, pose: Pose, cover: Cover, found: int, missed: int) -> None:
    """Add one vote or the other to every ground cell that the camera watches."""
    cover = pooled(cover, CELL_MM / camera.mm_per_px)
    above = camera.from_above(cover.cells.view(np.uint8) + np.uint8(1), cover.cell_px)
    window, laid = grid.lay(above, pose, *camera.view_mm[:2])
    votes = np.zeros(256, grid.cells.dtype)
    votes[1:3] = missed, found
    window += cv2.LUT(laid, votes)


def pooled(cover: Cover, cell_px: float) -> Cover:
    """Cells of at least `cell_px`, each set if any part of it was."""
    factor = math.ceil(cell_px / cover.cell_px - 0.01)
    if factor <= 1:
        return cover
    cells = np.ascontiguousarray(cover.cells).view(np.uint8)
    grown = cv2.dilate(cells, np.ones((factor, factor), np.uint8), anchor=(0, 0))
    return Cover(np.ascontiguousarray(grown[::factor, ::factor]).view(bool), cover.cell_px * factor)


def plant_cover(plants: Plants, rows: np.ndarray, size_px: tuple[int, int], use_masks: bool) -> Cover:
    """Where some of the plants are, by their masks or boxes, and their aim points."""
    step = 2  # a blade of grass 3 px wide still shows
    cells = np.zeros((-(-size_px[1] // step), -(-size_px[0] // step)), bool)
    boxes = (np.maximum(plants.boxes[rows], 0) / step + (0, 0, 0.999, 0.999)).astype(int).tolist()
    for row, (left, top, right, bottom) in zip(rows.tolist(), boxes, strict=True):
        mask = plants.masks[row] if use_masks else None
        if mask is None:
            cells[top:bottom, left:right] = True
            continue
        left, top = max(-(-mask.left // step), 0), max(-(-mask.top // step), 0)
        pixels = mask.pixels[top * step - mask.top :: step, left * step - mask.left :: step]
        window = cells[top : top + pixels.shape[0], left : left + pixels.shape[1]]
        window |= pixels[: window.shape[0], : window.shape[1]]
    x, y = (plants.aims[rows] // step).astype(int).clip(0, np.array(cells.shape[::-1]) - 1).T
    cells[y, x] = True
    return Cover(cells, step)
