"""A set of photos whose labels are being corrected.

It is an ordinary LabelMe data set, so every command reads its edits, and an edit writes one small file.
"""

import hashlib
from collections import OrderedDict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.edits import Edit, edited
from weedpoint.data.folder import Folder
from weedpoint.data.formats import labelme
from weedpoint.data.model_labels import read_marks, update_mark, with_marks
from weedpoint.data.parsing import read_bytes
from weedpoint.data.reading import Reading
from weedpoint.data.roles import ROLES_FILE, listed_classes, roles_text, tidy_name
from weedpoint.data.stems import is_stem_name
from weedpoint.errors import InputError, first_fault
from weedpoint.files import write_file
from weedpoint.plants import PlantClass, Role

INDEX = ".review.json"  # hidden from readers of labels; only a folder that has it is ever edited
MAX_PHOTOS = 5_000
UNDO_STEPS, UNDO_PHOTOS = 100, 50
LONGEST_NAME = 60


class _Index(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1] = 1
    order: list[str]


@dataclass
class Page:
    """One photo under review."""

    photo: Photo
    revision: str  # changes whenever its labels do
    past: deque[Photo] = field(default_factory=lambda: deque(maxlen=UNDO_STEPS))
    future: list[Photo] = field(default_factory=list)


def start_review(folder: Path, order: Sequence[str], classes: Sequence[PlantClass]) -> None:
    """Open a LabelMe set that was written for the purpose. Every role gets a class to choose."""
    known = {kind.name: kind for kind in classes}
    for role in set(Role) - {kind.role for kind in classes}:
        known.setdefault(role.name.lower(), PlantClass(role.name.lower(), role))
    write_file(folder / ROLES_FILE, roles_text(list(known.values())))
    write_file(folder / INDEX, _Index(order=list(order)).model_dump_json(indent=1) + "\n")


class Review:
    """One thread at a time may use it. Undo lasts as long as this object."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (index := folder / INDEX).is_file():
            raise InputError(f"{folder}: it was not made for review; make a label set from it")
        try:
            order = _Index.model_validate_json(read_bytes(index)).order
        except ValidationError as error:
            raise InputError(f"{index}: {first_fault(error)}") from None
        self._files = Folder(folder)
        photos = {path.relative_to(folder).as_posix(): path for path in self._files.photos}
        self.photos = {name: photos[name] for name in order if name in photos}  # the most useful first
        self._pages: OrderedDict[str, Page] = OrderedDict()

    @property
    def classes(self) -> tuple[PlantClass, ...]:
        return listed_classes(self.folder / ROLES_FILE)

    def checked(self) -> list[bool]:
        """Which of the photos a person has accepted."""
        marks = {parent: read_marks(parent) for parent in {path.parent for path in self.photos.values()}}
        entries = (marks[path.parent].get(path.name) for path in self.photos.values())
        return [entry is None or entry.model_made != "labels" for entry in entries]

    def add_class(self, name: str, role: Role) -> None:
        name, classes = tidy_name(name), self.classes
        if not 0 < len(name) <= LONGEST_NAME or is_stem_name(name):
            raise InputError(f"a class needs a name of 1 to {LONGEST_NAME} letters that does not mean a stem")
        if name.casefold() in {kind.name.casefold() for kind in classes}:
            raise InputError(f"there is a class {name!r} already")
        write_file(self.folder / ROLES_FILE, roles_text([*classes, PlantClass(name, role)]))

    def page(self, name: str) -> Page:
        """As it is on disk. If another program has changed it, its undo is forgotten."""
        if name not in self.photos:
            raise InputError(f"{self.folder}: it has no photo {name!r}")
        revision = self._revision(name)
        if (page := self._pages.pop(name, None)) is None or page.revision != revision:
            page = Page(self._read(name), revision)
        self._pages[name] = page
        if len(self._pages) > UNDO_PHOTOS:
            self._pages.popitem(last=False)
        return page

    def apply(self, name: str, revision: str, edit: Edit | Literal["undo", "redo"]) -> Page:
        """Save an edit, unless the labels are no longer those of `revision`, which it was made on."""
        page = self.page(name)
        if page.revision != revision:
            raise InputError(
                f"{self.photos[name]}: its labels were changed elsewhere; this edit was not made"
            )
        before = page.photo
        if isinstance(edit, str):
            taken, given = (page.past, page.future) if edit == "undo" else (page.future, page.past)
            if taken:
                self._save(name, page, taken[-1])
                taken.pop()
                given.append(before)
        else:
            self._save(name, page, edited(self._with_all_classes(before), edit))
            page.past.append(before)
            page.future.clear()
        return page

    def _save(self, name: str, page: Page, photo: Photo) -> None:
        labelme.write(Dataset(self.folder, photo.plants.classes, [photo]))
        update_mark(photo)
        page.photo, page.revision = photo, self._revision(name)

    def _revision(self, name: str) -> str:
        return hashlib.sha256(read_bytes(self.photos[name].with_suffix(".json"))).hexdigest()[:16]

    def _read(self, name: str) -> Photo:
        reading = Reading(self._files)
        labelme.read(reading, [self.photos[name].with_suffix(".json")])
        dataset = reading.dataset("LabelMe")
        if dataset.problems:  # saving would drop whatever could not be read
            raise InputError(dataset.problems[0])
        return self._with_all_classes(with_marks(dataset).photos[0])

    def _with_all_classes(self, photo: Photo) -> Photo:
        plants = photo.plants
        classes = {kind.name: kind for kind in (*plants.classes, *self.classes)}  # so the ids hold
        return replace(photo, plants=replace(plants, classes=tuple(classes.values())))
