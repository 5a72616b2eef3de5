"""Task-aligned assignment: each plant is taught to the cells that already describe it best."""

import torch
from torch import Tensor

from weedpoint.detect import layout
from weedpoint.learn.patches import Batch

CELLS_A_PLANT = 7


def overlap(first: Tensor, second: Tensor) -> Tensor:
    """IoU of boxes, row by row."""
    shared = torch.minimum(first[:, 2:], second[:, 2:]) - torch.maximum(first[:, :2], second[:, :2])
    both, one, other = (
        sides[:, 0] * sides[:, 1]
        for sides in (shared.clamp(min=0), first[:, 2:] - first[:, :2], second[:, 2:] - second[:, :2])
    )
    return both / (one + other - both + 1e-6)


def assign_cells(presence: Tensor, boxes: Tensor, points: Tensor, batch: Batch) -> tuple[Tensor, ...]:
    """Return the patch, the cell, the plant and the wanted presence of every positive cell."""
    centres = (batch.boxes[..., :2] + batch.boxes[..., 2:]) / 2
    # A seedling smaller than a cell still gets the cells around it.
    reach = (batch.boxes[..., 2:] - centres).clamp(min=layout.PLANT_STRIDES[0] * 0.75)
    in_x, in_y = (
        (points[:, axis] - centres[..., axis, None]).abs() < reach[..., axis, None] for axis in (0, 1)
    )
    patch, plant, cell = (in_x & in_y & (batch.roles >= 0)[..., None]).nonzero(as_tuple=True)
    iou = overlap(boxes[patch, cell], batch.boxes[patch, plant])
    fit = presence[patch, cell, batch.roles[patch, plant]].sqrt() * iou**4 + 1e-12

    plant_key = patch * batch.roles.shape[1] + plant
    order = fit.argsort(descending=True, stable=True)
    order = order[plant_key[order].argsort(stable=True)]
    keys = plant_key[order]
    best = order[torch.arange(len(keys), device=keys.device) - torch.searchsorted(keys, keys) < CELLS_A_PLANT]
    best = best[
        iou[best] == _group_max(iou[best], patch[best] * len(points) + cell[best])
    ]  # one plant a cell

    quality = fit[best] / _group_max(fit[best], plant_key[best]) * _group_max(iou[best], plant_key[best])
    return patch[best], cell[best], plant[best], quality


def _group_max(values: Tensor, keys: Tensor) -> Tensor:
    groups = keys.unique(return_inverse=True)[1]
    return torch.zeros_like(values).scatter_reduce(0, groups, values, "amax")[groups]
