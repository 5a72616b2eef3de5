"""A detector against labelled photos."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.measure.aim import Volley, aim_figures
from weedpoint.measure.average_precision import Entry, accuracy, entries
from weedpoint.measure.one_to_one import one_to_one_counts, one_to_one_figures
from weedpoint.measure.shots import HIT_RADIUS_PX
from weedpoint.plants import Plants

WORST_COUNT = 6
STRIKE_WEIGHT = 20  # in ranking frames, a struck crop is as bad as this many other mistakes


@dataclass
class Evaluation:
    figures: dict[str, Any] = field(default_factory=dict)
    curves: dict[str, dict[str, np.ndarray]] = field(default_factory=dict)  # by shape, then class
    confusion: Counter[tuple[str | None, str | None]] = field(default_factory=Counter)  # label, detection
    worst: list[tuple[Photo, Plants]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def evaluate(
    detector: Detector,
    photos: Iterable[Photo],
    mm_per_px: float | None = None,
    radius_px: float = HIT_RADIUS_PX,
) -> Evaluation:
    """Average precision needs a detector loaded with a low `min_score`."""
    result = Evaluation()
    truth: list[Entry] = []
    found: list[Entry] = []
    at_stems, at_centres, unfamiliar = [], [], 0
    matches: Counter[str] = Counter()
    worst: list[tuple[int, int, Photo, Plants]] = []
    for number, photo in enumerate(photos):
        try:
            frame = read_picture(photo.path)
        except InputError as error:
            result.problems.append(str(error))
            continue
        plants = detector(frame, mm_per_px)
        unfamiliar += plants.unfamiliar
        labels, detections = (
            entries(p, number, frame.shape[1], frame.shape[0]) for p in (photo.plants, plants)
        )
        truth += labels
        found += detections
        pairs = _pair(labels, [entry for entry in detections if entry["score"] >= detector.threshold])
        result.confusion.update(pairs)
        at_stems.append(Volley.at(photo.plants, plants, plants.aims, radius_px))
        centred = replace(plants, fire=detector.fire_marks(plants, plants.centres, mm_per_px))
        at_centres.append(Volley.at(photo.plants, centred, plants.centres, radius_px))
        matches.update(one_to_one_counts(photo.plants, plants, detector.threshold, frame.shape))
        faults = _faults(at_stems[-1], pairs)
        worst = heapq.nlargest(
            WORST_COUNT, [*worst, (faults, -number, photo, plants[plants.scores >= detector.threshold])]
        )
    if not at_stems:
        raise InputError(result.problems[0] if result.problems else "there are no photos to evaluate")

    result.worst = [(photo, plants) for _, _, photo, plants in worst]
    result.figures = {"images": len(at_stems), "threshold": detector.threshold, "radius_px": radius_px}
    result.figures["unfamiliar_images"] = unfamiliar
    _add_accuracy(result, truth, found, detector.threshold)
    result.figures |= {"stem_aim": aim_figures(at_stems), "centre_aim": aim_figures(at_centres)}
    result.figures["one_to_one"] = one_to_one_figures(matches)
    return result


def _add_accuracy(result: Evaluation, truth: list[Entry], found: list[Entry], threshold: float) -> None:
    outlined = all(any(entry["outlined"] for entry in side) for side in (truth, found))
    for shape in ("box", "mask") if outlined else ("box",):
        roles, classes = (accuracy(truth, found, by, shape, threshold) for by in ("role", "class"))
        result.curves[shape] = {name: item.curve for name, item in classes.items()}
        result.figures[shape] = {
            "roles": {name: item.figures for name, item in roles.items()},
            "classes": {name: item.figures for name, item in classes.items()},
        } | {
            f"m{key}": round(float(np.mean([item.figures[key] for item in classes.values()])), 4)
            if classes
            else None
            for key in ("ap50", "ap50_95")
        }


def _faults(volley: Volley, pairs: list[tuple[str | None, str | None]]) -> int:
    outcome = volley.range.judge(volley.fire)
    if stems := volley.range.target_count:
        mistakes = stems + int(outcome.counted.sum()) - 2 * int(outcome.hits.sum())
    else:
        mistakes = sum(None in pair for pair in pairs)
    return STRIKE_WEIGHT * outcome.crops_struck + mistakes


def _pair(labels: list[Entry], detections: list[Entry]) -> list[tuple[str | None, str | None]]:
    """Class names of boxes matched at IoU 0.5 whatever their class, with None for a missing partner."""
    pairs: list[tuple[str | None, str | None]] = []
    free = np.ones(len(labels), bool)
    boxes = np.array([entry["bbox"] for entry in labels], float)
    for detection in sorted(detections, key=lambda entry: -entry["score"]):
        overlaps = (
            coco_mask.iou([detection["bbox"]], boxes, [0] * len(labels))[0] * free if labels else np.zeros(1)
        )
        matched = overlaps.max() >= 0.5
        if matched:
            free[overlaps.argmax()] = False
        pairs.append((labels[overlaps.argmax()]["class"] if matched else None, detection["class"]))
    return pairs + [(labels[row]["class"], None) for row in np.flatnonzero(free)]
