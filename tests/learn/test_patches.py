from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weedpoint import Mask, PlantClass, Plants, Role
from weedpoint.data.dataset import Photo
from weedpoint.learn.course import working_scale
from weedpoint.learn.patches import collate, random_patch
from weedpoint.learn.scenes import IGNORED, UNSURE, make_scene
from weedpoint.learn.views import PATCH_PX

CLASSES = (PlantClass("crop", Role.CROP), PlantClass("weed", Role.WEED), PlantClass("unknown", Role.UNKNOWN))


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    """One blue weed, with a red dot on its stem."""
    frame = np.zeros((300, 400, 3), np.uint8)
    frame[120:180, 150:260, 0] = frame[136:144, 176:184, 2] = 255
    path = tmp_path_factory.mktemp("photo") / "weed.png"
    cv2.imwrite(str(path), frame)
    masks = [Mask.from_frame(frame[..., 0] > 0)]
    return Photo(
        path, 400, 300, Plants.of(CLASSES, [[150, 120, 260, 180]], [1], stems=[[180, 140]], masks=masks)
    )


def scene_of(photo, outlined=(Role.WEED,)):
    return make_scene(cv2.imread(str(photo.path)), photo.plants, 0.5, frozenset(outlined))


def middle(weights, stride=1):
    moments = cv2.moments(np.asarray(weights, np.float32))
    return (np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5) * stride


@given(st.integers(0, 2**32 - 1))
def test_labels_follow_the_pixels_through_any_augmentation(photo, seed):
    batch = collate([random_patch(scene_of(photo), np.random.default_rng(seed))])
    pixels, stem = batch.pixels[0].numpy(), batch.stems[0, 0].numpy()
    assert pixels.shape == (PATCH_PX, PATCH_PX, 3)
    assert middle(pixels[..., 2]) == pytest.approx(stem, abs=0.5)
    assert middle(batch.stem_heat[0], 4) == pytest.approx(stem, abs=0.1)
    left, top, width, height = cv2.boundingRect((pixels[..., 0] > 40).astype(np.uint8))
    assert batch.boxes[0, 0].tolist() == pytest.approx([left, top, left + width, top + height], abs=3)
    assert middle(batch.cover[0, ..., Role.WEED], 4) == pytest.approx(middle(pixels[..., 0] > 40), abs=1)


def test_a_weed_with_no_stem_teaches_no_aim(photo):
    stemless = replace(photo, plants=replace(photo.plants, stems=np.full((1, 2), np.nan)))
    batch = collate([random_patch(scene_of(stemless), np.random.default_rng(0))])
    assert batch.stem_heat.max() == 0
    assert batch.stem_known[batch.cover[..., Role.WEED] > 0.9].max() == 0


@pytest.mark.parametrize(
    ("kind", "outlined", "channel"), [(0, set(), Role.CROP), (0, {0}, UNSURE), (2, set(), IGNORED)]
)
def test_a_box_is_cover_only_where_nothing_of_its_role_has_an_outline(photo, kind, outlined, channel):
    boxed = replace(photo, plants=Plants.of(CLASSES, photo.plants.boxes, [kind]))
    assert np.flatnonzero(scene_of(boxed, outlined).cover.any(axis=(0, 1))).tolist() == [channel]


@pytest.mark.parametrize(("side", "scale"), [(4, 1), (30, 0.5), (120, 0.125)])
def test_the_working_scale_follows_plant_size(side, scale):
    assert working_scale(Plants.of(CLASSES, [[0, 0, side, side]], [1]), 15) == scale
