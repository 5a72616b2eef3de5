import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from weedpoint import Detector, InputError, PlantClass, Plants, Role
from weedpoint.data.convert import write_dataset
from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.detect.card import Card
from weedpoint.detect.green import Greens
from weedpoint.detect.models import STARTER
from weedpoint.learn.course import Course
from weedpoint.learn.crop_first import learn_greens
from weedpoint.learn.inherit import starting_net
from weedpoint.learn.scenes import IGNORED, make_scene
from weedpoint.learn.settings import TeacherSettings
from weedpoint.learn.teacher import TeacherLesson


def teacher_lesson(rendered, **settings):
    photos = sorted((rendered / "train").glob("*.jpg"))
    course = Course(read_dataset(rendered), unlabelled=photos)
    course.scale = 0.5
    card = Card.read(STARTER).model_copy(update={"classes": {"crop": "crop", "weed": "weed"}})
    return TeacherLesson(course, starting_net(STARTER, card, course), TeacherSettings(**settings), card)


@pytest.mark.parametrize("strong_view", ["student", "teacher"])
def test_the_teachers_stems_land_on_green_in_the_students_view(rendered, strong_view):
    batch = teacher_lesson(rendered, strong_view=strong_view).next_batch(np.random.default_rng(0), 0.9)
    on_green = []
    for pixels, stems, roles in list(zip(batch.pixels.int(), batch.stems, batch.roles, strict=True))[4:]:
        x, y = stems[(roles == Role.WEED) & ((stems > 0) & (stems < 320)).all(1)].int().T
        on_green += (pixels[y, x, 1] > pixels[y, x, 2]).tolist()
    assert len(on_green) > 8
    assert np.mean(on_green) > 0.85


@pytest.mark.parametrize("gate", [{"least_confidence": 0.999}, {"least_similarity": 0.9999}])
def test_what_fails_a_gate_is_neither_weed_nor_soil(rendered, gate):
    batch = teacher_lesson(rendered, **gate).next_batch(np.random.default_rng(0), 0.9)
    assert not (batch.roles[4:] == Role.WEED).any()
    green = (batch.pixels[4:, 2::4, 2::4, 1].int() - batch.pixels[4:, 2::4, 2::4, 2]) > 25
    claimed = batch.cover[4:, ..., IGNORED] + batch.cover[4:, ..., Role.CROP]
    assert (claimed[green] > 0.3).float().mean() > 0.75


def test_the_teacher_follows_the_student_by_a_tenth(rendered):
    lesson = teacher_lesson(rendered)
    before = lesson.teacher.head.fine.bias.clone()
    lesson.net.head.fine.bias.data += 1
    lesson.next_batch(np.random.default_rng(0), 0)
    torch.testing.assert_close(lesson.teacher.head.fine.bias, before + 0.1)


def test_held_out_photos_among_the_unlabelled_are_left_out(rendered, tmp_path):
    copy = shutil.copyfile(rendered / "val/rendered_30.jpg", tmp_path / "renamed.jpg")
    other = rendered / "train/rendered_20.jpg"
    assert Course(read_dataset(rendered), unlabelled=[copy, other]).unlabelled == [other]


def test_fine_tuning_keeps_the_weights_of_shared_classes():
    card = Card.read(STARTER)
    parent = starting_net(STARTER, card, None).head.plants8[1].weight
    others = card.model_copy(update={"classes": {"beet": "crop", card.plant_classes[-1].name: "weed"}})
    child = starting_net(STARTER, others, None).head.plants8[1].weight
    assert torch.equal(child[:8], parent[:8])
    assert torch.equal(child[9], parent[-1])
    assert not any(torch.equal(child[8], row) for row in parent)


def test_fine_tuning_with_model_labels_and_unlabelled_photos(cli, rendered):
    assert cli("label", "auto", rendered / "train", "--out", "auto", "--to", "labelme").code == 0
    assert "--also" in cli("train", "auto", "--out", "model").err
    options = ("--from", "starter", "--also", "auto", "--unlabelled", rendered / "train", "--epochs", 10)
    assert cli("train", rendered, "--out", "model", *options).code == 0
    card = Card.read(Path("model"))
    assert (card.training["model_labelled_photos"], card.training["unlabelled_photos"]) == (3, 3)
    assert card.training["held_out_photos"] == 2
    assert card.figures["stem_aim"]["best_f1"] > 0.6
    assert "Fine-tuned from" in card.credit


@pytest.mark.parametrize("recipe", ["crop-first", "crop-first-one-pass"])
def test_crop_first_finds_weeds_that_nobody_labelled(cli, rendered, recipe):
    dataset = read_dataset(rendered)
    crops = [replace(photo, plants=photo.plants[photo.plants.roles == Role.CROP]) for photo in dataset.photos]
    write_dataset(dataset.with_photos(crops), Path("crops"))
    assert (
        cli("train", "crops", "--out", "model", "--recipe", recipe, "--from", "starter", "--epochs", 40).code
        == 0
    )
    assert Path("model/segmenter.onnx").exists() == (recipe == "crop-first")
    figures = json.loads(cli("evaluate", rendered, "--model", "model", "--json").out)["one_to_one"]
    assert figures["f1"] > 0.5
    assert figures["crop_miou"] > 0.7
    detector = Detector.load("model")
    assert detector.takes_all_green
    assert len(detector(np.zeros((50, 70, 3), np.uint8))) == 0


def test_greens_are_learned_from_the_crop_and_hold_in_shadow_among_stones():
    frame = np.full((120, 200, 3), (70, 100, 130), np.uint8)
    frame[:, 150:] = (200, 215, 205)  # greenish stone
    frame[20:80, 20:80] = (150, 140, 40)  # a blue-green crop, which the usual limits miss
    labels = Plants.of([PlantClass("kale", Role.CROP)], [[20, 20, 80, 80]], [0])
    greens = learn_greens([make_scene(frame, labels, 1, frozenset())])
    assert not Greens().pixels(frame)[50, 50]
    for light in (frame, frame // 2):
        assert [bool(greens.pixels(light)[50, x]) for x in (50, 110, 170)] == [True, False, False]


def test_sam_outlines_boxes_and_its_masks_are_never_measured_on(cli, rendered):
    dataset = read_dataset(rendered / "val")
    photo = dataset.photos[0]
    boxed = replace(photo.plants, masks=[photo.plants.masks[0]] + [None] * (len(photo.plants) - 1))
    write_dataset(dataset.with_photos([replace(photo, plants=boxed)]), Path("boxes"))
    assert cli("label", "masks", "boxes", "--out", "masks").code == 0
    result = read_dataset(Path("masks"))
    made, wanted = np.zeros((2, *read_picture(photo.path).shape[:2]), bool)
    for mask, true_mask in zip(result.photos[0].plants.masks, photo.plants.masks, strict=True):
        mask.paint(made)
        true_mask.paint(wanted)
    assert (made & wanted).sum() / (made | wanted).sum() > 0.8
    assert np.array_equal(result.photos[0].plants.masks[0].pixels, photo.plants.masks[0].pixels)
    assert set(result.for_testing()[0].plants.masks) == {None}


def test_a_class_with_two_roles_is_refused(rendered):
    dataset = read_dataset(rendered)
    with pytest.raises(InputError, match="one role"):
        Course(dataset, also=read_dataset(rendered / "train", crop=["weed"]).photos)
