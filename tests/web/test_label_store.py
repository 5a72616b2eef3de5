"""The store behind the Review page."""

import json

import numpy as np
import pytest
from web.kit import label_set

from weedpoint import Detector, Role
from weedpoint.data.edits import Accept, Add, Change, Delete
from weedpoint.data.read import read_dataset
from weedpoint.data.review import Review
from weedpoint.detect.detector import LOW_SCORE
from weedpoint.detect.pick import pick_photos
from weedpoint.detect.review_set import copy_for_review, label_for_review
from weedpoint.errors import InputError

NAME = "photo0.jpg"


@pytest.fixture
def review(tmp_path):
    return Review(label_set(tmp_path, plants=4, photos=2, size=(320, 200)))


def do(review, *edits):
    for edit in edits:
        review.apply(NAME, review.page(NAME).revision, edit)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_command_reads_the_edits(review):
    review.add_class("beet", Role.CROP)
    do(
        review,
        Delete(row=1),
        Change(row=0, name="beet", stem=(5, 150)),
        Change(row=1, box=(500, 90, 150, 10), stem="none"),
        Add(name="weed", box=(10, 100, 30, 130), stem=(20, 110)),
    )
    dataset = read_dataset(review.folder)
    edited, other = (photo.plants for photo in dataset.photos)
    assert edited.names == ["beet", "weed", "weed", "weed"] and edited.roles[0] == Role.CROP
    assert edited.boxes.tolist()[1:] == [[150, 10, 320, 90], [200, 20, 240, 60], [10, 100, 30, 130]]
    np.testing.assert_array_equal(edited.stems, [(5, 150), (np.nan, np.nan), (220, 40), (20, 110)])
    assert [bool(mask) for mask in edited.masks] == [True, False, True, False]
    assert edited.scores.tolist() == [1, 1, 0.3, 1] and other.scores.tolist() == [0.9, 0.7, 0.5, 0.3]
    assert Review(review.folder).page(NAME).photo.plants.names == edited.names


def test_only_accepted_photos_are_measured_on_and_never_their_masks(review):
    do(review, Change(row=0))
    assert review.checked() == [False, False]
    do(review, Accept())
    (photo,) = read_dataset(review.folder).for_testing()
    assert photo.path.name == NAME and not any(photo.plants.masks) and review.checked() == [True, False]


def test_undo_and_redo_restore_the_files(review):
    before = read_dataset(review.folder).photos[0], (review.folder / "photo0.json").read_bytes()
    do(review, *[Delete(row=0)] * 4, Accept())
    after = files(review.folder)
    assert len(read_dataset(review.folder).for_testing()[0].plants) == 0
    do(review, *["undo"] * 6)
    photo = read_dataset(review.folder).photos[0]
    assert (review.folder / "photo0.json").read_bytes() == before[1] and photo.model_made == "labels"
    assert photo.plants.scores.tolist() == before[0].plants.scores.tolist()
    do(review, *["redo"] * 6)
    assert files(review.folder) == after


@pytest.mark.parametrize(
    "edit", [Delete(row=4), Change(row=0, name="beet"), Add(name="weed", box=(400, 0, 500, 50))]
)
def test_a_bad_edit_changes_nothing(review, edit):
    before = files(review.folder)
    with pytest.raises(InputError, match=NAME):
        do(review, edit)
    assert files(review.folder) == before and len(review.page(NAME).photo.plants) == 4


def test_another_programs_changes_are_not_written_over(review):
    revision, file = review.page(NAME).revision, review.folder / "photo0.json"
    content = json.loads(file.read_text())
    file.write_text(json.dumps(content | {"shapes": content["shapes"][:2]}))
    with pytest.raises(InputError, match="changed elsewhere"):
        review.apply(NAME, revision, Delete(row=0))
    assert len(review.page(NAME).photo.plants) == 1

    line = {"label": "row", "shape_type": "line", "points": [[0, 0], [9, 9]]}
    file.write_text(json.dumps(content | {"shapes": [*content["shapes"], line]}))
    with pytest.raises(InputError, match="neither a plant nor a stem"):
        do(review, Delete(row=0))


@pytest.mark.parametrize("name", ["", "Weed", "stem", "x" * 61])
def test_a_class_needs_a_name_of_its_own(review, name):
    with pytest.raises(InputError, match="class"):
        review.add_class(name, Role.WEED)


def test_a_users_own_labels_are_only_copied(rendered, tmp_path):
    before = files(rendered)
    with pytest.raises(InputError, match="not made for review"):
        Review(rendered)
    copy_for_review(read_dataset(rendered), tmp_path / "copy")
    review = Review(tmp_path / "copy")
    name = next(iter(review.photos))
    review.apply(name, review.page(name).revision, Delete(row=0))
    counts = [len(read_dataset(folder).all_plants()) for folder in (rendered, review.folder)]
    assert counts[0] - counts[1] == 1 and files(rendered) == before and review.checked() == [True] * 5


def test_the_most_useful_photos_come_first(rendered, tmp_path):
    detector = Detector.load(min_score=LOW_SCORE)
    assert label_for_review(detector, rendered / "train", tmp_path / "set") == []
    picks, _ = pick_photos(detector, sorted((rendered / "train").glob("*.jpg")), 3)
    assert list(Review(tmp_path / "set").photos) == [pick.path.name for pick in picks]
