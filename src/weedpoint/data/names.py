"""What the names of files and folders say: the split, the run, the frame and the original of a copy."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

_SPLIT = re.compile(r"(train|val|test)(?:ing|id|idation)?(?:[-_ ]?(?:\d+|set|data|images|labels))?")
# Folders that sort files by kind, and so say nothing of where a photo was taken.
MASK_FOLDERS = {"masks", "mask", "labels", "annotations", "gt", "semantics", "labelids"}
MASK_FOLDERS |= {"segmentationclass", "segmentationobject"}
KIND_FOLDERS = MASK_FOLDERS | {"images", "image", "img", "imgs", "jpegimages", "photos", "rgb", "bboxes"}

_COPY = re.compile(
    r"(?:(?:_(?:jpe?g|png))?\.rf\.\w+|_tile_\d+_\d+"
    r"|[-_](?:aug(?:mented)?|[hv]?flip(?:ped|lr|ud)?|mirror(?:ed)?|rot(?:ated?)?)[-_]?\d*)+$"
)
UPLOAD_PREFIX = re.compile(r"^(?!\d{8})[0-9a-f]{8}-(?![0-9a-f]{4}-)")  # Label Studio's prefix
_MOMENT = re.compile(
    r"(.*20\d\d[-_]?[01]\d[-_]?[0-3]\d)[-_ t]?([0-2]\d)[-_.]?([0-5]\d)[-_.]?([0-5]\d)(?:\d{3})?"
)
_NUMBERED = re.compile(r"(.*?)(\d+)(\D*)")


class Origin(NamedTuple):
    run: str  # shared by the frames of one video or one pass
    frame: int  # its place in the run
    original: str  # shared by a photo, its augmented copies and its tiles
    is_copy: bool


def split_named(name: str) -> str:
    """The split that a folder's name stands for, or ""."""
    match = _SPLIT.fullmatch(name.lower())
    return match[1] if match else ""


def split_among(names: Sequence[str]) -> str:
    """The split that the last telling name stands for."""
    return next(filter(None, map(split_named, reversed(names))), "")


def split_in(name: str) -> str:
    """The one split that a file's name mentions, as `instances_val2017` does, or ""."""
    splits = set(map(split_named, re.split(r"[\W_]+", name))) - {""}
    return splits.pop() if len(splits) == 1 else ""


def folders(path: Path, root: Path) -> tuple[str, ...]:
    """The folders between the root and a file."""
    depth = len(root.parts)
    return path.parts[depth:-1] if path.parts[:depth] == root.parts else ()


def place(names: Sequence[str]) -> tuple[str, ...]:
    """Those of a photo's folders that tell where it was taken, rather than its split or kind."""
    return tuple(name for name in names if name.lower() not in KIND_FOLDERS and not split_named(name))


def shared_depth(*paths: Sequence[str]) -> int:
    """How many folders these paths have in common before they part."""
    return len(list(takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))))


def origin(path: Path, root: Path) -> Origin:
    name = UPLOAD_PREFIX.sub("", path.stem.lower())
    original = _COPY.sub("", name)
    if moment := _MOMENT.fullmatch(original):
        run, frame = moment[1], int(moment[2]) * 3600 + int(moment[3]) * 60 + int(moment[4])
    elif numbered := _NUMBERED.fullmatch(original):
        run, frame = f"{numbered[1]}#{numbered[3]}", int(numbered[2])
    else:
        run, frame = original, 0
    folder = "/".join(place(folders(path, root)))
    return Origin(f"{folder}/{run}", frame, f"{folder}/{original}", original != name)
