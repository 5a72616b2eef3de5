"""The end of training: export, choose the settings, and keep INT8 only if it is as good and faster."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from timeit import timeit
from typing import Any, TypeVar

import numpy as np
from torch import nn

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.card import INT8_GRAPH, INT8_WEIGHTS, SCENES, Card, digest
from weedpoint.detect.detector import LOW_SCORE
from weedpoint.detect.models import network_detector
from weedpoint.detect.network import NetworkDetector, network_input
from weedpoint.detect.tiles import TILE_PX
from weedpoint.files import write_file
from weedpoint.learn.course import Course
from weedpoint.learn.crop_first import choose_margin
from weedpoint.learn.export import export
from weedpoint.learn.familiarity import learn_familiarity
from weedpoint.learn.operating_point import choose_operating_point
from weedpoint.measure.evaluation import evaluate

T = TypeVar("T")
CALIBRATION_PHOTOS = 24
MOST_HELD_OUT = 200
INT8_MAY_LOSE = 0.01


def finishing_seconds(course: Course) -> float:
    """About how long `finish` takes on two cores."""
    photos = _spread(course.held_out, MOST_HELD_OUT)
    return 13 + 0.04 * len(photos) + 0.005 * sum(len(photo.plants) for photo in photos)


def finish(
    nets: Sequence[nn.Module],
    course: Course,
    draft: Card,
    folder: Path,
    say: Callable[[str], None],
    int8: bool,
) -> Card:
    samples = [_sample(photo, course.scale) for photo in _spread(course.photos, CALIBRATION_PHOTOS * int8)]
    draft = draft.model_copy(update={"sha256": export(nets, samples, folder)})
    photos = _spread(course.held_out, MOST_HELD_OUT)
    choose_settings = choose_margin if draft.greens else choose_operating_point
    cards, detectors = {}, {}
    for precision in ("float", "int8")[: 1 + int8]:
        detector = network_detector(folder, draft.model_copy(update={"precision": precision}))
        detector = network_detector(folder, choose_settings(detector, photos))
        detector.min_score, detectors[precision] = LOW_SCORE, detector
        cards[precision] = detector.card.model_copy(update={"figures": evaluate(detector, photos).figures})
    chosen = _precision(cards, detectors, samples[0], say) if int8 else "float"
    card, digests = cards[chosen], dict(draft.sha256)
    if int8 and chosen == "float":
        for name in (INT8_GRAPH, INT8_WEIGHTS):
            (folder / name).unlink()
            del digests[name]
    if learned := learn_familiarity(detectors[chosen], course, photos):
        write_file(folder / SCENES, content := learned[0].to_bytes())
        card, digests[SCENES] = card.model_copy(update={"scene_limit": learned[1]}), digest(content)
    return card.model_copy(update={"sha256": digests})


def _precision(
    cards: dict[str, Card],
    detectors: dict[str, NetworkDetector],
    sample: np.ndarray,
    say: Callable[[str], None],
) -> str:
    loss = _quality(cards["float"].figures) - _quality(cards["int8"].figures)
    gain = _times_as_fast(detectors["int8"], detectors["float"], sample)
    chosen = choose_precision(loss, gain)
    say(f"INT8 is {gain:.1f} times as fast as float and scores {-100 * loss:+.1f} points: keeping {chosen}.")
    cards[chosen].training["int8_loss"] = round(loss, 4)
    return chosen


def choose_precision(int8_loss: float, int8_gain: float) -> str:
    return "int8" if int8_loss <= INT8_MAY_LOSE and int8_gain > 1 else "float"


def _quality(figures: dict[str, Any]) -> float:
    """The mean of stem F1 and of each role's AP50, as far as the labels give them."""
    values = [
        role["ap50"] for shape in ("box", "mask") for role in figures.get(shape, {}).get("roles", {}).values()
    ]
    quality = float(np.mean(values)) if values else 0.0
    stem_f1 = figures["stem_aim"]["best_f1"]
    return quality if stem_f1 is None else (quality + stem_f1) / 2


def _times_as_fast(first: NetworkDetector, second: NetworkDetector, pixels: np.ndarray) -> float:
    """By turns, and from the best laps, so that other programs do not decide it."""
    laps = [[timeit(partial(one.engine, pixels), number=1) for one in (first, second)] for _ in range(60)]
    best_first, best_second = np.min(laps, axis=0)
    return float(best_second / best_first)


def _sample(photo: Photo, scale: float) -> np.ndarray:
    return network_input(read_picture(photo.path), scale)[:TILE_PX, :TILE_PX].copy()


def _spread(items: Sequence[T], most: int) -> list[T]:
    return [
        items[index] for index in np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)
    ]
