"""Writing COCO one photo at a time, so that a long video needs no more memory than one frame."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from weedpoint.files import replacing
from weedpoint.masks import Mask
from weedpoint.plants import PlantClass, Plants

# The marks let `detect` tell its own earlier output from labels, which it never writes over.
DETECTIONS_MARK = "Weedpoint detections"
LABELS_MARK = "Written by Weedpoint"


def run_lengths(mask: Mask, width: int, height: int) -> dict[str, Any]:
    """COCO's compressed runs over the frame, worked out from the mask's own box alone."""
    pixels = mask.pixels[: max(height - mask.top, 0), : max(width - mask.left, 0)]
    framed = np.zeros((pixels.shape[1], pixels.shape[0] + 2), bool)
    framed[:, 1:-1] = pixels.T
    columns, rows = np.divmod((framed[:, 1:] != framed[:, :-1]).ravel().nonzero()[0], pixels.shape[0] + 1)
    edges = np.concatenate(
        [(0,), columns * height + rows + (mask.left * height + mask.top), (width * height,)]
    )
    runs = (edges[1:] - edges[:-1]).tolist()
    return coco_mask.frPyObjects({"size": [height, width], "counts": runs}, height, width)


def annotations(plants: Plants, width: int, height: int, detected: bool) -> Iterator[dict[str, Any]]:
    """One COCO annotation a plant, without ids. Detections carry `score` and `fire`."""
    boxes = np.hstack([plants.boxes[:, :2], plants.boxes[:, 2:] - plants.boxes[:, :2]]).round(2).tolist()
    stems, has_stem = plants.stems.round(2).tolist(), plants.has_stem
    for row, (box, mask) in enumerate(zip(boxes, plants.masks, strict=True)):
        entry = {
            "category_id": int(plants.class_ids[row]) + 1,
            "bbox": box,
            "area": round(box[2] * box[3], 2),
            "iscrowd": int(plants.crowds[row]),
        }
        if mask is not None and mask.outlines:
            entry["segmentation"] = [outline.round(2).ravel().tolist() for outline in mask.outlines]
        elif mask is not None:
            runs = run_lengths(mask, width, height)
            entry["segmentation"] = runs | {"counts": runs["counts"].decode()}
        if mask is not None and not detected:
            entry["area"] = int(mask.pixels.sum())
        if has_stem[row]:
            entry |= {"keypoints": [*stems[row], 2], "num_keypoints": 1}
        elif not detected:  # tools that train on keypoints want them on every label
            entry |= {"keypoints": [0, 0, 0], "num_keypoints": 0}
        if detected or plants.scores[row] < 1:
            entry["score"] = round(float(plants.scores[row]), 5)
        if detected:
            entry["fire"] = bool(plants.fire[row])
        yield entry


@contextmanager
def coco_writer(
    path: Path, classes: Sequence[PlantClass], *, detected: bool = False, **sections: object
) -> Iterator[Callable[..., None]]:
    """Yield `add(file_name, width, height, plants)`. The file appears when the block ends well.

    Further keywords, here and to `add`, become keys of the file and of its image.
    """
    images: list[dict[str, Any]] = []
    count = 0

    def add(file_name: str, width: int, height: int, plants: Plants, **keys: object) -> None:
        nonlocal count
        images.append(
            {"id": len(images) + 1, "file_name": file_name, "width": width, "height": height} | keys
        )
        for entry in annotations(plants, width, height, detected):
            count += 1
            file.write(
                ("\n" if count == 1 else ",\n") + json.dumps({"id": count, "image_id": len(images)} | entry)
            )

    categories = [
        {
            "id": index,
            "name": kind.name,
            "supercategory": "plant" if kind.role is None else kind.role.name.lower(),
            "keypoints": ["stem"],
        }
        for index, kind in enumerate(classes, 1)
    ]
    info = {"description": DETECTIONS_MARK if detected else LABELS_MARK}
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write(f'{{"info": {json.dumps(info)}, "categories": {json.dumps(categories)}, "annotations": [')
        yield add
        file.write(f"\n], {json.dumps({'images': images} | sections)[1:]}\n")
