import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from weedpoint import Detector, InputError, PlantClass, Plants, Role
from weedpoint.data.render.field import render_field
from weedpoint.detect import tiles
from weedpoint.detect.models import STARTER
from weedpoint.measure.shots import judge_shots


@pytest.fixture(scope="module")
def scene():
    return render_field(7, 1400, 900)


def assert_good_shots(truth, points):
    outcome = judge_shots(truth, points)
    assert outcome.hits.sum() >= 0.6 * (truth.has_stem & (truth.roles == Role.WEED)).sum()
    assert outcome.hits.sum() >= 0.85 * outcome.counted.sum()
    assert outcome.crops_struck == 0


def test_the_starter_hits_stems_and_spares_crops(starter, scene):
    frame, truth = scene
    plants = starter(frame)
    assert_good_shots(truth, plants.stems[plants.fire])
    assert (plants.scores >= starter.threshold).all()
    assert (plants.roles[plants.fire] == Role.WEED).all()


def test_masks_lie_on_the_plants_and_within_their_boxes(starter, scene):
    frame, truth = scene
    plants = starter(frame)
    found, wanted = np.zeros((2, *frame.shape[:2]), bool)
    for mask, box in zip(plants.masks, plants.boxes.round(), strict=True):
        mask.paint(found)
        assert (mask.left, mask.top) == tuple(box[:2])
        assert np.asarray(mask).shape == (box[3] - box[1], box[2] - box[0])
    for mask in truth.masks:
        mask.paint(wanted)
    assert (found & wanted).sum() / (found | wanted).sum() > 0.65


def test_a_low_floor_adds_plants_but_no_shots(starter, scene):
    sure, every = starter(scene[0]), Detector.load(min_score=0.05)(scene[0])
    assert len(every) > len(sure)
    assert np.array_equal(every.stems[every.fire], sure.stems[sure.fire])


@pytest.mark.parametrize("zoom", [0.6, 2.3])
def test_another_camera_scale_gives_results_in_its_own_pixels(starter, scene, zoom):
    frame, truth = scene
    plants = starter(
        cv2.resize(frame, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), starter.mm_per_px / zoom
    )
    assert_good_shots(truth, plants.stems[plants.fire] / zoom)


def doubles(plants):
    return np.triu(np.linalg.norm(plants.centres[:, None] - plants.centres, axis=2) < 8, 1).sum()


def test_tiles_give_the_plants_of_the_whole_frame_with_no_doubles(starter, scene, monkeypatch):
    frame = np.tile(scene[0], (2, 2, 1))
    monkeypatch.setattr(tiles, "TILE_PX", 2048)
    whole = starter(frame)
    monkeypatch.setattr(tiles, "TILE_PX", 640)
    tiled = starter(frame)
    gaps = np.linalg.norm(whole.centres[:, None] - tiled.centres, axis=2)
    assert doubles(tiled) <= doubles(whole) + 1  # a seedling can lie at the middle of a larger plant
    assert min((gaps.min(axis=axis) < 4).mean() for axis in (0, 1)) > 0.95
    assert (whole.crop_cover.cells == tiled.crop_cover.cells).mean() > 0.99


@pytest.mark.parametrize("shape", [(1, 1), (2, 2), (3, 700), (33, 31), (500, 500)])
def test_bare_frames_of_any_shape_have_no_plants(starter, shape):
    plants = starter(np.full((*shape, 3), 90, np.uint8))
    assert (plants.boxes.shape, plants.stems.shape, list(plants.masks)) == ((0, 4), (0, 2), [])


@pytest.mark.parametrize(
    "frame", [None, np.zeros((9, 9), np.uint8), np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8)]
)
def test_what_is_no_frame_is_refused(starter, frame):
    with pytest.raises(InputError, match="uint8"):
        starter(frame)


def test_a_wild_scale_is_refused(starter, scene):
    with pytest.raises(InputError, match="mm per pixel"):
        starter(scene[0], 500)


def test_only_sure_weeds_clear_of_crop_are_fired_on():
    class Fixed(Detector):
        classes = (PlantClass("bean", Role.CROP), PlantClass("dock", Role.WEED), PlantClass("thing"))
        threshold, crop_margin_px, mm_per_px = 0.5, 10, 1.0

        def find(self, frame, zoom, min_score):
            boxes = [[0, 0, 20, 20], [24, 0, 32, 8], [32, 0, 40, 8], [60, 0, 68, 8], [90, 90, 98, 98]]
            return Plants.of(self.classes, boxes, [0, 1, 1, 1, 2], scores=[1, 1, 1, 0.4, 1])

    frame = np.zeros((100, 100, 3), np.uint8)
    assert Fixed()(frame).fire.tolist() == [False, False, True, False, False]
    assert not Fixed()(frame, mm_per_px=0.5).fire.any()  # the same margin is twice as many pixels


def edit_card(folder, **changes):
    card = folder / "card.json"
    card.write_text(json.dumps(json.loads(card.read_text()) | changes))


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda folder: (folder / "int8.bin").write_bytes(b"cut"), r"int8.bin: .*copy the model again"),
        (lambda folder: (folder / "int8.xml").unlink(), "int8.xml: missing"),
        (lambda folder: (folder / "card.json").write_text('{"vers'), "card.json: Invalid JSON"),
        (lambda folder: (folder / "card.json").unlink(), "has no card.json"),
        (lambda folder: edit_card(folder, version=2), "upgrade Weedpoint"),
        (lambda folder: edit_card(folder, treshold=0.5), "card.json: treshold"),
        (lambda folder: edit_card(folder, crop_margin_px=-1), "card.json: crop_margin_px"),
        (lambda folder: edit_card(folder, classes={"weed": "weed"}), "card.json: .*classes"),
    ],
)
def test_a_broken_model_gets_one_line(tmp_path, harm, message):
    folder = shutil.copytree(STARTER, tmp_path / "model")
    harm(folder)
    with pytest.raises(InputError, match=message) as caught:
        Detector.load(folder)
    assert "\n" not in str(caught.value)


def test_a_missing_runtime_names_the_cure(monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    with pytest.raises(InputError, match="pip install openvino"):
        Detector.load()


def test_detecting_imports_no_torch_and_turns_telemetry_off():
    code = (
        "import os, sys; os.environ.pop('OPENVINO_TELEMETRY_OPTOUT', None); import weedpoint.cli.main; "
        "assert 'openvino' not in sys.modules; weedpoint.Detector.load(); "
        "print('torch' in sys.modules, os.environ['OPENVINO_TELEMETRY_OPTOUT'])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False 1\n"


def test_threads_that_share_a_detector_each_get_their_own_frames_plants():
    detector, frames = Detector.load(), [render_field(seed, 640, 480)[0] for seed in range(3)]
    alone = [detector(frame) for frame in frames]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(detector, frames * 20))
    for index, plants in enumerate(together):
        np.testing.assert_array_equal(plants.stems, alone[index % 3].stems)
    assert detector.frames == 63
