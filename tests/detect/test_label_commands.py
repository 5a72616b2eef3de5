import csv
import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from weedpoint import Detector, Role
from weedpoint.data.defaults import Target
from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import render_field
from weedpoint.detect.pick import choose
from weedpoint.measure.one_to_one import one_to_one_counts, one_to_one_figures
from weedpoint.plants import PlantClass, Plants


@pytest.fixture
def photos(rendered, tmp_path):
    return shutil.copytree(rendered / "train", tmp_path / "photos", ignore=shutil.ignore_patterns("*.json"))


@pytest.mark.parametrize("target", list(Target))
def test_model_labels_keep_their_mark_and_scores_in_every_format(cli, photos, starter, target):
    assert cli("label", "auto", photos, "--out", "auto", "--to", target).code == 0
    assert cli("data", "convert", "auto", "--to", "coco", "--out", "again").code == 0
    wanted = starter(cv2.imread(str(photos / "rendered_20.jpg")))
    for folder in ("auto", "again"):
        dataset = read_dataset(Path(folder))
        assert dataset.problems == []
        assert {photo.model_made for photo in dataset.photos} == {"labels"}
        assert dataset.photos[0].plants.roles.tolist() == wanted.roles.tolist()
        assert dataset.photos[0].plants.scores == pytest.approx(wanted.scores, abs=1e-3)
    assert "a model made its labels" in cli("evaluate", "auto").err


def test_existing_labels_are_never_written_over(cli, rendered):
    folder = shutil.copytree(rendered / "val", Path("val"))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert cli("label", "auto", folder, "--out", folder).code == 2
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_picks_leave_out_copies_and_what_is_labelled(cli, photos, rendered):
    for name in ("rendered_30.jpg", "rendered_31.jpg"):
        shutil.copy(rendered / "val" / name, photos)
    shutil.copy(photos / "rendered_20.jpg", photos / "twin.jpg")
    assert (
        cli("label", "pick", photos, "--labelled", rendered / "val", "--count", 9, "--out", "next").code == 0
    )
    picked = [row["file"] for row in csv.DictReader(Path("next/picks.csv").read_text().splitlines())]
    assert sorted(picked) == ["rendered_20.jpg", "rendered_21.jpg", "rendered_22.jpg"]
    assert all(Path("next", name).is_file() for name in picked)


def test_picks_are_doubtful_first_and_then_unlike_each_other():
    looks = np.array([[0, 0], [0.01, 0], [1, 1]])
    assert choose(np.array([8, 9, 3]), looks, np.zeros(3, bool), 2) == [1, 2]


def test_green_finds_plants_in_sun_and_shadow_but_no_stones():
    frame, truth = render_field(4, 900, 600)
    frame[:, 450:] //= 2
    plants = Detector.load("green")(frame)
    fallow = Plants.of([PlantClass("any", Role.WEED)], truth.boxes, np.zeros(len(truth)))
    figures = one_to_one_figures(one_to_one_counts(fallow, plants, 0.5, frame.shape))
    made, wanted = np.zeros((2, 600, 900), bool)
    for canvas, source in ((made, plants), (wanted, truth)):
        for mask in source.masks:
            mask.paint(canvas)
    for half in (slice(450), slice(450, None)):
        assert (made & wanted)[:, half].sum() / (made | wanted)[:, half].sum() > 0.8
    assert figures["false_positive_rate"] == 0


def test_green_fires_only_if_the_rig_says_so(cli, rendered):
    cli("rig", "new", "rig.toml")
    command = ("simulate", "laser", rendered, "--model", "green", "--rig", "rig.toml", "--json")
    refused = cli(*command)
    assert (refused.code, "treat_all_green" in refused.err) == (2, True)
    lines = [
        line for line in Path("rig.toml").read_text().splitlines() if not line.startswith("treat_all_green")
    ]
    Path("rig.toml").write_text("\n".join(lines).replace("\n[crop]", "\n[crop]\ntreat_all_green = true\n", 1))
    assert json.loads(cli(*command).out)["crops_struck"] > 0


def test_one_to_one_figures_counted_on_paper():
    classes = [PlantClass("crop", Role.CROP), PlantClass("weed", Role.WEED)]
    truth = Plants.of(classes, [[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10]], [1, 1, 1])
    aims = [[2, 2], [8, 8], [25, 5], [70, 5], [45, 5]]
    found = Plants.of(classes, np.zeros((5, 4)), [1] * 5, stems=aims, fire=[1, 1, 1, 1, 0])
    figures = one_to_one_figures(one_to_one_counts(truth, found, 0.5, (10, 80)))
    assert list(figures.values()) == [0.5, 0.6667, 0.5714, 0.25, 0.25, None]
