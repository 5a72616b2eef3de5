"""Finding the stem among a plant's points, and the plant of a loose stem."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from weedpoint.data.roles import role_from_name, words
from weedpoint.data.shapes import Shape, middle

_STEM_NAME = re.compile(
    r"(?:(?:weed|crop|plant)s? )?(?:stems?|meristems?|stem ?(?:point|base|position)s?|growing points?|base)"
    r"(?: (?:weed|crop))?"
)
_PART = re.compile(r"(.*?)\s*\((?:growing point|stem|meristem)\)", re.IGNORECASE)  # as in WeedCOCO
_MARGIN_PX = 2  # a click on a seedling's edge may fall just outside it
_MOST_CHOICES = 16  # plants that are weighed for one point


@lru_cache(1024)
def is_stem_name(name: str) -> bool:
    return bool(_STEM_NAME.fullmatch(" ".join(words(name))) or _PART.fullmatch(name))


def stem_among(
    marks: Sequence[Sequence[float] | None], names: Sequence[str], note: Callable[[str], None]
) -> Sequence[float] | None:
    """The stem among a plant's keypoints, of which those not labelled are None."""
    if len(marks) <= 1 or not any(marks):
        return marks[0] if marks else None
    for name, mark in zip(names, marks, strict=False):
        if is_stem_name(name):
            return mark
    if names:
        note("plants have several keypoints and none is named stem, so no stems are read")
        return None
    note("plants have several keypoints with no names; the first that is labelled is taken as the stem")
    return next(filter(None, marks))


def pair_stems(plants: list[Shape], loose: list[Shape]) -> list[Shape]:
    """Give plants their stems, by group and then by containment. Returns the points left over."""
    boxes = np.array([plant.box for plant in plants], float).reshape(-1, 4)
    smallest_first = np.argsort((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
    groups = defaultdict(list)
    for row, plant in enumerate(plants):
        groups[plant.group].append(row)
    names = {plant.name for plant in plants}
    claims = []
    for point in loose:
        assert point.stem is not None
        grouped = point.group is not None and point.group in groups
        if grouped:
            rows = groups[point.group][:_MOST_CHOICES]
        else:
            within = (boxes[:, :2] - _MARGIN_PX <= point.stem) & (point.stem <= boxes[:, 2:] + _MARGIN_PX)
            around = smallest_first[within.all(axis=1)[smallest_first]][:_MOST_CHOICES]
            rows = [row for row in around.tolist() if _suits(point, plants[row], names)]
        distances = sorted((_distance(point.stem, plants[row]) if len(rows) > 1 else 0, row) for row in rows)
        claims.append((not grouped, not is_stem_name(point.name), len(rows), distances, point))
    left_over = []
    # Points with the fewest choices go first: a seedling's stem may also lie in the box of a crop.
    for *_, distances, point in sorted(claims, key=lambda claim: claim[:4]):
        free = next((plants[row] for _, row in distances if plants[row].stem is None), None)
        if free is None:
            left_over.append(point)
        else:
            free.stem = point.stem
    return left_over


def _suits(point: Shape, plant: Shape, plant_names: set[str]) -> bool:
    """A point that is named for one class or role is never the stem of another."""
    name = part[1] if (part := _PART.fullmatch(point.name)) else point.name
    if plant.crowd or name in plant_names:
        return not plant.crowd and name == plant.name
    roles = role_from_name(name), role_from_name(plant.name)
    return None in roles or roles[0] == roles[1]


def _distance(stem: Sequence[float], plant: Shape) -> float:
    """Pixels from the plant's centre; further than any if the point is off its leaves."""
    assert plant.box is not None
    x, y = middle(plant.box)
    off_leaves = (mask := plant.pixels()) is not None and not mask.contains(*stem)
    return float(np.hypot(stem[0] - x, stem[1] - y)) + 1e6 * off_leaves
