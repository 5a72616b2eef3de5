"""The files of a data set, and finding the photo that a label file means.

A stated path is only ever compared with the files that were listed, never opened, so it cannot lead out.
"""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from weedpoint.data.names import MASK_FOLDERS, folders, place, shared_depth, split_among, split_named
from weedpoint.data.pictures import PICTURE_ENDINGS, find_files

MASK_ENDING = re.compile(r"[-_.](?:mask|label|labelids|seg|gt)$", re.IGNORECASE)


def _plain(name: str) -> str:
    """macOS and Windows store accents and letter case differently."""
    return unicodedata.normalize("NFC", name).casefold()


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = find_files(root)
        self.split = split_named(root.resolve().name)
        # One split takes its class names and roles from the data set around it.
        around = sorted(root.resolve().parent.glob("[!.]*")) if self.split else []
        self.files_above = [path for path in around if path.is_file()]
        pictures = [path for path in self.files if path.suffix.lower() in PICTURE_ENDINGS]
        self.masks = {path for path in pictures if self._is_mask(path)}
        self.photos = [path for path in pictures if path not in self.masks]
        self._exact = {os.path.normpath(path): path for path in pictures}
        self._by_stem: dict[tuple[str, str], list[Path]] = defaultdict(list)
        for path in pictures:
            for name in {"", *place(folders(path, root))}:
                self._by_stem[_plain(name), _plain(path.stem)].append(path)
        photo_folders = {folders(path, root) for path in self.photos}
        self._places = {_plain(name) for names in photo_folders for name in place(names)}
        self._splits = {split_among(names) for names in photo_folders}

    def split_of(self, path: Path) -> str:
        return split_among(folders(path, self.root))

    def has_picture(self, stem: str) -> bool:
        return ("", _plain(stem)) in self._by_stem

    def settings(self, wanted: Callable[[Path], bool]) -> list[Path]:
        """Files that describe the data set, outermost first."""
        return sorted(filter(wanted, self.files), key=lambda p: len(p.parts)) or list(
            filter(wanted, self.files_above)
        )

    def _at(self, stated: str, label_file: Path) -> Path | None:
        """The picture that lies just where a label file says."""
        stated = stated.replace("\\", "/")
        found = (self._exact.get(os.path.normpath(base / stated)) for base in (label_file.parent, self.root))
        return next(filter(None, found), None)

    def find(self, stated: str, label_file: Path, split: str = "") -> Path | None:
        """The picture that a label file means, although the path may be another computer's."""
        if exact := self._at(stated, label_file):
            return exact
        path = PurePosixPath(stated.replace("\\", "/"))
        label_folders = folders(label_file, self.root)
        own_split = split_among(label_folders)
        split = split or own_split or split_among(path.parts[:-1])
        # A photo that is gone must not be replaced by its namesake from another field or split.
        hints = (_plain(name) for name in place(path.parts[:-1])[-1:] + place(label_folders)[-1:])
        hint = next((name for name in hints if name in self._places), "")
        keeps_to_split = split and (own_split or split in self._splits)
        stem = path.stem if path.suffix.lower() in PICTURE_ENDINGS else path.name
        ranked = sorted(
            (self._rank(picture, path, label_folders, split), picture)
            for picture in self._by_stem.get((hint, _plain(stem)), ())
            if (not keeps_to_split or self.split_of(picture) in ("", split))
            and picture != label_file
            and (picture not in self.masks or picture.parent == label_file.parent or MASK_ENDING.search(stem))
        )
        if len(ranked) > 1 and ranked[-1][0] == ranked[-2][0]:
            raise ValueError(f"{path.name} could be {ranked[-2][1]} or {ranked[-1][1]}")
        return ranked[-1][1] if ranked else None

    def nearness(self, picture: Path, stated: str, label_file: Path) -> tuple[int, ...]:
        """How well a picture fits what a label file says, for when two files lay claim to it."""
        rank = self._rank(
            picture, PurePosixPath(stated.replace("\\", "/")), folders(label_file, self.root), ""
        )
        return (self._at(stated, label_file) == picture, *rank[1:3])

    def _rank(self, picture: Path, stated: PurePosixPath, near: Sequence[str], split: str) -> tuple[int, ...]:
        names = folders(picture, self.root)
        return (
            split_among(names) == split,
            shared_depth(names[::-1], stated.parts[-2::-1]),
            place(names) == place(near),
            shared_depth(names, near),
            _plain(picture.name) == _plain(stated.name),
        )

    def _is_mask(self, path: Path) -> bool:
        if path.suffix.lower() != ".png":
            return False
        names = [name.lower() for name in folders(path, self.root)]
        kinds = [name for name in names if name in MASK_FOLDERS or name == "images"]
        return bool(MASK_ENDING.search(path.stem)) or (bool(kinds) and kinds[-1] != "images")
