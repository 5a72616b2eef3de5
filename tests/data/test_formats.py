import zipfile

import numpy as np
import pytest
from data.kit import (
    BOXES,
    HEIGHT,
    SCENES,
    SQUARE,
    WIDTH,
    coco,
    coco_set,
    labelme,
    labelme_shape,
    painted,
    png_text,
    put,
    scene,
    soil,
    studio_result,
)
from PIL import Image

from weedpoint.data.read import read_dataset, read_labels
from weedpoint.errors import InputError
from weedpoint.plants import Role


def assert_scene(dataset, format_name):
    (photo,) = dataset.photos
    assert (dataset.format, dataset.problems) == (format_name, [])
    assert photo.plants.roles.tolist() == [Role.CROP, Role.WEED]
    np.testing.assert_allclose(photo.plants.boxes, BOXES)
    if format_name != "class masks":
        np.testing.assert_allclose(photo.plants.stems[1], [70, 60])


def plants_of(folder):
    return read_labels(folder).photos[0].plants


@pytest.mark.parametrize("format_name", SCENES)
def test_every_format_gives_the_same_plants(tmp_path, format_name):
    assert_scene(read_dataset(str(scene(tmp_path, format_name))), format_name)


@pytest.mark.parametrize("format_name", SCENES)
def test_a_zip_of_files_saved_on_windows_and_a_mac_reads_the_same(tmp_path, format_name):
    folder = scene(tmp_path / "set", format_name)
    with zipfile.ZipFile(tmp_path / "set.ZIP", "w") as archive:
        for file in [path for path in folder.rglob("*") if path.is_file()]:
            content = file.read_bytes()
            if file.suffix not in (".jpg", ".png"):
                content = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n\r\n")
            archive.writestr(str(file.relative_to(tmp_path)).replace("/", "\\"), content)
        for stray in (
            "set/.DS_Store",
            "set/._a.jpg",
            "__MACOSX/set/a.xml",
            "set/Thumbs.db",
            "set/README.txt",
        ):
            archive.writestr(stray, b"\0\5\x16\7")
        archive.writestr("set/notes.json", '{"categories": [], "info": {}}')
    assert_scene(read_dataset(tmp_path / "set.ZIP"), format_name)


@pytest.mark.parametrize("format_name", ["COCO", "LabelMe", "CVAT", "Label Studio", "class masks"])
def test_pixel_masks_are_exact(tmp_path, format_name):
    expected = np.zeros((HEIGHT, WIDTH), bool)
    expected[10:40, 10:50] = True
    assert (painted(plants_of(scene(tmp_path, format_name)), 0) == expected).all()


def test_weedcoco_without_boxes_and_with_one_mask_a_class(tmp_path):
    runs = {"size": [80, 100], "counts": [810, 5, 3185, 5, 3995]}
    categories = [{"id": 0, "name": "crop: daucus carota"}, {"id": 2, "name": "weed: UNSPECIFIED"}]
    categories += [{"id": 3, "name": "weed: UNSPECIFIED (growing point)"}]
    rows = [{"segmentation": runs}, {"category_id": 0, "segmentation": [[1, 1, 9, 1, 9, 9]]}]
    content = coco([*rows, {"category_id": 3, "bbox": [10, 11, 1, 2]}], ["/home/x/a.jpg"], categories)
    content["images"][0]["agcontext_id"] = 7
    put(tmp_path / "weedcoco.json", content | {"agcontexts": [{"id": 7, "camera_height": 900}]})
    put(tmp_path / "images/a.jpg", soil())
    (photo,) = read_dataset(tmp_path).photos
    assert sorted(photo.plants.roles) == [Role.CROP, Role.WEED, Role.WEED]
    assert photo.plants.stems[photo.plants.has_stem].tolist() == [[10.5, 12]]
    assert photo.agcontext["camera_height"] == 900


def test_the_keypoint_named_stem_is_the_stem(tmp_path):
    row = {"bbox": [10, 10, 20, 20], "keypoints": [11, 11, 2, 20, 21, 2]}
    for names, stem in ((["tip", "Stem"], [20, 21]), (["tip", "leaf"], [np.nan, np.nan])):
        coco_set(tmp_path, [row], categories=[{"id": 2, "name": "weed", "keypoints": names}])
        np.testing.assert_array_equal(plants_of(tmp_path).stems[0], stem)


