"""A study's file: what is held fixed, what is varied, and the budget."""

import difflib
import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from weedpoint.data.parsing import FAULTS, cause, read_text
from weedpoint.detect.recipe import Recipe, read_recipe
from weedpoint.errors import InputError, first_fault
from weedpoint.files import write_file
from weedpoint.learn.settings import TeacherSettings
from weedpoint.study.measures import MEASURES

SHIPPED = Path(__file__).parent / "shipped"
MOST_BYTES = 1_000_000
MOST_VARIANTS = 48  # the letters must not run out


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, strict=True)


class Budget(_Settings):
    steps: int = Field(default=3000, ge=1, le=10_000_000)
    seeds: int = Field(default=3, ge=1, le=30)
    folds: int = Field(default=1, ge=1, le=30)  # of the measured photos: the replicates of a single seed
    photos: int | None = Field(default=None, ge=2)  # at most this many of each split


class StudyFile(Budget):
    version: Literal[1]
    title: str = "Study"
    about: str = ""
    dataset: str | None = None
    crop: list[str] = []
    weed: list[str] = []
    measures: list[str] = Field(default=["box_map50", "box_map50_95"], min_length=1)
    fixed: dict[str, Any] = {}
    factors: dict[str, Any] = Field(min_length=1)


class Setup(_Settings):
    """The keys of a variant that are not a recipe's switches."""

    recipe: str = "stem-first"
    manual_to_automatic: str = "1:0"
    labelled_share: float = Field(default=1, gt=0, le=1)
    unlabelled: bool = False  # a teacher labels the photos outside the share
    pretrained: bool = True
    teacher: TeacherSettings = TeacherSettings()

    @property
    def manual_share(self) -> float:
        parts = re.fullmatch(r" *([0-9]{1,6}) *: *([0-9]{1,6}) *", self.manual_to_automatic)
        if not parts or not int(parts[1]):
            raise InputError('manual_to_automatic: write a ratio such as "10:2", whose first part is not 0')
        return int(parts[1]) / (int(parts[1]) + int(parts[2]))

    @property
    def kept_share(self) -> float:
        """Of the training photos, those that keep their labels."""
        return self.manual_share * self.labelled_share


@dataclass(frozen=True)
class Variant:
    name: str
    levels: dict[str, str]  # by factor
    setup: Setup
    recipe: Recipe
    switches: dict[str, Any]


@dataclass(frozen=True)
class Study:
    file: StudyFile
    budget: Budget  # the file's, with what the command line changes
    dataset: Path | None
    factors: dict[str, list[str]]  # the names of each one's levels
    variants: list[Variant]  # every combination, the last factor changing fastest


def study_path(name: str | Path) -> Path:
    """A user's own file wins over a shipped study of the same name."""
    if Path(name).is_file():
        return Path(name)
    shipped = {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}
    if str(name) not in shipped:
        raise InputError(f"{name}: no such file; the shipped studies are {', '.join(shipped)}")
    return shipped[str(name)]


def copy_study(name: str | Path, to: Path) -> None:
    if to.exists():
        raise InputError(f"{to}: it exists already; choose another name")
    write_file(to, study_path(name).read_bytes())


def read_study(name: str | Path, **budget: int | None) -> Study:
    """A file or a shipped study. Keys of `Budget` that are not None replace the file's."""
    path = study_path(name)
    try:
        file = StudyFile.model_validate(tomllib.loads(read_text(path, MOST_BYTES)))
        given = {key: value for key, value in budget.items() if value is not None}
        return _study(file, Budget(**file.model_dump(include=set(Budget.model_fields)) | given), path.parent)
    except ValidationError as error:
        raise InputError(f"{name}: {_fault(error)}") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{name}: not TOML: {cause(error)}") from None
    except FAULTS as error:
        raise InputError(f"{name}: {cause(error)}") from None


