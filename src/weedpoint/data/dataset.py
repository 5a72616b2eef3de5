"""A data set in memory: labels and the paths of their photos."""

from dataclasses import dataclass, field
from pathlib import Path

from weedpoint.plants import PlantClass, Plants


@dataclass(frozen=True)
class Photo:
    path: Path
    width: int
    height: int
    plants: Plants
    split: str = ""  # "train", "val", "test", or "" in an unsplit set


@dataclass(frozen=True)
class Dataset:
    """Every photo's plants share `classes`, which holds only classes that have a plant."""

    root: Path
    classes: tuple[PlantClass, ...]
    photos: list[Photo]
    problems: list[str] = field(default_factory=list)  # one line each, naming the file

    def split(self, name: str) -> list[Photo]:
        return [photo for photo in self.photos if photo.split == name]

    def for_testing(self) -> list[Photo]:
        """The photos to measure on: `val`, else `test`, else all of them."""
        return self.split("val") or self.split("test") or self.photos
