"""How sharp each part of a frame is, for setting a lens."""

import numpy as np

from weedpoint.data.frames import sharpness_of

PATCH_PX = 320  # at the frame's own size, since shrinking hides blur


def focus_grid(frame: np.ndarray) -> list[float]:
    """Nine figures, row by row. They depend on the ground too, so compare them on one view only."""
    figures = []
    for band in np.array_split(frame, 3):
        for part in np.array_split(band, 3, axis=1):
            top, left = (max(side - PATCH_PX, 0) // 2 for side in part.shape[:2])
            figures.append(100 * sharpness_of(part[top : top + PATCH_PX, left : left + PATCH_PX]))
    return figures
