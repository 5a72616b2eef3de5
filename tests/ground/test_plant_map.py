from dataclasses import replace

import numpy as np
import pytest
from treat.plots import course, kind, plants, rig, scatter, show

from weedpoint.field.drive import Drive
from weedpoint.field.laser_score import LaserJudge
from weedpoint.masks import Cover
from weedpoint.plants import Role
from weedpoint.treat.commands import Shot
from weedpoint.treat.weeder import View, Weeder


def test_aim_improves_with_each_view():
    random, weeder = np.random.default_rng(0), Weeder(rig("galvo", motion={"trim_by_stems": False}), 0.5, 0)
    stems, errors = np.array([(x, 200) for x in range(-450, 451, 30)]), []
    for time in range(9):
        weeder.move(time, 0.02)
        show(weeder, time, stems + random.normal(0, 1.2, stems.shape))
        errors.append(np.hypot(*(weeder.map.plants["ground_mm"] - stems).T).mean())
    assert errors[8] < errors[0] / 2


def test_a_flicker_is_no_target_but_a_weed_that_is_missed_now_and_then_is():
    weeder = Weeder(rig("galvo"), 0.5, 0)
    for time in range(8):
        weeder.move(time, 0.05)
        show(weeder, time, [(0, 200)] * (time % 2) + [(100, 200)] * (time == 3) + [(200, 200)] * (time == 7))
    assert weeder.map.plants["ground_mm"][weeder.map.wanted()].round().tolist() == [[0, 200]]


@pytest.mark.parametrize(("plant_found", "remembered"), [(True, True), (False, False)])
def test_a_crop_seen_once_is_kept_but_a_speck_of_cover_fades(plant_found, remembered):
    weeder = Weeder(rig("galvo"), 0.5, 0)
    for time in range(200):
        seen = plants([(100, 100)], 20, [Role.CROP])[: int(plant_found and time == 5)]
        cover = np.zeros((270, 511), bool)
        cover[95:105, 95:105] = time == 5
        weeder.move(time, 0)
        weeder.see(View(0, time, 511, 270, replace(seen, crop_cover=Cover(cover))))
    assert (weeder.map.crop.cells > 0).any() == remembered


@pytest.mark.parametrize("preset", ["galvo", "turf"])
def test_memory_is_flat_over_an_endless_row(preset):
    weeder, sizes = Weeder(rig(preset), 0.5, 0), []
    for frame in range(600):
        weeder.move(frame / 10, 1)
        show(weeder, frame / 10, [(0, 100 * (frame + ahead)) for ahead in (-1, 0, 1)], [Role.WEED] * 3)
        weeder.plan(frame / 10)
        rasters = weeder.map.crop.cells.size + weeder.map.weed_cover.cells.size
        sizes.append((len(weeder.map.plants), rasters, len(weeder.odometry._times)))
    assert (np.max(sizes[300:], axis=0) <= np.max(sizes[:300], axis=0) * 1.01).all()


def test_stems_correct_a_speed_sensor_that_reads_high():
    def hit_rate(trim):
        machine = rig("galvo", motion={"error_share": 0.03, "trim_by_stems": trim})
        ground = course(machine, scatter(0, 60, 30, 1200), length_mm=1200, noise=True)
        return LaserJudge(ground).score(ground.run(Drive(0.1))).figures["hit_rate"]

    assert hit_rate(False) < 0.2 and hit_rate(True) > 0.95


def test_two_cameras_that_overlap_treat_each_weed_once():
    halves = [{"x_mm": x, "height_mm": 620, "y_mm": y} for x, y in ((-230, 0), (230, 60))]
    ground = course(rig("galvo", cameras=halves), scatter(0, 40, 30))
    run = ground.run(Drive(0.1))
    assert {view.camera for view in run.views} == {0, 1}
    assert len(kind(run.commands, Shot)) == LaserJudge(ground).score(run).figures["weeds_killed"] == 40


def test_a_view_from_before_any_motion_is_known_is_dropped():
    weeder = Weeder(rig("galvo"), 0.5, 0)
    assert weeder.plan(0) == []
    weeder.move(1, 0.1)
    show(weeder, 0.5, [(0, 0)])
    assert not len(weeder.map.plants)
