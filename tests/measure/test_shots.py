import numpy as np

from weedpoint import PlantClass, Plants, Role
from weedpoint.measure.aim import Volley, aim_figures
from weedpoint.measure.shots import judge_shots

CLASSES = (PlantClass("crop", Role.CROP), PlantClass("weed", Role.WEED), PlantClass("unknown", Role.UNKNOWN))
NONE = (np.nan, np.nan)
TRUTH = Plants.of(
    CLASSES,
    [[0, 0, 100, 100], [80, 80, 140, 140], [200, 0, 240, 40], [300, 0, 340, 40]],
    [0, 1, 1, 2],
    stems=[NONE, (120, 120), NONE, NONE],
)


def test_each_kind_of_shot():
    # A hit, the same stem again, a crop, a weed's leaf over the crop, a stemless weed, an unknown, soil.
    points = np.array([[123, 124], [120, 120], [10, 10], [85, 85], [220, 20], [320, 20], [500, 500]])
    outcome = judge_shots(TRUTH, points)
    assert outcome.errors_px[0] == 5
    assert outcome.hits.tolist() == [True] + [False] * 6
    assert outcome.counted.tolist() == [True, True, True, True, False, False, True]
    assert outcome.struck == [(), (), (0,), (), (), (), ()]


def test_figures_counted_on_paper():
    stems = [[10, 10], [120, 120], [500, 500]]
    found = Plants.of(
        CLASSES, np.zeros((3, 4)), [1, 1, 1], scores=[0.3, 0.9, 0.6], stems=stems, fire=[0, 1, 1]
    )
    figures = aim_figures([Volley.at(TRUTH, found, found.aims, 10)])
    wanted = {
        "hit_rate": 1,
        "shots_per_hit": 2,
        "f1": 0.6667,
        "crops_struck": 0,
        "best_f1": 1,
        "lowest_safe_threshold": 0.3001,
    }
    assert {key: figures[key] for key in wanted} == wanted
