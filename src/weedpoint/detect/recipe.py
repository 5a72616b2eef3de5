"""Recipes: the backbone, neck, head and losses that make a network, as a small TOML file names them."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from weedpoint.data import limits
from weedpoint.data.parsing import FAULTS, cause, read_text
from weedpoint.errors import InputError, first_fault

SHIPPED = Path(__file__).parent / "recipes"
GAINS = {  # of each head's losses
    "stem-first": {
        "presence": 1.0,
        "box": 2.5,
        "votes": 0.7,
        "stem": 2.0,
        "class": 0.2,
        "heat": 1.5,
        "cover": 6.0,
        "role": 1.0,
    },
    "yolo": {"class": 0.5, "box": 7.5, "distribution": 1.5, "mask": 7.5, "stem": 3.0},
}
Size = Literal["pico", "nano", "small", "medium"]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Backbone(_Part):
    kind: str = "mobilenet"
    rcs_msa: bool = False
    spd: bool = False
    snake: bool = False


class Neck(_Part):
    kind: str = "top-down"
    repeats: int = Field(default=2, ge=1, le=8)  # of a BiFPN's layers


class Head(_Part):
    kind: Literal["stem-first", "yolo"] = "stem-first"
    masks: bool = True
    stems: bool = True
    stems_alone: bool = False  # weeds learn no box
    own_cell: bool = False  # a weed is taught only to the cells that hold its stem

    @model_validator(mode="after")
    def _stem_switches_fit(self) -> Self:
        if (self.stems_alone or self.own_cell) and not (self.kind == "yolo" and self.stems):
            raise ValueError('stems_alone and own_cell need kind = "yolo" and stems = true')
        if self.stems_alone and self.masks:
            raise ValueError("stems_alone learns no boxes to cut masks from, so it needs masks = false")
        return self


class Losses(_Part):
    gains: dict[str, Annotated[float, Field(ge=0, le=1000)]] = {}  # where they differ from GAINS
    atfl: bool = False
    atfl_lambda: float = Field(default=2, gt=0, le=100)
    atfl_beta: float = Field(default=5, ge=0, le=100)
    atfl_nu: float = Field(default=1, ge=0, le=10)


class Recipe(_Part):
    """With no arguments, the default network."""

    version: Literal[1] = 1
    name: str = "stem-first"
    size: Size = "nano"
    small_plant_px: float = Field(default=15, ge=4, le=200)  # photos are resized to give this to the smallest
    learning_rate: float = Field(default=1.5e-3, gt=0, le=0.1)
    mosaic: bool = False
    crop_first: Literal["off", "segmenter", "one-pass"] = "off"
    backbone: Backbone = Backbone()
    neck: Neck = Neck()
    head: Head = Head()
    losses: Losses = Losses()

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if strange := self.losses.gains.keys() - GAINS[self.head.kind].keys():
            known = ", ".join(GAINS[self.head.kind])
            raise ValueError(f"losses.gains: this head has no {min(strange)!r} loss; it has {known}")
        if self.crop_first != "off" and self.head.stems_alone:
            raise ValueError("crop_first learns no weeds, so it needs head.stems_alone = false")
        if self.size == "pico" and self.backbone.spd and self.backbone.kind == "mobilenet":
            raise ValueError("backbone.spd: a pico MobileNet cannot take it; use a larger size")
        return self

    @property
    def gains(self) -> dict[str, float]:
        return GAINS[self.head.kind] | self.losses.gains

    def switched(self, switches: Mapping[str, object], source: object = None) -> "Recipe":
        """The recipe with other values for some keys, which may be dotted."""
        values = self.model_dump()
        try:
            _merge(values, switches)
            return Recipe.model_validate(values)
        except ValidationError as error:
            fault = " ".join(first_fault(error).replace("Value error, ", "").split())
            fault = fault.replace("Extra inputs are not permitted", "a recipe has no such key")
            raise InputError(f"{source or self.name}: {fault}") from None


def shipped_recipes() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.toml"))


def read_recipe(source: str | Path, switches: Mapping[str, object] = {}) -> Recipe:
    """A shipped recipe by its name, or a TOML file. A file may be `based_on` a shipped one."""
    path = SHIPPED / f"{source}.toml" if str(source) in shipped_recipes() else Path(source)
    names = ", ".join(shipped_recipes())
    if not path.is_file():
        raise InputError(f"{source}: not a recipe's file, nor one of {names}")
    try:
        values = tomllib.loads(read_text(path, limits.SETTINGS_BYTES))
    except FAULTS as error:
        raise InputError(f"{source}: {cause(error)}") from None
    if not values:
        raise InputError(f"{source}: it is empty")
    base = values.pop("based_on", None)
    if base is not None and base not in shipped_recipes():
        raise InputError(f"{source}: based_on must be one of {names}")
    recipe = read_recipe(base) if base else Recipe()
    return recipe.switched({"name": path.stem} | values, source).switched(switches, source)


def _merge(values: dict[str, Any], changes: Mapping[str, object]) -> None:
    for key, change in changes.items():
        name, dot, rest = key.partition(".")
        change = {rest: change} if dot else change
        if isinstance(change, Mapping) and isinstance(values.get(name), dict):
            _merge(values[name], change)
        else:
            values[name] = change
