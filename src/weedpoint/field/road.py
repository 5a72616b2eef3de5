"""Labelled photos laid end to end, as ground for a virtual machine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.errors import InputError
from weedpoint.masks import Mask
from weedpoint.plants import Plants

BARE = 90  # the grey of ground beyond the photos


class Window(NamedTuple):
    """Part of the road, in its pixels."""

    left: int
    top: int
    width: int
    height: int


class Road:
    """One tall picture, driven from its bottom, where the first photo lies, to its top."""

    def __init__(
        self, photos: Sequence[Photo], mm_per_px: float, middle_x_mm: float, start_y_mm: float
    ) -> None:
        self.photos, self.mm_per_px = photos, mm_per_px
        self.width = max(photo.width for photo in photos)
        self._ends = np.cumsum([photo.height for photo in photos])
        self.height = int(self._ends[-1])
        self.places = [
            Window((self.width - photo.width) // 2, self.height - end, photo.width, photo.height)
            for photo, end in zip(photos, self._ends.tolist(), strict=True)
        ]
        self.labels = [_with_filled_masks(photo.plants) for photo in photos]
        self.start_y_mm, self.end_y_mm = start_y_mm, start_y_mm + self.height * mm_per_px
        self._corner_mm = np.array([middle_x_mm - self.width / 2 * mm_per_px, self.end_y_mm])
        self._read = lru_cache(16)(self._read_photo)

    def to_pixels(self, ground_mm: np.ndarray) -> np.ndarray:
        return (ground_mm - self._corner_mm) / (self.mm_per_px, -self.mm_per_px)

    def to_ground(self, points_px: np.ndarray) -> np.ndarray:
        return points_px * (self.mm_per_px, -self.mm_per_px) + self._corner_mm

    def columns(self, left_mm: float, right_mm: float) -> tuple[int, int]:
        """The first column of a band, and the one after its last, within the road."""
        edges = self.to_pixels(np.array([[left_mm, 0], [right_mm, 0]]))[:, 0]
        first, last = edges.round().clip(0, self.width).astype(int).tolist()
        return first, last

    def photo_at(self, rows: np.ndarray) -> np.ndarray:
        return self._ends.searchsorted(self.height - rows).clip(0, len(self.photos) - 1)

    def picture(self, window: Window) -> np.ndarray:
        frame = np.full((window.height, window.width, 3), BARE, np.uint8)
        for index, dx, dy in self._under(window):
            part = self._read(index)[max(-dy, 0) : window.height - dy, max(-dx, 0) : window.width - dx]
            frame[max(dy, 0) :, max(dx, 0) :][: part.shape[0], : part.shape[1]] = part
        return frame

    def plants(self, window: Window) -> Plants:
        """The labels as a camera sees them: the frame cuts boxes, and stems outside it are lost."""
        size = np.array(window[2:])
        parts = [self.labels[0][:0]]
        for index, dx, dy in self._under(window):
            boxes = self.labels[index].boxes + np.array([dx, dy, dx, dy])
            shown = ((boxes[:, 2:] > 0) & (boxes[:, :2] < size)).all(axis=1)
            parts.append(self.labels[index][shown].moved(dx, dy))
        plants = Plants.join(parts)
        inside = ((plants.stems >= 0) & (plants.stems <= size)).all(axis=1, keepdims=True)
        return replace(
            plants, boxes=plants.boxes.clip(0, np.tile(size, 2)), stems=np.where(inside, plants.stems, np.nan)
        )

    def _under(self, window: Window) -> Iterator[tuple[int, int, int]]:
        """Each photo that shows in the window, and where its corner lies there."""
        first, last = self.photo_at(np.array([window.top + window.height, window.top]))
        for index in range(first, last + 1):
            place = self.places[index]
            dx, dy = place.left - window.left, place.top - window.top
            if -place.width < dx < window.width and -place.height < dy < window.height:
                yield index, dx, dy

    def _read_photo(self, index: int) -> np.ndarray:
        photo = self.photos[index]
        frame = read_picture(photo.path)
        if frame.shape[:2] != (photo.height, photo.width):
            raise InputError(f"{photo.path}: its labels are for a picture of {photo.width} x {photo.height}")
        return frame


def _with_filled_masks(plants: Plants) -> Plants:
    """Outlines are filled each time that they are asked for pixels, and each is seen many times."""
    return replace(plants, masks=[mask and Mask(mask.left, mask.top, mask.pixels) for mask in plants.masks])
