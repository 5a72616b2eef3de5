"""The mark on labels that a model made. It is a file beside the photos, so it serves every format."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from weedpoint.data.dataset import Dataset, ModelMade, Photo
from weedpoint.data.parsing import read_bytes
from weedpoint.errors import InputError, first_fault
from weedpoint.files import write_file

MARK_FILE = "model-labelled.json"


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    model_made: ModelMade
    scores: list[float] = []  # in the order of the photo's labels


class _Marks(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1] = 1
    photos: dict[str, _Entry]


def write_marks(dataset: Dataset) -> None:
    folders: dict[Path, dict[str, _Entry]] = defaultdict(dict)
    for photo in dataset.photos:
        if photo.model_made:
            folders[photo.path.parent][photo.path.name] = _entry(photo)
    for folder, entries in folders.items():
        _write(folder, entries)


def update_mark(photo: Photo) -> None:
    """Set or remove one photo's mark, and keep those of the others."""
    entries = read_marks(photo.path.parent)
    entry = _entry(photo) if photo.model_made else None
    if entries.pop(photo.path.name, None) != entry:
        _write(photo.path.parent, entries | ({photo.path.name: entry} if entry else {}))


def read_marks(folder: Path) -> dict[str, _Entry]:
    if not (file := folder / MARK_FILE).is_file():
        return {}
    try:
        return _Marks.model_validate_json(read_bytes(file)).photos
    except ValidationError as error:  # going on could validate on a model's guesses
        raise InputError(f"{file}: {first_fault(error)}") from None


def with_marks(dataset: Dataset) -> Dataset:
    entries = cache(read_marks)

    def marked(photo: Photo) -> Photo:
        if (entry := entries(photo.path.parent).get(photo.path.name)) is None:
            return photo
        plants = photo.plants
        if len(entry.scores) == len(plants):  # else somebody has edited the labels
            plants = replace(plants, scores=plants.scores * entry.scores)
        return replace(photo, plants=plants, model_made=entry.model_made)

    return replace(dataset, photos=[marked(photo) for photo in dataset.photos])


def _entry(photo: Photo) -> _Entry:
    scores = photo.plants.scores.round(3).tolist() if photo.model_made == "labels" else []
    return _Entry(model_made=photo.model_made, scores=scores)


def _write(folder: Path, entries: dict[str, _Entry]) -> None:
    write_file(folder / MARK_FILE, _Marks(photos=entries).model_dump_json(indent=1) + "\n")
