"""Which classes are crops and which are weeds. Nothing is a weed by guess."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from weedpoint.data.dataset import Dataset
from weedpoint.errors import InputError
from weedpoint.plants import PlantClass, Role


def role_from_name(name: str) -> Role | None:
    words = set(re.findall(r"[a-z]+", name.lower().split(":")[0]))
    crop, weed = words & {"crop", "crops"}, words & {"weed", "weeds"}
    if words & {"non", "not", "no"} or (crop and weed):
        return None
    return Role.CROP if crop else Role.WEED if weed else Role.UNKNOWN if words == {"unknown"} else None


def with_roles(dataset: Dataset, crop: Sequence[str] = (), weed: Sequence[str] = ()) -> Dataset:
    """Apply the user's roles, and refuse a data set in which a class still has none."""
    given = dict.fromkeys(weed, Role.WEED) | dict.fromkeys(crop, Role.CROP)
    classes = tuple(PlantClass(kind.name, given.get(kind.name, kind.role)) for kind in dataset.classes)
    if missing := [shlex.quote(kind.name) for kind in classes if kind.role is None]:
        raise InputError(
            f"{dataset.root}: give a role with --crop NAME or --weed NAME to {', '.join(missing)}"
        )
    photos = [replace(photo, plants=replace(photo.plants, classes=classes)) for photo in dataset.photos]
    return replace(dataset, classes=classes, photos=photos)
