"""What a network will learn from: the photos, the classes and the working scale."""

import filecmp
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.pictures import read_picture
from weedpoint.data.split import split_dataset
from weedpoint.detect.green import colour_scale
from weedpoint.detect.layout import rescale
from weedpoint.detect.recipe import Recipe
from weedpoint.errors import InputError
from weedpoint.learn.patches import Patch, random_patch
from weedpoint.learn.scenes import Scene, make_scene
from weedpoint.learn.views import PATCH_PX
from weedpoint.plants import PlantClass, Plants, Role

BATCH_SIZE = 8
SCALES = np.array([step / 2**halvings for halvings in range(6) for step in (1, 0.75)])
CACHE_BYTES = 3 << 30  # for scenes, and as much again for unlabelled frames
SCENE_BYTES_A_PIXEL = 5


class Course:
    def __init__(
        self,
        dataset: Dataset,
        *,
        also: Sequence[Photo] = (),
        rendered: Sequence[Photo] = (),
        unlabelled: Sequence[Path] = (),
        recipe: Recipe | None = None,
    ) -> None:
        """`also` and `rendered` photos are only trained on. To a crop-first recipe, weeds are background."""
        recipe = recipe or Recipe()
        roles = [Role.CROP, Role.WEED] if recipe.crop_first == "off" else [Role.CROP]
        self.problems: list[str] = []
        name = dataset.shown(dataset.root)
        split = _split(replace(dataset, photos=[p for p in dataset.photos if self._readable(p.path)]), name)
        self.problems = [*map(dataset.shown, self.problems), *split.problems[len(dataset.problems) :]]
        self.held_out = split.for_testing()
        self._kept_out = defaultdict(list)
        for photo in (*self.held_out, *split.split("test")):
            self._kept_out[photo.path.stat().st_size].append(photo.path)
        real = split.split("train") + [photo for photo in also if self._usable(photo.path)]
        self.unlabelled = [path for path in unlabelled if self._usable(path)]

        self.classes = _classes([*real, *rendered], roles)
        self.photos = [_with_classes(photo, self.classes, roles) for photo in (*real, *rendered)]
        self._real_count = len(real)
        labels = Plants.join([photo.plants for photo in self.photos[: len(real)]])
        labels = labels[(labels.roles != Role.UNKNOWN) & ~labels.crowds]
        if not len(labels):
            raise InputError(
                f"{name}: its training photos have no labelled {' or '.join(r.name.lower() for r in roles)}"
            )
        self.scale = working_scale(labels, recipe.small_plant_px)
        if Role.WEED not in roles:  # the weeds are smaller than the crops that set the scale
            self.scale = max(self.scale, colour_scale(real[0].width, real[0].height))
        self.learns_stems = bool(labels.has_stem[labels.roles == Role.WEED].any())
        self.outlined_roles = frozenset(
            int(role) for role, mask in zip(labels.roles, labels.masks, strict=True) if mask
        )

        areas = np.array([photo.width * photo.height * self.scale**2 for photo in self.photos])
        self.steps_an_epoch = max(float(areas.sum()) / PATCH_PX**2 / BATCH_SIZE, 1)
        automatic = np.array([photo.model_made == "labels" for photo in self.photos])
        self._shares = _shares(areas, automatic)
        weeds = np.array([(photo.plants.roles == Role.WEED).sum() for photo in self.photos])
        self.weeds_are_rare = 0 < weeds.sum() < (labels.roles == Role.CROP).sum()
        self._weed_shares = _shares(np.sqrt(weeds), automatic) if self.weeds_are_rare else None
        self._all = self.photos + [_with_classes(photo, self.classes, roles) for photo in self.held_out]
        cached = lru_cache(int(CACHE_BYTES / SCENE_BYTES_A_PIXEL / areas.mean()) + 1)
        self._scene, self._frame = cached(self._load_scene), cached(self._load_frame)

    def scenes(self, rng: np.random.Generator, count: int, held_out: bool = False) -> list[Scene]:
        if held_out:
            rows = len(self.photos) + rng.integers(len(self.held_out), size=count)
        else:
            rows = rng.choice(len(self.photos), count, p=self._shares)
        return [self._scene(row) for row in rows.tolist()]

    def each_kind_of_scene(self, rng: np.random.Generator, count: int) -> Iterator[Scene]:
        """Real scenes, and a quarter of rendered ones if there are any, however few."""
        rendered = count // 4 * (self._real_count < len(self.photos))
        rows = [rng.integers(self._real_count, size=count - rendered)]
        rows += [rng.integers(self._real_count, len(self.photos), rendered)] if rendered else []
        return map(self._scene, np.sort(np.concatenate(rows)).tolist())

    def patches(self, rng: np.random.Generator, count: int, held_out: bool = False) -> list[Patch]:
        """Where weeds are fewer than crops, half of the patches are cut around one."""
        on_weeds = count // 2 if self.weeds_are_rare and not held_out else 0
        patches = [random_patch(scene, rng) for scene in self.scenes(rng, count - on_weeds, held_out)]
        rows = rng.choice(len(self.photos), on_weeds, p=self._weed_shares).tolist()
        return patches + [random_patch(self._scene(row), rng, around=Role.WEED) for row in rows]

    def unlabelled_frames(self, rng: np.random.Generator, count: int) -> list[np.ndarray]:
        return [self._frame(row) for row in rng.integers(len(self.unlabelled), size=count).tolist()]

    def _load_scene(self, row: int) -> Scene:
        return make_scene(
            read_picture(self._all[row].path), self._all[row].plants, self.scale, self.outlined_roles
        )

    def _load_frame(self, row: int) -> np.ndarray:
        return rescale(read_picture(self.unlabelled[row]), self.scale)

    def _usable(self, path: Path) -> bool:
        """A folder of all one's photos also holds the held-out ones, which must stay unseen."""
        return self._readable(path) and not any(
            filecmp.cmp(path, other, shallow=False) for other in self._kept_out[path.stat().st_size]
        )

    def _readable(self, path: Path) -> bool:
        try:
            read_picture(path, least_side_px=1)
        except InputError as error:
            self.problems.append(str(error))
            return False
        return True


