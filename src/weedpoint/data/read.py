"""Opening a data set, whatever its format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint.data.archive import unpack
from weedpoint.data.dataset import Dataset
from weedpoint.data.folder import Folder
from weedpoint.data.formats.recognise import CLASS_MASKS, DETECTIONS, READERS, recognise
from weedpoint.data.model_labels import with_marks
from weedpoint.data.names import KIND_FOLDERS, split_named
from weedpoint.data.reading import Reading, richness
from weedpoint.data.roles import ROLES_FILE, given_roles, read_roles, roles_wanted, tidy_name, with_roles
from weedpoint.errors import InputError
from weedpoint.plants import PlantClass


def read_dataset(
    path: str | Path, crop: Sequence[str] = (), weed: Sequence[str] = (), known: Sequence[PlantClass] = ()
) -> Dataset:
    """A data set to train or measure on: every photo is there, and every class has its role.

    A class that is given no role takes that of its namesake in `known`, a model's classes.
    """
    dataset = with_pictures(read_labels(Path(path), crop, weed))
    roleless = {kind.name for kind in dataset.classes if kind.role is None}
    dataset = with_roles(
        dataset, {k.name: k.role for k in known if k.name in roleless and k.role is not None}
    )
    if wanted := roles_wanted(dataset):
        raise InputError(wanted)
    return dataset


def read_labels(path: Path, crop: Sequence[str] = (), weed: Sequence[str] = ()) -> Dataset:
    """A folder with splits, one split, a zip or a label file. Roles and pictures may be missing."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if not (path.is_file() and path.suffix.lower() == ".zip"):
        return _read(path, crop, weed)
    root, problems = unpack(path)
    source = Dataset(root, (), [], archive=path)
    try:
        dataset = _read(root, crop, weed, problems, path.with_name(ROLES_FILE))
    except InputError as error:
        raise InputError(source.shown(str(error))) from None
    return replace(dataset, archive=path, problems=[source.shown(line) for line in dataset.problems])


def with_pictures(dataset: Dataset) -> Dataset:
    """The data set without the photos that are missing or broken."""
    photos = [photo for photo in dataset.photos if photo.found]
    if not photos:
        raise InputError(nothing_left(dataset.shown(dataset.root), dataset.problems))
    return dataset.with_photos(photos)


def _read(
    path: Path,
    crop: Sequence[str],
    weed: Sequence[str],
    problems: Sequence[str] = (),
    roles_beside: Path | None = None,
) -> Dataset:
    root, only_split = _whole(path)
    folder = Folder(root)
    is_labels = path.is_file() and path.suffix.lower() not in (".yaml", ".yml")
    files = [file for file in folder.files if not is_labels or file.samefile(path)]
    dataset, reading = _best_reading(folder, files)
    problems = [*problems, *dataset.problems]
    if only_split:
        dataset = dataset.with_photos(dataset.split(only_split))
    if not dataset.photos:
        raise InputError(nothing_left(str(path), problems))
    if not is_labels and (spare := [photo for photo in folder.photos if photo not in reading.mentioned]):
        problems.append(f"{spare[0]}: pictures with no labels are left out ({len(spare)} in all)")
    if dataset.format == DETECTIONS:
        dataset = replace(dataset, photos=[replace(photo, model_made="labels") for photo in dataset.photos])
    dataset = with_marks(dataset)
    names = set(map(tidy_name, reading.declared)) | {kind.name for kind in dataset.classes}
    roles_files = folder.settings(lambda file: file.name.lower() == ROLES_FILE)
    if not roles_files and roles_beside and roles_beside.is_file():
        roles_files = [roles_beside]
    roles, unused = read_roles(roles_files, names)
    # One split need not hold every class of the whole.
    problems += [] if folder.split else unused
    return with_roles(replace(dataset, problems=problems), roles | given_roles(crop, weed, names, path))


def _best_reading(folder: Folder, files: list[Path]) -> tuple[Dataset, Reading]:
    """Where there are labels in several formats, those that tell most."""
    survey = Reading(folder)
    readings: list[tuple[Dataset, Reading, Path]] = []
    for name, label_files in recognise(survey, files).items():
        if name == CLASS_MASKS and any(dataset.photos for dataset, _, _ in readings):
            continue  # they were made from those labels, and merge plants that touch
        reading = Reading(folder)
        with (
            reading.guard(folder.root),
            np.errstate(all="ignore"),
        ):  # absurd numbers overflow, then are refused
            READERS[name](reading, label_files)
        readings.append((reading.dataset(name), reading, label_files[0]))
    if not readings:
        return survey.dataset(""), survey
    readings.sort(
        key=lambda found: -sum(1 + richness(photo) * (1 + photo.found) for photo in found[0].photos)
    )
    best, reading, _ = readings[0]
    problems = [*survey.problems, *best.problems]
    for other, _, file in readings[1:]:
        passed_over = f"{file}: labels in {other.format} are left out for those in {best.format}"
        problems += [passed_over] if other.photos else other.problems[:1]
    return replace(best, problems=problems), reading


def _whole(path: Path) -> tuple[Path, str]:
    """The folder that holds both photos and labels, and the split that a path like `images/val` picks."""
    folder = path.parent if path.is_file() else path
    here = folder.resolve()
    if split_named(here.name) and _has_other_kind(here.parent):
        return here.parent.parent, split_named(here.name)
    return (here.parent if _has_other_kind(here) else folder), ""


def _has_other_kind(folder: Path) -> bool:
    """Whether this is a folder such as `images`, with one such as `labels` beside it."""
    if folder.name.lower() not in KIND_FOLDERS:
        return False
    return any(other != folder and other.name.lower() in KIND_FOLDERS for other in folder.parent.iterdir())


def nothing_left(source: str, problems: Sequence[str]) -> str:
    if not problems:
        return f"{source}: no labelled photos found; the formats are {', '.join(list(READERS)[:-1])}"
    more = f" (and {len(problems) - 1} more problems)" if len(problems) > 1 else ""
    return f"{problems[0]}{more}; no labelled photo is left"
