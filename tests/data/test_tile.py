import numpy as np
from data.kit import coco_set, painted
from hypothesis import given
from hypothesis import strategies as st

from weedpoint.data.pictures import read_picture
from weedpoint.data.read import read_dataset
from weedpoint.data.tile import tile_starts


@given(st.integers(1, 3000), st.integers(32, 700), st.integers(0, 24))
def test_tiles_cover_the_photo_and_none_is_a_sliver(length, size, overlap):
    starts = tile_starts(length, size, overlap)
    assert starts[0] == 0 and starts[-1] == max(length - size, 0)
    assert all(0 < step <= size - overlap for step in np.diff(starts))


def test_a_plant_on_a_seam_is_one_plant_and_loses_no_pixel(tmp_path, cli):
    weed = {"segmentation": [[30, 10, 70, 10, 70, 30, 30, 30]], "keypoints": [60, 20, 2]}
    crop = {"category_id": 1, "segmentation": [[52, 2, 58, 2, 58, 8, 52, 8]]}
    source = read_dataset(coco_set(tmp_path / "in", [weed, crop], size=(100, 50))).photos[0]
    assert cli("data", "tile", "in", "--out", "out", "--size-px", 50, "--overlap-px", 0).code == 0
    left, right = read_dataset(tmp_path / "out").photos
    assert (left.plants.crowds.tolist(), right.plants.crowds.tolist()) == ([True], [False, False])
    assert not left.plants.has_stem.any() and right.plants.stems[0].tolist() == [10, 20]
    assert right.plants.boxes.tolist() == [[0, 10, 20, 30], [2, 2, 8, 8]]
    pieces = np.hstack([painted(tile.plants, 0, 50, 50) for tile in (left, right)])
    assert (pieces == painted(source.plants, 0, 100, 50)).all()
    assert np.abs(read_picture(right.path) - read_picture(source.path)[:, 50:].astype(int)).mean() < 10