def _fault(error: ValidationError) -> str:
    unknown = [fault["loc"] for fault in error.errors() if fault["type"] == "extra_forbidden"]
    if unknown and len(unknown[0]) == 1:  # a misspelt key is missing too, but its spelling is the cause
        key = " ".join(str(unknown[0][0]).split())
        close = difflib.get_close_matches(key.lower(), StudyFile.model_fields, 1)
        return f"{key}: unknown key; " + (
            f"did you mean {close[0]}?" if close else "it may belong in [fixed]"
        )
    return " ".join(first_fault(error).split())


def _study(file: StudyFile, budget: Budget, folder: Path) -> Study:
    if unknown := [name for name in file.measures if name not in MEASURES]:
        close = difflib.get_close_matches(unknown[0].lower(), MEASURES, 1, 0)
        raise InputError(f"measures: there is no {unknown[0]!r}; did you mean {close[0]}?")
    factors = {key: _levels(key, values) for key, values in _dotted(file.factors)}
    count = math.prod(map(len, factors.values()))
    if not 2 <= count <= MOST_VARIANTS:
        raise InputError(f"factors: they make {count} variants; a study needs 2 to {MOST_VARIANTS}")
    variants = []
    for names in product(*factors.values()):
        levels, keys = dict(zip(factors, names, strict=True)), dict(_dotted(file.fixed))
        for factor, level in levels.items():
            if twice := keys.keys() & factors[factor][level].keys():
                raise InputError(f"{min(twice)}: it is set twice, in [fixed] or in another factor")
            keys |= factors[factor][level]
        variants.append(_variant(levels, keys, folder))
    dataset = folder / Path(file.dataset).expanduser() if file.dataset else None
    return Study(file, budget, dataset, {key: list(levels) for key, levels in factors.items()}, variants)


def _dotted(table: Mapping[str, Any], start: str = "") -> Iterator[tuple[str, Any]]:
    """TOML nests `head.masks` and does not nest `"head.masks"`. Both mean the same here."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{start}{key}.")
        else:
            yield start + key, value


def _levels(factor: str, values: object) -> dict[str, dict[str, Any]]:
    """Each level's name, and the keys that it sets."""
    if not isinstance(values, list) or len(values) < 2:
        raise InputError(f"factors.{factor}: give a list of two or more levels, or move it to [fixed]")
    levels = {}
    for value in values:
        if isinstance(value, dict):
            keys = dict(_dotted(value))
            if not isinstance(name := keys.pop("name", None), str):
                raise InputError(f"factors.{factor}: a level that is a table needs a name")
        else:
            name, keys = ("off", "on")[value] if isinstance(value, bool) else str(value), {factor: value}
        if name in levels:
            raise InputError(f"factors.{factor}: it has the level {name!r} twice")
        levels[name] = keys
    return levels


def _variant(levels: dict[str, str], keys: dict[str, Any], folder: Path) -> Variant:
    own = {key: value for key, value in keys.items() if key in Setup.model_fields}
    teacher = {key: value for key, value in keys.items() if key.startswith("teacher.")}
    switches = {key: value for key, value in keys.items() if key not in own and key not in teacher}
    if misplaced := switches.keys() & StudyFile.model_fields.keys():
        raise InputError(f"{min(misplaced)}: this key belongs at the top, above any [heading]")
    settings = TeacherSettings(**{key.removeprefix("teacher."): value for key, value in teacher.items()})
    setup = Setup.model_validate({"teacher": settings} | own)
    if setup.manual_share < 1 and (setup.labelled_share < 1 or setup.unlabelled):
        raise InputError("manual_to_automatic: it cannot go with labelled_share or unlabelled")
    if setup.unlabelled and setup.labelled_share == 1:
        raise InputError("unlabelled: it needs a labelled_share below 1, to leave some photos unlabelled")
    recipe = read_recipe(
        folder / setup.recipe if (folder / setup.recipe).is_file() else setup.recipe, switches
    )
    words = [
        f"{factor.split('.')[-1]} {level}" if re.fullmatch(r"on|off|[\d.]+", level) else level
        for factor, level in levels.items()
    ]
    return Variant(", ".join(words), levels, setup, recipe, switches)
