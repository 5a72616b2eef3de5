"""Situations that broke other tools, and bad input."""

import zipfile

import cv2
import numpy as np
import pytest
from data.kit import (
    HEIGHT,
    SQUARE,
    WIDTH,
    coco,
    coco_set,
    counts,
    labelme,
    labelme_shape,
    painted,
    photo_set,
    png_text,
    put,
    scene,
    soil,
    studio,
    studio_result,
)
from PIL import Image, ImageOps

from weedpoint.data import limits
from weedpoint.data.convert import write_dataset
from weedpoint.data.defaults import Target
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset, read_labels
from weedpoint.errors import InputError
from weedpoint.plants import Role


def test_plants_with_only_a_box_leave_the_others_their_masks_and_stems(tmp_path):
    full = {"bbox": [1, 1, 8, 8], "segmentation": [[1, 1, 9, 1, 9, 9]], "keypoints": [7, 3, 2]}
    plants = read_dataset(coco_set(tmp_path, [{"bbox": [20, 20, 5, 5]}, full])).photos[0].plants
    assert [mask is not None for mask in plants.masks] == plants.has_stem.tolist() == [False, True]


def test_a_share_just_over_one_is_clipped_and_a_wild_one_is_reported(tmp_path):
    put(photo_set(tmp_path, {"a.jpg": 0}) / "a.txt", "0 0.5 0.5 1.001 0.5 1 1\n\n0 1.8 0.5 0.1 0.1\n")
    dataset = read_dataset(tmp_path)
    assert dataset.photos[0].plants.boxes.tolist() == [[50, 40, 100, 80]]
    assert dataset.problems == [
        f"{tmp_path / 'a.txt'}: line 3: 1.8 is outside 0 to 1, so the row is left out"
    ]


@pytest.mark.parametrize("target", Target)
def test_a_thin_blade_and_tiny_masks_survive(tmp_path, target):
    rows = [{"segmentation": [[10, 5, 13, 5, 13, 75, 10, 75]]}]
    rows += [
        {"bbox": [50, 0, 1, 2], "segmentation": {"size": [80, 100], "counts": [4000, n, 4000 - n]}}
        for n in range(3)
    ]
    rows[1]["bbox"] = [55, 0, 1, 2]
    rows += [{"bbox": [70, 70, 2, 2], "segmentation": [[70, 70, 72, 72]]}]
    rows[3]["bbox"] = [50, 0, 2, 2]
    write_dataset(read_dataset(coco_set(tmp_path / "in", rows)), tmp_path / "out", target)
    plants = read_dataset(tmp_path / "out").photos[0].plants
    assert len(plants) == 5
    if target not in (Target.VOC, Target.YOLO_POSE):
        assert [mask and mask.pixels.sum() for mask in plants.masks] == [210, None, 1, 2, None]