def working_scale(labels: Plants, small_plant_px: float) -> float:
    """The scale that gives about that size to the smallest tenth of the plants."""
    wanted = small_plant_px / max(np.percentile(labels.sizes, 10), 1)
    return float(SCALES[np.abs(np.log(SCALES / wanted)).argmin()])


def _shares(areas: np.ndarray, automatic: np.ndarray) -> np.ndarray:
    """Photos are drawn by their area, but a model's labels get at most half of the patches."""
    if areas[automatic].sum() > areas[~automatic].sum() > 0:
        areas = np.where(automatic, areas * areas[~automatic].sum() / areas[automatic].sum(), areas)
    return areas / areas.sum()


def _split(dataset: Dataset, name: str) -> Dataset:
    """The data set with photos to train on, and others to choose the threshold and the margin on."""
    automatic = [replace(photo, split="train") for photo in dataset.photos if photo.model_made == "labels"]
    dataset = replace(dataset, photos=[photo for photo in dataset.photos if photo.model_made != "labels"])
    if not dataset.photos:
        cause = "all its labels are a model's; give it with --also, beside a few that people made"
        raise InputError(f"{name}: {cause if automatic else 'none of its photos can be read'}")
    if dataset.split("train") and not dataset.split("val"):
        resplit = split_dataset(replace(dataset, photos=dataset.split("train")), (8, 2, 0))
        dataset = replace(resplit, photos=resplit.photos + dataset.split("test"))
    elif not dataset.split("train") and not (automatic and dataset.split("val")):
        if dataset.split("val") and dataset.split("test"):
            raise InputError(f"{name}: it has val and test photos, but no readable ones to train on")
        dataset = split_dataset(replace(dataset, photos=dataset.split("") or dataset.photos))
    dataset = replace(dataset, photos=dataset.photos + automatic)
    if not dataset.split("train") or not dataset.split("val"):
        raise InputError(f"{name}: too few readable photos; training holds some out to choose its threshold")
    return dataset


def _classes(photos: Sequence[Photo], roles: Sequence[Role]) -> tuple[PlantClass, ...]:
    seen = {p.plants.classes[index] for p in photos for index in set(p.plants.class_ids[~p.plants.crowds])}
    by_name: dict[str, PlantClass] = {}
    for kind in seen:
        if by_name.setdefault(kind.name, kind) != kind:
            raise InputError(f"the class {kind.name!r} has one role in one data set, and another in the next")
    return tuple(by_name[name] for name in sorted(by_name) if by_name[name].role in roles)


def _with_classes(photo: Photo, classes: tuple[PlantClass, ...], roles: Sequence[Role]) -> Photo:
    """Number the plants by the model's classes. Those of any other class become unknown."""
    plants = photo.plants[np.isin(photo.plants.roles, [*roles, Role.UNKNOWN])]
    ids = np.array(
        [classes.index(kind) if kind in classes else len(classes) for kind in plants.classes], np.int32
    )
    classes = (*classes, PlantClass("unknown", Role.UNKNOWN))
    return replace(photo, plants=replace(plants, classes=classes, class_ids=ids[plants.class_ids]))
