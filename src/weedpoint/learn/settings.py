"""What a user can ask of a training run."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from weedpoint.detect.recipe import Recipe

DEFAULT_MINUTES = 10.0


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class TeacherSettings(_Settings):
    least_confidence: float = Field(default=0.5, gt=0, lt=1)
    least_similarity: float | None = Field(default=0.4, ge=-1, lt=1)  # to the weed bank; None for no bank
    ema: float = Field(default=0.9, ge=0, lt=1)
    strong_view: Literal["student", "teacher"] = "student"


class TrainingSettings(_Settings):
    """Training stops at the first of `minutes`, `epochs` and `steps`. With none, at DEFAULT_MINUTES."""

    minutes: float | None = Field(default=None, gt=0)
    epochs: int | None = Field(default=None, gt=0)
    steps: int | None = Field(default=None, gt=0)
    seed: int = Field(default=0, ge=0, lt=2**32)
    mm_per_px: float | None = Field(default=None, gt=0)
    recipe: Recipe | None = None  # by default that of `start_from`, or else stem-first
    start_from: Path | None = None  # a model's folder, or "starter"
    pretrained: bool = True  # without `start_from`, use ImageNet weights; random ones serve only for tests
    imitate: tuple[Path, ...] = ()  # models of this field, whose maps are learned beside the labels
    unlabelled: Path | None = None  # a folder of photos, for a teacher to label
    teacher: TeacherSettings = TeacherSettings()
    rendered: int = Field(default=0, ge=0, le=1000)  # rendered scenes to add to the training photos
    int8: bool = True  # try quantising, and keep it if it is as good and faster
    credit: str = ""
    limits: str = ""

    @property
    def seconds(self) -> float:
        return 60 * (self.minutes or (float("inf") if self.epochs or self.steps else DEFAULT_MINUTES))
