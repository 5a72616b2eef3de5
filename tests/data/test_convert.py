import json
import tempfile
from pathlib import Path

import numpy as np
import pytest
from data.kit import HEIGHT, WIDTH, coco_set, painted, photo_set, put, scene, soil
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO

from weedpoint.data.convert import write_dataset
from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.defaults import Target
from weedpoint.data.read import read_dataset, read_labels
from weedpoint.data.runs import from_pixels, from_runs, unpack_counts
from weedpoint.masks import Mask
from weedpoint.plants import PlantClass, Plants, Role

CLASSES = (
    PlantClass('=<bean> & "no": 1', Role.CROP),
    PlantClass("weed: 藜", Role.WEED),
    PlantClass("weedy", Role.CROP),
)
patterns = arrays(bool, st.tuples(st.integers(1, 9), st.integers(1, 9)))


@st.composite
def plant(draw):
    left, top = draw(st.integers(0, WIDTH - 20)), draw(st.integers(0, HEIGHT - 20))
    box = (left, top, left + draw(st.integers(1, 20)), top + draw(st.integers(1, 20)))
    mask = None
    if (kind := draw(st.sampled_from(["box", "polygon", "pixels"]))) == "polygon":
        mask = Mask.from_outlines([np.array([box[:2], box[2:], (box[0], box[3])], float)])
    elif kind == "pixels" and (mask := from_pixels(draw(patterns), left, top)):
        box = mask.box
    stem = (box[0] + 0.25, box[1] + 0.5) if draw(st.booleans()) else (np.nan, np.nan)
    return Plants.of(CLASSES, [box], [draw(st.integers(0, 2))], stems=[stem], masks=[mask])


@pytest.mark.parametrize("target", Target)
@settings(max_examples=20)
@given(st.lists(plant(), max_size=5), st.sampled_from(["train", "val", "test"]))
def test_what_a_format_holds_comes_back(target, parts, split):
    plants = Plants.join([Plants.of(CLASSES), *parts])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        photo = Photo(put(folder / "поле 1.PNG", soil()), WIDTH, HEIGHT, plants, split)
        written = write_dataset(Dataset(folder, CLASSES, [photo]), folder / "out", target)
        dataset = read_dataset(folder / "out")
        assert dataset.problems == [] and dataset.photos[0].path.read_bytes() == photo.path.read_bytes()
    if target in (Target.YOLO, Target.YOLO_POSE) and len(dataset.photos[0].plants) < len(plants):
        assert len(np.unique(plants.boxes, axis=0)) < len(plants)  # repeated rows count once
        return
    back, said = dataset.photos[0].plants, " ".join(written.problems)
    assert dataset.photos[0].split == split and (back.roles == plants.roles).all()
    assert target == Target.WEEDCOCO or back.names == plants.names
    np.testing.assert_allclose(back.boxes, plants.boxes, atol=0.01)
    if "stems" not in said:
        np.testing.assert_allclose(back.stems, plants.stems, atol=0.01)
    if "hold masks" not in said:
        for row, mask in enumerate(plants.masks):
            assert (painted(back, row) == painted(plants, row)).all() if mask else back.masks[row] is None
    assert "cannot hold" not in said or target in (Target.YOLO, Target.YOLO_POSE, Target.VOC)


@given(arrays(bool, st.tuples(st.integers(1, 40), st.integers(1, 40))))
def test_runs_agree_with_pycocotools(pixels):
    text = coco_mask.encode(np.asfortranarray(pixels, np.uint8))["counts"].decode()
    canvas = np.zeros_like(pixels)
    if mask := from_runs(unpack_counts(text), *pixels.shape[::-1]):
        mask.paint(canvas)
    assert (canvas == pixels).all()


@pytest.fixture
def source(tmp_path):
    return read_dataset(scene(tmp_path / "in", "COCO"))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_pycocotools_reads_our_coco(tmp_path, source):
    write_dataset(source, tmp_path / "out")
    theirs, plants = COCO(tmp_path / "out/_annotations.coco.json"), source.photos[0].plants
    rows = theirs.loadAnns(theirs.getAnnIds())
    assert [theirs.cats[row["category_id"]]["name"] for row in rows] == ["crop", "weed"]
    assert [(row["area"], row["keypoints"]) for row in rows] == [(1200, [0, 0, 0]), (400, [70, 60, 2])]
    assert all((theirs.annToMask(row) == painted(plants, index)).all() for index, row in enumerate(rows))


