"""Crop first, then everything green: it needs labels for the crop alone."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from weedpoint.detect import layout
from weedpoint.detect.card import SEGMENTER_GRAPH, Card
from weedpoint.detect.engine import Engine
from weedpoint.detect.green import GREEN_CLASS, Greens, enlarged_mask, green_patches
from weedpoint.detect.network import NetworkDetector
from weedpoint.masks import Cover, Mask
from weedpoint.plants import Plants

CUT_OUT_PX = 96
CUT_OUT_PADDING = 0.1  # of the box, on each side, as leaves often stick out of it
CUT_OUTS_A_BATCH = 4
DOUBTFUL_CROP_SCORE = 0.15  # a missed crop gets shot, so doubtful ones are removed too
_GROW = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9))


class CropFirstDetector(NetworkDetector):
    takes_all_green = True

    def __init__(self, folder: Path, card: Card) -> None:
        super().__init__(folder, card)
        self.classes = (*self.classes, GREEN_CLASS)
        self.aims_are_estimates = True
        self.greens = card.greens or Greens()
        # Without a segmenter, the first network's own cover map says where the crop is.
        self.segmenter = (
            Engine(lambda: card.checked(folder / SEGMENTER_GRAPH)) if SEGMENTER_GRAPH in card.sha256 else None
        )

    def find(self, frame: np.ndarray, zoom: float, min_score: float) -> Plants:
        crops = super().find(frame, zoom, min(min_score, DOUBTFUL_CROP_SCORE))
        # The threshold is the weeds'. Every crop that is removed must pass it, or it would go unreported.
        scores = np.interp(crops.scores, (0, DOUBTFUL_CROP_SCORE, 1), (0, self.threshold, 1))
        crops = replace(crops, classes=self.classes, scores=scores)
        if crops.unfamiliar:
            return crops[crops.scores >= min_score]
        scale = self.card.scale * zoom
        small = layout.rescale(frame, scale)
        if self.segmenter:
            crops, covered = self._segment(self.segmenter, small, crops, scale)
        else:
            assert crops.crop_cover is not None
            enlarge = crops.crop_cover.cell_px * scale
            found = cv2.resize(crops.crop_cover.cells.astype(np.uint8), None, fx=enlarge, fy=enlarge)
            covered = np.zeros(small.shape[:2], np.uint8)
            Mask(0, 0, found > 0).paint(covered, 1)
        covered = cv2.morphologyEx(covered, cv2.MORPH_CLOSE, _GROW)
        green = self.greens.pixels(small)
        green[cv2.dilate(covered, _GROW) > 0] = 0
        plants = Plants.join(
            [crops[crops.scores >= min_score], green_patches(green, scale, self.classes, min_score)]
        )
        return replace(
            plants[np.argsort(-plants.scores, kind="stable")], crop_cover=Cover(covered > 0, 1 / scale)
        )

    def _segment(
        self, segmenter: Engine, small: np.ndarray, crops: Plants, scale: float
    ) -> tuple[Plants, np.ndarray]:
        """The crops with the segmenter's masks, and all crop pixels of the small frame."""
        covered = np.zeros(small.shape[:2], np.uint8)
        rows = np.flatnonzero(crops.scores >= self.threshold).tolist()
        masks = list(crops.masks)
        for start in range(0, len(rows), CUT_OUTS_A_BATCH):
            some = rows[start : start + CUT_OUTS_A_BATCH]
            batch = np.zeros((CUT_OUTS_A_BATCH, CUT_OUT_PX, CUT_OUT_PX, 3), np.uint8)
            batch[: len(some)] = [cut_out(small, crops.boxes[row] * scale) for row in some]
            for row, logits in zip(some, segmenter.runner.run(batch)[0][..., 0], strict=False):
                found = cv2.resize(logits, (CUT_OUT_PX, CUT_OUT_PX)) > 0
                enlarged_mask(found, padded(crops.boxes[row] * scale)).paint(covered, 1)
                rim = round(CUT_OUT_PX * CUT_OUT_PADDING / (1 + 2 * CUT_OUT_PADDING))
                masks[row] = enlarged_mask(found[rim:-rim, rim:-rim], crops.boxes[row])
        return replace(crops, masks=masks), covered


def padded(box: np.ndarray) -> np.ndarray:
    padding = (box[2:] - box[:2]) * CUT_OUT_PADDING
    return np.concatenate([box[:2] - padding, box[2:] + padding])


def cut_out(pixels: np.ndarray, box: np.ndarray, size: int = CUT_OUT_PX) -> np.ndarray:
    """The padded box, stretched to a square."""
    left, top, right, bottom = padded(box)
    across, down = (right - left) / size, (bottom - top) / size
    matrix = np.array([[across, 0, left + across / 2 - 0.5], [0, down, top + down / 2 - 0.5]])
    return cv2.warpAffine(pixels, matrix, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
