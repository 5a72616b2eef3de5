"""Augmentation: random patches of scenes, with what the network should say about each."""

from dataclasses import dataclass, fields

import cv2
import numpy as np
import torch
from torch import Tensor

from weedpoint.detect import layout
from weedpoint.learn.scenes import MAP_STRIDE, Scene
from weedpoint.plants import Role

PATCH_PX = 320
SMALLEST_BOX_PX = 3
PLAIN_SHARE = 0.35


@dataclass(frozen=True)
class Batch:
    """Patches along the first axis. Plants are padded to one count, with a role of -1."""

    pixels: Tensor
    cover: Tensor  # the scene's four channels from 0 to 1, at the fine stride
    stem_heat: Tensor
    stem_known: Tensor  # 0 over weeds whose stem nobody marked
    plant_shares: Tensor  # each cell's share of its plant, at the fine stride
    owners: Tensor  # at the first plant stride
    boxes: Tensor
    roles: Tensor
    class_ids: Tensor
    stems: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(getattr(self, item.name).to(device) for item in fields(self)))


def make_batch(scenes: list[Scene], rng: np.random.Generator) -> Batch:
    patches = [_patch(scene, rng) for scene in scenes]
    count = max(1, *(len(patch["roles"]) for patch in patches))
    for patch in patches:
        for name, fill in (("boxes", 0), ("roles", -1), ("class_ids", 0), ("stems", np.nan)):
            column = patch[name]
            padding = np.full((count - len(column), *column.shape[1:]), fill, column.dtype)
            patch[name] = np.concatenate([column, padding])
    return Batch(**{name: torch.from_numpy(np.stack([p[name] for p in patches])) for name in patches[0]})


def _patch(scene: Scene, rng: np.random.Generator) -> dict[str, np.ndarray]:
    matrix = _random_view(scene.pixels.shape[1::-1], rng)
    boxes = _visible_boxes(scene, matrix)
    kept = np.flatnonzero((boxes[:, 2:] - boxes[:, :2]).min(axis=1) >= SMALLEST_BOX_PX)
    new_rows = np.full(len(boxes) + 1, -1)  # the last entry serves owner -1
    new_rows[kept] = np.arange(len(kept))
    roles = scene.roles[kept].astype(np.int64)
    stems = (scene.stems[kept] @ matrix[:, :2].T + matrix[:, 2]).astype(np.float32)
    fine_owners = new_rows[_warp(scene.owners, matrix, MAP_STRIDE, layout.FINE_STRIDE, cv2.INTER_NEAREST)]
    unmarked = np.append((roles == Role.WEED) & np.isnan(stems[:, 0]), False)
    shares = 1 / np.maximum(np.bincount(fine_owners.ravel() + 1), 16)
    return {
        "pixels": _relight(_warp(scene.pixels, matrix, 1, 1, cv2.INTER_CUBIC), rng),
        "cover": _warp(scene.cover, matrix, MAP_STRIDE, layout.FINE_STRIDE, cv2.INTER_LINEAR)
        / np.float32(255),
        "stem_heat": _stem_heat(stems[(roles == Role.WEED) & ~unmarked[:-1]]),
        "stem_known": (~unmarked[fine_owners]).astype(np.float32),
        "plant_shares": (shares[fine_owners + 1] * (fine_owners >= 0)).astype(np.float32),
        "owners": new_rows[
            _warp(scene.owners, matrix, MAP_STRIDE, layout.PLANT_STRIDES[0], cv2.INTER_NEAREST)
        ],
        "boxes": boxes[kept],
        "roles": roles,
        "class_ids": scene.class_ids[kept].astype(np.int64),
        "stems": stems,
    }


def _random_view(size: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """An affine map from the scene to the patch: any turn, a flip, a zoom and a place."""
    angle, zoom = rng.uniform(0, 2 * np.pi), np.exp(rng.triangular(-0.5, 0, 0.4))
    if rng.random() < PLAIN_SHARE:  # whole pixels stay as sharp as those of a frame in the field
        angle, zoom = rng.integers(4) * np.pi / 2, 1.0
    cos, sin = np.cos(angle), np.sin(angle)
    linear = zoom * np.array([[cos, -sin], [sin, cos]]) * (rng.choice([-1, 1]), 1)
    # Drawing past the limits and clipping shows the photo's rim about as often as its middle.
    inset = np.minimum(PATCH_PX / 2 / zoom, np.array(size) / 2)
    centre = np.clip(rng.uniform(inset / 3, size - inset / 3), inset, size - inset)
    return np.column_stack([linear, (PATCH_PX / 2 - linear @ centre).round()])


def _warp(source: np.ndarray, matrix: np.ndarray, stride: int, to_stride: int, method: int) -> np.ndarray:
    linear = matrix[:, :2] * stride / to_stride
    shift = matrix[:, 2] / to_stride + linear.sum(axis=1) / 2 - 0.5  # OpenCV counts from pixel centres
    fill = -1 if source.dtype == np.int16 else 0  # nobody owns what lies outside the photo
    side = PATCH_PX // to_stride
    return cv2.warpAffine(
        source, np.column_stack([linear, shift]), (side, side), flags=method, borderValue=fill
    )


def _visible_boxes(scene: Scene, matrix: np.ndarray) -> np.ndarray:
    if not len(scene.edges):
        return np.empty((0, 4), np.float32)
    points = cv2.transform(scene.edges[None], matrix)[0]
    inside = (np.abs(points - PATCH_PX / 2) <= PATCH_PX / 2 + 1).all(axis=1, keepdims=True)
    low = np.minimum.reduceat(np.where(inside, points, PATCH_PX), scene.edge_starts)
    high = np.maximum.reduceat(np.where(inside, points, 0), scene.edge_starts)
    return np.hstack([low, high]).clip(0, PATCH_PX)


def _stem_heat(stems: np.ndarray) -> np.ndarray:
    centres = np.arange(PATCH_PX // layout.FINE_STRIDE, dtype=np.float32) + 0.5
    gaps = (centres - stems[:, :, None] / layout.FINE_STRIDE) / layout.STEM_SPREAD_CELLS
    bumps = np.exp(-np.minimum(gaps**2 / 2, 20))
    return np.minimum(bumps[:, 1].T @ bumps[:, 0], 1)


def _relight(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Exposure, white balance, and now and then a hard shadow or motion blur."""
    gains = np.exp(rng.normal(0, 0.15) + rng.normal(0, 0.03, 3))
    curve = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.15)) * gains * 255
    pixels = cv2.LUT(pixels, curve.clip(0, 255).astype(np.uint8)[None])
    if rng.random() < 0.15:
        light = np.full(pixels.shape, 255, np.uint8)
        corners = rng.integers(-PATCH_PX // 2, PATCH_PX * 3 // 2, (4, 2))
        cv2.fillPoly(light, [corners], (rng.uniform(0.35, 0.8) * np.array([255, 235, 225])).tolist())
        pixels = cv2.multiply(pixels, cv2.blur(light, (9, 9)), scale=1 / 255)
    if rng.random() < 0.1:
        length = int(rng.choice([3, 5]))
        pixels = cv2.blur(pixels, (length, 1) if rng.random() < 0.5 else (1, length))
    return pixels