@pytest.mark.parametrize("target", [Target.COCO, Target.YOLO, Target.YOLO_POSE, Target.VOC])
def test_supervision_reads_what_we_write(tmp_path, source, target):
    sv = pytest.importorskip("supervision")
    out, plants = tmp_path / "out", source.photos[0].plants
    write_dataset(source, out, target)
    yolo = [str(out / name) for name in ("images/train", "labels/train", "data.yaml")]
    if target == Target.YOLO_POSE:
        (points,) = sv.KeyPointsDataset.from_yolo(*yolo).annotations.values()
        np.testing.assert_allclose(points.xy[1, 0], [70, 60], atol=0.01)
        return
    theirs = {
        Target.COCO: lambda: sv.DetectionDataset.from_coco(
            str(out), str(out / "_annotations.coco.json"), mask_rasterizer="supervision"
        ),
        Target.YOLO: lambda: sv.DetectionDataset.from_yolo(*yolo),
        Target.VOC: lambda: sv.DetectionDataset.from_pascal_voc(str(out), str(out)),
    }[target]()
    (found,) = theirs.annotations.values()
    assert [theirs.classes[index] for index in found.class_id] == plants.names
    np.testing.assert_allclose(found.xyxy, plants.boxes, atol=1)
    if target != Target.VOC:  # it also fills the pixels on an outline's far sides
        assert all(0.9 < painted(plants, row).sum() / found.mask[row].sum() <= 1 for row in (0, 1))


def test_convert_needs_no_roles_and_says_what_is_lost(tmp_path, cli):
    put(
        scene(tmp_path / "in", "CVAT") / "annotations.xml",
        (tmp_path / "in/annotations.xml").read_text().replace("crop", "beet"),
    )
    result = cli("data", "convert", "in", "--to", "voc", "--out", "out")
    assert result.code == 0 and "cannot hold masks: 2" in result.err and "cannot hold stems: 1" in result.err
    assert [kind.role for kind in read_labels(tmp_path / "out").classes] == [None, Role.WEED]


@pytest.mark.parametrize("command", [["convert", "--to", "coco"], ["split"], ["tile"]])
def test_labels_are_never_written_over(tmp_path, cli, command):
    before = {path: path.read_bytes() for path in scene(tmp_path / "in", "COCO").iterdir()}
    result = cli("data", *command, "in", "--out", "in")
    assert result.code == 2 and "already holds files" in result.err
    assert {path: path.read_bytes() for path in (tmp_path / "in").iterdir()} == before


def test_a_failed_run_leaves_nothing(tmp_path, source):
    def full_disk(photo, path):
        put(path, soil())
        raise OSError

    with pytest.raises(OSError):
        write_dataset(source, tmp_path / "out", put=full_disk)
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_namesakes_from_two_fields_are_both_kept(tmp_path):
    dataset = read_dataset(photo_set(tmp_path / "in", {"north/1.jpg": 0, "south/1.jpg": 1, "south_1.png": 2}))
    write_dataset(dataset, tmp_path / "out", Target.VOC)
    names = {photo.path.name for photo in read_dataset(tmp_path / "out").photos}
    assert names == {"north_1.jpg", "south_1.jpg", "south_1-2.png"}


def test_weedcoco_keeps_its_agcontexts(tmp_path):
    file = scene(tmp_path / "in", "COCO") / "labels.json"
    content = json.loads(file.read_text()) | {"agcontexts": [{"id": 4, "lighting": "natural"}]}
    content["images"][0]["agcontext_id"] = 4
    put(file, content)
    write_dataset(read_dataset(file), tmp_path / "out", Target.WEEDCOCO)
    assert read_dataset(tmp_path / "out").photos[0].agcontext == {"id": 0, "lighting": "natural"}


def test_regions_become_plants_but_a_whole_photos_label_does_not(tmp_path):
    coco_set(tmp_path / "in/train", [{"bbox": [1, 1, 5, 5], "iscrowd": 1}, {"bbox": [9, 9, 5, 5]}])
    coco_set(tmp_path / "in/val", [{}])
    written = write_dataset(read_dataset(tmp_path / "in"), tmp_path / "out", Target.YOLO)
    assert [len(photo.plants) for photo in read_dataset(tmp_path / "out").photos] == [2]
    assert "1 photos are left out" in written.problems[0] and "1 become single" in written.problems[1]
