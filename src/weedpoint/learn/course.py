"""What a network will learn from: the photos, the classes, the working scale, and the batches."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.pictures import read_picture
from weedpoint.data.split import split_dataset
from weedpoint.errors import InputError
from weedpoint.learn.patches import PATCH_PX, Batch, make_batch
from weedpoint.learn.scenes import load_scene
from weedpoint.plants import PlantClass, Plants, Role

BATCH_SIZE = 8
SMALL_PLANT_PX = 15  # the size that the network wants for the smallest tenth of the plants
SCALES = np.array([step / 2**halvings for halvings in range(6) for step in (1, 0.75)])
CACHE_BYTES = 4 << 30
SCENE_BYTES_A_PIXEL = 5


class Course:
    def __init__(self, dataset: Dataset, extra: Sequence[Photo] = ()) -> None:
        """`extra` photos are trained on, but choose nothing."""
        self.problems: list[str] = []
        split = _split(replace(dataset, photos=[p for p in dataset.photos if self._readable(p)]))
        train, self.held_out = split.split("train"), split.split("val")
        self.problems = [*map(dataset.shown, self.problems), *split.problems[len(dataset.problems) :]]
        labels = Plants.join([photo.plants for photo in train])
        labels = labels[(labels.roles != Role.UNKNOWN) & ~labels.crowds]
        if not len(labels):
            raise InputError(
                f"{dataset.shown(dataset.root)}: its training photos have no labelled crop or weed"
            )
        self.scale = working_scale(labels)
        self.learns_stems = bool(labels.has_stem[labels.roles == Role.WEED].any())
        outlined = frozenset(int(role) for role, mask in zip(labels.roles, labels.masks, strict=True) if mask)
        self.learns_masks = bool(outlined)

        self.photos = [*train, *extra]
        seen = {
            p.plants.classes[index] for p in self.photos for index in p.plants.class_ids[~p.plants.crowds]
        }
        self.classes = tuple(
            sorted((kind for kind in seen if kind.role in (Role.CROP, Role.WEED)), key=lambda kind: kind.name)
        )
        areas = np.array([photo.width * photo.height * self.scale**2 for photo in self.photos])
        self._shares = areas / areas.sum()
        self.steps_an_epoch = max(float(areas.sum()) / PATCH_PX**2 / BATCH_SIZE, 1)
        everything = [_with_classes(photo, self.classes) for photo in (*self.photos, *self.held_out)]
        capacity = int(CACHE_BYTES / SCENE_BYTES_A_PIXEL / areas.mean()) + 1
        self._scene = lru_cache(capacity)(lambda index: load_scene(everything[index], self.scale, outlined))

    def batch(self, seed: int, step: int) -> Batch:
        """It depends on the seed and the step alone, so a resumed run sees what it would have seen."""
        rng = np.random.default_rng([seed, step])
        return make_batch(
            [self._scene(index) for index in rng.choice(len(self.photos), BATCH_SIZE, p=self._shares)], rng
        )

    def held_out_batch(self, number: int) -> Batch:
        rng = np.random.default_rng(number)
        picks = len(self.photos) + rng.integers(len(self.held_out), size=BATCH_SIZE)
        return make_batch([self._scene(index) for index in picks], rng)

    def _readable(self, photo: Photo) -> bool:
        try:
            read_picture(photo.path)
        except InputError as error:
            self.problems.append(str(error))
            return False
        return True


def working_scale(labels: Plants) -> float:
    wanted = SMALL_PLANT_PX / max(np.percentile(labels.sizes, 10), 1)
    return float(SCALES[np.abs(np.log(SCALES / wanted)).argmin()])


def _split(dataset: Dataset) -> Dataset:
    """The data set with photos to train on, and others to choose the threshold and the margin on."""
    if not dataset.photos:
        raise InputError(f"{dataset.shown(dataset.root)}: none of its photos can be read")
    if not dataset.split("train"):
        if dataset.split("val") and dataset.split("test"):
            raise InputError(
                f"{dataset.shown(dataset.root)}: it has val and test photos, but no readable ones to train on"
            )
        dataset = split_dataset(replace(dataset, photos=dataset.split("") or dataset.photos))
    elif not dataset.split("val"):
        dataset = split_dataset(replace(dataset, photos=dataset.split("train")), (8, 2, 0))
    if not dataset.split("train") or not dataset.split("val"):
        raise InputError(
            f"{dataset.shown(dataset.root)}: too few readable photos; training holds some out to choose its threshold"
        )
    return dataset


def _with_classes(photo: Photo, classes: tuple[PlantClass, ...]) -> Photo:
    """Number the plants by the model's classes. Those of any other class become unknown."""
    ids = np.array(
        [classes.index(kind) if kind in classes else len(classes) for kind in photo.plants.classes], np.int32
    )
    plants = replace(
        photo.plants,
        classes=(*classes, PlantClass("unknown", Role.UNKNOWN)),
        class_ids=ids[photo.plants.class_ids],
    )
    return replace(photo, plants=plants)