def test_seven_yolo_numbers_go_by_kpt_shape(tmp_path):
    put(tmp_path / "images/a.jpg", soil())
    put(tmp_path / "labels/a.txt", "0 0.5 0.5 0.2 0.2 0.6 0.4\n")
    put(tmp_path / "data.yaml", "names: [no]\n")
    assert plants_of(tmp_path).masks[0] and plants_of(tmp_path).names == ["no"]
    put(tmp_path / "data.yaml", "names: [weed]\nkpt_shape: [1, 2]\n")
    assert plants_of(tmp_path).stems.tolist() == [[60, 32]]


def test_yolo_splits_from_lists_and_photos_with_no_file(tmp_path):
    for name in "abc":
        put(tmp_path / f"images/{name}.jpg", soil())
    put(tmp_path / "labels/a.txt", "0 0.5 0.5 0.2 0.2\n" * 2)
    put(tmp_path / "one.txt", "./images/a.jpg\nC:\\set\\images\\b.jpg\n")
    put(tmp_path / "two.txt", "./images/c.jpg\n")
    put(tmp_path / "data.yaml", "train: one.txt\nval: two.txt\nnames: {0: weed}\n")
    photos = read_dataset(tmp_path / "data.yaml").photos
    assert [(p.split, len(p.plants)) for p in photos] == [("train", 1), ("train", 0), ("val", 0)]


def test_merged_yolo_sets_each_keep_their_own_names(tmp_path):
    for field, names in (("north", "crop, weed"), ("south", "weed, crop")):
        put(tmp_path / field / "images/1.jpg", soil())
        put(tmp_path / field / "labels/1.txt", "0 0.5 0.5 0.2 0.2\n")
        put(tmp_path / field / "data.yaml", f"names: [{names}]")
    found = [(p.path.parts[-3], *p.plants.names) for p in read_dataset(tmp_path).photos]
    assert found == [("north", "crop"), ("south", "weed")]


def test_voc_image_sets_give_splits(tmp_path):
    put(tmp_path / "JPEGImages/a.JPG", soil())
    put(tmp_path / "Annotations/a.xml", SCENES["Pascal VOC"]["a.xml"])
    put(tmp_path / "ImageSets/Main/val.txt", "a\n")
    assert [photo.split for photo in read_dataset(tmp_path).photos] == ["val"]


def test_labelme_with_its_photo_inside_and_group_zero(tmp_path):
    shapes = [
        labelme_shape("weed", "rectangle", [[30, 30], [10, 10]], 0),
        labelme_shape("weed", "circle", [[20, 20], [23, 24]]),
        labelme_shape("root", "point", [[20, 20]], 0),
    ]
    put(tmp_path / "a.json", labelme(shapes, imagePath="..\\gone\\a.png", imageData=png_text(soil())))
    (photo,) = read_dataset(tmp_path).photos
    assert photo.plants.boxes.tolist() == [[10, 10, 30, 30], [15, 15, 25, 25]]
    assert photo.plants.has_stem.tolist() == [True, False]
    assert (np.asarray(Image.open(photo.path))[..., ::-1] == soil()).all()


def test_a_seedling_inside_a_crops_box_keeps_its_own_stem(tmp_path):
    shapes = [
        labelme_shape("crop", "rectangle", [[0, 0], [80, 80]]),
        labelme_shape("weed", "rectangle", [[35, 35], [50, 50]]),
        labelme_shape("stem", "points", [[40, 40], [20, 20], [95, 5]]),
    ]
    put(scene(tmp_path, "LabelMe") / "a.json", labelme(shapes))
    dataset = read_dataset(tmp_path)
    assert dataset.photos[0].plants.stems.tolist() == [[20, 20], [40, 40]]
    assert "no plant's stem are left out (1 in" in dataset.problems[0]


def test_a_crops_stem_is_never_given_to_a_weed(tmp_path):
    shapes = [labelme_shape("weed", "polygon", SQUARE), labelme_shape("crop_stem", "point", [[70, 60]])]
    put(scene(tmp_path, "LabelMe") / "a.json", labelme(shapes))
    assert not plants_of(tmp_path).has_stem.any()


def test_label_studio_takes_the_last_annotation_that_stands(tmp_path):
    def annotation(label, day, **more):
        result = studio_result("rectanglelabels", label, "r", x=1, y=1, width=9, height=9)
        return {"result": [result], "updated_at": f"2026-01-0{day}"} | more

    annotations = [annotation("new", 2), annotation("old", 1), annotation("no", 3, was_cancelled=True)]
    task = {"data": {"photo": "/data/local-files/?d=set/my%20a.jpg"}, "annotations": annotations}
    put(tmp_path / "export.json", [task])
    put(tmp_path / "my a.jpg", soil())
    assert read_dataset(tmp_path, weed=["new"]).photos[0].plants.names == ["new"]


