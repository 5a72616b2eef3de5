"""Finding photos in one split that give away those in another."""

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from weedpoint.data.copies import Contents
from weedpoint.data.dataset import SPLITS, Dataset, Photo
from weedpoint.data.likeness import OVERLAP_SIDE_PX, overlap
from weedpoint.data.names import Origin, origin
from weedpoint.data.pictures import read_picture

_VIDEO_NAME = re.compile(r"frame|video|mp4|[\W_]mov[\W_]")


class Leak(NamedTuple):
    kind: str  # "same photo", "copy" or "neighbouring frame"
    photo: Photo
    other: Photo  # in a split that comes earlier


def find_leaks(dataset: Dataset, seen: Contents) -> list[Leak]:
    """At most one leak a photo: the plainest."""
    photos = dataset.photos
    rows = sorted(
        (r for r, photo in enumerate(photos) if photo.split), key=lambda r: SPLITS.index(photos[r].split)
    )
    origins = [origin(photo.path, dataset.root) for photo in photos]
    # Photos that only share a name, as 001.jpg does in every split, are no copies.
    copied = {name.original for name in origins if name.is_copy}
    by_name = [name.original if name.original in copied else row for row, name in enumerate(origins)]
    keys: list[tuple[str, Sequence[Hashable]]] = [
        ("same photo", seen.files),
        ("copy", seen.views),
        ("copy", by_name),
    ]
    leaks: dict[int, Leak] = {}
    for kind, key in keys:
        first: dict[Hashable, Photo] = {}
        for row in rows:
            if first.setdefault(key[row], photos[row]).split != photos[row].split:
                leaks.setdefault(row, Leak(kind, photos[row], first[key[row]]))

    @lru_cache(2)
    def frame(row: int) -> np.ndarray:
        return read_picture(photos[row].path, least_side_px=OVERLAP_SIDE_PX // 2)

    for pair, by_name_alone in _neighbours(rows, origins):
        other, row = sorted(pair, key=lambda row: SPLITS.index(photos[row].split))
        if photos[row].split == photos[other].split or row in leaks:
            continue
        can_look = all(photos[index].found and index not in seen.faults for index in pair)
        if by_name_alone or (can_look and overlap(*map(frame, pair))):
            leaks[row] = Leak("neighbouring frame", photos[row], photos[other])
    return [leaks[row] for row in sorted(leaks)]


def _neighbours(rows: list[int], origins: list[Origin]) -> Iterator[tuple[tuple[int, int], bool]]:
    """Pairs that follow each other in a run, and whether their names alone show them to be a video's."""
    for run, members in groupby(sorted(rows, key=origins.__getitem__), lambda row: origins[row].run):
        pairs = list(pairwise(members))
        gaps = [origins[second].frame - origins[first].frame for first, second in pairs]
        usual_gap = median(gaps) if gaps and _VIDEO_NAME.search(run) else 0
        yield from ((pair, 0 < gap <= usual_gap) for pair, gap in zip(pairs, gaps, strict=True))
