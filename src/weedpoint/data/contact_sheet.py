"""A few photos of a data set side by side, with their labels drawn."""

from contextlib import suppress
from dataclasses import replace

import cv2
import numpy as np

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.draw import COLOURS, draw_plants
from weedpoint.data.pictures import read_picture
from weedpoint.errors import InputError
from weedpoint.masks import Mask

_COLUMNS, _MOST = 3, 12
_CELL_PX, _GAP_PX, _CAPTION_PX = 640, 6, 26
_PAPER, _INK = (32, 32, 32), (235, 235, 235)


def contact_sheet(dataset: Dataset) -> np.ndarray | None:
    """None if no picture can be read."""
    cells = []
    for photo in _chosen([photo for photo in dataset.photos if photo.found]):
        with suppress(InputError):  # the check reports it
            cells.append((f"{photo.split}  {photo.path.name}".strip(), _drawn(photo)))
    if not cells:
        return None
    width, height = _CELL_PX + _GAP_PX, max(len(picture) for _, picture in cells) + _CAPTION_PX
    shape = (
        -(-len(cells) // _COLUMNS) * height + _CAPTION_PX,
        min(len(cells), _COLUMNS) * width + _GAP_PX,
        3,
    )
    sheet = np.full(shape, _PAPER, np.uint8)
    for index, (role, colour) in enumerate(COLOURS.items()):
        _write(sheet[:, _GAP_PX + 70 * index :], role.name.lower(), colour)
    _write(sheet[:, _GAP_PX + 240 :], "o stem", _INK)
    for index, (caption, picture) in enumerate(cells):
        top, left = _CAPTION_PX + index // _COLUMNS * height, _GAP_PX + index % _COLUMNS * width
        sheet[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
        _write(sheet[top + len(picture) :, left : left + _CELL_PX], caption, _INK)
    return sheet


def _chosen(photos: list[Photo]) -> list[Photo]:
    """A photo of every split and class first, then photos from all through the set."""
    firsts: dict[str | int, int] = {}
    for row, photo in enumerate(photos):
        for key in (photo.split, *photo.plants.class_ids.tolist()):
            firsts.setdefault(key, row)
    rows = set(list(dict.fromkeys(firsts.values()))[:_MOST])
    others = [row for row in range(len(photos)) if row not in rows]
    count = min(_MOST - len(rows), len(others))
    rows.update(others[(2 * step + 1) * len(others) // (2 * count)] for step in range(count))
    return [photos[row] for row in sorted(rows)]


def _drawn(photo: Photo) -> np.ndarray:
    """The labels are scaled first, as lines drawn at full size would fade away."""
    scale = _CELL_PX / max(photo.width, photo.height)
    plants = photo.plants
    masks = [mask and _scaled(mask, scale) for mask in plants.masks]
    plants = replace(plants, boxes=plants.boxes * scale, stems=plants.stems * scale, masks=masks)
    frame = read_picture(photo.path, least_side_px=_CELL_PX)
    return draw_plants(_resized(frame, photo.width * scale, photo.height * scale), plants)


def _scaled(mask: Mask, scale: float) -> Mask:
    pixels = mask.pixels.astype(np.uint8) * 255
    small = _resized(pixels, pixels.shape[1] * scale, pixels.shape[0] * scale)
    return Mask(round(mask.left * scale), round(mask.top * scale), small > 64)


def _resized(picture: np.ndarray, width: float, height: float) -> np.ndarray:
    return cv2.resize(picture, (max(round(width), 1), max(round(height), 1)), interpolation=cv2.INTER_AREA)


def _write(area: np.ndarray, text: str, colour: tuple[int, int, int]) -> None:
    """Write a line at the top left of an area."""
    text = text.encode(errors="replace").decode()
    cv2.putText(area, text, (0, 17), cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour, 1, cv2.LINE_AA)
