"""Labelling photos with a model."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint.data.convert import write_dataset
from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.defaults import Target
from weedpoint.data.output import check_free
from weedpoint.data.read import nothing_left
from weedpoint.data.runs import from_pixels
from weedpoint.detect.detections import Workers, detections
from weedpoint.detect.detector import Detector, unfamiliar_notes
from weedpoint.detect.source import Picture, as_pictures, photos_in
from weedpoint.errors import InputError
from weedpoint.plants import Plants

Progress = Callable[[list[Path]], Iterable[Path]]


def label_photos(
    detector: Detector,
    source: Path,
    out: Path,
    target: Target = Target.COCO,
    mm_per_px: float | None = None,
    progress: Progress = iter,
    workers: Workers | None = None,
) -> Dataset:
    """Write copies of the photos, with labels marked as a model's, to a new folder."""
    check_free(out)
    problems: list[str] = []
    pictures = as_pictures(progress(photos_in(source)))
    results = list(detections(detector, pictures, _with_verdict, mm_per_px, problems, workers))
    photos = [photo for photo, _ in results]
    problems += unfamiliar_notes(sum(unfamiliar for _, unfamiliar in results), len(results))
    if not photos:
        raise InputError(nothing_left(str(source), problems))
    root = source if source.is_dir() else source.parent
    written = write_dataset(Dataset(root, detector.classes, []).with_photos(photos), out, target)
    return replace(written, problems=problems + written.problems)


def _with_verdict(
    detector: Detector, picture: Picture, frame: np.ndarray, plants: Plants
) -> tuple[Photo, bool]:
    return model_labelled(detector, picture, frame, plants), plants.unfamiliar


def model_labelled(detector: Detector, picture: Picture, frame: np.ndarray, plants: Plants) -> Photo:
    plants = plants[plants.scores >= detector.threshold]
    labels = replace(
        plants,
        stems=plants.stems * np.nan if detector.aims_are_estimates else plants.stems,  # a guess is no label
        masks=[
            mask and from_pixels(mask.pixels, mask.left, mask.top) for mask in plants.masks
        ],  # far smaller
        crop_cover=None,
    )
    return Photo(picture.path, frame.shape[1], frame.shape[0], labels, model_made="labels")
