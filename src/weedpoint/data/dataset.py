"""A data set in memory: labels and the paths of their photos."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from weedpoint.errors import InputError
from weedpoint.plants import PlantClass, Plants

SPLITS = ("train", "val", "test")

ModelMade = Literal["", "masks", "labels"]  # nothing, some masks, or everything


@dataclass(frozen=True)
class Photo:
    path: Path
    width: int
    height: int
    plants: Plants
    split: str = ""  # one of SPLITS, or "" in an unsplit set
    found: bool = True  # False if the picture is missing or broken, which only `read_labels` lets through
    agcontext: dict[str, Any] | None = None  # WeedCOCO's record of the field and the camera
    model_made: ModelMade = ""


@dataclass(frozen=True)
class Dataset:
    """Every photo's plants share `classes`, which holds only classes that have a plant."""

    root: Path
    classes: tuple[PlantClass, ...]
    photos: list[Photo]
    problems: list[str] = field(default_factory=list)  # one line each, naming the file
    format: str = ""
    archive: Path | None = None  # the zip that was unpacked to `root`

    def split(self, name: str) -> list[Photo]:
        return [photo for photo in self.photos if photo.split == name]

    def for_testing(self) -> list[Photo]:
        """The photos to measure on: `val`, else `test`, else all. What a model labelled is left out."""
        photos = self.split("val") or self.split("test") or self.photos
        if not (checked := [photo for photo in photos if photo.model_made != "labels"]):
            raise InputError(
                f"{self.shown(self.root)}: a model made its labels, so nothing can be measured on them"
            )
        return [
            replace(photo, plants=replace(photo.plants, masks=[None] * len(photo.plants)))
            if photo.model_made
            else photo
            for photo in checked
        ]

    def all_plants(self, split: str | None = None) -> Plants:
        """The plants of every photo, or of one split, for counting."""
        photos = self.photos if split is None else self.split(split)
        return Plants.join([Plants.of(self.classes), *(photo.plants for photo in photos)])

    def with_photos(self, photos: list[Photo]) -> "Dataset":
        """The data set with other photos, and without the classes that then have no plant."""
        used = sorted(
            {index for photo in photos for index in photo.plants.class_ids.tolist()},
            key=lambda index: self.classes[index].name,
        )
        classes = tuple(self.classes[index] for index in used)
        if classes != self.classes:
            new_ids = np.zeros(len(self.classes), np.int32)
            new_ids[used] = range(len(used))
            photos = [
                replace(photo, plants=replace(photo.plants, class_ids=new_ids[photo.plants.class_ids]))
                for photo in photos
            ]
        return replace(self, photos=photos).with_classes(classes)

    def with_classes(self, classes: tuple[PlantClass, ...]) -> "Dataset":
        """The same plants, their classes under other names or roles."""
        photos = [replace(photo, plants=replace(photo.plants, classes=classes)) for photo in self.photos]
        return replace(self, classes=classes, photos=photos)

    def shown(self, text: str | Path) -> str:
        """A path or message as the user knows it: inside the zip, not in the folder it was unpacked to."""
        return str(text).replace(str(self.root), str(self.archive)) if self.archive else str(text)


def mask_count(plants: Plants) -> int:
    return sum(mask is not None for mask in plants.masks)
