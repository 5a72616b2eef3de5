import csv
import json
import shutil
from pathlib import Path

import cv2
import pytest

from weedpoint.data.read import read_dataset
from weedpoint.detect.card import Card
from weedpoint.detect.spread import packed
from weedpoint.learn import trainer
from weedpoint.study import run as runs
from weedpoint.study.photos import Photos
from weedpoint.study.plan import Setup


@pytest.fixture
def no_training(monkeypatch):
    monkeypatch.setattr(runs, "train", lambda *args, **keys: pytest.fail("it trained"))


def test_each_variant_trains_on_its_share_of_the_labels(tiny):
    two_steps, teacher = (tiny.out / run.place for run in tiny.grid.runs)
    keys = ("photos", "model_labelled_photos", "unlabelled_photos")
    models = (two_steps / "first-model", two_steps / "model", teacher / "model")
    counts = [[Card.read(model).training[key] for key in keys] for model in models]
    assert counts == [[2, 0, 0], [3, 1, 0], [2, 0, 1]]


def test_a_finished_study_is_reported_offline_with_users_text_as_text(cli, tiny, no_training):
    shutil.copytree(tiny.out, "out")
    result = cli("study", *tiny.arguments, "--out", "out")
    assert (result.code, "2 of 2 runs done" in result.err, "too small" in result.out) == (0, True, True)
    page = Path("out/report.html").read_text()
    assert "&lt;i&gt;two steps" in page
    assert not any(text in page for text in ("<i>", "<b>", "http", "<script"))
    assert page.count("<img") == 4  # the replicates, the curves, and a heat map for each variant
    rows = list(csv.DictReader(Path("out/variants.csv").read_text().splitlines()))
    assert [row["variant"] for row in rows] == ["'=1+1 <i>two steps</i>", "teacher"]
    first = json.loads(Path("out/results.json").read_text())["variants"][0]
    assert 0.8 < 4 * first["parameters"] / (1e6 * first["size_mb"]) < 1.1
    assert min(first["gflops"], first["latency_ms"]) > 0
    assert len(Path("out/replicates.csv").read_text().splitlines()) == 1 + 2 * 2


def test_ctrl_c_stops_cleanly_and_the_same_command_goes_on_to_the_same_model(cli, tiny, monkeypatch):
    shutil.copytree(tiny.out, "out")
    place = tiny.grid.runs[0].place
    shutil.rmtree(Path("out", place, "model"))
    steps, step = [], trainer.Trainer._step

    def interrupted(self, done):
        steps.append(self.steps)
        if len(steps) == 3:
            raise KeyboardInterrupt
        return step(self, done)

    monkeypatch.setattr(trainer, "CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(trainer.Trainer, "_step", interrupted)
    stopped = cli("study", *tiny.arguments, "--out", "out")
    assert (stopped.code, "Stopped with 1 of 2 runs done" in stopped.err) == (130, True)
    assert cli("study", *tiny.arguments, "--out", "out").code == 0
    assert steps == [0, 1, 2, 2]
    whole, resumed = packed(tiny.out / place), packed(Path("out", place))
    assert all(whole[name] == resumed[name] for name in ("model/weights.safetensors", "outcome.json"))


@pytest.mark.parametrize("change", ["steps", "variants", "photos"])
def test_a_changed_study_is_not_mixed_with_the_old(cli, tiny, rendered, change, no_training):
    before = packed(shutil.copytree(tiny.out, Path("out")))
    Path("my.toml").write_text(tiny.file.read_text().replace("0.6", "0.5" if change == "variants" else "0.6"))
    shutil.copytree(rendered, "data")
    if change == "photos":
        cv2.imwrite("data/val/rendered_30.jpg", cv2.imread("data/val/rendered_30.jpg") // 2)
    result = cli("study", "my.toml", "data", "--out", "out", "--steps", 4 if change == "steps" else 3)
    assert (result.code, f"with other {change}" in result.err) == (2, True)
    assert packed(Path("out")) == before


def test_a_folder_that_is_in_use_or_holds_other_files_is_refused(cli, tiny, rendered, no_training):
    with tiny.grid.claimed():
        assert "another study is running" in cli("study", *tiny.arguments, "--out", tiny.out).err
    assert "already holds files" in cli("study", *tiny.arguments, "--out", rendered).err


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("folds = 3\n[factors]\nsize = ['nano', 'small']", "cannot fill 3 folds"),
        ("[factors]\nlabelled_share = [1, 0.99]", "too few"),
        ("[factors]\nneck.kind = ['pan', 'fan']", "'fan' is not one of"),
        ("measures = ['stem_f1']\n[factors]\nsize = ['nano', 'small']", "stem_f1 needs labels with stems"),
        ("[factors]\nhead.masks = [false, true]", "head.masks needs labels with outlines"),
    ],
)
def test_what_the_photos_cannot_serve_is_refused_before_training(cli, rendered, lines, cause, no_training):
    assert cli("data", "convert", rendered, "--to", "voc", "--out", "boxes").code == 0
    Path("my.toml").write_text(f"version = 1\ndataset = 'boxes'\n{lines}")
    result = cli("study", "my.toml")
    assert (result.code, result.err.count("\n"), cause in result.err) == (2, 1, True), result.err
    assert not Path("weedpoint-out").exists()


def test_no_measured_photo_is_trained_on_and_a_test_split_is_measured_on(rendered, tmp_path):
    shutil.copytree(rendered, tmp_path / "data")
    shutil.move(tmp_path / "data/val", tmp_path / "data/test")
    photos = Photos.of(read_dataset(tmp_path / "data"), None)
    assert {photo.path.parent.name for photo in photos.measured} == {"test"}
    assert len({photo.path for photo in photos.all}) == len(photos.all) == 5


def test_a_smaller_share_lies_within_a_larger(tiny):
    photos = Photos(tiny.grid.photos.dataset, list(range(24)), [], [])
    (few, rest), (more, _) = (photos.shares(Setup(manual_to_automatic=r), 1) for r in ("4:8", "10:2"))
    assert (len(few), len(more), sorted(few + rest)) == (8, 20, list(range(24)))
    assert set(few) < set(more)
    assert photos.shares(Setup(manual_to_automatic="4:8"), 2)[0] != few