def test_cropandweed_ids_go_by_variant_and_masks_come_along(tmp_path):
    put(tmp_path / "images/ave-0001-0001.jpg", soil())
    put(tmp_path / "bboxes/Fine24/ave-0001-0001.csv", "10,10,20,20,22,15,15\n")
    assert read_labels(tmp_path).classes[0].role is None
    values = np.zeros((HEIGHT, WIDTH), np.uint8)
    values[10:15, 10:20] = 1
    put(tmp_path / "bboxes/CropAndWeed/ave-0001-0001.csv", "10,10,20,20,1,15,15\n")
    put(tmp_path / "labelIds/CropAndWeed/ave-0001-0001.png", values)
    assert plants_of(tmp_path).names == ["crop: maize"]
    assert (painted(plants_of(tmp_path), 0) == values).all()


@pytest.mark.parametrize(
    ("file", "text", "names"),
    [
        ("notes.md", "", ["1", "2"]),
        ("classes.txt", "crop\nweed\n", ["crop", "weed"]),
        ("classes.txt", "2 dock\n1 beet\n", ["beet", "dock"]),
        ("_classes.csv", "Pixel Value, Class\n0, background\n1, beet\n2, dock\n", ["beet", "dock"]),
    ],
)
def test_class_mask_names(tmp_path, file, text, names):
    (scene(tmp_path, "class masks") / "classes.txt").unlink()
    put(tmp_path / file, text)
    assert plants_of(tmp_path).names == names


def test_class_masks_by_colour_and_a_list_that_could_be_off_by_one(tmp_path):
    put(tmp_path / "a.jpg", soil())
    put(
        tmp_path / "a_mask.png",
        np.uint8([[0, 0, 0], [0, 255, 0], [0, 0, 255]])[SCENES["class masks"]["masks/a.png"]],
    )
    assert plants_of(tmp_path).names == ["#00ff00", "#ff0000"]
    put(tmp_path / "labelmap.txt", "# label:color_rgb:parts:actions\nweed:255,0,0::\ncrop:0,255,0::\n")
    assert plants_of(tmp_path).names == ["crop", "weed"]
    put(tmp_path / "labelmap.txt", "dirt\nweed\ncrop\n")
    with pytest.raises(InputError, match=r"labelmap\.txt: is 'dirt' value 0 or 1"):
        read_labels(tmp_path)


def test_of_two_formats_the_one_that_tells_more_is_read(tmp_path):
    dataset = read_dataset(scene(scene(tmp_path, "Pascal VOC"), "LabelMe"))
    assert dataset.format == "LabelMe"
    assert "a.xml: labels in Pascal VOC are left out" in dataset.problems[0]


def test_voc_outlines_and_coco_points_with_an_empty_box(tmp_path):
    polygon = "<polygon><x1>10</x1><y1>10</y1><x2>50</x2><y2>10</y2><x3>50</x3><y3>40</y3></polygon></object>"
    put(
        scene(tmp_path / "voc", "Pascal VOC") / "a.xml",
        SCENES["Pascal VOC"]["a.xml"].replace("</object>", polygon, 1),
    )
    assert plants_of(tmp_path / "voc").masks[0].outlines[0].tolist() == [[10, 10], [50, 10], [50, 40]]
    coco_set(tmp_path / "coco", [{"bbox": [1, 1, 9, 9]}, {"bbox": [4, 5, 0, 0], "keypoints": [4, 5, 2]}])
    assert plants_of(tmp_path / "coco").stems.tolist() == [[4, 5]]


def test_files_that_went_through_a_data_frame_or_a_spreadsheet(tmp_path):
    coco_set(
        tmp_path / "coco", [{"image_id": 1.0, "category_id": "2", "bbox": ["1", 1, 5, 5], "iscrowd": 0.0}]
    )
    assert plants_of(tmp_path / "coco").boxes.tolist() == [[1, 1, 6, 6]]
    rows = ';"10";10;50;40;0;30;25\n;;;;;;;\n;60;50;80;70;1;70;60\n'
    put(scene(tmp_path / "csv", "CropAndWeed") / "bboxes/CropOrWeed2/a.csv", rows)
    assert_scene(read_dataset(tmp_path / "csv"), "CropAndWeed")
