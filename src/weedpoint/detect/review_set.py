"""Making a set for review, from a model's labels or from labels that exist."""

from collections.abc import Sequence
from pathlib import Path

from weedpoint.data.convert import write_dataset
from weedpoint.data.dataset import Dataset
from weedpoint.data.defaults import Target
from weedpoint.data.output import new_folder
from weedpoint.data.review import MAX_PHOTOS, start_review
from weedpoint.detect.auto_label import Progress, label_photos
from weedpoint.detect.detector import Detector
from weedpoint.detect.pick import pick_photos
from weedpoint.detect.source import photos_in
from weedpoint.errors import InputError

RANKED = 300  # picking takes time for each pick and photo, so the rest follow by name


def label_for_review(
    detector: Detector, source: Path, out: Path, mm_per_px: float | None = None, progress: Progress = iter
) -> list[str]:
    """Returns the problems met. It passes over the photos twice, and needs a low `min_score`."""
    _check_count(source, photos_in(source))
    with new_folder(out) as draft:
        written = label_photos(detector, source, draft, Target.LABELME, mm_per_px, progress)
        paths = [photo.path for photo in written.photos]
        picks, _ = pick_photos(detector, paths, RANKED, mm_per_px=mm_per_px, progress=progress)
        order = dict.fromkeys([*(pick.path for pick in picks), *paths])
        start_review(draft, [path.relative_to(draft).as_posix() for path in order], detector.classes)
    return written.problems


def copy_for_review(dataset: Dataset, out: Path) -> list[str]:
    """The labels that it is copied from are never touched. What a model labelled comes first."""
    _check_count(dataset.root, dataset.photos)
    with new_folder(out) as draft:
        written = write_dataset(dataset, draft, Target.LABELME)
        photos = sorted(written.photos, key=lambda photo: photo.model_made != "labels")
        start_review(draft, [photo.path.relative_to(draft).as_posix() for photo in photos], dataset.classes)
    return dataset.problems + written.problems


def _check_count(source: Path, photos: Sequence[object]) -> None:
    if len(photos) > MAX_PHOTOS:
        raise InputError(f"{source}: its {len(photos)} photos are over the limit of {MAX_PHOTOS} for one set")
