"""How far the stem-first head's maps are from a batch's labels."""

import torch
from torch import Tensor
from torch.nn import functional

from weedpoint.detect import layout
from weedpoint.detect.recipe import Head
from weedpoint.learn.assign import Cells, best_pairs, box_error, overlap
from weedpoint.learn.patches import Batch
from weedpoint.learn.scenes import IGNORED, UNSURE
from weedpoint.learn.score_loss import ScoreLoss
from weedpoint.plants import Role

CELLS_A_PLANT, IOU_POWER = 7, 4
ROLE_CROP_WEIGHT = 2.0
CROP_WEIGHT = 2.0  # crops are few, and a missed one gets shot


def stem_losses(maps: list[Tensor], batch: Batch, head: Head, score_loss: ScoreLoss) -> dict[str, Tensor]:
    parts = _fine_losses(maps[0], batch) | _plant_losses(maps[1:], batch, score_loss)
    if not head.stems:
        del parts["heat"], parts["stem"]
    return parts


def _fine_losses(fine: Tensor, batch: Batch) -> dict[str, Tensor]:
    heeded = 1 - batch.cover[..., IGNORED]
    wanted = torch.cat([batch.cover[..., :2], batch.stem_heat[..., None]], -1)
    errors = functional.binary_cross_entropy_with_logits(fine, wanted, reduction="none")
    cover = errors[..., : layout.STEM_HEAT].sum(-1) * heeded * (1 - batch.cover[..., UNSURE])
    heat = errors[..., layout.STEM_HEAT] * batch.stem_known
    # Counted by plant, not by pixel, or a crop seedling would weigh nothing and be taken for a weed.
    shares = batch.plant_shares * (1 - batch.cover[..., UNSURE])
    role = (
        errors[..., layout.CROP_COVER] * shares * (1 + ROLE_CROP_WEIGHT * batch.cover[..., layout.CROP_COVER])
    )
    return {
        "cover": cover.mean(),
        "role": role.sum() / shares.sum().clamp(min=10),
        "heat": heat.sum() / batch.stem_heat.sum().clamp(min=30),
    }


def _plant_losses(plant_maps: list[Tensor], batch: Batch, score_loss: ScoreLoss) -> dict[str, Tensor]:
    grid = Cells(plant_maps, layout.PLANT_STRIDES, batch)
    cells, points, strides = grid.values, grid.points, grid.strides
    sizes = cells[..., layout.BOX_LOG_SIZE].clamp(max=layout.MOST_LOG_SIZE).exp() * strides
    centres = points + cells[..., layout.BOX_CENTRE] * sizes
    boxes = torch.cat([centres - sizes / 2, centres + sizes / 2], -1)
    presence = cells[..., layout.PRESENCE]
    patch, cell, plant = pairs = grid.inside(batch)
    scores = presence.detach()[patch, cell, batch.roles[patch, plant]].sigmoid()
    iou = overlap(boxes.detach()[patch, cell], batch.boxes[patch, plant])
    (patch, cell, plant), quality = best_pairs(pairs, scores, iou, CELLS_A_PLANT, IOU_POWER)

    roles, true_boxes = batch.roles[patch, plant], batch.boxes[patch, plant]
    wanted = torch.zeros_like(presence)
    wanted[patch, cell, roles] = quality
    errors = score_loss(presence, wanted)
    weights = quality * torch.where(roles == Role.CROP, CROP_WEIGHT, 1)
    total = weights.sum().clamp(min=10)

    stems = points[cell] + cells[patch, cell, layout.STEM] * sizes[patch, cell].detach()
    true_stems = batch.stems[patch, plant]
    marked = ~true_stems[:, 0].isnan()
    reach = (true_boxes[:, 2:] - true_boxes[:, :2]).mean(1).clamp(16, 64)
    miss = ((stems - true_stems.nan_to_num()).square().sum(1) + 0.25).sqrt() / reach
    species = cells[patch, cell, layout.CLASSES]
    wrong = functional.cross_entropy(species, batch.class_ids[patch, plant], reduction="none")
    return {
        "presence": ((CROP_WEIGHT * errors[..., 0] + errors[..., 1]) * grid.heeded).sum() / total,
        "box": (box_error(boxes[patch, cell], true_boxes) * weights).sum() / total,
        "votes": _vote_loss(boxes, batch),
        "stem": (miss * marked * weights).sum() / total,
        "class": (wrong * weights).sum() / total,
    }


def _vote_loss(boxes: Tensor, batch: Batch) -> Tensor:
    """Every cell on a plant learns its plant's box: that is how cover is shared out into masks."""
    owners = batch.owners.flatten(1)
    patch, cell = (owners >= 0).nonzero(as_tuple=True)
    true_boxes = batch.boxes[patch, owners[patch, cell]]
    weights = (true_boxes[:, 2:] - true_boxes[:, :2]).prod(1).rsqrt()  # so bushes do not drown seedlings
    return (box_error(boxes[patch, cell], true_boxes) * weights).sum() / weights.sum().clamp(min=1)
