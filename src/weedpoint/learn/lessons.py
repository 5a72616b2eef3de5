"""What the trainer teaches: a network, its batches and its loss."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from torch import Tensor, nn

from weedpoint.detect.recipe import Recipe
from weedpoint.learn.course import BATCH_SIZE, Course
from weedpoint.learn.mosaic import MOSAIC_SHARE, mosaics
from weedpoint.learn.nets.plant_net import PlantNet
from weedpoint.learn.patches import Batch, Patch, collate
from weedpoint.learn.score_loss import ScoreLoss
from weedpoint.learn.stem_losses import stem_losses
from weedpoint.learn.yolo_losses import yolo_losses

LOSSES = {"stem-first": stem_losses, "yolo": yolo_losses}


class Lesson(ABC):
    """A batch has `pixels` and `to(device)`. It depends on `rng` alone, so a resumed run sees the same."""

    file_prefix = ""
    peak_rate = Recipe().learning_rate
    fixes_norms = False

    def __init__(self, course: Course, net: Any) -> None:
        self.course, self.net = course, net
        self.state = nn.ModuleDict({"net": net})  # all that a checkpoint must hold

    @abstractmethod
    def labelled_batch(self, rng: np.random.Generator, held_out: bool = False) -> Any: ...

    @abstractmethod
    def losses(self, maps: tuple[Tensor, ...], batch: Any) -> dict[str, Tensor]: ...

    def next_batch(self, rng: np.random.Generator, done: float) -> Any:
        """The batch for a training step, when the share `done` of the run has passed."""
        return self.labelled_batch(rng)


class PlantLesson(Lesson):
    def __init__(self, course: Course, net: PlantNet) -> None:
        super().__init__(course, net)
        net.freeze_unused()
        self.recipe, self.peak_rate = net.recipe, net.recipe.learning_rate
        # The pretrained default gains nothing by it, and aims a little worse.
        self.fixes_norms = net.recipe.backbone.kind != "mobilenet"
        self.state["score_loss"] = self.score_loss = ScoreLoss(net.recipe.losses)

    def labelled_batch(self, rng: np.random.Generator, held_out: bool = False) -> Batch:
        return collate(self.course.patches(rng, BATCH_SIZE, held_out))

    def next_batch(self, rng: np.random.Generator, done: float) -> Batch:
        patches = self.next_patches(rng, done)
        return collate(mosaics(patches, rng) if self.recipe.mosaic and done < MOSAIC_SHARE else patches)

    def next_patches(self, rng: np.random.Generator, done: float) -> list[Patch]:
        return self.course.patches(rng, BATCH_SIZE)

    def losses(self, maps: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        """Each part of the loss, already weighted."""
        head, gains = self.recipe.head, self.recipe.gains
        cells = [item.float().permute(0, 2, 3, 1) for item in maps]
        parts = LOSSES[head.kind](cells, batch, head, self.score_loss)
        return {name: gains[name] * value for name, value in parts.items()}
