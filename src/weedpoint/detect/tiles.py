"""Large frames, by tiles.

The tiles' maps are stitched before any plant is read from them, so a plant on a seam is found once.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from weedpoint.detect.layout import SIZE_STEP
from weedpoint.plants import Plants

TILE_PX = 1280
OVERLAP_PX = 160  # what a tile sees beyond its own part: about the network's field of view


@dataclass(frozen=True)
class Span:
    """A tile's extent along one axis, and the part of it that it answers for."""

    start: int
    stop: int
    own_start: int
    own_stop: int

    def cells(self, stride: int) -> slice:
        return slice(self.start // stride, self.stop // stride)

    def own_cells(self, stride: int, origin: int = 0) -> slice:
        return slice((self.own_start - origin) // stride, (self.own_stop - origin) // stride)

    def owns(self, places: np.ndarray) -> np.ndarray:
        return (places >= self.own_start) & (places < self.own_stop)


def spans(length: int) -> list[Span]:
    """As few tiles as will do, all of one size, so that none is a sliver."""
    if length <= TILE_PX:
        return [Span(0, length, 0, length)]
    inner = length - 2 * OVERLAP_PX
    count = -(-inner // (TILE_PX - 2 * OVERLAP_PX))
    step = -(-inner // (count * SIZE_STEP)) * SIZE_STEP
    size = step + 2 * OVERLAP_PX
    starts = [min(index * step, length - size) for index in range(count)]
    seams = [0, *(start + OVERLAP_PX for start in starts[1:]), length]
    return [Span(start, start + size, seams[i], seams[i + 1]) for i, start in enumerate(starts)]


def tiles(shape: Sequence[int]) -> Iterator[tuple[Span, Span]]:
    """The rows and the columns of each tile."""
    return product(spans(shape[0]), spans(shape[1]))


def stitched_maps(network: Callable[[np.ndarray], list[np.ndarray]], pixels: np.ndarray) -> list[np.ndarray]:
    height, width = pixels.shape[:2]
    if max(height, width) <= TILE_PX:
        return network(pixels)
    maps: list[np.ndarray] = []
    for rows, columns in tiles(pixels.shape):
        parts = network(np.ascontiguousarray(pixels[rows.cells(1), columns.cells(1)]))
        strides = [(rows.stop - rows.start) // len(part) for part in parts]
        maps = maps or [
            np.empty((height // stride, width // stride, part.shape[2]), np.float32)
            for part, stride in zip(parts, strides, strict=True)
        ]
        for whole, part, stride in zip(maps, parts, strides, strict=True):
            own = part[rows.own_cells(stride, rows.start), columns.own_cells(stride, columns.start)]
            whole[rows.own_cells(stride), columns.own_cells(stride)] = own
    return maps


def by_tiles(first_map: np.ndarray, stride: int, decode: Callable[[Span, Span], Plants]) -> Plants:
    """Plants best first. A tile at a time, so that the work of comparing them grows only with the area."""
    parts = [decode(*tile) for tile in tiles([side * stride for side in first_map.shape[:2]])]
    if len(parts) == 1:
        return parts[0]
    plants = Plants.join(parts)
    return plants[np.argsort(-plants.scores, kind="stable")]
