"""Splitting a data set so that what is measured on was not trained on."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from weedpoint.data.copies import Group, contents, joined
from weedpoint.data.dataset import SPLITS, Dataset, Photo
from weedpoint.data.defaults import SHARES
from weedpoint.data.names import origin
from weedpoint.errors import InputError

_TRIES = 24
_LEAST_FILL = 0.25  # of its share: with less, a split is too small to use, and long runs are cut


def split_dataset(dataset: Dataset, shares: Sequence[float] = SHARES, seed: int = 0) -> Dataset:
    """Give every photo a split. Runs stay whole if they can; else long ones are cut into stretches."""
    if len(shares) != len(SPLITS) or not (min(shares) >= 0 and 0 < sum(shares) < np.inf):
        raise InputError("the shares must be three numbers for train, val and test, such as 7:2:1")
    photos, wanted, rng = dataset.photos, np.divide(shares, sum(shares)), np.random.default_rng(seed)
    origins = [origin(photo.path, dataset.root) for photo in photos]
    order = sorted(range(len(photos)), key=origins.__getitem__)
    files, views, _ = contents(photos)
    copy_keys: list[Sequence[Hashable]] = [[name.original for name in origins], files, views]
    runs = joined(order, [*copy_keys, [name.run for name in origins]])
    splits, problems = _deal(runs, photos, wanted, rng), list(dataset.problems)
    too_small = np.bincount(splits, minlength=len(SPLITS)) < _LEAST_FILL * wanted * len(photos)
    if np.count_nonzero(wanted) > 1 and (len(runs) < len(SPLITS) or too_small.any()):
        pieces = []
        for run in runs:
            if len(run) < len(photos) / 4:
                pieces.append(run)
                continue
            copies = joined(run, copy_keys)
            if len(copies) == len(runs) == 1:  # all are copies of one photo, so a leak cannot be avoided
                copies = [[row] for row in run]
            for _, stretch in groupby(copies, lambda group: origins[group[0]].run):
                pieces += _stretches(list(stretch), wanted, rng)
        splits = _deal(pieces, photos, wanted, rng)
        if any(len(set(splits[run])) > 1 for run in runs):
            problems.append(
                f"{dataset.shown(dataset.root)}: too few videos or runs to keep each in one split, so long "
                "ones are cut into stretches; figures from another field or day would be a fairer test"
            )
    photos = [replace(photo, split=SPLITS[index]) for photo, index in zip(photos, splits, strict=True)]
    return replace(dataset, photos=photos, problems=problems)


def _stretches(copies: list[Group], wanted: np.ndarray, rng: np.random.Generator) -> list[Group]:
    """A run cut into one unbroken stretch a split."""
    shares = wanted[wanted > 0][: len(copies)]
    counts = np.maximum(np.round(shares / shares.sum() * len(copies)), 1).astype(int)
    counts[counts.argmax()] += len(copies) - counts.sum()
    ends = np.cumsum(rng.permutation(counts)).tolist()
    spans = zip([0, *ends], ends, strict=False)
    return [[row for group in copies[start:end] for row in group] for start, end in spans if end > start]


def _deal(
    groups: list[Group], photos: list[Photo], wanted: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Each photo's split: of several deals of whole groups, the one nearest the shares.

    A deal that leaves a rare weed out of train, or less badly out of val, counts as further off.
    """
    kinds = [{kind for row in group for kind in photos[row].plants.class_ids.tolist()} for group in groups]
    sizes = np.array([len(group) for group in groups])
    used = np.flatnonzero(wanted).tolist()[: len(groups)]
    best: tuple[float, dict[int, int]] = (np.inf, {})
    for _ in range(_TRIES):
        room, empty = (wanted * len(photos)).tolist(), list(used)
        deal: dict[int, int] = {}
        seen: list[set[int]] = [set() for _ in SPLITS]
        for index in np.argsort(-sizes * rng.lognormal(0, 0.7, len(groups))).tolist():
            split = max(empty if len(groups) - len(deal) <= len(empty) else used, key=room.__getitem__)
            deal[index] = split
            room[split] -= len(groups[index])
            seen[split] |= kinds[index]
            empty = [other for other in empty if other != split]
        cost = np.abs(room).sum() / len(photos) - 0.5 * len(seen[0]) - 0.05 * len(seen[1])
        best = min(best, (cost, deal), key=lambda tried: tried[0])
    splits = np.zeros(len(photos), int)
    for index, split in best[1].items():
        splits[groups[index]] = split
    return splits
