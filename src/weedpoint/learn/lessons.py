"""What the trainer teaches: a network, its batches and its loss."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from torch import Tensor, nn

from weedpoint.learn.course import BATCH_SIZE, Course
from weedpoint.learn.losses import losses
from weedpoint.learn.patches import Batch, collate


class Lesson(ABC):
    """A batch has `pixels` and `to(device)`. It depends on `rng` alone, so a resumed run sees the same."""

    file_prefix = ""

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
    def labelled_batch(self, rng: np.random.Generator, held_out: bool = False) -> Batch:
        return collate(self.course.patches(rng, BATCH_SIZE, held_out))

    def losses(self, maps: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        return losses(maps, batch, self.course.learns_stems)
