"""Patches of scenes, with what the network should say about each."""

from dataclasses import dataclass, fields
from typing import Self

import cv2
import numpy as np
import torch
from torch import Tensor

from weedpoint.detect import layout
from weedpoint.learn.scenes import IGNORED, MAP_STRIDE, Scene
from weedpoint.learn.views import PATCH_PX, random_centre, random_turn, relight, view_at, warp
from weedpoint.plants import Role

SMALLEST_BOX_PX = 3
PLANT_PADDING = {"boxes": 0, "roles": -1, "class_ids": 0, "stems": np.nan}  # the fields with a row a plant

Patch = dict[str, np.ndarray]  # one row of each field of a Batch


@dataclass(frozen=True)
class Batch:
    """Patches along the first axis. Plants are padded to one count, with a role of -1."""

    pixels: Tensor
    cover: Tensor  # the scene's four channels from 0 to 1, at the fine stride
    stem_heat: Tensor
    stem_known: Tensor  # 0 over what is ignored, and over weeds whose stem nobody marked
    plant_shares: Tensor  # each cell's share of its plant, at the fine stride
    fine_owners: Tensor  # each cell's plant or -1, at the fine stride
    owners: Tensor  # at the first plant stride
    boxes: Tensor
    roles: Tensor
    class_ids: Tensor
    stems: Tensor

    def to(self, device: torch.device) -> Self:
        return type(self)(*(getattr(self, item.name).to(device) for item in fields(self)))


def collate(patches: list[Patch]) -> Batch:
    count = max(1, *(len(patch["roles"]) for patch in patches))
    for patch in patches:
        for name, fill in PLANT_PADDING.items():
            column = patch[name]
            padding = np.full((count - len(column), *column.shape[1:]), fill, column.dtype)
            patch[name] = np.concatenate([column, padding])
    return Batch(**{name: torch.from_numpy(np.stack([p[name] for p in patches])) for name in patches[0]})


def random_patch(scene: Scene, rng: np.random.Generator, around: Role | None = None) -> Patch:
    turn = random_turn(rng)
    centre = random_centre(scene.pixels, turn, rng)
    if around is not None and len(starts := scene.edge_starts[scene.roles == around]):
        centre = scene.edges[rng.choice(starts)] + rng.uniform(-PATCH_PX / 3, PATCH_PX / 3, 2)
    view = view_at(centre, turn)
    return targets(scene, view) | {"pixels": relight(warp(scene.pixels, view, cv2.INTER_CUBIC), rng)}


def targets(scene: Scene, view: np.ndarray, beyond: tuple[int, ...] = (0,)) -> Patch:
    """All of a patch but its pixels. `beyond` is the cover outside the scene."""
    boxes = _visible_boxes(scene, view)
    kept = np.flatnonzero((boxes[:, 2:] - boxes[:, :2]).min(axis=1) >= SMALLEST_BOX_PX)
    new_rows = np.full(len(boxes) + 1, -1)  # the last entry serves owner -1
    new_rows[kept] = np.arange(len(kept))
    roles = scene.roles[kept].astype(np.int64)
    stems = (scene.stems[kept] @ view[:, :2].T + view[:, 2]).astype(np.float32)
    fine_owners, owners = (
        new_rows[warp(scene.owners, view, cv2.INTER_NEAREST, (MAP_STRIDE, stride), (-1,))]
        for stride in layout.STRIDES[:2]
    )
    unmarked = np.append((roles == Role.WEED) & np.isnan(stems[:, 0]), False)
    shares = 1 / np.maximum(np.bincount(fine_owners.ravel() + 1), 16)
    cover = warp(scene.cover, view, cv2.INTER_LINEAR, (MAP_STRIDE, layout.FINE_STRIDE), beyond)
    return {
        "cover": cover / np.float32(255),
        "stem_heat": _stem_heat(stems[(roles == Role.WEED) & ~unmarked[:-1]]),
        "stem_known": ~unmarked[fine_owners] * (1 - cover[..., IGNORED] / np.float32(255)),
        "plant_shares": (shares[fine_owners + 1] * (fine_owners >= 0)).astype(np.float32),
        "fine_owners": fine_owners,
        "owners": owners,
        "boxes": boxes[kept],
        "roles": roles,
        "class_ids": scene.class_ids[kept].astype(np.int64),
        "stems": stems,
    }


def _visible_boxes(scene: Scene, view: np.ndarray) -> np.ndarray:
    if not len(scene.edges):
        return np.empty((0, 4), np.float32)
    points = cv2.transform(scene.edges[None], view)[0]
    inside = (np.abs(points - PATCH_PX / 2) <= PATCH_PX / 2 + 1).all(axis=1, keepdims=True)
    low = np.minimum.reduceat(np.where(inside, points, PATCH_PX), scene.edge_starts)
    high = np.maximum.reduceat(np.where(inside, points, 0), scene.edge_starts)
    return np.hstack([low, high]).clip(0, PATCH_PX)


def _stem_heat(stems: np.ndarray) -> np.ndarray:
    centres = np.arange(PATCH_PX // layout.FINE_STRIDE, dtype=np.float32) + 0.5
    gaps = (centres - stems[:, :, None] / layout.FINE_STRIDE) / layout.STEM_SPREAD_CELLS
    bumps = np.exp(-np.minimum(gaps**2 / 2, 20))
    return np.minimum(bumps[:, 1].T @ bumps[:, 0], 1)
