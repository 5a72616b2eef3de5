"""Pixel maps: one plant's mask, and a frame's crop cover."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from pycocotools import mask as coco_mask


class Mask:
    """The pixels of one plant, kept only within its box, whose corner is at `left`, `top`.

    A mask that was drawn as polygons keeps them in `outlines`, and fills them when asked for `pixels`.
    """

    __slots__ = ("_pixels", "left", "outlines", "top")

    def __init__(self, left: int, top: int, pixels: np.ndarray) -> None:
        self.left = left
        self.top = top
        self._pixels: np.ndarray | None = pixels
        self.outlines: Sequence[np.ndarray] = ()

    @classmethod
    def from_outlines(cls, outlines: Sequence[np.ndarray]) -> "Mask":
        """One plant from one or more polygons, each an (n, 2) array of frame pixels with n >= 3."""
        mask = cls.__new__(cls)
        corner = outlines[0].min(axis=0) if len(outlines) == 1 else np.concatenate(outlines).min(axis=0)
        mask.left, mask.top = max(int(corner[0]), 0), max(int(corner[1]), 0)
        mask._pixels = None
        mask.outlines = outlines
        return mask

    @classmethod
    def from_frame(cls, pixels: np.ndarray) -> "Mask":
        """Cut a frame-sized boolean map down to its box."""
        left, top, width, height = cv2.boundingRect(np.ascontiguousarray(pixels, np.uint8))
        return cls(left, top, pixels[top : top + height, left : left + width].astype(bool))

    @property
    def pixels(self) -> np.ndarray:
        """A boolean (rows, columns) array."""
        if self._pixels is not None:
            return self._pixels
        parts = [np.asarray(outline, float) - (self.left, self.top) for outline in self.outlines]
        width, height = np.maximum(np.ceil(np.concatenate(parts).max(axis=0)), 1).astype(int)
        # COCO's fill rule, so that our figures agree with other tools' to the pixel.
        runs = coco_mask.frPyObjects([part.ravel().tolist() for part in parts], height, width)
        return np.ascontiguousarray(coco_mask.decode(coco_mask.merge(runs)), bool)

    def __array__(self, dtype: np.dtype | None = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.pixels, dtype=dtype, copy=copy)

    def paint(self, canvas: np.ndarray, value: object = True) -> None:
        """Set this plant's pixels of a frame-sized array to `value`."""
        pixels = self.pixels[max(-self.top, 0) :, max(-self.left, 0) :]
        top, left = max(self.top, 0), max(self.left, 0)
        window = canvas[top : top + pixels.shape[0], left : left + pixels.shape[1]]
        window[pixels[: window.shape[0], : window.shape[1]]] = value

    def contains(self, x: float, y: float) -> bool:
        pixels = self.pixels
        row, column = int(np.floor(y)) - self.top, int(np.floor(x)) - self.left
        return 0 <= row < pixels.shape[0] and 0 <= column < pixels.shape[1] and bool(pixels[row, column])

    def moved(self, dx: int, dy: int) -> "Mask":
        if self._pixels is None:
            return Mask.from_outlines([outline + np.array([dx, dy]) for outline in self.outlines])
        return Mask(self.left + dx, self.top + dy, self._pixels)


@dataclass(frozen=True)
class Cover:
    """Where crop is, as a boolean grid over the frame. Cell (0, 0) starts at the frame's corner."""

    cells: np.ndarray
    cell_px: float = 1.0
    unfamiliar: bool = False  # the model does not know such a scene, so all of it counts as crop
