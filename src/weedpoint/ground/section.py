"""What every section of a rig file has in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

MAX_OFFSET_MM = 10_000  # bounds the plant map's memory

Offset = Annotated[float, Field(ge=-MAX_OFFSET_MM, le=MAX_OFFSET_MM)]
Length = Annotated[float, Field(gt=0, le=MAX_OFFSET_MM)]
Margin = Annotated[float, Field(ge=0, le=300)]
Lag = Annotated[float, Field(ge=0, le=5)]
Positive = Annotated[float, Field(gt=0)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _takes_no_truth_for_a_number(cls, value: object, info: ValidationInfo) -> object:
        if isinstance(value, bool) and cls.model_fields[str(info.field_name)].annotation is not bool:
            raise PydanticCustomError("not_a_switch", "it cannot be true or false")
        return value
