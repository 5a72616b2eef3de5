"""Many cells describe each plant. The surest speaks for them, with the mean of their boxes."""

import cv2
import numpy as np

SAME_PLANT_IOU = 0.55


def unsuppressed(
    boxes: np.ndarray, scores: np.ndarray, groups: np.ndarray, iou: float, least: float = 0
) -> np.ndarray:
    """Best first, the rows scored over `least` that no better box of their group overlaps by over `iou`."""
    rectangles = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    return np.array(cv2.dnn.NMSBoxesBatched(rectangles, scores, groups.astype(np.int32), least, iou), np.intp)  # type: ignore[arg-type]


def in_frame(boxes: np.ndarray, stems: np.ndarray, size: tuple[int, int]) -> tuple[np.ndarray, ...]:
    """Boxes and stems clipped to a frame, and which boxes still hold a pixel."""
    limits = np.array(size, float)
    boxes = boxes.clip(0, np.tile(limits, 2))
    return boxes, stems.clip(0, limits - 0.01), (boxes[:, 2:] - boxes[:, :2] >= 1).all(axis=1)


def pairs_within(points: np.ndarray, centres: np.ndarray, reach: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each centre's row, in order, with that of each point within its reach along both axes."""
    order = points[:, 0].argsort()
    x = points[order, 0]
    first = x.searchsorted(centres[:, 0] - reach[:, 0])
    counts = x.searchsorted(centres[:, 0] + reach[:, 0], "right") - first
    owners = np.arange(len(centres)).repeat(counts)
    rows = order[np.arange(len(owners)) + (first + counts - counts.cumsum()).repeat(counts)]
    near = np.abs(points[:, 1][rows] - centres[:, 1].repeat(counts)) <= reach[:, 1].repeat(counts)
    return owners[near], rows[near]


def merge_boxes(
    centres: np.ndarray, sizes: np.ndarray, scores: np.ndarray, roles: np.ndarray, least: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row of each plant's surest cell, best first, and the plant's centre and size.

    A cell that scores `least` or less only helps to place another's box.
    """
    if not (scores > least).any():
        return np.empty(0, np.intp), centres[:0], sizes[:0]
    boxes = np.hstack([centres - sizes / 2, centres + sizes / 2])
    kept = unsuppressed(boxes, scores, roles, SAME_PLANT_IOU, least)
    # Only a box whose centre lies in another can overlap it that much, which rules out most pairs cheaply.
    plants, cells = pairs_within(centres, centres[kept], sizes[kept] / 2)
    leaders = kept[plants]
    own, other = sizes[leaders], sizes[cells]
    shared = np.minimum((own + other) / 2 - np.abs(centres[leaders] - centres[cells]), np.minimum(own, other))
    both, one, two = (sides[:, 0] * sides[:, 1] for sides in (shared, own, other))
    agrees = (both > SAME_PLANT_IOU * (one + two - both)) & (roles[cells] == roles[leaders])
    weights = (scores[cells] ** 2 * agrees)[:, None]
    starts = np.searchsorted(plants, np.arange(len(kept)))  # none is empty: each overlaps itself
    means = np.add.reduceat(np.hstack([centres, sizes])[cells] * weights, starts) / np.add.reduceat(
        weights, starts
    )
    return kept, means[:, :2], means[:, 2:]
