"""Opening a data set."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.roles import role_from_name, with_roles
from weedpoint.masks import Mask
from weedpoint.plants import PlantClass, Plants


def read_dataset(path: Path, crop: Sequence[str] = (), weed: Sequence[str] = ()) -> Dataset:
    """Read a folder with splits, or one split, and give every class its role."""
    files = {file: json.loads(file.read_bytes()) for file in sorted(path.rglob("_annotations.coco.json"))}
    names = {file: {kind["id"]: kind["name"] for kind in coco["categories"]} for file, coco in files.items()}
    used = sorted(
        {names[file][a["category_id"]] for file, coco in files.items() for a in coco["annotations"]}
    )
    classes = tuple(PlantClass(name, role_from_name(name)) for name in used)
    photos = []
    for file, coco in files.items():
        by_image = defaultdict(list)
        for row in coco["annotations"]:
            by_image[row["image_id"]].append(row)
        for image in coco["images"]:
            rows = by_image[image["id"]]
            points = [row.get("keypoints") or [0, 0, 0] for row in rows]
            outlines = [[np.reshape(p, (-1, 2)) for p in row.get("segmentation") or []] for row in rows]
            plants = Plants.of(
                classes,
                [(x, y, x + w, y + h) for x, y, w, h in (row["bbox"] for row in rows)],
                [used.index(names[file][row["category_id"]]) for row in rows],
                stems=[point[:2] if point[2] else (np.nan, np.nan) for point in points],
                masks=[Mask.from_outlines(parts) if parts else None for parts in outlines],
            )
            split = file.parent.name if file.parent.name in ("train", "val", "test") else ""
            photos.append(
                Photo(file.parent / image["file_name"], image["width"], image["height"], plants, split)
            )
    return with_roles(Dataset(path, classes, photos), crop, weed)
