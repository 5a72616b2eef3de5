"""Plants as plain lists of numbers, for a program that draws them itself."""

from typing import Any

import cv2
import numpy as np

from weedpoint.masks import Cover, Mask
from weedpoint.plants import Plants, Role

SMOOTH_PX = 0.8  # an outline may stray this far from its mask

Ring = list[float]  # x, y, x, y, ...


def outlined(plants: Plants, masks: bool = True) -> list[dict[str, Any]]:
    columns = {
        "name": plants.names,
        "role": [Role(role).name.lower() for role in plants.roles.tolist()],
        "score": plants.scores.round(3).tolist(),
        "box": plants.boxes.round(1).tolist(),
        "stem": [
            stem if known else None
            for stem, known in zip(plants.stems.round(1).tolist(), plants.has_stem, strict=True)
        ],
        "fire": plants.fire.tolist(),
        "rings": [_mask_rings(mask) if masks and mask else [] for mask in plants.masks],
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def cover_rings(cover: Cover) -> list[Ring]:
    """Through the middles of the outermost cells, so the cover reaches half a cell further."""
    return _rings(cover.cells, (0, 0), cover.cell_px)


def _mask_rings(mask: Mask) -> list[Ring]:
    return _rings(mask.pixels, (mask.left, mask.top), 1)


def _rings(cells: np.ndarray, corner: tuple[int, int], cell_px: float) -> list[Ring]:
    if not cells.size:
        return []
    found, _ = cv2.findContours(cells.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=corner)
    return [((cv2.approxPolyDP(ring, SMOOTH_PX, True) + 0.5) * cell_px).ravel().tolist() for ring in found]
