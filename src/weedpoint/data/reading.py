"""What every format's reader fills in: photos, their plants, and the problems met on the way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

import numpy as np

from weedpoint.data import limits
from weedpoint.data.assemble import assemble, turn_upright
from weedpoint.data.dataset import Dataset, Photo, mask_count
from weedpoint.data.folder import Folder
from weedpoint.data.parsing import FAULTS, cause
from weedpoint.data.pictures import Header, read_header
from weedpoint.data.roles import role_from_name, tidy_name
from weedpoint.data.shapes import Shape
from weedpoint.errors import InputError
from weedpoint.plants import PlantClass, Plants, Role

T = TypeVar("T")

# Such a photo is not bare soil, and must not be learnt as such.
_UNUSABLE = "{} has no usable label and is left out"


@dataclass(frozen=True)
class Sheet:
    """A photo as one label file sees it. `width` and `height` are those that its labels are drawn in."""

    file: Path
    path: Path
    width: int
    height: int
    header: Header | None  # None if the picture is missing or broken
    split: str
    nearness: tuple[int, ...] = ()  # how well the photo fits what the label file says


class Reading:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.problems: dict[str, None] = {}  # in order, and each once
        self.declared: set[str] = set()  # class names, with or without a plant
        self.mentioned: set[Path] = set()  # pictures that some label file means
        self._roles: dict[str, Role] = {}
        self._class_ids: dict[str, int] = {}
        self._photos: dict[tuple[Path, str], tuple[Sheet, Photo]] = {}

    def report(self, file: Path, problem: str) -> None:
        self.problems[" ".join(f"{file}: {problem}".splitlines())] = None

    @contextmanager
    def guard(self, file: Path, where: str = "") -> Iterator[None]:
        """Report a fault in the block, and go on after it."""
        try:
            yield
        except InputError as error:  # it names its own file
            self.problems[str(error)] = None
        except FAULTS as error:
            self.report(file, f"{where}: {cause(error)}" if where else cause(error))

    def define(self, name: str, role: Role) -> None:
        """Note a role that the format gives. If anything calls the class a crop, it is one."""
        name = tidy_name(name)
        known = self._roles.get(name, role_from_name(name))
        self._roles[name] = role if known is None or role == Role.CROP else known

    def sheet(
        self, file: Path, names: Sequence[str], size: Sequence[float] = (0, 0), split: str = ""
    ) -> Sheet:
        """Find the photo that goes by one of `names`. `size` is what the label file states, if anything."""
        width, height = (round(side) for side in size)
        if min(width, height) < 0 or width * height > limits.PICTURE_PIXELS:
            raise ValueError(f"a size of {size[0]:g}x{size[1]:g} is past the limit on pixels")
        path = next(filter(None, (self.folder.find(name, file, split) for name in names)), None)
        if path is not None:
            nearness = max(self.folder.nearness(path, name, file) for name in names)
            return replace(self.sheet_at(file, path, (width, height), split), nearness=nearness)
        missing = f"its photo {names[-1]} is missing"
        if not (width and height):
            raise ValueError(missing)
        self.report(file, missing)
        parts = [
            part for part in PureWindowsPath(names[-1]).parts[-2:] if part.strip("./\\") and ":" not in part
        ]
        split = split or self.folder.split_of(file)
        return Sheet(file, file.parent.joinpath(*parts), width, height, None, split)

    def sheet_at(self, file: Path, path: Path, size: tuple[int, int] = (0, 0), split: str = "") -> Sheet:
        self.mentioned.add(path)
        split = split or self.folder.split_of(file) or self.folder.split_of(path)
        try:
            header = read_header(path)
        except InputError as error:
            if not all(size):
                raise
            self.problems[str(error)] = None
            return Sheet(file, path, *size, None, split)
        width, height = size if all(size) else header[:2]
        if (width, height) not in (header[:2], header[1::-1] if header.orientation > 4 else None):
            raise ValueError(
                f"the labels are for {width}x{height} pixels, but {path} is {header.width}x{header.height}"
            )
        return Sheet(file, path, width, height, header, split)

    def shapes(
        self, sheet: Sheet, title: str, rows: Iterable[tuple[int, T]], parse: Callable[[T, str], list[Shape]]
    ) -> list[Shape]:
        """Parse a photo's numbered rows. A bad row is reported, and costs only itself."""
        shapes, faults = [], 0
        for number, row in rows:
            try:
                shapes += parse(row, f"{title} {number}")
            except FAULTS as error:
                self.report(sheet.file, f"{title} {number}: {cause(error)}")
                faults += 1
            if len(shapes) + faults > limits.SHAPES_IN_PHOTO:
                raise ValueError(f"{sheet.path.name} is over the limit of {limits.SHAPES_IN_PHOTO} shapes")
        if faults and not shapes:
            raise ValueError(_UNUSABLE.format(sheet.path.name))
        return shapes

    def add(self, sheet: Sheet, shapes: list[Shape], agcontext: dict[str, Any] | None = None) -> None:
        kept = assemble(shapes, sheet.width, sheet.height, lambda fault: self.report(sheet.file, fault))
        if shapes and not kept:
            raise ValueError(_UNUSABLE.format(sheet.path.name))
        width, height = sheet.header[:2] if sheet.header else (sheet.width, sheet.height)
        if sheet.header and width != sheet.width:  # the labelling tool ignored the EXIF rotation
            for plant in kept:
                turn_upright(plant, sheet.header.orientation, width, height)
        plants = Plants.of(
            (),
            [plant.box or () for plant in kept],
            [self._class_ids.setdefault(plant.name, len(self._class_ids)) for plant in kept],
            stems=[plant.stem or (np.nan, np.nan) for plant in kept],
            masks=[plant.pixels() for plant in kept],
            crowds=[plant.crowd for plant in kept],
        )
        split = sheet.split or self.folder.split
        entry = sheet, Photo(sheet.path, width, height, plants, split, sheet.header is not None, agcontext)
        if earlier := self._photos.get((sheet.path, split)):
            entry, other = sorted(
                (earlier, entry), key=lambda e: (e[0].nearness, richness(e[1])), reverse=True
            )
            self.report(
                other[0].file, f"its labels for {sheet.path.name} are left out: {entry[0].file} has others"
            )
        self._photos[sheet.path, split] = entry

    def dataset(self, format_name: str) -> Dataset:
        classes = tuple(
            PlantClass(name, self._roles.get(name, role_from_name(name))) for name in self._class_ids
        )
        dataset = Dataset(self.folder.root, classes, [], list(self.problems), format_name)
        return dataset.with_photos([photo for _, photo in self._photos.values()])


def richness(photo: Photo) -> int:
    """How much a photo's labels tell, for choosing between two sets of them."""
    plants = photo.plants
    return len(plants) + int(plants.has_stem.sum()) + mask_count(plants)
