import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from weedpoint import Detector
from weedpoint.data.read import read_dataset
from weedpoint.measure.evaluation import evaluate


class Replay(Detector):
    threshold, crop_margin_px = 0.5, 0

    def __init__(self, answers):
        self.answers = iter(answers)

    def find(self, frame, zoom, min_score):
        return next(self.answers)


def test_the_labels_themselves_score_one(rendered):
    photos = read_dataset(rendered).photos
    result = evaluate(Replay(photo.plants for photo in photos), photos)
    assert [result.figures[shape]["map50_95"] for shape in ("box", "mask")] == [1, 1]
    assert result.figures["stem_aim"]["mean_error_px"] == 0
    assert result.figures["centre_aim"]["hit_rate"] < result.figures["stem_aim"]["hit_rate"]
    assert set(result.confusion) == {("crop", "crop"), ("weed", "weed")}


def test_crops_taken_for_weeds_show_in_every_figure(rendered):
    photos = read_dataset(rendered).photos
    result = evaluate(Replay(replace(p.plants, class_ids=p.plants.class_ids * 0 + 1) for p in photos), photos)
    aim, weeds = result.figures["stem_aim"], result.figures["box"]["roles"]["weed"]
    assert aim["crops_struck"] == aim["crops"] == result.confusion["crop", "weed"] > 0
    assert result.figures["box"]["roles"]["crop"]["recall"] == 0
    found = result.confusion["weed", "weed"]
    assert weeds["precision"] == pytest.approx(found / (found + aim["crops"]), abs=1e-4)


def test_a_missing_photo_is_named_and_the_rest_are_measured(cli, rendered):
    shutil.copytree(rendered / "val", "val")
    Path("val/rendered_30.jpg").unlink()
    result = cli("evaluate", "val", "--json")
    assert json.loads(result.out)["images"] == 1
    assert result.err.count("\n") == 1
    assert "rendered_30.jpg" in result.err
    written = {path.name for path in Path("weedpoint-out/evaluate").iterdir()}
    assert written == {"figures.json", "precision-recall.png", "confusion.png", "worst-1.jpg"}


def test_it_agrees_with_the_independent_scorer_on_real_photos(cli, shared):
    val = shared / "data/bean/val"
    ours = json.loads(cli("evaluate", val, "--json").out)
    assert cli("detect", val, "--coco", "found.json", "--no-overlays").code == 0
    command = [sys.executable, "-B", shared / "tools/score.py", val / "_annotations.coco.json", "found.json"]
    theirs = json.loads(subprocess.check_output(command))
    flat = ours["stem_aim"] | {
        f"{kind}_ap50_{role}": ours[shape]["roles"][role]["ap50"]
        for kind, shape in (("bbox", "box"), ("segm", "mask"))
        for role in ("crop", "weed")
    }
    assert {key: flat[key] for key in theirs} == pytest.approx(theirs, abs=0.002)
    # Floors a little under the figures in the docs, as CPUs round INT8 differently.
    assert theirs["best_f1"] > 0.66
    assert theirs["crops_struck"] <= 3
