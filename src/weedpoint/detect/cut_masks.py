"""Masks: each plant takes the cover in its box whose cells point back at it."""

import cv2
import numpy as np

from weedpoint.detect import layout
from weedpoint.masks import Mask

COVER_LOGIT = -0.6  # a little under even odds, as the cells are coarse beside a thin leaf
VOTE_REACH = 0.5  # in box sizes: a cell that points further than this from a plant's centre is another's
VOTE_SLOPE = 10
EDGE, STEPS = np.uint8(128), 24  # logits become bytes, which OpenCV enlarges fastest


class CoarseMask(Mask):
    """A mask at the network's resolution, which is enlarged when its pixels are first asked for."""

    __slots__ = ("_cell_px", "_inset", "_levels")

    def __init__(self, left: int, top: int, levels: np.ndarray, cell_px: float, inset: list[int]) -> None:
        self.left, self.top, self._pixels, self.outlines = left, top, None, ()
        self._levels, self._cell_px, self._inset = levels, cell_px, inset

    @property
    def pixels(self) -> np.ndarray:
        if self._pixels is None:
            left, top, right, bottom = self._inset
            enlarged = cv2.resize(self._levels, None, None, self._cell_px, self._cell_px)
            self._pixels = (enlarged > EDGE)[top:bottom, left:right]
        return self._pixels

    def moved(self, dx: int, dy: int) -> Mask:
        return Mask(self.left + dx, self.top + dy, self.pixels)


def cut_masks(
    fine: np.ndarray, votes: np.ndarray, boxes: np.ndarray, roles: np.ndarray, cell_px: float
) -> list[Mask]:
    """`votes` holds the x and the y of the centre that each cell of the first plant map points at.

    It and `boxes` are in pixels from the map's corner, `cell_px` of them to a cell of `fine`.
    """
    if not len(boxes):
        return []
    corners = boxes.round().astype(np.int32)
    limits = np.array(fine.shape[1::-1], np.int32)
    first = ((corners[:, :2] / cell_px - 0.5).astype(np.int32)).clip(0, limits - 1)
    shapes = ((corners[:, 2:] / cell_px + 1.5).astype(np.int32)).clip(first + 1, limits) - first
    counts = shapes[:, 0] * shapes[:, 1]
    ends = counts.cumsum()
    starts = ends - counts

    # All plants' cells go end to end in one array: a loop over plants would cost more than the network.
    line_plant = np.arange(len(boxes)).repeat(shapes[:, 1])
    line_rows = np.arange(len(line_plant)) + (first[:, 1] + shapes[:, 1] - shapes[:, 1].cumsum())[line_plant]
    widths = shapes[line_plant, 0]
    columns = np.arange(ends[-1]) + (first[line_plant, 0] + widths - widths.cumsum()).repeat(widths)
    channels = fine.shape[2]
    cover = fine.take(
        columns * channels + (line_rows * limits[0] * channels + roles[line_plant]).repeat(widths)
    )
    step = layout.PLANT_STRIDES[0] // layout.FINE_STRIDE
    pointed = votes.reshape(2, -1).take(
        columns // step + (line_rows // step * votes.shape[2]).repeat(widths), axis=1
    )
    pointed -= ((boxes[:, :2] + boxes[:, 2:]).T / 2).astype(np.float32).repeat(counts, axis=1)
    pointed /= (boxes[:, 2:] - boxes[:, :2]).T.astype(np.float32).repeat(counts, axis=1)
    logits = np.minimum(cover - COVER_LOGIT, VOTE_SLOPE * (VOTE_REACH - cv2.magnitude(*pointed).ravel()))
    # A faint seedling keeps its likeliest part.
    logits += np.maximum(1 - np.maximum.reduceat(logits, starts), 0).repeat(counts)
    levels = (logits * STEPS + EDGE).clip(0, 255).astype(np.uint8)

    insets = (corners - np.tile((first * cell_px).round().astype(np.int32), 2)).clip(0)
    each = starts, ends, shapes[:, 1], corners[:, :2], insets
    return [
        CoarseMask(left, top, levels[start:end].reshape(rows, -1), cell_px, inset)
        for start, end, rows, (left, top), inset in zip(*(item.tolist() for item in each), strict=True)
    ]
