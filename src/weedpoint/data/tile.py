"""Cutting photos and their labels into tiles."""

import math
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture, write_picture
from weedpoint.data.runs import cut
from weedpoint.plants import Plants


def tile_starts(length_px: int, size_px: int, overlap_px: int) -> list[int]:
    """Where whole tiles start, evenly spread: a remainder widens the overlaps and makes no sliver."""
    count = max(math.ceil((length_px - overlap_px) / (size_px - overlap_px)), 1)
    return np.linspace(0, max(length_px - size_px, 0), count).round().astype(int).tolist()


def save_tiles(photo: Photo, path: Path, size_px: int, overlap_px: int) -> list[Photo]:
    """Write a photo's tiles beside `path`, under names that keep them together in a later split."""
    frame, tiles = read_picture(photo.path), []
    ending = ".png" if path.suffix.lower() in (".png", ".tif", ".tiff", ".bmp") else ".jpg"
    for top, left in product(*(tile_starts(side, size_px, overlap_px) for side in frame.shape[:2])):
        pixels = frame[top : top + size_px, left : left + size_px]
        height, width = pixels.shape[:2]
        plants = _within(photo, left, top, left + width, top + height)
        tiles.append(
            replace(
                photo,
                path=path.with_name(f"{path.stem}_tile_{left}_{top}{ending}"),
                width=width,
                height=height,
                plants=plants,
            )
        )
        write_picture(tiles[-1].path, pixels)
    return tiles


def _within(photo: Photo, left: int, top: int, right: int, bottom: int) -> Plants:
    """The plants of a window. A cut one is a plant only where its stem is, or failing that its centre.

    Elsewhere its piece becomes a region, since leaves with no stem are neither a target nor bare soil.
    """
    boxes = photo.plants.boxes.clip((left, top, left, top), (right, bottom, right, bottom))
    seen = np.flatnonzero((boxes[:, 2:] > boxes[:, :2]).all(axis=1))
    plants, boxes = photo.plants[seen], boxes[seen]
    whole = (boxes == plants.boxes).all(axis=1)
    aims = np.minimum(plants.aims, (photo.width - 0.5, photo.height - 0.5))
    aimed = ((aims >= (left, top)) & (aims < (right, bottom))).all(axis=1)
    masks, kept = list(plants.masks), np.ones(len(plants), bool)
    for row, mask in enumerate(plants.masks):
        if mask is None or (whole[row] and mask.outlines and mask.left >= left and mask.top >= top):
            continue
        masks[row] = piece = cut(mask, left, top, right, bottom)
        kept[row] = piece is not None or aimed[row]
        if piece is not None:
            boxes[row] = piece.box
    stems = np.where(aimed[:, None], plants.stems, np.nan)
    plants = replace(plants, boxes=boxes, stems=stems, masks=masks, crowds=plants.crowds | ~(aimed | whole))
    return plants[kept].moved(-left, -top)