def test_one_plant_as_two_polygons_stays_one(tmp_path):
    parts = [[[1, 1], [9, 1], [9, 9], [1, 9]], SQUARE]
    coco_set(tmp_path / "coco", [{"segmentation": [np.ravel(part).tolist() for part in parts]}])
    shapes = [labelme_shape("weed", "polygon", part, 0) for part in parts]
    put(scene(tmp_path / "labelme", "LabelMe") / "a.json", labelme(shapes))
    write_dataset(read_dataset(tmp_path / "coco"), tmp_path / "yolo", Target.YOLO)
    for name in ("coco", "labelme", "yolo"):
        (mask,) = read_dataset(tmp_path / name).photos[0].plants.masks
        assert mask.pixels.sum() == 64 + 400


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("tool_turns_it", [True, False])
def test_labels_lie_on_their_plants_in_a_turned_photo(tmp_path, orientation, tool_turns_it):
    stored = np.zeros((HEIGHT, WIDTH), np.uint8)
    stored[8:16, 16:40] = 255
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(stored).save(tmp_path / "a.jpg", exif=exif)
    seen = np.asarray(ImageOps.exif_transpose(Image.open(tmp_path / "a.jpg"))) if tool_turns_it else stored
    left, top, width, height = cv2.boundingRect((seen > 128).astype(np.uint8))
    corners = [[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
    shapes = [
        labelme_shape("weed", "polygon", corners),
        labelme_shape("crop", "mask", corners, mask=png_text(np.ones((height, width), np.uint8))),
        labelme_shape("weed", "point", [[left + 1.5, top + 1.5]]),
    ]
    put(tmp_path / "a.json", labelme(shapes, imageWidth=seen.shape[1], imageHeight=seen.shape[0]))
    write_dataset(dataset := read_dataset(tmp_path), tmp_path / "out")
    for photo in (dataset.photos[0], read_dataset(tmp_path / "out").photos[0]):
        plant = read_picture(photo.path)[..., 0] > 128
        assert all((painted(photo.plants, row, HEIGHT, WIDTH) == plant).all() for row in (0, 1))
        assert plant[int(photo.plants.stems[0, 1]), int(photo.plants.stems[0, 0])]


def test_a_turned_box_turns_in_pixels(tmp_path):
    result = studio_result("rectanglelabels", "weed", "r", x=50, y=25, width=20, height=10, rotation=90)
    put(scene(tmp_path, "Label Studio") / "export.json", studio([result]))
    np.testing.assert_allclose(read_dataset(tmp_path).photos[0].plants.boxes, [[42, 20, 50, 40]])


def test_cvats_crowds_are_plants_and_the_check_misses_the_stems(tmp_path, cli):
    mask = {"iscrowd": 1, "segmentation": {"size": [80, 100], "counts": [810, 5, 7185]}}
    for rows in ([mask], [mask | {"attributes": {"occluded": False}}, {"bbox": [30, 30, 5, 5]}]):
        plants = read_dataset(coco_set(tmp_path / "set", rows)).photos[0].plants
        assert len(plants) == len(rows) and not plants.crowds.any()
    assert "No stems came" in cli("data", "check", "set").out


def test_classes_go_by_name_whatever_their_ids(tmp_path):
    for split, (first, second) in {"train": ("crop", "weed"), "valid": ("weed", "crop")}.items():
        categories = [{"id": 0, "name": "weed", "supercategory": "none"}]
        categories += [{"id": i, "name": n, "supercategory": "weed"} for i, n in ((1, first), (7, second))]
        coco_set(tmp_path / split, [{"category_id": 7, "bbox": [1, 1, 5, 5]}], categories=categories)
    assert [photo.plants.roles[0] for photo in read_dataset(tmp_path).photos] == [Role.WEED, Role.CROP]


def test_missing_and_broken_files_cost_only_themselves(tmp_path):
    photo_set(tmp_path, {f"{name}.jpg": 0 for name in "abcd"})
    (tmp_path / "b.jpg").unlink()
    put(tmp_path / "c.jpg", (tmp_path / "c.jpg").read_bytes()[:900])
    put(tmp_path / "d.txt", "0 0,5 0,5 0,2 0,2\n")
    dataset = read_dataset(tmp_path)
    assert [photo.path.name for photo in dataset.photos] == ["a.jpg"]
    assert [line.split(":")[0][-5:] for line in dataset.problems] == ["b.txt", "c.jpg", "d.txt", "d.txt"]


def test_a_missing_photo_takes_its_class_along_and_borrows_no_namesake(tmp_path):
    coco_set(tmp_path / "train", [{"bbox": [1, 1, 5, 5]}])
    (coco_set(tmp_path / "val", [{"category_id": 1, "bbox": [1, 1, 5, 5]}]) / "a.jpg").unlink()
    dataset = read_dataset(tmp_path)
    assert [kind.name for kind in dataset.classes] == ["weed"] and len(dataset.photos) == 1
    assert dataset.problems == [f"{tmp_path / 'val/_annotations.coco.json'}: its photo a.jpg is missing"]
    with pytest.raises(InputError, match=r"a\.jpg is missing"):
        read_dataset(tmp_path / "val")


def test_labels_for_another_size_are_refused(tmp_path):
    put(scene(tmp_path, "COCO") / "a.jpg", soil(0, 50, 40))
    with pytest.raises(InputError, match=r"for 100x80 pixels, but .* is 50x40"):
        read_dataset(tmp_path)


@pytest.mark.parametrize("stated", ["../secret.jpg", "{}/secret.jpg", "..\\secret.jpg"])
def test_paths_never_lead_out(tmp_path, stated):
    put(tmp_path / "secret.jpg", soil())
    put(tmp_path / "set/labels.json", coco([{"bbox": [1, 1, 5, 5]}], [stated.format(tmp_path)]))
    dataset = read_labels(tmp_path / "set")
    assert not dataset.photos[0].found and dataset.photos[0].path.resolve().is_relative_to(tmp_path / "set")
    write_dataset(dataset, tmp_path / "out")
    assert not list((tmp_path / "out").rglob("*.jpg"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("../a.txt", "", "leads outside"),
        ("/a.txt", "", "leads outside"),
        ("a.txt", "0" * 10**6, "would unpack"),
    ],
    ids=["up", "absolute", "bomb"],
)
def test_unsafe_zips_are_refused(tmp_path, monkeypatch, name, content, cause):
    monkeypatch.setattr(limits, "ZIP_FREE_BYTES", 1000)
    with zipfile.ZipFile(tmp_path / "set.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    with pytest.raises(InputError, match=rf"set\.zip: .*{cause}"):
        read_labels(tmp_path / "set.zip")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", '<!DOCTYPE a [<!ENTITY e SYSTEM "a.jpg">]><annotation>&e;</annotation>', "entities"),
        ("a.xml", "<annotation>" + "<a>" * 5000, "nested deeper"),
        ("a.json", '{"shapes": [' + "[" * 100_000, "nested too deeply"),
        ("a.json", '{"images": [], "annotat', "truncated"),
        ("a.json", '{"shapes": []}'.encode("utf-16"), "UTF-8"),
        ("a.json", labelme([], imageWidth=10**5, imageHeight=10**5), "limit on pixels"),
        ("a.xml", "<annotations><track/></annotations>", "video format"),
        ("a.md", "", "no labelled photos"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_bad_input_exits_2_with_one_line(tmp_path, cli, name, content, cause):
    put(tmp_path / "set/a.jpg", soil())
    put(tmp_path / "set" / name, content)
    result = cli("data", "check", "set", "--json")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err and result.err.startswith("set")


def test_a_huge_label_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.json").open("wb") as file:
        file.truncate(limits.LABEL_BYTES + 1)
    with pytest.raises(InputError, match=r"a\.json: over the limit of 500 MB"):
        read_labels(tmp_path)


def test_yaml_tags_do_nothing(tmp_path):
    photo_set(tmp_path, {"a.jpg": 0})
    put(
        tmp_path / "data.yaml",
        f"names: [weed]\ndownload: !!python/object/apply:os.mkdir ['{tmp_path}/ran']\n",
    )
    assert counts(read_dataset(tmp_path)) == {"weed": 1} and not (tmp_path / "ran").exists()


def test_a_field_whose_photos_are_gone_does_not_label_another(tmp_path):
    photo_set(tmp_path, {"north/1.jpg": 0})
    put(tmp_path / "south/1.txt", "0 0.1 0.1 0.1 0.1\n0 0.8 0.8 0.1 0.1\n")
    dataset = read_dataset(tmp_path)
    assert counts(dataset) == {"weed": 1} and dataset.problems[0].startswith(str(tmp_path / "south/1.txt"))


def test_detections_beside_labels_are_passed_over(tmp_path):
    guesses = {"info": {"description": "Weedpoint detections"}} | coco([{"bbox": [1, 1, 5, 5]}] * 9)
    put(scene(tmp_path, "Pascal VOC") / "found.json", guesses)
    assert read_dataset(tmp_path).format == "Pascal VOC"
    assert counts(read_dataset(tmp_path / "found.json")) == {"weed": 9}
