"""Rendered scenes: rows of beans among weeds, with every plant's mask and stem."""

from pathlib import Path

import cv2
import numpy as np

from weedpoint.data.coco_writer import coco_writer
from weedpoint.data.pictures import write_picture
from weedpoint.data.render import leaves
from weedpoint.data.render.soil import noise, render_soil
from weedpoint.masks import Mask
from weedpoint.plants import PlantClass, Plants, Role

MM_PER_PX = 0.5
CLASSES = (PlantClass("crop", Role.CROP), PlantClass("weed", Role.WEED))
ROW_PITCH_PX = 820
PLANT_PITCH_PX = 290
PX_A_WEED = 36_000
FEWEST_VISIBLE_PX = 40


def render_field(seed: int, width: int = 1600, height: int = 900) -> tuple[np.ndarray, Plants]:
    """A BGR frame and its labels. Rows run down the frame."""
    rng = np.random.default_rng(seed)
    canvas = render_soil(rng, width, height)
    rows = max(1, round(width / ROW_PITCH_PX))
    crops = [
        rng.normal(((row + 0.5) * width / rows, y), 18)
        for row in range(rows)
        for y in np.arange(rng.uniform(0.2, 0.7) * min(PLANT_PITCH_PX, height), height, PLANT_PITCH_PX)
    ]
    weeds = rng.uniform(0, (width, height), (round(width * height / PX_A_WEED * rng.uniform(0.8, 1.4)), 2))
    stems = np.array([*weeds, *crops])  # crops last, as they stand taller
    roles = np.array([Role.WEED] * len(weeds) + [Role.CROP] * len(crops))
    owners = np.full((height, width), -1, np.int32)
    windows = [
        _draw(canvas, owners, index, stem, leaves.bean(rng) if role == Role.CROP else leaves.weed(rng))
        for index, (stem, role) in enumerate(zip(stems, roles, strict=True))
    ]
    cloud = 1 - rng.uniform(0.1, 0.35) * (noise(rng, width, height, 500) * 5 - 3).clip(0, 1)
    canvas *= (cloud + 0.02 * noise(rng, width, height, 2))[..., None]
    frame = cv2.GaussianBlur(canvas, (3, 3), 0.55).clip(0, 255).astype(np.uint8)

    masks = [
        Mask.from_frame(owners[w] == index).moved(w[1].start, w[0].start) for index, w in enumerate(windows)
    ]
    boxes = [(m.left, m.top, m.left + m.pixels.shape[1], m.top + m.pixels.shape[0]) for m in masks]
    stems[[not mask.contains(*stem) for mask, stem in zip(masks, stems, strict=True)]] = np.nan  # hidden
    plants = Plants.of(CLASSES, boxes, roles, stems=stems, masks=masks)
    return frame, plants[np.array([mask.pixels.sum() >= FEWEST_VISIBLE_PX for mask in masks])]


def write_rendered(folder: Path, count: int, seed: int = 0, width: int = 1600, height: int = 900) -> None:
    """Write a COCO split of the scenes with seeds from `seed` on."""
    with coco_writer(folder / "_annotations.coco.json", CLASSES) as add:
        for scene in range(seed, seed + count):
            frame, plants = render_field(scene, width, height)
            write_picture(folder / f"rendered_{scene}.jpg", frame)
            add(f"rendered_{scene}.jpg", width, height, plants)


def _draw(
    canvas: np.ndarray, owners: np.ndarray, index: int, stem: np.ndarray, plant: list[leaves.Leaf]
) -> tuple[slice, slice]:
    """Paint one plant and its shadow, and return the part of the frame that it may touch."""
    reach = 1.2 * max(leaf.stalk_px + leaf.length_px for leaf in plant) + 10
    left, top = (stem - reach).astype(int).clip(0).tolist()
    right, bottom = np.minimum((stem + reach).astype(int), owners.shape[::-1]).tolist()
    window = (slice(top, bottom), slice(left, right))
    x = np.arange(left, right, dtype=np.float32) + float(0.5 - stem[0])
    y = np.arange(top, bottom, dtype=np.float32)[:, None] + float(0.5 - stem[1])
    view = canvas[window]
    for leaf in plant:
        opacity, brightness = leaf.shade(x, y)
        drop = 1.5 + leaf.length_px / 14
        shadow = cv2.warpAffine(opacity, np.array([[1, 0, drop], [0, 1, drop]]), opacity.shape[::-1])
        view *= (1 - 0.5 * cv2.GaussianBlur(shadow, (0, 0), drop / 2.5))[..., None]
        view += opacity[..., None] * (brightness[..., None] * leaf.colour.astype(np.float32) - view)
        owners[window][opacity > 0.5] = index
    return window
