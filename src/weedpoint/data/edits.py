"""What a person can do to one photo's labels."""

from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from weedpoint.data.dataset import Photo, mask_count
from weedpoint.errors import InputError
from weedpoint.plants import Plants

MAX_PLANTS = 5_000
LEAST_SIDE_PX = 2

Box = tuple[float, float, float, float]
Point = tuple[float, float]


class _Edit(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Add(_Edit):
    kind: Literal["add"] = "add"
    name: str
    box: Box
    stem: Point | None = None


class Delete(_Edit):
    kind: Literal["delete"] = "delete"
    row: int = Field(ge=0)


class Change(_Edit):
    """What is not given stays. Any change, even none, accepts the plant."""

    kind: Literal["change"] = "change"
    row: int = Field(ge=0)
    name: str | None = None
    box: Box | None = None
    stem: Point | Literal["none"] | None = None


class Accept(_Edit):
    """The whole photo has been checked."""

    kind: Literal["accept"] = "accept"


Edit = Annotated[Add | Delete | Change | Accept, Field(discriminator="kind")]


def edited(photo: Photo, edit: Edit) -> Photo:
    plants = photo.plants
    if isinstance(edit, Accept):
        # Nobody has drawn the outlines, so they stay marked as a model's.
        outlined = photo.model_made and mask_count(plants)
        checked = replace(plants, scores=np.ones(len(plants)))
        return replace(photo, plants=checked, model_made="masks" if outlined else "")
    if isinstance(edit, Add):
        if len(plants) >= MAX_PLANTS:
            raise InputError(f"{photo.path}: it has the limit of {MAX_PLANTS} plants")
        plants = Plants.join([plants, Plants.of(plants.classes, [edit.box], [0])])
        edit = Change(row=len(plants) - 1, name=edit.name, box=edit.box, stem=edit.stem)
    if edit.row >= len(plants):
        raise InputError(f"{photo.path}: it has no plant {edit.row}")
    if isinstance(edit, Delete):
        return replace(photo, plants=plants[np.arange(len(plants)) != edit.row])
    return replace(photo, plants=_changed(plants[:], edit, photo))


def _changed(plants: Plants, edit: Change, photo: Photo) -> Plants:
    """`plants` is a copy, and is changed in place."""
    row, size, masks = edit.row, (photo.width, photo.height), list(plants.masks)
    plants.scores[row] = 1
    if edit.name is not None:
        names = [kind.name for kind in plants.classes]
        if edit.name not in names:
            raise InputError(f"{photo.path}: there is no class {edit.name!r}")
        plants.class_ids[row] = names.index(edit.name)
    if edit.box:
        corners = np.sort(np.reshape(edit.box, (2, 2)), axis=0).clip(0, size).round(2)
        if np.ptp(corners, axis=0).min() < LEAST_SIDE_PX:
            raise InputError(f"{photo.path}: a box needs {LEAST_SIDE_PX} pixels each way, inside the photo")
        plants.boxes[row], masks[row] = corners.ravel(), None  # the outline no longer fits
    if edit.stem:
        plants.stems[row] = np.nan if edit.stem == "none" else np.clip(edit.stem, 0, size).round(2)
    return replace(plants, masks=masks)
