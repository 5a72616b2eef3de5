"""A data set in memory: labels and the paths of their photos."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from weedpoint.plants import PlantClass, Plants

SPLITS = ("train", "val", "test")


@dataclass(frozen=True)
class Photo:
    path: Path
    width: int
    height: int
    plants: Plants
    split: str = ""  # one of SPLITS, or "" in an unsplit set
    found: bool = True  # False if the picture is missing or broken, which only `read_labels` lets through
    agcontext: dict[str, Any] | None = None  # WeedCOCO's record of the field and the camera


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
        """The photos to measure on: `val`, else `test`, else all of them."""
        return self.split("val") or self.split("test") or self.photos

    def shown(self, text: str | Path) -> str:
        """A path or message as the user knows it: inside the zip, not in the folder it was unpacked to."""
        return str(text).replace(str(self.root), str(self.archive)) if self.archive else str(text)
