"""What a user can ask of a training run."""

from pydantic import BaseModel, ConfigDict, Field

DEFAULT_MINUTES = 10.0


class TrainingSettings(BaseModel):
    """Training stops at `minutes` or `epochs`, whichever comes first. With neither, at DEFAULT_MINUTES."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    minutes: float | None = Field(None, gt=0)
    epochs: int | None = Field(None, gt=0)
    seed: int = Field(0, ge=0, lt=2**32)
    mm_per_px: float | None = Field(None, gt=0)
    rendered: int = Field(0, ge=0, le=1000)  # rendered scenes to add to the training photos
    credit: str = ""
    pretrained: bool = True  # start from ImageNet weights, which are downloaded once

    @property
    def seconds(self) -> float:
        return 60 * (self.minutes or (float("inf") if self.epochs else DEFAULT_MINUTES))
