"""The counts that each public sample's SOURCES.md gives."""

import numpy as np
import pytest
from data.kit import counts

from weedpoint.data.dataset import mask_count
from weedpoint.data.read import read_dataset, read_labels

SHARKS = {
    "test": (1, {"primary": 1, "shark": 5}, 6, 0),
    "train": (7, {"fish": 10, "primary": 7, "shark": 27}, 8, 0),
    "val": (2, {"primary": 2, "shark": 8}, 3, 0),
}
CHESS = {"black-bishop": 2, "black-pawn": 2, "black-king": 1, "black-knight": 1}
CHESS |= {"white-bishop": 1, "white-king": 1, "white-pawn": 1}
# By split: photos, plants by class, masks, stems.
EXPECTED = {
    "acre": {"": (1, {"weed: chenopode": 38, "weed: moutarde": 2, "crop: haricot": 4}, 44, 43)},
    "coco/roboflow_export": SHARKS,
    "coco/instances": {"train": (1, {"b": 1}, 0, 0), "val": (1, {"a": 1, "b": 1}, 2, 0)},
    "coco/keypoints": {"train": (1, {"b": 1}, 0, 1), "val": (1, {"a": 1, "b": 1}, 2, 2)},
    "coco/rle": {"": (3, {"elephant": 1, "person": 2, "sports ball": 1}, 4, 0)},
    "cropandweed": {"": (1, {"crop: sugar beet": 1, "weed: id 33": 1, "unknown": 1}, 0, 3)},
    "cvat/task": {"train": (2, {"label1": 1, "unknown": 1}, 1, 1)},
    "cvat/project": dict.fromkeys(("train", "val", "test"), (2, {"label1": 2}, 1, 1)),
    "cvat/invented": {"": (2, {"crop": 1, "weed": 1, "plant": 1}, 1, 2)},
    # Of the first task's two annotations, each with one box a class, one is taken.
    "labelstudio/exports/data.json": {"": (2, {"parasites": 1, "white": 3}, 0, 0)},
    "labelstudio/exports/data_keypoints.json": {"": (1, {"person": 1}, 0, 1)},
    "labelstudio/exports/data_obb.json": {"": (3, {"Butterfly": 24, "butterfly": 1}, 0, 0)},
    "labelstudio/exports/data_polygons.json": {"": (1, {"Airplane": 1}, 1, 0)},
    "voc/labelimg_wheat": {"": (2, {"Ryegrass": 2, "Turnip": 2}, 0, 0)},
    "voc/roboflow_chess": {"": (2, CHESS, 0, 0)},
    "yolo/roboflow_export": SHARKS,
    "yolo/roboflow_export/valid": {"val": SHARKS["val"]},
    "yolo/det": {"train": (1, {"label_2": 1, "label_4": 1}, 0, 0)},
    "yolo/det/images/train": {"train": (1, {"label_2": 1, "label_4": 1}, 0, 0)},
    "yolo/seg": {"train": (1, {"label_2": 1, "label_4": 1}, 2, 0)},
    "yolo/pose_xyv": {"train": (1, {"skeleton_label": 1}, 0, 1)},
    "yolo/pose_xy": {"train": (1, {"skeleton_label": 1}, 0, 1)},
}
WITHOUT_PICTURES = ("coco/rle", "cropandweed", "cvat/invented", "labelstudio")


@pytest.mark.parametrize("sample", EXPECTED)
def test_counts(shared, sample):
    dataset = read_labels(shared / "samples" / sample)
    found = {}
    for split in {photo.split for photo in dataset.photos}:
        plants = dataset.all_plants(split)
        found[split] = (
            len(dataset.split(split)),
            counts(dataset, split),
            mask_count(plants),
            plants.has_stem.sum(),
        )
    assert found == EXPECTED[sample]
    assert {photo.found for photo in dataset.photos} == {not sample.startswith(WITHOUT_PICTURES)}
    has_crowd = sample in ("coco/instances", "coco/keypoints", "coco/rle")
    assert dataset.all_plants().crowds.sum() == has_crowd


def test_shapes_that_are_no_plants_are_reported(shared):
    problems = "\n".join(read_labels(shared / "samples/cvat/task").problems)
    assert "a polyline is neither" in problems and "no plant's stem are left out (2 in" in problems


def test_the_cvat_mask_runs_along_rows(shared):
    mask = read_labels(shared / "samples/cvat/invented").photos[0].plants.masks[1]
    assert (mask.left, mask.top) == (60, 50)
    assert mask.pixels.tolist() == [[0, 1, 1, 0], [1, 1, 1, 1], [0, 0, 1, 0]]


def test_acre_equals_its_frame_in_bean(shared):
    ours = read_dataset(shared / "samples/acre").photos[0].plants
    theirs = read_dataset(shared / "data/bean/train").photos[0].plants
    assert (ours.roles == theirs.roles).all()
    np.testing.assert_allclose(ours.boxes, theirs.boxes)
    np.testing.assert_allclose(ours.stems, theirs.stems)
