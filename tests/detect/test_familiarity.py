import json
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import pytest

from weedpoint import Detector, Role
from weedpoint.data.convert import write_dataset
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import render_field
from weedpoint.detect.card import Card
from weedpoint.detect.familiarity import looks_of

FIELD = render_field(5, 2046, 1080)[0]
STRANGE = FIELD.copy()
STRANGE[::8], STRANGE[:, ::8] = 0, 255  # the same plants, under netting


def test_nothing_is_fired_on_in_an_unfamiliar_frame(starter):
    known, strange = starter(FIELD), starter(STRANGE)
    assert (known.unfamiliar, known.fire.any()) == (False, True)
    assert (strange.unfamiliar, strange.fire.any()) == (True, False)
    assert (strange.roles == Role.WEED).any()
    cover = strange.crop_cover
    assert cover.cells.all()
    assert (np.multiply(cover.cells.shape, cover.cell_px) >= STRANGE.shape[:2]).all()


def test_a_machine_part_or_a_blank_margin_in_view_is_no_new_scene(starter):
    barred, margined = FIELD.copy(), FIELD.copy()
    barred[:, :300], margined[400:] = STRANGE[:, :300], 90
    assert not any(starter(frame).unfamiliar for frame in (barred, margined, FIELD * 0))


@pytest.mark.parametrize("shape", [(1, 1), (2, 40), (11, 10), (17, 32), (63, 94)])
def test_each_look_is_a_mean(shape):
    pixels = np.random.default_rng(0).integers(0, 255, (shape[0] * 32, shape[1] * 32, 3), np.uint8)
    looks, counts = looks_of(np.broadcast_to(np.arange(5, dtype=np.float32), (*shape, 5)), pixels)
    np.testing.assert_allclose(looks, np.tile(np.arange(5), (len(counts), 1)), rtol=1e-5)
    assert 0 < counts.sum() <= shape[0] * shape[1]


def test_detect_says_so_and_a_copy_of_the_model_may_fire_anyway(cli):
    cv2.imwrite("net.png", STRANGE)
    said = cli("detect", "net.png").out
    assert "; 0 to fire on" in said
    assert "1 of 1 frames are unlike" in said
    assert cli("export", "starter", "--out", "bold", "--any-scene", "--threshold", 0.2).code == 0
    card = Card.read(Path("bold"))
    assert (card.scene_limit, card.threshold, card.figures) == (None, 0.2, {})
    assert Detector.load("bold")(STRANGE).fire.any()
    assert "already holds files" in cli("export", "starter", "--out", "bold").err
    assert "threshold" in cli("export", "starter", "--out", "other", "--threshold", 7).err


@pytest.mark.parametrize(
    ("model", "field"),
    [*product(["bean", "bean-fast", "lawn"], ["bean", "soy", "lawn"]), ("soy", "soy"), ("soy", "bean")],
)
def test_a_starter_tells_its_own_field_from_others(shared, model, field):
    detector, paths = Detector.load(model), sorted((shared / "data" / field / "val").glob("*.jpg"))
    verdicts = {detector(read_picture(path)).unfamiliar for path in paths[:: len(paths) // 5]}
    assert verdicts == {not model.startswith(field)}


def test_a_simulated_boom_stays_shut_on_an_unfamiliar_field(cli, shared):
    lawn = read_dataset(shared / "data/lawn/val")
    write_dataset(lawn.with_photos(lawn.photos[:4]), Path("lawn"))
    figures = json.loads(cli("simulate", "spray", "lawn", "--json").out)
    assert figures["unfamiliar_frames"] > figures["frames"] / 2
    assert figures["area_sprayed"] == 0
