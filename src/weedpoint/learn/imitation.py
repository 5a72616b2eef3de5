"""Distillation: a network learns from trained models' maps, as well as from the labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from weedpoint.data.pictures import read_picture
from weedpoint.detect import layout
from weedpoint.detect.card import Card
from weedpoint.detect.engine import Engine
from weedpoint.detect.models import model_folder
from weedpoint.detect.network import NetworkDetector
from weedpoint.errors import InputError
from weedpoint.learn.course import Course
from weedpoint.learn.lessons import PlantLesson
from weedpoint.learn.nets.plant_net import PlantNet
from weedpoint.learn.patches import Batch

SHARE = 0.6  # of the cover and the stem heat to be learned; the rest is the labels'
GAIN = 3.0  # of the loss on the plant maps
SCENE_PHOTOS = 9
_SHAPE = slice(layout.BOX_CENTRE.start, layout.STEM.stop)


@dataclass(frozen=True)
class ShownBatch(Batch):
    plant_cells: Tensor  # a model's, of both strides


class ImitationLesson(PlantLesson):
    def __init__(self, course: Course, net: PlantNet, models: Sequence[Path], draft: Card) -> None:
        super().__init__(course, net)
        self.engines = [_engine_of(model, draft, course) for model in models]

    def next_batch(self, rng: np.random.Generator, done: float) -> Batch:
        """One model in one mirrored view. Over many steps, their mean is learned, which beats each."""
        batch = super().next_batch(rng, done)
        fine, *plant_maps = mirrored_maps(self.engines[rng.integers(len(self.engines))], batch.pixels, rng)
        chances, cover = fine.sigmoid(), batch.cover.clone()
        cover[..., : layout.STEM_HEAT].lerp_(chances[..., : layout.STEM_HEAT], SHARE)
        heat = batch.stem_heat.lerp(chances[..., layout.STEM_HEAT], SHARE)
        return ShownBatch(**vars(replace(batch, cover=cover, stem_heat=heat)), plant_cells=_cells(plant_maps))

    def losses(self, maps: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        error = torch.zeros((), device=maps[0].device)  # held-out batches have labels alone
        if isinstance(batch, ShownBatch):
            error = _error(_cells([item.float().permute(0, 2, 3, 1) for item in maps[1:]]), batch.plant_cells)
        return super().losses(maps, batch) | {"imitation": GAIN * error}


def mirrored_maps(engine: Engine, pixels: Tensor, rng: np.random.Generator) -> list[Tensor]:
    """The maps of one of the eight mirrored and turned views, turned back."""
    swap, flip_x, flip_y = rng.integers(2, size=3).tolist()
    flips = [2] * flip_x + [1] * flip_y
    seen = pixels.flip(flips).transpose(1, 2) if swap else pixels.flip(flips)
    maps = [torch.from_numpy(item) for item in engine.runner.run(seen.contiguous().numpy())[:3]]
    maps = [(item.transpose(1, 2) if swap else item).flip(flips) for item in maps]
    for item in maps[1:]:
        for pair in (layout.BOX_CENTRE, layout.BOX_LOG_SIZE, layout.STEM):
            if swap:
                item[..., pair] = item[..., pair].flip(-1)
            if pair != layout.BOX_LOG_SIZE:
                item[..., pair] *= torch.tensor([1 - 2 * flip_x, 1 - 2 * flip_y])
    return maps


def _engine_of(model: Path, draft: Card, course: Course) -> Engine:
    """A model that lacks a role or an output would teach that there is none."""
    card = Card.read(folder := model_folder(model))
    if {card.recipe.head.kind, draft.recipe.head.kind} != {"stem-first"}:
        raise InputError(f"{model}: --imitate needs the stem-first head, both in it and in the new model")
    lacks = [f"no {role}s" for role in set(draft.classes.values()) - set(card.classes.values())]
    lacks += ["no stems"] * (draft.learned_stems > card.learned_stems)
    lacks += ["no masks"] * (draft.learned_masks > card.learned_masks)
    if lacks:
        raise InputError(
            f"{model}: it has learned {min(lacks)}, which these labels have; leave out --imitate"
        )
    detector, photos = NetworkDetector(folder, card), course.held_out[:SCENE_PHOTOS]
    if sum(detector(read_picture(photo.path)).unfamiliar for photo in photos) > len(photos) / 2:
        raise InputError(f"{model}: it learned another field, and would teach this crop as weed; use --from")
    return detector.engine


def _cells(plant_maps: Sequence[Tensor]) -> Tensor:
    return torch.cat([item.flatten(1, 2) for item in plant_maps], 1)


def _error(cells: Tensor, shown: Tensor) -> Tensor:
    """Divergence in presence, and where there are plants, distance in box and stem."""
    wanted = shown[..., layout.PRESENCE].sigmoid()
    own, least = (
        functional.binary_cross_entropy_with_logits(item[..., layout.PRESENCE], wanted, reduction="sum")
        for item in (cells, shown)
    )
    gaps = (cells[..., _SHAPE] - shown[..., _SHAPE]).abs().sum(-1) * wanted.sum(-1)
    return (own - least + gaps.sum()) / wanted.sum().clamp(min=10)
