"""The lines of a run's log. `t` is in seconds from the run's start."""

import zlib
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from weedpoint.ground.covers import MASK_STEP_PX, sampled
from weedpoint.ground.earth import Fix
from weedpoint.ground.pose import Pose
from weedpoint.masks import Cover, Mask
from weedpoint.plants import PlantClass, Plants, Role
from weedpoint.treat.commands import Point
from weedpoint.treat.keepout import protected_cover
from weedpoint.treat.weeder import View

TREATED = "treated"


class _Record(Struct, tag_field="kind", tag=str.lower):
    t: float


class Start(_Record):
    version: Literal[1]
    utc: str
    armed: bool
    rig: dict[str, Any]  # without addresses and devices' settings, which may hold passwords
    zones: Any
    classes: tuple[PlantClass, ...]
    threshold: float
    model_margin_mm: float


class Speed(_Record):
    speed_m_s: float


class Located(_Record):
    pose: Pose


class Position(_Record):
    fix: Fix


class Seen(_Record):
    """One frame's detections. `t` is its capture time."""

    camera: int
    size_px: tuple[int, int]
    detect_s: float
    latency_s: float
    pose: Pose | None
    boxes: list[tuple[float, float, float, float]]
    class_ids: list[int]
    scores: list[float]
    stems: list[tuple[float | None, float | None]]
    crowds: list[bool]
    masks: list[tuple[int, int, int, int] | None]  # left, top, rows and columns, in steps of MASK_STEP_PX
    cover: tuple[int, int, float]  # rows, columns and cell_px of the crop cover
    bits: bytes  # the cover's cells, then each mask's, packed and deflated
    unfamiliar: bool = False


class Planned(_Record):
    """The planner was asked for commands."""


class Tuned(_Record):
    """The operator changed the score from which a weed is treated."""

    threshold: float


class Commanded(_Record):
    command: dict[str, Any]
    refused: str | None


class Weed(_Record):
    """What became of a weed. A later line about the same one replaces this."""

    weed: int
    outcome: str  # TREATED, or the reason why not
    ground_mm: Point
    machine_mm: Point  # at `t`


class Switched(_Record):
    """A device was told to switch."""

    output: int
    on: bool
    late_s: float


class Fault(_Record):
    why: str


class Gap(_Record):
    """Lines before this one could not be written."""

    lines: int


class End(_Record):
    pass


Input = Speed | Located | Position | Planned | Tuned
Record = Start | Input | Seen | Commanded | Weed | Switched | Fault | Gap | End


def as_logged(plants: Plants) -> Plants:
    """Short numbers halve a log. The planner gets the same ones, so that a replay is exact."""
    return replace(plants, boxes=plants.boxes.round(2), stems=plants.stems.round(2))


def pack_view(view: View, detect_s: float, latency_s: float, pose: Pose | None) -> Seen:
    plants, cover = view.plants, protected_cover(view.plants, view.width, view.height)
    # Planners take crop from the cover, and its masks would be most of the log.
    weeds = (plants.roles == Role.WEED).tolist()
    masks = [sampled(mask) if mask and weed else None for mask, weed in zip(plants.masks, weeds, strict=True)]
    grids = [cover.cells, *(mask[2] for mask in masks if mask)]
    return Seen(
        view.capture_s,
        view.camera,
        (view.width, view.height),
        detect_s,
        latency_s,
        pose,
        plants.boxes.tolist(),
        plants.class_ids.tolist(),
        plants.scores.tolist(),
        plants.stems.tolist(),  # NaN is written as null
        plants.crowds.tolist(),
        [(mask[0], mask[1], len(mask[2]), mask[2].shape[1]) if mask else None for mask in masks],
        (len(cover.cells), cover.cells.shape[1], float(cover.cell_px)),
        zlib.compress(np.packbits(np.concatenate([grid.ravel() for grid in grids])).tobytes(), 1),
        cover.unfamiliar,
    )


def unpack_view(seen: Seen, classes: tuple[PlantClass, ...]) -> View:
    cells, start = np.unpackbits(np.frombuffer(zlib.decompress(seen.bits), np.uint8)).view(bool), 0

    def take(rows: int, columns: int) -> np.ndarray:
        nonlocal start
        start += rows * columns
        return cells[start - rows * columns : start].reshape(rows, columns)

    cover = Cover(take(*seen.cover[:2]), seen.cover[2], seen.unfamiliar)
    plants = Plants.of(
        classes,
        seen.boxes,
        seen.class_ids,
        scores=seen.scores,
        stems=np.array(seen.stems, float),
        masks=[_full_size(*box[:2], take(*box[2:])) if box else None for box in seen.masks],
        crowds=seen.crowds,
        crop_cover=cover,
    )
    return View(seen.camera, seen.t, *seen.size_px, plants)


def _full_size(left: int, top: int, cells: np.ndarray) -> Mask:
    step = MASK_STEP_PX
    return Mask(left * step, top * step, cells.repeat(step, axis=0).repeat(step, axis=1))
