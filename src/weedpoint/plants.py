"""Plants: the one type for labels and detections alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from weedpoint.masks import Cover, Mask


class Role(IntEnum):
    CROP = 0
    WEED = 1
    UNKNOWN = 2


@dataclass(frozen=True)
class PlantClass:
    """A class of plant. Its role is None until its name or the user gives one; it is then no target."""

    name: str
    role: Role | None = None


@dataclass(frozen=True, eq=False)
class Plants:
    """Parallel arrays, one row a plant. Pixel (0, 0) spans 0 to 1 in x and y."""

    classes: tuple[PlantClass, ...]
    boxes: np.ndarray  # (n, 4): left, top, right, bottom
    class_ids: np.ndarray  # (n,): index into `classes`
    scores: np.ndarray  # (n,): 1 for labels
    stems: np.ndarray  # (n, 2): x, y; NaN where there is none
    masks: Sequence[Mask | None]
    fire: np.ndarray  # (n,): a weed that is sure enough, and far enough from crop, to be treated
    crowds: np.ndarray  # (n,): a labelled region of many plants, neither one target nor background
    crop_cover: Cover | None = field(default=None, repr=False)  # of the whole frame: slicing keeps it

    def __post_init__(self) -> None:
        count = len(self.boxes)
        columns = (self.class_ids, self.scores, self.stems, self.masks, self.fire, self.crowds)
        if any(len(column) != count for column in columns):
            raise ValueError("every array of Plants needs one row a plant")

    @classmethod
    def of(
        cls,
        classes: Sequence[PlantClass],
        boxes: ArrayLike = (),
        class_ids: ArrayLike = (),
        *,
        scores: ArrayLike | None = None,
        stems: ArrayLike | None = None,
        masks: Sequence[Mask | None] | None = None,
        fire: ArrayLike | None = None,
        crowds: ArrayLike | None = None,
        crop_cover: Cover | None = None,
    ) -> "Plants":
        """Build Plants from lists or arrays, filling in what is not given."""
        boxes = np.asarray(boxes, float).reshape(-1, 4)
        count = len(boxes)
        return cls(
            tuple(classes),
            boxes,
            np.asarray(class_ids, np.int32),
            np.ones(count) if scores is None else np.asarray(scores, float),
            np.full((count, 2), np.nan) if stems is None else np.asarray(stems, float).reshape(-1, 2),
            [None] * count if masks is None else masks,
            np.zeros(count, bool) if fire is None else np.asarray(fire, bool),
            np.zeros(count, bool) if crowds is None else np.asarray(crowds, bool),
            crop_cover,
        )

    @classmethod
    def join(cls, parts: Sequence["Plants"]) -> "Plants":
        """All rows of parts that share their classes. The result has no crop cover."""
        return cls(
            parts[0].classes,
            masks=[mask for part in parts for mask in part.masks],
            crop_cover=None,
            **{name: np.concatenate([getattr(part, name) for part in parts]) for name in _ARRAYS},
        )

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: int | slice | np.ndarray | Sequence[int]) -> "Plants":
        index = np.atleast_1d(np.arange(len(self))[rows])
        columns = {name: getattr(self, name)[index] for name in _ARRAYS}
        return replace(self, masks=[self.masks[row] for row in index.tolist()], **columns)

    @property
    def roles(self) -> np.ndarray:
        """Each plant's Role, as integers."""
        table = [Role.UNKNOWN if kind.role is None else kind.role for kind in self.classes]
        return np.array(table, np.int8)[self.class_ids]

    @property
    def names(self) -> list[str]:
        return [self.classes[index].name for index in self.class_ids]

    @property
    def centres(self) -> np.ndarray:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def sizes(self) -> np.ndarray:
        """The side of a square with each box's area."""
        return np.sqrt((self.boxes[:, 2:] - self.boxes[:, :2]).prod(axis=1))

    @property
    def has_stem(self) -> np.ndarray:
        return ~np.isnan(self.stems[:, 0])

    @property
    def aims(self) -> np.ndarray:
        """The stem, or the box centre where there is none."""
        return np.where(np.isnan(self.stems), self.centres, self.stems)

    @property
    def unfamiliar(self) -> bool:
        """Whether the frame is so unlike the model's training photos that nothing in it may be treated."""
        return self.crop_cover is not None and self.crop_cover.unfamiliar

    def moved(self, dx: int, dy: int) -> "Plants":
        """The same plants in a frame whose corner lies elsewhere. The result has no crop cover."""
        return replace(
            self,
            boxes=self.boxes + np.array([dx, dy, dx, dy]),
            stems=self.stems + np.array([dx, dy]),
            masks=[mask and mask.moved(dx, dy) for mask in self.masks],
            crop_cover=None,
        )

    def paint(self, row: int, canvas: np.ndarray, value: object = True) -> None:
        """Set one plant's pixels of a frame-sized array: its mask, or its box if it has none."""
        if mask := self.masks[row]:
            mask.paint(canvas, value)
        else:
            left, top, right, bottom = np.maximum(self.boxes[row], 0)
            canvas[int(top) : int(np.ceil(bottom)), int(left) : int(np.ceil(right))] = value


_ARRAYS = ("boxes", "class_ids", "scores", "stems", "fire", "crowds")
