"""Masks as weighted sums of prototype maps."""

import cv2
import numpy as np

from weedpoint.masks import Mask


def prototype_masks(
    prototypes: np.ndarray,
    weights: np.ndarray,
    boxes: np.ndarray,
    cell_px: float,
    corner: tuple[float, float] = (0, 0),
) -> list[Mask]:
    """`prototypes` is (rows, columns, count), and the frame's `corner` lies that many cells into it.

    Only the cells under each box are summed and enlarged, so a mask costs what its area does.
    """
    corners = boxes.round().astype(int)
    cells = corners / cell_px + np.tile(corner, 2)
    limits = np.array(prototypes.shape[1::-1])
    first = (cells[:, :2] - 0.5).astype(int).clip(0, limits - 1)
    stop = (cells[:, 2:] + 1.5).astype(int).clip(first + 1, limits)
    shifts = cells[:, :2] - first + 0.5 / cell_px - 0.5  # OpenCV counts from pixel centres
    masks = []
    for row, (left, top, right, bottom) in enumerate(corners.tolist()):
        logits = prototypes[first[row, 1] : stop[row, 1], first[row, 0] : stop[row, 0]] @ weights[row]
        enlarged = cv2.warpAffine(
            logits,
            np.column_stack([np.eye(2) / cell_px, shifts[row]]),
            (max(right - left, 1), max(bottom - top, 1)),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        masks.append(Mask(left, top, enlarged > 0))
    return masks
