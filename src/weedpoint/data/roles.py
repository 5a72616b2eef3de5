"""Which classes are crops and which are weeds. Nothing is a weed by guess."""

import json
import re
import shlex
import tomllib
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from weedpoint.data import limits
from weedpoint.data.dataset import Dataset
from weedpoint.data.parsing import FAULTS, cause, read_text
from weedpoint.errors import InputError, first_fault
from weedpoint.plants import PlantClass, Role

ROLES_FILE = "roles.toml"

# With one of these, a name that says "weed" or "crop" may mean something else.
_DOUBT = {"non", "not", "no", "without", "free", "less", "or", "and", "vs", "maybe", "possible", "possibly"}
_DOUBT |= {"mat", "barrier", "fabric", "suppressing", "control", "killer"}
_UNKNOWN = {"unknown", "unknow", "ignore"}


class _RolesFile(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    version: Literal[1] = 1
    crop: list[str] = []
    weed: list[str] = []
    unknown: list[str] = []


@lru_cache(1024)
def tidy_name(name: str) -> str:
    """A class's name on one line, without codes that a terminal would obey."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", name).split())


def words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name).lower())


@lru_cache(1024)
def role_from_name(name: str) -> Role | None:
    head = name.split(":")[0]
    said = set(words(head))
    crop, weed = said & {"crop", "crops"}, said & {"weed", "weeds"}
    if said & _DOUBT or (crop and weed) or re.search("[?,/+&]", head):
        return None
    return Role.CROP if crop else Role.WEED if weed else Role.UNKNOWN if said and said <= _UNKNOWN else None


def read_roles(files: Sequence[Path], names: Collection[str]) -> tuple[dict[str, Role], list[str]]:
    """The roles that files beside the data give, and a line for each name that is no class."""
    roles: dict[str, Role] = {}
    problems = []
    for file in files:
        for role, typed in _listed(file):
            # An unused name that says its own role is a spare class, not a slip of the keys.
            if not _give(roles, typed, role, names, file) and role_from_name(typed) != role:
                problems.append(f"{file}: no plant here has the class {typed!r}")
    return roles, problems


def listed_classes(file: Path) -> tuple[PlantClass, ...]:
    """Every class that a roles file names, whether or not a plant has it."""
    roles, _ = read_roles([file], {tidy_name(typed) for _, typed in _listed(file)})
    return tuple(PlantClass(name, role) for name, role in roles.items())


def _listed(file: Path) -> list[tuple[Role, str]]:
    try:
        listed = _RolesFile.model_validate(tomllib.loads(read_text(file, limits.SETTINGS_BYTES)))
    except ValidationError as error:
        raise InputError(f"{file}: {' '.join(first_fault(error).split())}") from None
    except FAULTS as error:
        raise InputError(f"{file}: {cause(error)}") from None
    return [(role, typed) for role in Role for typed in getattr(listed, role.name.lower())]


def given_roles(
    crop: Sequence[str], weed: Sequence[str], names: Collection[str], source: Path
) -> dict[str, Role]:
    """The roles that --crop and --weed give."""
    roles: dict[str, Role] = {}
    for role, typed_names in ((Role.CROP, crop), (Role.WEED, weed)):
        for typed in typed_names:
            if not _give(roles, typed, role, names, source):
                known = ", ".join(map(shlex.quote, sorted(names))) or "none"
                raise InputError(
                    f"{source}: --{role.name.lower()} {typed!r} is not a class; the classes are {known}"
                )
    return roles


def with_roles(dataset: Dataset, roles: Mapping[str, Role]) -> Dataset:
    return dataset.with_classes(
        tuple(replace(kind, role=roles.get(kind.name, kind.role)) for kind in dataset.classes)
    )


def roles_wanted(dataset: Dataset) -> str:
    """A line that says what to type for each class with no role, or "" if all have one."""
    names = [kind.name for kind in dataset.classes if kind.role is None]
    if not names:
        return ""
    choices = "; ".join(f"--crop {name} or --weed {name}" for name in map(shlex.quote, names))
    file = (dataset.archive.parent if dataset.archive else dataset.root) / ROLES_FILE
    return (
        f"{dataset.shown(dataset.root)}: say which classes are crops and which are weeds. Add {choices}. "
        f"Or list them in {file}, as crop = {_toml(names[:1])} or weed = {_toml(names[:1])}"
    )


def roles_text(classes: Sequence[PlantClass]) -> str:
    """The content of a roles file."""
    lists = {role.name.lower(): [kind.name for kind in classes if kind.role == role] for role in Role}
    return "version = 1\n" + "".join(f"{key} = {_toml(names)}\n" for key, names in lists.items())


def _toml(names: list[str]) -> str:
    return json.dumps(names, ensure_ascii=False)


def _give(roles: dict[str, Role], typed: str, role: Role, names: Collection[str], source: Path) -> bool:
    """Give a role to the class that was typed, in any letter case if only one fits."""

    def plain(name: str) -> str:
        return unicodedata.normalize("NFC", tidy_name(name)).casefold()

    fits = [typed] if typed in names else [name for name in names if plain(name) == plain(typed)]
    if len(fits) == 1 and roles.setdefault(fits[0], role) != role:
        other = roles[fits[0]].name.lower()
        raise InputError(f"{source}: {fits[0]!r} is given as both {other} and {role.name.lower()}")
    return len(fits) == 1
