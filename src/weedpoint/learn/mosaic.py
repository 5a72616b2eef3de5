"""Mosaic augmentation: each patch is made of corners from four."""

from dataclasses import fields

import numpy as np

from weedpoint.detect.layout import SIZE_STEP
from weedpoint.learn.patches import PLANT_PADDING, SMALLEST_BOX_PX, Batch, Patch
from weedpoint.learn.views import PATCH_PX

MOSAIC_SHARE = 0.85  # of the run; its end sees whole plants, as the field will show them
LEAST_SHOWN = 0.1  # of a box's area
_MAPS = [item.name for item in fields(Batch) if item.name not in PLANT_PADDING]


def mosaics(patches: list[Patch], rng: np.random.Generator) -> list[Patch]:
    """The patches trade corners, so that no more of them need be cut."""
    x, y = rng.integers(2, PATCH_PX // SIZE_STEP - 1, 2) * SIZE_STEP
    corners = np.array([[0, 0, x, y], [x, 0, PATCH_PX, y], [0, y, x, PATCH_PX], [x, y, PATCH_PX, PATCH_PX]])
    return [
        _mosaic([patches[(first + step) % len(patches)] for step in range(4)], corners)
        for first in range(len(patches))
    ]


def _mosaic(sources: list[Patch], corners: np.ndarray) -> Patch:
    whole = {name: np.empty_like(sources[0][name]) for name in _MAPS}
    plants: list[Patch] = []
    for source, corner in zip(sources, corners, strict=True):
        boxes = source["boxes"].clip(np.tile(corner[:2], 2), np.tile(corner[2:], 2)).astype(np.float32)
        shown, full = (each[:, 2:] - each[:, :2] for each in (boxes, source["boxes"]))
        kept = (shown.min(axis=1) >= SMALLEST_BOX_PX) & (
            shown.prod(axis=1) >= LEAST_SHOWN * full.prod(axis=1)
        )
        new_rows = np.full(len(kept) + 1, -1)  # the last entry serves owner -1
        new_rows[:-1][kept] = np.arange(kept.sum()) + sum(len(part["boxes"]) for part in plants)
        plants.append({name: source[name][kept] for name in PLANT_PADDING} | {"boxes": boxes[kept]})
        for name in _MAPS:
            left, top, right, bottom = corner * len(source[name]) // PATCH_PX
            part = source[name][top:bottom, left:right]
            whole[name][top:bottom, left:right] = new_rows[part] if name.endswith("owners") else part
    return whole | {name: np.concatenate([part[name] for part in plants]) for name in PLANT_PADDING}
