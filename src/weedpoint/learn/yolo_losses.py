"""How far the YOLO head's maps are from a batch's labels."""

import math
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from weedpoint.detect import layout
from weedpoint.detect.recipe import Head
from weedpoint.detect.yolo_layout import BINS, SIDES, STEM_BOX_PX, STRIDES, Channels
from weedpoint.learn.assign import Cells, Pairs, best_pairs, box_error, overlap
from weedpoint.learn.patches import Batch
from weedpoint.learn.scenes import IGNORED, UNSURE
from weedpoint.learn.score_loss import ScoreLoss
from weedpoint.plants import Role

CELLS_A_PLANT, IOU_POWER = 10, 6


def yolo_losses(maps: list[Tensor], batch: Batch, head: Head, score_loss: ScoreLoss) -> dict[str, Tensor]:
    cells = Cells(maps[: len(STRIDES)], STRIDES, batch)
    channels = Channels(head)
    logits = cells.values[..., channels.classes]
    stemmed = (batch.roles == Role.WEED) & ~batch.stems[..., 0].isnan()
    if head.stems_alone:
        batch = replace(batch, boxes=torch.where(stemmed[..., None], _around(batch.stems), batch.boxes))

    pairs = cells.inside(batch)
    if head.own_cell:
        pairs = pairs.take(
            _holds_stem(cells, pairs, batch) | ~_stem_in_box(batch, stemmed)[pairs.patch, pairs.plant]
        )
    with torch.no_grad():
        guesses = _boxes(cells, pairs)
        if head.stems_alone:
            weeds = batch.roles[pairs.patch, pairs.plant, None] == Role.WEED
            guesses = torch.where(weeds, _around(_stems(cells, pairs, channels)), guesses)
        scores = logits[pairs.patch, pairs.cell, batch.class_ids[pairs.patch, pairs.plant]].sigmoid()
        iou = overlap(guesses, batch.boxes[pairs.patch, pairs.plant])
    pairs, quality = best_pairs(pairs, scores, iou, CELLS_A_PLANT, IOU_POWER)
    patch, cell, plant = pairs

    wanted = torch.zeros_like(logits)
    wanted[patch, cell, batch.class_ids[patch, plant]] = quality
    weights = quality / quality.sum().clamp(min=1)
    boxed = weights * (batch.roles[patch, plant] != Role.WEED) if head.stems_alone else weights
    true_boxes = batch.boxes[patch, plant]
    parts = {
        "class": (score_loss(logits, wanted).sum(-1) * cells.heeded).sum() / quality.sum().clamp(min=1),
        "box": (_complete_iou_error(_boxes(cells, pairs), true_boxes) * boxed).sum(),
        "distribution": (_distribution_error(cells, pairs, true_boxes) * boxed).sum(),
    }
    if head.stems:
        gaps = (_stems(cells, pairs, channels) - batch.stems[patch, plant].nan_to_num()) / STRIDES[0]
        parts["stem"] = ((gaps.square().sum(1) + 1e-3).sqrt() * stemmed[patch, plant] * weights).sum()
    if head.masks:
        parts["mask"] = _mask_loss(maps[-1], cells.values[patch, cell, channels.mask], pairs, batch)
    return parts


def _around(stems: Tensor) -> Tensor:
    return torch.cat([stems - STEM_BOX_PX / 2, stems + STEM_BOX_PX / 2], -1)


def _holds_stem(cells: Cells, pairs: Pairs, batch: Batch) -> Tensor:
    gaps = batch.stems[pairs.patch, pairs.plant] - cells.points[pairs.cell]
    return (gaps.abs() <= cells.strides[pairs.cell] / 2).all(1)


def _stem_in_box(batch: Batch, stemmed: Tensor) -> Tensor:
    """A weed whose stem is cut off by the patch's edge has no own cell, and is taught like any plant."""
    return stemmed & ((batch.stems >= batch.boxes[..., :2]) & (batch.stems <= batch.boxes[..., 2:])).all(-1)


def _side_logits(cells: Cells, pairs: Pairs) -> Tensor:
    return cells.values[pairs.patch, pairs.cell, SIDES].unflatten(1, (4, BINS))


def _boxes(cells: Cells, pairs: Pairs) -> Tensor:
    sides = _side_logits(cells, pairs).softmax(-1) @ torch.arange(BINS, device=cells.points.device).float()
    points, strides = cells.points[pairs.cell], cells.strides[pairs.cell]
    return torch.cat([points - sides[:, :2] * strides, points + sides[:, 2:] * strides], 1)


def _stems(cells: Cells, pairs: Pairs, channels: Channels) -> Tensor:
    offsets = cells.values[pairs.patch, pairs.cell, channels.stem]
    return cells.points[pairs.cell] + offsets * cells.strides[pairs.cell]


def _complete_iou_error(boxes: Tensor, wanted: Tensor) -> Tensor:
    slant, wanted_slant = (torch.atan2(b[:, 2] - b[:, 0], b[:, 3] - b[:, 1] + 1e-6) for b in (boxes, wanted))
    shape = (2 / math.pi * (slant - wanted_slant)).square()
    return box_error(boxes, wanted) + shape * (shape / (1 - overlap(boxes, wanted) + shape + 1e-6)).detach()


def _distribution_error(cells: Cells, pairs: Pairs, true_boxes: Tensor) -> Tensor:
    """Cross-entropy with the two bins on either side of each true distance."""
    points, strides = cells.points[pairs.cell], cells.strides[pairs.cell]
    sides = torch.cat([(points - true_boxes[:, :2]) / strides, (true_boxes[:, 2:] - points) / strides], 1)
    gaps = sides.clamp(0, BINS - 1)[..., None] - torch.arange(BINS, device=sides.device)
    return -((1 - gaps.abs()).clamp(min=0) * _side_logits(cells, pairs).log_softmax(-1)).sum(-1).mean(-1)


def _mask_loss(prototypes: Tensor, coefficients: Tensor, pairs: Pairs, batch: Batch) -> Tensor:
    """The mean error within each plant's box. A plant that nobody outlined teaches no mask."""
    boxes = batch.boxes[pairs.patch, pairs.plant] / layout.FINE_STRIDE
    steps = torch.arange(prototypes.shape[1], device=boxes.device)
    in_x, in_y = ((steps + 1 > boxes[:, axis, None]) & (steps < boxes[:, axis + 2, None]) for axis in (0, 1))
    areas = (in_x.sum(1) * in_y.sum(1)).clamp(min=1)
    heeded = 1 - batch.cover[..., [UNSURE, IGNORED]].amax(-1)
    total = prototypes.new_zeros(())
    for index, basis in enumerate(prototypes.unbind()):
        own = (pairs.patch == index).nonzero()[:, 0]
        row, y, x = (in_y[own, :, None] & in_x[own, None]).nonzero(as_tuple=True)
        logits = torch.einsum("pc,yxc->pyx", coefficients[own], basis)[row, y, x]
        wanted = (batch.fine_owners[index, y, x] == pairs.plant[own][row]).float()
        errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        total = total + (errors * heeded[index, y, x] / areas[own][row]).sum()
    return total / max(len(boxes), 1)
