"""Which photos of a data set are the same photo, or copies of one."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from weedpoint.data.dataset import Photo
from weedpoint.data.likeness import fingerprint, originals
from weedpoint.data.pictures import read_picture
from weedpoint.errors import InputError

Group = list[int]  # rows of a list of photos


class Contents(NamedTuple):
    """Keys, one a photo."""

    files: list[Hashable]  # equal for the same bytes
    views: list[int]  # equal for the same view, although resized, flipped, turned or brightened
    faults: dict[int, str]  # by row: why a picture cannot be decoded


def contents(photos: Iterable[Photo]) -> Contents:
    files: list[Hashable] = []
    prints, faults = [], {}
    for row, photo in enumerate(photos):
        try:
            frame = read_picture(photo.path, least_side_px=128) if photo.found else None
        except InputError as error:
            frame, faults[row] = None, str(error)
        prints.append(None if frame is None else fingerprint(frame))
        files.append(row if frame is None else hashlib.sha256(photo.path.read_bytes()).digest())
    return Contents(files, originals(prints), faults)


def joined(rows: Group, keys: Iterable[Sequence[Hashable]]) -> list[Group]:
    """Rows grouped so that any two which share a key are together, in their order."""
    leader = {row: row for row in rows}

    def find(row: int) -> int:
        while leader[row] != row:
            leader[row] = leader[leader[row]]
            row = leader[row]
        return row

    for key in keys:
        first: dict[Hashable, int] = {}
        for row in rows:
            leader[find(row)] = find(first.setdefault(key[row], row))
    groups = defaultdict(list)
    for row in rows:
        groups[find(row)].append(row)
    return list(groups.values())
