"""Labelling photos with a model."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint.data.convert import write_dataset
from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.defaults import Target
from weedpoint.data.output import check_free
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import nothing_left
from weedpoint.data.runs import from_pixels
from weedpoint.detect.batch import photos_in
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.plants import Plants

Progress = Callable[[list[Path]], Iterable[Path]]


def detections(
    detector: Detector, paths: Iterable[Path], mm_per_px: float | None, problems: list[str]
) -> Iterator[tuple[Path, np.ndarray, Plants]]:
    """Each readable photo with its frame and plants. The others are named in `problems`."""
    for path in paths:
        try:
            frame = read_picture(path)
        except InputError as error:
            problems.append(str(error))
            continue
        yield path, frame, detector(frame, mm_per_px)


def label_photos(
    detector: Detector,
    source: Path,
    out: Path,
    target: Target = Target.COCO,
    mm_per_px: float | None = None,
    progress: Progress = iter,
) -> Dataset:
    """Write copies of the photos, with labels marked as a model's, to a new folder."""
    check_free(out)
    problems: list[str] = []
    photos = [
        Photo(path, frame.shape[1], frame.shape[0], _as_labels(plants, detector), model_made="labels")
        for path, frame, plants in detections(detector, progress(photos_in(source)), mm_per_px, problems)
    ]
    if not photos:
        raise InputError(nothing_left(str(source), problems))
    root = source if source.is_dir() else source.parent
    written = write_dataset(Dataset(root, detector.classes, []).with_photos(photos), out, target)
    return replace(written, problems=problems + written.problems)


def _as_labels(plants: Plants, detector: Detector) -> Plants:
    plants = plants[plants.scores >= detector.threshold]
    return replace(
        plants,
        stems=plants.stems * np.nan if detector.aims_are_estimates else plants.stems,  # a guess is no label
        masks=[
            mask and from_pixels(mask.pixels, mask.left, mask.top) for mask in plants.masks
        ],  # far smaller
        crop_cover=None,
    )
