import copy
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from weedpoint import Detector, InputError, Plants
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.detect.card import Card
from weedpoint.detect.models import STARTER
from weedpoint.detect.network import NetworkDetector, network_input
from weedpoint.detect.recipe import Recipe
from weedpoint.learn import trainer as trainer_module
from weedpoint.learn.course import Course
from weedpoint.learn.finish import choose_precision
from weedpoint.learn.lessons import PlantLesson
from weedpoint.learn.nets.plant_net import PlantNet, load_net
from weedpoint.learn.operating_point import safest_good
from weedpoint.learn.settings import TrainingSettings
from weedpoint.learn.train import train
from weedpoint.learn.trainer import Trainer

BRIEF = TrainingSettings(epochs=4, pretrained=False)


def relabelled(dataset, change):
    return replace(dataset, photos=[replace(photo, plants=change(photo.plants)) for photo in dataset.photos])


def test_the_command_ends_with_a_model_that_finds_plants(cli, rendered):
    result = cli("train", rendered, "--out", "model", "--epochs", 120, "--mm-per-px", 0.5)
    assert result.code == 0
    card = json.loads(Path("model/card.json").read_text())
    files = {"card.json", "curves.png", "weights.safetensors", "model.onnx", "scenes.npy"}
    files |= {"int8.xml", "int8.bin"} if card["precision"] == "int8" else set()
    assert {path.name for path in Path("model").iterdir()} == files
    assert (card["classes"], card["mm_per_px"]) == ({"crop": "crop", "weed": "weed"}, 0.5)
    figures = json.loads(cli("evaluate", rendered, "--model", "model", "--json").out)
    assert figures == card["figures"]
    assert figures["stem_aim"]["best_f1"] > 0.3
    assert "finished model" in cli("train", rendered, "--out", "model").err


def test_boxes_alone_give_a_model_that_says_its_aim_is_an_estimate(rendered, tmp_path):
    boxes = relabelled(read_dataset(rendered), lambda p: Plants.of(p.classes, p.boxes, p.class_ids))
    card = train(boxes, tmp_path, BRIEF)
    assert (card.learned_stems, card.learned_masks) == (False, False)
    detector = Detector.load(tmp_path, min_score=0.001)
    plants = detector(read_picture(boxes.photos[0].path))
    assert len(plants) > 0
    assert set(plants.masks) == {None}
    assert "estimates" in detector.cautions()[0]


def test_a_killed_run_resumes_to_the_same_weights(rendered, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer_module, "CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(trainer_module, "draw_curves", lambda *_: None)
    course = Course(read_dataset(rendered))

    def kill(done, text):
        if done > 0.6:
            raise KeyboardInterrupt

    def trainer_in(name, settings=BRIEF):
        torch.manual_seed(0)
        return Trainer(
            PlantLesson(course, PlantNet(Recipe(), 2, pretrained=False)), settings, tmp_path / name
        )

    with pytest.raises(KeyboardInterrupt):
        trainer_in("killed").run(np.inf, kill)
    with pytest.raises(InputError, match="other settings"):
        trainer_in("killed", BRIEF.model_copy(update={"seed": 1}))
    resumed, straight = trainer_in("killed"), trainer_in("straight")
    assert resumed.steps == 2
    for trainer in (resumed, straight):
        trainer.run(np.inf, lambda *_: None)
    torch.testing.assert_close(resumed.net.state_dict(), straight.net.state_dict(), rtol=0, atol=0)


def test_fixed_norms_hold_while_the_weights_learn_and_across_a_resume(rendered, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer_module, "CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(trainer_module, "FIXED_NORMS_SHARE", 0.75)
    monkeypatch.setattr(trainer_module, "draw_curves", lambda *_: None)
    course, states = Course(read_dataset(rendered)), []

    def note(done, text):
        states.append(copy.deepcopy(net.state_dict()))
        if len(states) == 3:
            raise KeyboardInterrupt

    for _ in ("killed", "resumed"):
        net = PlantNet(Recipe().switched({"backbone.kind": "c2f"}), 2, pretrained=False)
        with suppress(KeyboardInterrupt):
            Trainer(PlantLesson(course, net), BRIEF, tmp_path).run(np.inf, note)
    free, fixed, last = states[0], states[1], net.state_dict()
    statistics = [key for key in last if "running_" in key]
    assert not any(torch.equal(free[key], fixed[key]) for key in statistics)
    assert all(torch.equal(fixed[key], last[key]) for key in statistics)
    assert not torch.equal(fixed["head.fine.weight"], last["head.fine.weight"])


def test_held_out_photos_are_never_trained_on(rendered):
    for source in (rendered, rendered / "train"):
        course = Course(read_dataset(source))
        trained, held_out = ({photo.path for photo in photos} for photos in (course.photos, course.held_out))
        assert held_out
        assert not trained & held_out
        assert {path.parent.name for path in trained} == {"train"}


def test_every_kind_of_label_teaches_what_it_can(rendered):
    def half_boxes(plants):
        bare = np.arange(len(plants)) % 2 == 0
        masks = [None if drop else mask for drop, mask in zip(bare, plants.masks, strict=True)]
        return replace(plants, masks=masks, stems=np.where(bare[:, None], np.nan, plants.stems))

    lesson = PlantLesson(Course(relabelled(read_dataset(rendered), half_boxes)), PlantNet(Recipe(), 2, False))
    batch = lesson.labelled_batch(np.random.default_rng(0))
    maps = lesson.net(batch.pixels.permute(0, 3, 1, 2).float())
    assert all(0 < value < np.inf for value in lesson.losses(maps, batch).values())
    nothing = {name: getattr(batch, name) * 0 for name in ("cover", "stem_heat", "plant_shares")}
    soil = lesson.losses(
        maps, replace(batch, roles=batch.roles * 0 - 1, owners=batch.owners * 0 - 1, **nothing)
    )
    assert {name for name, value in soil.items() if value != 0} == {"cover", "heat", "presence"}


def test_the_starters_weights_and_onnx_are_one_network(rendered):
    card = Card.read(STARTER)
    net = load_net(STARTER)
    pixels = network_input(read_picture(rendered / "val/rendered_30.jpg"), card.scale)
    exported = NetworkDetector(STARTER, card.model_copy(update={"precision": "float"})).engine(pixels)
    with torch.no_grad():
        for ours, theirs in zip(
            net(torch.from_numpy(pixels)[None].permute(0, 3, 1, 2).float()), exported, strict=False
        ):
            assert np.abs(ours[0].permute(1, 2, 0).numpy() - theirs).mean() < 1e-3


@pytest.mark.parametrize(("loss", "gain", "kept"), [(0.005, 2, "int8"), (0.6, 2, "float"), (0, 0.8, "float")])
def test_int8_is_kept_only_if_as_good_and_faster(loss, gain, kept):
    assert choose_precision(loss, gain) == kept


def test_the_keep_out_is_a_step_stricter_than_the_first_that_strikes_nothing():
    steps = np.add.outer(np.arange(6), np.arange(6))
    assert sum(safest_good(0.7 - 0.01 * steps, np.where(steps < 4, 0.03, 0))) == 5
