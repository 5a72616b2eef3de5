"""Laying a frame's crop and weed pixels on the ground, without losing thin leaves."""

import math
from dataclasses import replace

import cv2
import numpy as np

from weedpoint.ground.camera import CameraMap
from weedpoint.ground.grid import CELL_MM, GroundGrid
from weedpoint.ground.pose import Pose
from weedpoint.masks import Cover, Mask
from weedpoint.plants import Plants

# A view that finds something outweighs two that miss it: it counts if over a third of the views show it.
FOUND, MISSED = 2, -1
MAX_MISSES = 3  # that count against what turns up later, so that two views in a row always suffice
FOR_GOOD = 100  # crop with this many votes takes no more
MOST_WEED_VIEWS = 4  # that count, so that this many unfamiliar views in a row always stop the spray
MASK_STEP_PX = 2  # a blade of grass 3 px wide still shows
UNSEEN, BARE, COVERED, CROP_PLANT = range(4)
CROP_VOTES = np.zeros(256, np.int8)
CROP_VOTES[BARE : CROP_PLANT + 1] = MISSED, FOUND, FOR_GOOD - MAX_MISSES * MISSED


def add_crop(grid: GroundGrid, camera: CameraMap, pose: Pose, cover: Cover, boxes_px: np.ndarray) -> None:
    """Vote on where crop is. Cover in the box of a crop plant stays for good; stray specks fade."""
    cover = pooled(cover, CELL_MM / camera.mm_per_px)
    kinds = cover.cells.astype(np.uint8)
    for left, top, right, bottom in _cell_boxes(boxes_px, cover.cell_px):
        kinds[top:bottom, left:right] = cover.cells[top:bottom, left:right] * np.uint8(CROP_PLANT - BARE)
    window, laid = grid.lay(camera.from_above(kinds + BARE, cover.cell_px), pose, *camera.view_mm[:2])
    votes = cv2.LUT(laid, CROP_VOTES) * (window < FOR_GOOD).view(np.int8)
    window[:] = cv2.max(cv2.add(window, votes), np.full_like(votes, MAX_MISSES * MISSED))


def add_weeds(grid: GroundGrid, camera: CameraMap, pose: Pose, cover: Cover) -> None:
    """One view is enough to spray: that covers more weed for the herbicide than wider margins do."""
    cover = pooled(cover, CELL_MM / camera.mm_per_px)
    above = camera.from_above(cover.cells.view(np.uint8), cover.cell_px)
    window, laid = grid.lay(above, pose, *camera.view_mm[:2])
    # A boom need not heed crop cover, so each unfamiliar view takes back one that found a weed.
    window[:] = cv2.subtract(window, laid) if cover.unfamiliar else np.minimum(window + laid, MOST_WEED_VIEWS)


def _cell_boxes(boxes_px: np.ndarray, cell_px: float) -> list[list[int]]:
    """The cells that each box touches."""
    cells = np.maximum(boxes_px, 0) / cell_px
    return np.hstack([np.floor(cells[:, :2]), np.ceil(cells[:, 2:])]).astype(int).tolist()


def pooled(cover: Cover, cell_px: float) -> Cover:
    """Cells of at least `cell_px`, each set if any part of it was."""
    factor = math.ceil(cell_px / cover.cell_px - 0.01)
    if factor <= 1:
        return cover
    cells = np.ascontiguousarray(cover.cells).view(np.uint8)
    grown = cv2.dilate(cells, np.ones((factor, factor), np.uint8), anchor=(0, 0))
    return replace(
        cover,
        cells=np.ascontiguousarray(grown[::factor, ::factor]).view(bool),
        cell_px=cover.cell_px * factor,
    )


def sampled(mask: Mask) -> tuple[int, int, np.ndarray]:
    """A mask as the map reads it: its first column and row on a coarser grid, and its cells there."""
    step = MASK_STEP_PX
    left, top = max(-(-int(mask.left) // step), 0), max(-(-int(mask.top) // step), 0)
    return left, top, mask.pixels[top * step - mask.top :: step, left * step - mask.left :: step]


def plant_cover(plants: Plants, rows: np.ndarray, size_px: tuple[int, int], use_masks: bool) -> Cover:
    """Where some of the plants are, by their masks or boxes, and their aim points."""
    step = MASK_STEP_PX
    cells = np.zeros((-(-size_px[1] // step), -(-size_px[0] // step)), bool)
    boxes = _cell_boxes(plants.boxes[rows], step)
    for row, (left, top, right, bottom) in zip(rows.tolist(), boxes, strict=True):
        mask = plants.masks[row] if use_masks else None
        if mask is None:
            cells[top:bottom, left:right] = True
            continue
        left, top, pixels = sampled(mask)
        window = cells[top : top + pixels.shape[0], left : left + pixels.shape[1]]
        window |= pixels[: window.shape[0], : window.shape[1]]
    x, y = (plants.aims[rows] // step).astype(int).clip(0, np.array(cells.shape[::-1]) - 1).T
    cells[y, x] = True
    return Cover(cells, step)
