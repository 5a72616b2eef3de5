"""Many cells describe each plant. The surest speaks for them, with the mean of their boxes."""

import cv2
import numpy as np

SAME_PLANT_IOU = 0.55


def merge_boxes(
    centres: np.ndarray, sizes: np.ndarray, scores: np.ndarray, roles: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row of each plant's surest cell, best first, and the plant's centre and size."""
    if not len(scores):
        return np.empty(0, np.intp), centres, sizes
    rectangles = np.hstack([centres - sizes / 2, sizes])
    kept = np.array(cv2.dnn.NMSBoxesBatched(rectangles, scores, roles, 0, SAME_PLANT_IOU), np.intp)  # type: ignore[arg-type]
    # Only a box whose centre lies in another can overlap it that much, which rules out most pairs cheaply.
    (x, y), (half_x, half_y) = (
        centres.T.astype(np.float32, "C"),
        (sizes[kept].T[..., None] / 2).astype(np.float32),
    )
    inside = (np.abs(x - x[kept, None]) <= half_x) & (np.abs(y - y[kept, None]) <= half_y)
    plants, cells = np.divmod(np.flatnonzero(inside), len(scores))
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
