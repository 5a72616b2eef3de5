"""COCO's precision, recall and average precision, for boxes and for masks."""

import contextlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from weedpoint.data.coco_writer import run_lengths
from weedpoint.plants import Plants, Role

Entry = dict[str, Any]
MOST_A_PHOTO = 1000  # detections of one class; COCO's usual 100 is too few for a weedy frame


@dataclass(frozen=True)
class Accuracy:
    figures: dict[str, float]
    curve: np.ndarray  # precision at IoU 0.5, for recalls from 0 to 1


def entries(plants: Plants, photo_id: int, width: int, height: int) -> list[Entry]:
    """The plants as the evaluator takes them. Run lengths keep a large set's masks small."""
    boxes = np.hstack([plants.boxes[:, :2], plants.boxes[:, 2:] - plants.boxes[:, :2]]).round(2).tolist()
    columns = (
        boxes,
        plants.masks,
        plants.names,
        plants.roles,
        plants.scores.tolist(),
        plants.crowds.tolist(),
    )
    return [
        {
            "image_id": photo_id,
            "bbox": box,
            "area": box[2] * box[3],
            "outlined": mask is not None,
            "segmentation": run_lengths(mask, width, height)
            if mask
            else coco_mask.frPyObjects(np.array([box], float), height, width)[0],
            "class": name,
            "role": Role(role).name.lower(),
            "score": score,
            "iscrowd": int(crowd),
        }
        for box, mask, name, role, score, crowd in zip(*columns, strict=True)
    ]


def accuracy(
    truth: Sequence[Entry],
    found: Sequence[Entry],
    by: Literal["class", "role"],
    shape: Literal["box", "mask"],
    threshold: float,
) -> dict[str, Accuracy]:
    """For each class or role that has labels. Precision, recall and F1 are at `threshold` and IoU 0.5."""
    known = [entry for entry in truth if entry["role"] != "unknown"]
    names = sorted({entry[by] for entry in known})
    if not names:
        return {}
    # Finding a plant of unknown role is neither right nor wrong, for any class.
    known += [
        entry | {by: name, "iscrowd": 1} for entry in truth if entry["role"] == "unknown" for name in names
    ]
    if shape == "mask":
        known = [
            entry if entry["outlined"] else entry | {"iscrowd": 1} for entry in known
        ]  # a box judges no mask
    photos = [
        {"id": photo, "height": 0, "width": 0}
        for photo in sorted({entry["image_id"] for entry in (*truth, *found)})
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        run = COCOeval(
            _index(known, photos, by, names),
            _index(found, photos, by, names),
            "bbox" if shape == "box" else "segm",
        )
        run.params.maxDets, run.params.areaRng, run.params.areaRngLbl = [MOST_A_PHOTO], [[0, np.inf]], ["all"]
        run.evaluate()
        run.accumulate()
    results = {}
    for index, name in enumerate(names):
        precision = run.eval["precision"][:, :, index, 0, 0]
        if precision.min() >= 0:
            matches = [item for item in run.evalImgs if item and item["category_id"] == index]
            figures = _at_threshold(matches, threshold) | {
                "ap50": precision[0].mean(),
                "ap50_95": precision.mean(),
            }
            results[name] = Accuracy(
                {key: round(float(value), 4) for key, value in figures.items()}, precision[0]
            )
    return results


def _at_threshold(matches: list[Entry], threshold: float) -> dict[str, float]:
    right = made = wanted = 0
    for item in matches:
        counted = (np.array(item["dtScores"]) >= threshold) & ~item["dtIgnore"][0].astype(bool)
        right += int(item["dtMatches"][0][counted].astype(bool).sum())
        made += int(counted.sum())
        wanted += int((item["gtIgnore"] == 0).sum())
    return {"precision": right / max(made, 1), "recall": right / wanted, "f1": 2 * right / (made + wanted)}


def _index(plants: Sequence[Entry], photos: list[Entry], by: str, names: list[str]) -> COCO:
    ids = {name: index for index, name in enumerate(names)}
    coco = COCO()
    coco.dataset = {
        "images": photos,
        "categories": [{"id": index} for index in ids.values()],
        "annotations": [
            entry | {"id": number, "category_id": ids[entry[by]]}
            for number, entry in enumerate(plants, 1)
            if entry[by] in ids
        ],
    }
    coco.createIndex()
    return coco
