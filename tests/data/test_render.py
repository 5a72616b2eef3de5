import numpy as np

from weedpoint import Role
from weedpoint.data.render.field import render_field


def test_a_seed_gives_one_scene():
    first, again, other = (render_field(seed, 320, 240)[0] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_labels_lie_on_green_and_stems_lie_off_centre():
    frame, plants = render_field(3, 900, 700)
    assert set(plants.roles) == {Role.CROP, Role.WEED}
    labelled = np.zeros(frame.shape[:2], bool)
    for mask in plants.masks:
        mask.paint(labelled)
    green = frame[..., 1] > frame[..., 2]
    assert (green & labelled).sum() / (green | labelled).sum() > 0.9
    marked = plants[plants.has_stem]
    assert all(mask.contains(*stem) for mask, stem in zip(marked.masks, marked.stems, strict=True))
    assert np.linalg.norm(marked.stems - marked.centres, axis=1).mean() > 5
