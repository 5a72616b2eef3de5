from itertools import pairwise

import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from weedpoint.detect import layout
from weedpoint.detect.merge_boxes import pairs_within
from weedpoint.detect.tiles import OVERLAP_PX, TILE_PX, spans, stitched_maps


@given(st.integers(1, 2000))
def test_tiles_share_out_the_frame_with_no_sliver(steps):
    length = steps * layout.SIZE_STEP
    tiles = spans(length)
    assert (tiles[0].own_start, tiles[-1].own_stop) == (0, length)
    (size,) = {tile.stop - tile.start for tile in tiles}
    assert min(length, TILE_PX // 2) <= size <= TILE_PX
    assert all(tile.start % layout.SIZE_STEP == 0 and 0 <= tile.start < tile.stop <= length for tile in tiles)
    for before, after in pairwise(tiles):
        assert before.own_start < before.own_stop == after.own_start
        assert min(before.stop - before.own_stop, after.own_start - after.start) >= OVERLAP_PX


def test_stitched_maps_equal_those_of_the_whole_frame():
    def network(pixels):
        return [
            cv2.blur(pixels.astype(np.float32), (31, 31))[::stride, ::stride] for stride in layout.STRIDES
        ]

    pixels = np.random.default_rng(0).integers(0, 255, (TILE_PX + 32, 2 * TILE_PX + 32, 3), np.uint8)
    for stitched, whole in zip(stitched_maps(network, pixels), network(pixels), strict=True):
        assert np.allclose(stitched, whole, atol=1e-3)


@given(st.floats(0.1, 2), st.integers(60, 140), st.integers(60, 140))
def test_rescaling_keeps_points_in_place(scale, x, y):
    frame = np.zeros((201, 203), np.float32)
    frame[y - 20 : y + 20, x - 20 : x + 20] = 1
    moments = cv2.moments(layout.rescale(frame, scale))
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5
    assert np.abs(centre - np.array([x, y]) * scale).max() < 0.25


@given(st.integers(0, 2**16), st.integers(0, 40))
def test_pairs_within_reach_are_those_of_a_full_comparison(seed, count):
    points, centres, reach = np.random.default_rng(seed).integers(0, 20, (3, count, 2)) / [
        [[1]],
        [[1]],
        [[4]],
    ]
    owners, rows = pairs_within(points, centres, reach)
    wanted = (np.abs(points - centres[:, None]) <= reach[:, None]).all(axis=2)
    assert sorted(zip(owners, rows, strict=True)) == list(zip(*wanted.nonzero(), strict=True))
    assert (np.diff(owners) >= 0).all()
