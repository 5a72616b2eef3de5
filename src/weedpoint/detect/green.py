"""Finding plants by colour alone: green on brown."""

from collections.abc import Sequence

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from weedpoint.detect.detector import Detector
from weedpoint.detect.layout import rescale
from weedpoint.masks import Mask
from weedpoint.plants import PlantClass, Plants, Role

GREEN_CLASS = PlantClass("weed: green", Role.WEED)
WORKING_SIDE_PX = 1024
SURE_AREA_PX = 30  # a patch of this many working pixels scores one half
_CLOSE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


class Greens(BaseModel):
    """Leaf colours in OpenCV's HSV. Hue and saturation hold in shadow, where brightness does not."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    least_hue: int = Field(default=32, ge=0, le=179)
    most_hue: int = Field(default=88, ge=0, le=179)
    least_saturation: int = Field(default=28, ge=0, le=255)
    least_value: int = Field(default=25, ge=0, le=255)  # darker pixels have no colour to speak of

    def pixels(self, frame: np.ndarray) -> np.ndarray:
        """255 where the frame is green, else 0."""
        least = np.array([self.least_hue, self.least_saturation, self.least_value], np.uint8)
        return cv2.inRange(
            cv2.cvtColor(smoothed(frame), cv2.COLOR_BGR2HSV),
            least,
            np.array([self.most_hue, 255, 255], np.uint8),
        )


def smoothed(frame: np.ndarray) -> np.ndarray:
    """The rims of bright stones have false colours, which a blur cancels."""
    return cv2.blur(frame, (3, 3))


def green_patches(green: np.ndarray, scale: float, classes: Sequence[PlantClass], min_score: float) -> Plants:
    """Each patch as a plant of the last class, aimed at its centroid. `green` is at `scale` of the frame."""
    cleaned = cv2.morphologyEx(cv2.medianBlur(green, 3), cv2.MORPH_CLOSE, _CLOSE)
    _, labels, stats, centroids = cv2.connectedComponentsWithStats(cleaned)
    scores = stats[:, cv2.CC_STAT_AREA] / (stats[:, cv2.CC_STAT_AREA] + SURE_AREA_PX)
    kept = 1 + np.flatnonzero(scores[1:] >= min_score)
    kept = kept[np.argsort(-scores[kept], kind="stable")]
    boxes = np.hstack([stats[kept, :2], stats[kept, :2] + stats[kept, 2:4]]) / scale
    masks = [
        enlarged_mask(labels[y : y + height, x : x + width] == label, box)
        for label, (x, y, width, height), box in zip(kept, stats[kept, :4], boxes, strict=True)
    ]
    class_ids = np.full(len(kept), len(classes) - 1)
    return Plants.of(
        classes, boxes, class_ids, scores=scores[kept], stems=(centroids[kept] + 0.5) / scale, masks=masks
    )


def enlarged_mask(pixels: np.ndarray, box: np.ndarray) -> Mask:
    """A boolean patch stretched over a box of the frame."""
    left, top, right, bottom = box.round().astype(int).tolist()
    size = (max(right - left, 1), max(bottom - top, 1))
    return Mask(left, top, cv2.resize(pixels.astype(np.uint8) * 255, size) > 127)


def colour_scale(width: int, height: int) -> float:
    """The power of two that brings a frame near WORKING_SIDE_PX."""
    return 0.5 ** max(round(np.log2(max(width, height) / WORKING_SIDE_PX) - 0.25), 0)


class GreenDetector(Detector):
    """It knows no crop, so it is for fallow ground."""

    classes = (GREEN_CLASS,)
    threshold = 0.5
    crop_margin_px = 0
    aims_are_estimates = takes_all_green = True

    def find(self, frame: np.ndarray, zoom: float, min_score: float) -> Plants:
        scale = colour_scale(frame.shape[1], frame.shape[0])
        return green_patches(Greens().pixels(rescale(frame, scale)), scale, self.classes, min_score)
