"""What a data set holds, and what is wrong with it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from weedpoint.data.copies import Contents
from weedpoint.data.dataset import SPLITS, Dataset, mask_count
from weedpoint.data.leaks import find_leaks
from weedpoint.data.roles import roles_wanted
from weedpoint.plants import Plants

_SIZE_PERCENTILES = {"p5": 5, "median": 50, "p95": 95}
_STEM_REACH = 0.5  # of the box's side: a plant that leans has its stem outside its box, but not far


def check_dataset(dataset: Dataset, seen: Contents) -> dict[str, Any]:
    """The report that `data check --json` prints. `seen` is `contents(dataset.photos)`."""
    splits = {name or "unsplit": name for name in (*SPLITS, "") if dataset.split(name)}
    leaks = [
        {
            "kind": leak.kind,
            "file": dataset.shown(leak.photo.path),
            "split": leak.photo.split,
            "other_file": dataset.shown(leak.other.path),
            "other_split": leak.other.split,
        }
        for leak in find_leaks(dataset, seen)
    ]
    problems = [*dataset.problems, *seen.faults.values(), *_class_problems(dataset)]
    problems += [
        f"{photo.path}: {fault}" for photo in dataset.photos for fault in _plant_problems(photo.plants)
    ]
    problems += [
        "{file}: leak from {other_split} into {split} ({kind}): {other_file}".format(**leak) for leak in leaks
    ]
    totals = {"images": len(dataset.photos)} | _counts(dataset.all_plants())
    notes = [roles_wanted(dataset)]
    if not totals["stems"]:
        notes.append(
            "No stems came with these labels, so a model trained on them can only estimate where to aim."
        )
    return {
        "version": 1,
        "format": dataset.format,
        **totals,
        "unreadable_images": sum(not photo.found for photo in dataset.photos) + len(seen.faults),
        "splits": {
            title: {"images": len(dataset.split(name))} | _counts(dataset.all_plants(name))
            for title, name in splits.items()
        },
        "classes": _classes(dataset, splits),
        "leaks": leaks,
        "problems": list(dict.fromkeys(map(dataset.shown, problems))),
        "notes": [note for note in notes if note],
    }


def _counts(plants: Plants) -> dict[str, int]:
    return {
        "plants": len(plants),
        "masks": mask_count(plants),
        "stems": int(plants.has_stem.sum()),
        "crowds": int(plants.crowds.sum()),
    }


def _classes(dataset: Dataset, splits: dict[str, str]) -> dict[str, dict[str, Any]]:
    plants = dataset.all_plants()
    by_split = {title: Counter(dataset.all_plants(name).names) for title, name in splits.items()}
    classes = {}
    for index, kind in enumerate(dataset.classes):
        members = plants[plants.class_ids == index]
        sizes = np.percentile(members.sizes, list(_SIZE_PERCENTILES.values())).round(1).tolist()
        classes[kind.name] = {
            "role": None if kind.role is None else kind.role.name.lower(),
            **_counts(members),
            "splits": {name: counts[kind.name] for name, counts in by_split.items()},
            "size_px": dict(zip(_SIZE_PERCENTILES, sizes, strict=True)),
        }
    return classes


def _class_problems(dataset: Dataset) -> Iterator[str]:
    spellings = defaultdict(list)
    for kind in dataset.classes:
        spellings[kind.name.casefold()].append(repr(kind.name))
    for names in spellings.values():
        if len(names) > 1:
            yield f"{dataset.root}: the classes {' and '.join(names)} differ only in letter case"
    if dataset.split("train"):
        for name in sorted({kind.name for kind in dataset.classes} - set(dataset.all_plants("train").names)):
            yield f"{dataset.root}: the class {name!r} has no plant in train, so it cannot be learnt"


def _plant_problems(plants: Plants) -> Iterator[str]:
    names = plants.names
    first: dict[tuple[int, ...], int] = {}
    for row, box in enumerate(map(tuple, plants.boxes.round().astype(int).tolist())):
        if first.setdefault(box, row) != row and not plants.crowds[row]:
            both = f"{names[first[box]]!r} and {names[row]!r}"
            yield f"the plant at {box[0]}, {box[1]} is labelled twice, as {both}"
    reach = (plants.boxes[:, 2:] - plants.boxes[:, :2]).max(axis=1, initial=0) * (0.5 + _STEM_REACH)
    for row in np.flatnonzero(np.abs(plants.aims - plants.centres).max(axis=1, initial=0) > reach).tolist():
        x, y = plants.stems[row]
        yield f"the stem at {x:.0f}, {y:.0f} is far from its plant, of the class {names[row]!r}"
