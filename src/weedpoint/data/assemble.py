"""From the shapes drawn on one photo to its plants: fitted to the frame, joined, and given their stems."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from weedpoint.data import limits
from weedpoint.data.pictures import upright
from weedpoint.data.roles import role_from_name, tidy_name
from weedpoint.data.runs import cut, from_pixels
from weedpoint.data.shapes import Shape, around, middle, points
from weedpoint.data.stems import is_stem_name, pair_stems
from weedpoint.masks import Mask

_OVERHANG = 0.25  # of the frame's side: a shape that goes further out is a mistake, not a plant at the edge
_SLIP_PX = 2  # an outline that goes no further out is simply pushed in


def assemble(shapes: list[Shape], width: int, height: int, report: Callable[[str], None]) -> list[Shape]:
    """One shape a plant, each with a box within the frame. Shapes that cannot be used are reported."""
    if len(shapes) > limits.SHAPES_IN_PHOTO:
        raise ValueError(f"{len(shapes)} shapes are over the limit of {limits.SHAPES_IN_PHOTO} a photo")
    plants, loose = [], []
    for shape, extent in zip(shapes, _extents(shapes), strict=True):
        shape.name = tidy_name(shape.name) or "unknown"
        if shape.stem and not extent and shape.box and shape.box[:2] == shape.box[2:]:
            shape.box = None  # a point, from a tool that gives everything a box
        if shape.stem is not None and not (0 <= shape.stem[0] <= width and 0 <= shape.stem[1] <= height):
            shape.stem = _pushed_in(shape.stem, width, height)
            if shape.stem is None:
                report(f"{shape.where}: the point lies outside the {width}x{height} photo and is left out")
                if not (shape.box or extent):
                    continue
        if not (shape.box or extent) and shape.stem is not None:
            loose.append(shape)
        elif fault := _fit(shape, extent, width, height):
            report(f"{shape.where}: {fault}, so it is left out")
        elif shape.box and is_stem_name(shape.name):  # a tool without points marks stems with small boxes
            shape.stem = shape.stem or middle(shape.box)
            shape.stands_alone = role_from_name(shape.name) is not None
            loose.append(shape)
        else:
            plants.append(shape)
    plants = _joined(plants)
    left_over = pair_stems(plants, loose) if loose else []
    for point in left_over:
        if point.stands_alone and point.stem is not None:
            x, y = min(point.stem[0], width - 1), min(point.stem[1], height - 1)
            point.box = point.box or (x, y, x + 1, y + 1)
            plants.append(point)
    if lost := [point for point in left_over if not point.stands_alone]:
        report(f"{lost[0].where}: points that are no plant's stem are left out ({len(lost)} in this photo)")
    return plants


def turn_upright(plant: Shape, orientation: int, width: int, height: int) -> None:
    """Move a plant from stored pixels to the upright photo, which is `width` by `height`."""
    flips = ((False, False), (True, False), (True, True), (False, True))[(orientation - 1) % 4]

    def turn(values: Sequence[float] | np.ndarray) -> np.ndarray:
        swapped = points(values)[:, ::-1]
        return np.where(flips, np.subtract((width, height), swapped), swapped)

    assert plant.box is not None and orientation > 4
    plant.box = around(turn(plant.box))
    plant.outlines = [turn(outline) for outline in plant.outlines]
    plant.stem = plant.stem and turn(plant.stem)[0].tolist()
    if plant.mask:
        left, top, _, _ = map(int, around(turn(plant.mask.box)))
        plant.mask = from_pixels(upright(plant.mask.pixels.astype(np.uint8), orientation), left, top)


def _extents(shapes: list[Shape]) -> list[Sequence[float] | None]:
    """The box around each shape's mask or outlines. All outlines are measured at once, for speed."""
    extents: list[Sequence[float] | None] = [shape.mask.box if shape.mask else None for shape in shapes]
    sizes = np.array([sum(map(len, shape.outlines)) for shape in shapes], int)
    if sizes.any():
        corners = np.concatenate([outline for shape in shapes for outline in shape.outlines])
        starts = (np.cumsum(sizes) - sizes)[sizes > 0]
        boxes = np.hstack([np.minimum.reduceat(corners, starts), np.maximum.reduceat(corners, starts)])
        for row, box in zip(np.flatnonzero(sizes).tolist(), boxes.tolist(), strict=True):
            extents[row] = box
    return extents


def _overhang(box: Sequence[float], width: int, height: int) -> float:
    """How far a box goes outside the frame, as a share of its side."""
    left, top, right, bottom = box
    if not abs(left + top + right + bottom) < np.inf:
        return np.inf
    return max(-left / width, -top / height, right / width - 1, bottom / height - 1)


def _pushed_in(point: Sequence[float], width: int, height: int) -> Sequence[float] | None:
    inside = np.clip(point, 0, (width, height))
    return inside.tolist() if np.abs(inside - point).max() <= max(_SLIP_PX, 0.01 * width) else None


def _fit(shape: Shape, extent: Sequence[float] | None, width: int, height: int) -> str:
    """Clip a shape to the frame. Returns why it cannot be used, if so."""
    box = shape.box if shape.box and shape.box[2] > shape.box[0] and shape.box[3] > shape.box[1] else extent
    if box is None:
        return "the shape has no area"
    mask_overhang = _overhang(extent, width, height) if extent else 0
    overhang = max(_overhang(box, width, height), mask_overhang)
    if overhang > _OVERHANG:
        return f"the shape goes far outside the {width}x{height} photo"
    if overhang > 0:
        box = np.clip(box, 0, (width, height, width, height)).tolist()
    if not (box[2] > box[0] and box[3] > box[1]):
        return "the shape has no area in the photo"
    shape.box = box
    shape.outlines = [outline for outline in shape.outlines if len(outline) >= 3]
    if mask_overhang > 0 and (mask := shape.pixels()):
        if shape.outlines and mask_overhang * max(width, height) <= _SLIP_PX:
            shape.outlines = [np.clip(outline, 0, (width, height)) for outline in shape.outlines]
        else:
            shape.outlines, shape.mask = (), cut(mask, 0, 0, width, height)
    return ""


def _joined(shapes: list[Shape]) -> list[Shape]:
    """Shapes of one class in one group are one plant."""
    plants = defaultdict(list)
    for row, shape in enumerate(shapes):
        plants[row if shape.group is None else (shape.group, shape.name)].append(shape)
    for first, *others in plants.values():
        if not others:
            continue
        parts = [first, *others]
        first.box = around([part.box for part in parts if part.box])
        first.stem = next((part.stem for part in parts if part.stem), None)
        first.outlines = [outline for part in parts for outline in part.outlines]
        masks: list[Mask] = [part.mask for part in parts if part.mask]
        if masks:
            canvas = np.zeros((int(first.box[3]) + 1, int(first.box[2]) + 1), bool)
            for mask in masks + ([Mask.from_outlines(first.outlines)] if first.outlines else []):
                mask.paint(canvas)
            first.outlines, first.mask = (), from_pixels(canvas)
    return [parts[0] for parts in plants.values()]
