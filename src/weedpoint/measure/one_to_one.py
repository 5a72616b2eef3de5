"""The crop-first paper's measures: shots matched one to one with labelled boxes, and crop mIoU."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from weedpoint.measure.shots import Range
from weedpoint.plants import Plants, Role


def one_to_one_counts(truth: Plants, found: Plants, threshold: float, shape: tuple[int, ...]) -> Counter[str]:
    """One photo's counts, to be added up for `one_to_one_figures`."""
    shots = found[found.fire]
    boxes = Range(
        replace(truth, masks=[None] * len(truth)), shots.aims[np.argsort(-shots.scores, kind="stable")], None
    )
    outcome = boxes.judge(np.ones(len(shots), bool))
    missed = outcome.counted & ~outcome.hits
    in_a_box = np.array([bool(weeds) for weeds in boxes.in_reach], bool)
    counts = Counter(
        weeds=boxes.target_count,
        matched=int(outcome.hits.sum()),
        duplicates=int((missed & in_a_box).sum()),
        false=int((missed & ~in_a_box).sum()),
    )
    crops = truth[truth.roles == Role.CROP]
    if all(crops.masks):  # a box cannot judge pixels
        wanted, made = (
            _pixels(crops, shape),
            _pixels(found[(found.roles == Role.CROP) & (found.scores >= threshold)], shape),
        )
        counts.update(
            pixels=wanted.size,
            crop_in_both=cv2.countNonZero(wanted & made),
            crop_in_either=cv2.countNonZero(wanted | made),
            crops=len(crops),
        )
    return counts


def one_to_one_figures(counts: Counter[str]) -> dict[str, float | None]:
    def share(part: float, whole: float) -> float | None:
        return round(part / whole, 4) if whole else None

    shots = counts["matched"] + counts["duplicates"] + counts["false"]
    both, either, pixels = counts["crop_in_both"], counts["crop_in_either"], counts["pixels"]
    return {
        "precision": share(counts["matched"], shots),
        "recall": share(counts["matched"], counts["weeds"]),
        "f1": share(2 * counts["matched"], shots + counts["weeds"]),
        "false_positive_rate": share(counts["false"], shots),
        "duplicate_rate": share(counts["duplicates"], shots),
        "crop_miou": share(both / either + (pixels - either) / max(pixels - both, 1), 2)
        if counts["crops"] and either
        else None,
    }


def _pixels(plants: Plants, shape: tuple[int, ...]) -> np.ndarray:
    canvas = np.zeros(shape[:2], np.uint8)
    for row in range(len(plants)):
        plants.paint(row, canvas, 1)
    return canvas
