"""Plants drawn on their frame."""

import cv2
import numpy as np

from weedpoint.masks import Cover
from weedpoint.plants import Plants, Role

# BGR, and far from leaf green and from each other for colour-blind eyes too.
COLOURS = {Role.CROP: (255, 170, 30), Role.WEED: (0, 150, 255), Role.UNKNOWN: (200, 200, 200)}
FIRE_COLOUR = (40, 30, 240)
HELD_COLOUR = (255, 255, 255)
STRIP_ROWS = 128  # tinting by strips needs no second copy of a large photo


def draw_plants(frame: np.ndarray, plants: Plants, *, in_place: bool = False) -> np.ndarray:
    """The frame with crop cover tinted blue, outlines, a red cross on each shot and a ring on other stems."""
    picture = frame if in_place else frame.copy()
    line = max(1, round(max(frame.shape[:2]) / 1200))
    if plants.crop_cover is not None:
        _tint(picture, plants.crop_cover)
    for box, mask, role in zip(plants.boxes.astype(int).tolist(), plants.masks, plants.roles, strict=True):
        if mask is not None and (pixels := mask.pixels).any():
            corner = (mask.left, mask.top)
            found = cv2.findContours(
                pixels.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=corner
            )
            cv2.drawContours(picture, found[0], -1, COLOURS[role], line)
        else:
            cv2.rectangle(picture, box[:2], box[2:], COLOURS[role], line)
    for aim, fire, marked in zip(plants.aims.astype(int).tolist(), plants.fire, plants.has_stem, strict=True):
        if fire:
            cv2.drawMarker(picture, aim, HELD_COLOUR, cv2.MARKER_CROSS, 10 * line, line + 2)
            cv2.drawMarker(picture, aim, FIRE_COLOUR, cv2.MARKER_CROSS, 10 * line, line)
        elif marked:
            cv2.circle(picture, aim, 3 * line, HELD_COLOUR, line, cv2.LINE_AA)
    return picture


def _tint(picture: np.ndarray, cover: Cover) -> None:
    cell, cells = cover.cell_px, cover.cells.astype(np.uint8)
    blend = np.column_stack([np.eye(3) * 0.7, np.multiply(COLOURS[Role.CROP], 0.3)])
    for top in range(0, len(picture), STRIP_ROWS):
        # Only between the first and the last covered column: most of a frame is soil.
        columns = np.flatnonzero(
            cover.cells[int(top / cell) : int((top + STRIP_ROWS) / cell) + 1].any(axis=0)
        )
        left, right = (int(columns[0] * cell), int((columns[-1] + 1) * cell) + 1) if len(columns) else (0, 0)
        if (strip := picture[top : top + STRIP_ROWS, left:right]).size:
            to_strip = np.array([[cell, 0, (cell - 1) / 2 - left], [0, cell, (cell - 1) / 2 - top]])
            covered = cv2.warpAffine(cells, to_strip, strip.shape[1::-1], flags=cv2.INTER_NEAREST)
            cv2.copyTo(cv2.transform(strip, blend), covered, strip)
