"""The photos of a study: those to train on, to tune on and to measure on."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.errors import InputError
from weedpoint.learn.course import Course
from weedpoint.plants import Role
from weedpoint.study.measures import MEASURES
from weedpoint.study.plan import Setup, Study

SWITCH_NEEDS = {"head.masks": "outlines", "head.stems": "stems", "head.own_cell": "stems"}


@dataclass(frozen=True)
class Photos:
    dataset: Dataset  # only its name and classes count
    train: list[Photo]
    tuning: list[Photo]  # each run chooses its threshold on these
    test: list[Photo]

    @classmethod
    def of(cls, dataset: Dataset, most: int | None) -> "Photos":
        """Split as training would, once, so that every run is measured on the same photos."""
        course = Course(dataset)
        trained_on = {photo.path for photo in course.photos}
        train = [photo for photo in dataset.photos if photo.path in trained_on]
        tuned_on = {photo.path for photo in course.held_out}
        test = [p for p in dataset.split("test") if p.path not in tuned_on and p.model_made != "labels"]
        test = test and replace(dataset, photos=test).for_testing()
        return cls(
            replace(dataset, photos=[], problems=course.problems),
            _at_most(most, train, "train"),
            _at_most(most, course.held_out, "val"),
            _at_most(most, test, "test"),
        ).moved(Path.absolute)

    @property
    def all(self) -> list[Photo]:
        return [*self.train, *self.tuning, *self.test]

    @property
    def measured(self) -> list[Photo]:
        return self.test or self.tuning

    def moved(self, place: Callable[[Path], Path]) -> "Photos":
        parts = (self.train, self.tuning, self.test)
        return Photos(self.dataset, *([replace(p, path=place(p.path)) for p in part] for part in parts))

    def folds(self, count: int) -> list[list[Photo]]:
        """Unbroken stretches, as a video's neighbouring frames are no independent replicates."""
        rows = np.array_split(np.arange(len(self.measured)), count)
        return [[self.measured[row] for row in fold] for fold in rows]

    def shares(self, setup: Setup, seed: int) -> tuple[list[Photo], list[Photo]]:
        """The training photos that keep their labels, and the rest. A smaller share lies within a larger."""
        count = max(round(setup.kept_share * len(self.train)), 1)
        order = np.random.default_rng(seed).permutation(len(self.train))
        kept, rest = ([self.train[row] for row in sorted(rows)] for rows in (order[:count], order[count:]))
        return kept, rest

    def digest(self) -> str:
        """Of the pixels, labels and splits, wherever the files lie."""
        digest = hashlib.sha256()
        for photo in self.all:
            plants = photo.plants
            digest.update(repr((photo.split, photo.model_made, plants.names)).encode())
            digest.update(photo.path.read_bytes())
            shapes = [part for mask in plants.masks if mask for part in mask.outlines or [mask.pixels]]
            for array in (plants.roles, plants.boxes, plants.stems, plants.crowds, *shapes):
                digest.update(array.tobytes())
        return digest.hexdigest()

    def check(self, study: Study) -> None:
        """Refuse now what would fail, or compare nothing, hours from now."""
        name, budget = self.dataset.shown(self.dataset.root), study.budget
        needs: dict[str, str] = {key: MEASURES[key].needs for key in study.file.measures}
        for key, need in SWITCH_NEEDS.items():
            if len({variant.switches.get(key) for variant in study.variants}) > 1:
                needs[key] = need
        for recipe in (variant.recipe for variant in study.variants):
            needs |= {"head.stems_alone": "stems"} if recipe.head.stems_alone else {}
            needs |= {recipe.name: "outlines"} if recipe.crop_first == "segmenter" else {}
        for key, need in needs.items():
            if need and not (have(self.train, need) and have(self.measured, need)):
                raise InputError(f"{name}: the study's {key} needs labels with {need}, and these have none")
        if not all(have(fold) for fold in self.folds(budget.folds)):
            raise InputError(
                f"{name}: its {len(self.measured)} photos to measure on cannot fill {budget.folds} "
                f"fold{'s' * (budget.folds > 1)} with labelled plants; use fewer folds or more photos"
            )
        for variant in study.variants:
            for seed in range(budget.seeds):
                kept, rest = self.shares(variant.setup, seed)
                if not have(kept) or (variant.setup.kept_share < 1 and not rest):
                    raise InputError(
                        f"{name}: {len(self.train)} training photos are too few for {variant.name!r}"
                    )


def have(photos: Sequence[Photo], need: str = "") -> bool:
    """Whether a crop or a weed is labelled in them, with "outlines" or "stems" if that is the need."""
    for photo in photos:
        plants = photo.plants[(photo.plants.roles != Role.UNKNOWN) & ~photo.plants.crowds]
        found = {"": len(plants), "outlines": any(plants.masks), "stems": plants.has_stem.any()}
        if found[need]:
            return True
    return False


def _at_most(most: int | None, photos: list[Photo], split: str) -> list[Photo]:
    count = min(most or len(photos), len(photos))
    return [replace(photos[row * len(photos) // count], split=split) for row in range(count)]
