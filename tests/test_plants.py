import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools import mask as coco_mask

from weedpoint import Mask, PlantClass, Plants, Role
from weedpoint.data.coco_writer import run_lengths
from weedpoint.files import replacing, spreadsheet_text

CLASSES = (PlantClass("bean", Role.CROP), PlantClass("dock", Role.WEED), PlantClass("thing"))
seeds = st.integers(0, 2**32 - 1)


def three():
    boxes = [[0, 0, 10, 10], [20, 0, 30, 4], [5, 5, 7, 9]]
    masks = [Mask(0, 0, np.eye(10, dtype=bool)), None, None]
    return Plants.of(CLASSES, boxes, [0, 1, 2], stems=[[1, 2], [np.nan, np.nan], [6, 6]], masks=masks)


def test_a_class_without_a_role_is_unknown():
    assert three().roles.tolist() == [Role.CROP, Role.WEED, Role.UNKNOWN]


def test_aim_falls_back_to_the_box_centre():
    assert three().aims.tolist() == [[1, 2], [25, 2], [6, 6]]


def test_slicing_keeps_rows_together():
    plants = three()[np.array([2, 0])]
    assert plants.names == ["thing", "bean"]
    assert plants.masks[0] is None
    assert plants.masks[1].contains(3.5, 3.5)
    assert len(three()[three().scores > 2]) == 0


def test_rows_of_unequal_length_are_refused():
    with pytest.raises(ValueError, match="one row a plant"):
        Plants.of(CLASSES, [[0, 0, 1, 1]], [0, 1])


@given(seeds)
def test_outlines_fill_the_same_pixels_as_coco(seed):
    rng = np.random.default_rng(seed)
    outlines = [rng.integers(0, 50, (rng.integers(3, 8), 2)).astype(float) for _ in range(rng.integers(1, 3))]
    canvas = np.zeros((50, 60), bool)
    Mask.from_outlines(outlines).paint(canvas)
    wanted = coco_mask.decode(
        coco_mask.merge(coco_mask.frPyObjects([o.ravel().tolist() for o in outlines], 50, 60))
    )
    assert np.array_equal(canvas, wanted)


@given(seeds)
def test_run_lengths_decode_to_the_mask(seed):
    rng = np.random.default_rng(seed)
    mask = Mask(*rng.integers(0, 4, 2).tolist(), rng.random(rng.integers(0, 9, 2)) < rng.random())
    canvas = np.zeros((7, 8), bool)
    mask.paint(canvas)
    assert np.array_equal(coco_mask.decode(run_lengths(mask, 8, 7)), canvas)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "labels.json"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("labels.json", "old")]


def test_formulas_stay_text():
    assert [spreadsheet_text(text) for text in ("=1+1", "@a", "dock")] == ["'=1+1", "'@a", "dock"]
