import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from weedpoint import Cover, Mask, PlantClass, Plants, Role
from weedpoint.treat.keepout import clear_of_crop, protected_cover


@given(st.integers(0, 2**32 - 1), st.sampled_from([1.0, 5.33, 8.0]))
def test_it_agrees_with_the_distance_to_every_covered_cell(seed, cell_px):
    rng = np.random.default_rng(seed)
    cells = rng.random((12, 15)) < 0.03
    points, margins = rng.uniform(-2, 17, (50, 2)) * cell_px, rng.uniform(0, 4, 50) * cell_px
    corners = np.argwhere(cells)[:, ::-1] * cell_px
    nearest = points[:, None].clip(corners, corners + cell_px)
    distances = np.linalg.norm(nearest - points[:, None], axis=2).min(axis=1, initial=np.inf)
    assert np.array_equal(clear_of_crop(Cover(cells, cell_px), points, margins), distances > margins)


def test_without_a_cover_map_masks_then_boxes_protect_all_but_weeds():
    classes = (PlantClass("bean", Role.CROP), PlantClass("dock", Role.WEED), PlantClass("thing"))
    boxes = [[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10], [60, 0, 70, 10]]
    plants = Plants.of(
        classes, boxes, [0, 0, 1, 2], masks=[Mask(0, 0, np.eye(10, dtype=bool)), None, None, None]
    )
    points = np.array([[5.5, 5.5], [9, 1], [29, 1], [45, 5], [65, 5]])
    assert clear_of_crop(protected_cover(plants, 80, 10), points, 0).tolist() == [
        False,
        True,
        False,
        True,
        False,
    ]
