"""How far the network's maps are from a batch's labels."""

import torch
from torch import Tensor
from torch.nn import functional

from weedpoint.detect import layout
from weedpoint.learn.assign import assign_cells, overlap
from weedpoint.learn.patches import Batch
from weedpoint.learn.scenes import IGNORED, UNSURE
from weedpoint.plants import Role

GAINS = {
    "presence": 1.0,
    "box": 2.5,
    "votes": 0.7,
    "stem": 2.0,
    "class": 0.2,
    "heat": 1.5,
    "cover": 6.0,
    "role": 1.0,
}
ROLE_CROP_WEIGHT = 2.0
CROP_WEIGHT = 2.0  # crops are few, and a missed one gets shot


def losses(maps: tuple[Tensor, ...], batch: Batch, stems_known: bool) -> dict[str, Tensor]:
    """Each part of the loss, already weighted."""
    fine, *plant_maps = (item.float().permute(0, 2, 3, 1) for item in maps)
    parts = _fine_losses(fine, batch) | _plant_losses(plant_maps, batch)
    if not stems_known:
        del parts["heat"], parts["stem"]
    return {name: GAINS[name] * value for name, value in parts.items()}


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


def _plant_losses(plant_maps: list[Tensor], batch: Batch) -> dict[str, Tensor]:
    cells = torch.cat([item.flatten(1, 2) for item in plant_maps], 1)
    points, strides = _grid(plant_maps)
    sizes = cells[..., layout.BOX_LOG_SIZE].clamp(max=layout.MOST_LOG_SIZE).exp() * strides
    centres = points + cells[..., layout.BOX_CENTRE] * sizes
    boxes = torch.cat([centres - sizes / 2, centres + sizes / 2], -1)
    presence = cells[..., layout.PRESENCE]
    patch, cell, plant, quality = assign_cells(presence.detach().sigmoid(), boxes.detach(), points, batch)

    roles, true_boxes = batch.roles[patch, plant], batch.boxes[patch, plant]
    wanted = torch.zeros_like(presence)
    wanted[patch, cell, roles] = quality
    errors = functional.binary_cross_entropy_with_logits(presence, wanted, reduction="none")
    ignored = [
        batch.cover[..., IGNORED][:, :: s // layout.FINE_STRIDE, :: s // layout.FINE_STRIDE]
        for s in layout.PLANT_STRIDES
    ]
    heeded = 1 - torch.cat([item.flatten(1) for item in ignored], 1)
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
        "presence": ((CROP_WEIGHT * errors[..., 0] + errors[..., 1]) * heeded).sum() / total,
        "box": (_box_error(boxes[patch, cell], true_boxes) * weights).sum() / total,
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
    return (_box_error(boxes[patch, cell], true_boxes) * weights).sum() / weights.sum().clamp(min=1)


def _box_error(boxes: Tensor, wanted: Tensor) -> Tensor:
    """Distance-IoU loss."""
    hull = torch.maximum(boxes[:, 2:], wanted[:, 2:]) - torch.minimum(boxes[:, :2], wanted[:, :2])
    apart = (boxes[:, :2] + boxes[:, 2:] - wanted[:, :2] - wanted[:, 2:]) / 2
    return 1 - overlap(boxes, wanted) + apart.square().sum(1) / hull.square().sum(1).detach()


def _grid(plant_maps: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The centre and the stride of every cell, in pixels."""
    points, strides = [], []
    for item, stride in zip(plant_maps, layout.PLANT_STRIDES, strict=True):
        rows, columns = (torch.arange(count, device=item.device) + 0.5 for count in item.shape[1:3])
        points.append(torch.cartesian_prod(rows, columns).flip(1) * stride)
        strides.append(torch.full_like(points[-1], stride))
    return torch.cat(points), torch.cat(strides)
