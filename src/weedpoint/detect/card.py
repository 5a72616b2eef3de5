"""A model's card: the JSON file that says what the model is."""

import hashlib
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from weedpoint.detect.green import Greens
from weedpoint.detect.recipe import Recipe
from weedpoint.errors import InputError, first_fault
from weedpoint.files import write_file
from weedpoint.plants import PlantClass, Role

CARD = "card.json"
WEIGHTS = "weights.safetensors"
FLOAT_GRAPH = "model.onnx"
SEGMENTER_GRAPH, SEGMENTER_WEIGHTS = "segmenter.onnx", "segmenter.safetensors"
SCENES = "scenes.npy"
INT8_GRAPH, INT8_WEIGHTS = "int8.xml", "int8.bin"


class Card(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    version: Literal[1] = 1
    classes: dict[str, Literal["crop", "weed"]] = Field(min_length=1)  # in the order of the network's outputs
    recipe: Recipe = Recipe()
    scale: float = Field(gt=0, le=1)  # frames are resized by this before the network sees them
    mm_per_px: float | None = Field(default=None, gt=0)  # of the training photos
    learned_stems: bool  # if not, aim points are estimates
    learned_masks: bool
    threshold: float = Field(default=0.4, gt=0, le=1)
    crop_cover_chance: float = Field(default=0.3, gt=0, lt=1)  # a cell is crop cover from this chance up
    crop_margin_px: float = Field(default=8, ge=0, le=1000)
    scene_limit: float | None = Field(default=None, gt=0)  # nothing is fired on in a stranger frame than this
    greens: Greens | None = None  # a crop-first model finds weeds by these colours
    precision: Literal["int8", "float"] = "float"
    sha256: dict[str, str] = {}
    credit: str = ""
    limits: str = ""  # where it should not be trusted
    training: dict[str, Any] = {}
    figures: dict[str, Any] = {}

    @property
    def plant_classes(self) -> tuple[PlantClass, ...]:
        return tuple(PlantClass(name, Role[role.upper()]) for name, role in self.classes.items())

    @property
    def learned_recipe(self) -> Recipe:
        """The recipe without the outputs that had no labels to learn from."""
        head = self.recipe.head.model_copy(update={"masks": self.learned_masks, "stems": self.learned_stems})
        return self.recipe.model_copy(update={"head": head})

    @classmethod
    def read(cls, folder: Path) -> "Card":
        path = folder / CARD
        if not path.is_file():
            raise InputError(f"{folder}: not a model, as it has no {CARD}; `weedpoint train` makes one")
        try:
            return cls.model_validate_json(path.read_text("utf-8-sig", "replace"))
        except ValidationError as error:
            newer = error.errors()[0]["loc"] == ("version",)
            cure = "upgrade Weedpoint" if newer else "mend it or copy the model again"
            raise InputError(f"{path}: {first_fault(error)}; {cure}") from None

    def write(self, folder: Path) -> None:
        write_file(folder / CARD, self.model_dump_json(indent=1) + "\n")

    def checked(self, path: Path) -> bytes:
        """The bytes of one of the model's files. A damaged network must not aim a laser."""
        content = path.read_bytes() if path.is_file() else b""
        if digest(content) != self.sha256.get(path.name):
            raise InputError(f"{path}: missing, cut off or changed since training; copy the model again")
        return content


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
