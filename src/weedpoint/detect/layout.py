"""What the stem-first head's outputs mean. Training and decoding both go by this."""

import cv2
import numpy as np

SIZE_STEP = 32  # the network takes heights and widths that are multiples of this
LEAST_SINGLE_STEP = 0.375  # down to this scale, one bilinear step aims as well as halving first

# The fine map has one cell for FINE_STRIDE pixels, and these channels, as logits.
FINE_STRIDE = 4
CROP_COVER, WEED_COVER, STEM_HEAT = 0, 1, 2
STEM_SPREAD_CELLS = 0.75  # the standard deviation of the bump that a weed's stem makes in STEM_HEAT

# Each cell of the plant maps describes one plant. Lengths are in cells, from the cell's centre.
PLANT_STRIDES = (8, 16)
STRIDES = (FINE_STRIDE, *PLANT_STRIDES)  # of the three maps, in the order that they come
PRESENCE = slice(0, 2)  # a logit for crop and one for weed, which grow with the box's quality
BOX_CENTRE = slice(2, 4)  # in box sizes, so that INT8 is as exact for a seedling as for a bush
BOX_LOG_SIZE = slice(4, 6)
MOST_LOG_SIZE = 6
STEM = slice(6, 8)  # in box sizes
CLASSES = slice(8, None)  # logits


def rescale(frame: np.ndarray, scale: float) -> np.ndarray:
    """Resize by exactly `scale` about the frame's corner, with little aliasing."""
    while (scale == 0.5 or scale < LEAST_SINGLE_STEP) and min(frame.shape[:2]) > 1:  # halving is fastest
        even = frame[: frame.shape[0] // 2 * 2, : frame.shape[1] // 2 * 2]
        frame, scale = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), scale * 2
    if scale == 1 or min(frame.shape[:2]) * scale < 1:
        return frame
    return cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logits / 2)  # this form cannot overflow


def logit(chance: float) -> float:
    return float(2 * np.arctanh(min(2 * chance - 1, 1 - 1e-9)))
