"""Task-aligned assignment: each plant is taught to the cells that already describe it best."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from weedpoint.detect import layout
from weedpoint.learn.patches import Batch
from weedpoint.learn.scenes import IGNORED

LEAST_REACH_PX = 6  # a seedling smaller than a cell still gets the cells around it


class Pairs(NamedTuple):
    """Rows of a patch, a cell in it and a plant in it."""

    patch: Tensor
    cell: Tensor
    plant: Tensor

    def take(self, rows: Tensor) -> "Pairs":
        return Pairs(*(column[rows] for column in self))


class Cells:
    """Maps of (patch, rows, columns, channels) at several strides, as one list of cells for each patch."""

    def __init__(self, maps: Sequence[Tensor], strides: Sequence[int], batch: Batch) -> None:
        self.values = torch.cat([item.flatten(1, 2) for item in maps], 1)
        points, sides, ignored = [], [], []
        for item, stride in zip(maps, strides, strict=True):
            rows, columns = (torch.arange(count, device=item.device) + 0.5 for count in item.shape[1:3])
            points.append(torch.cartesian_prod(rows, columns).flip(1) * stride)
            sides.append(torch.full_like(points[-1], stride))
            step = stride // layout.FINE_STRIDE
            ignored.append(batch.cover[:, ::step, ::step, IGNORED].flatten(1))
        self.points, self.strides = torch.cat(points), torch.cat(sides)  # each cell's centre and size
        self.heeded = 1 - torch.cat(ignored, 1)

    def inside(self, batch: Batch) -> Pairs:
        """Each plant with each cell in its box."""
        centres = (batch.boxes[..., :2] + batch.boxes[..., 2:]) / 2
        reach = (batch.boxes[..., 2:] - centres).clamp(min=LEAST_REACH_PX)
        in_x, in_y = (
            (self.points[:, axis] - centres[..., axis, None]).abs() < reach[..., axis, None]
            for axis in (0, 1)
        )
        patch, plant, cell = (in_x & in_y & (batch.roles >= 0)[..., None]).nonzero(as_tuple=True)
        return Pairs(patch, cell, plant)


def overlap(first: Tensor, second: Tensor) -> Tensor:
    """IoU of boxes, row by row."""
    shared = torch.minimum(first[:, 2:], second[:, 2:]) - torch.maximum(first[:, :2], second[:, :2])
    both, one, other = (
        sides[:, 0] * sides[:, 1]
        for sides in (shared.clamp(min=0), first[:, 2:] - first[:, :2], second[:, 2:] - second[:, :2])
    )
    return both / (one + other - both + 1e-6)


def box_error(boxes: Tensor, wanted: Tensor) -> Tensor:
    """Distance-IoU loss."""
    hull = torch.maximum(boxes[:, 2:], wanted[:, 2:]) - torch.minimum(boxes[:, :2], wanted[:, :2])
    apart = (boxes[:, :2] + boxes[:, 2:] - wanted[:, :2] - wanted[:, 2:]) / 2
    return 1 - overlap(boxes, wanted) + apart.square().sum(1) / hull.square().sum(1).detach()


@torch.no_grad()
def best_pairs(pairs: Pairs, scores: Tensor, iou: Tensor, count: int, iou_power: int) -> tuple[Pairs, Tensor]:
    """Up to `count` cells for each plant, and the score that each should give."""
    fit = scores.sqrt() * iou**iou_power + 1e-12
    plant_key, cell_key = pairs.patch << 32 | pairs.plant, pairs.patch << 32 | pairs.cell
    order = fit.argsort(descending=True, stable=True)
    order = order[plant_key[order].argsort(stable=True)]
    keys = plant_key[order]
    best = order[torch.arange(len(keys), device=keys.device) - torch.searchsorted(keys, keys) < count]
    best = best[iou[best] == _group_max(iou[best], cell_key[best])]  # one plant a cell
    quality = fit[best] / _group_max(fit[best], plant_key[best]) * _group_max(iou[best], plant_key[best])
    return pairs.take(best), quality


def _group_max(values: Tensor, keys: Tensor) -> Tensor:
    groups = keys.unique(return_inverse=True)[1]
    return torch.zeros_like(values).scatter_reduce(0, groups, values, "amax")[groups]
