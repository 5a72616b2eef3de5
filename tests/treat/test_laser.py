import json
from itertools import pairwise

import numpy as np
import pytest
from treat.plots import course, kind, rig, scatter, show

from weedpoint.devices.simulated import burns
from weedpoint.field.drive import Drive
from weedpoint.field.laser_score import LaserJudge
from weedpoint.ground.pose import Pose
from weedpoint.plants import Role
from weedpoint.treat.commands import LEAD_S, TICK_S, Shot, Skip, Steer, Stop, from_record, to_record
from weedpoint.treat.order import first_come
from weedpoint.treat.weeder import Weeder


def figures(ground, drive, **options):
    return LaserJudge(ground).score(ground.run(drive, **options)).figures


def roll(weeder, speed, seconds, ground, roles=lambda time: None):
    commands = []
    for tick, time in enumerate(np.arange(0, seconds, TICK_S).tolist()):
        weeder.move(time, speed)
        if tick % 4 == 0:
            show(weeder, time, ground, roles(time))
        planned = weeder.plan(time)
        assert all(time <= shot.move_s <= time + LEAD_S + 1e-9 for shot in kind(planned, Shot))
        commands += planned
    return commands + weeder.finish(seconds)


@pytest.mark.parametrize("vary", [0, 1, 2.5], ids=["steady", "stopping", "reversing"])
@pytest.mark.parametrize(("preset", "speed"), [("galvo", 0.1), ("gantry", 0.03)])
def test_each_clear_weed_is_hit_once_and_no_crop(preset, speed, vary):
    ground = course(rig(preset), scatter(1, 25, 40), scatter(2, 4, 160))
    result = figures(ground, Drive(speed, vary))
    assert result["stems_clear_of_crop"] > 15
    assert (result["clear_hit_rate"], result["hit_twice"], result["crops_struck"]) == (1, 0, 0)
    assert result["worst_drift_mm"] < 2


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("preset", "speed"), [("galvo", 0.6), ("gantry", 0.08)])
def test_an_overloaded_laser_keeps_to_physics_and_accounts_for_every_weed(preset, speed, seed):
    ground = course(rig(preset), scatter(seed, 90, 60), scatter(seed + 9, 3, 150))
    commands = ground.run(Drive(speed)).commands
    shots, skips = kind(commands, Shot), kind(commands, Skip)
    assert len({command.weed for command in shots + skips}) == len(shots + skips) == 90
    assert "no time" in {skip.reason for skip in skips}
    for index, laser in enumerate(ground.rig.lasers):
        own = [shot for shot in shots if shot.laser == index]
        ends = np.array([(shot.from_mm, shot.to_mm) for shot in own])
        assert (ends >= laser.reach_mm[:2]).all() and (ends <= laser.reach_mm[2:]).all()
        for last, shot in pairwise(own):
            slew_s = np.hypot(*np.subtract(shot.from_mm, last.to_mm)) / laser.slew_mm_s
            assert last.off_s <= shot.move_s <= shot.on_s - laser.settle_s - slew_s + 1e-9


def test_the_order_beats_first_come_on_a_gantry():
    ground, drive = course(rig("gantry"), scatter(0, 120, 40, 1000), length_mm=1000), Drive(0.04)
    assert figures(ground, drive)["hit_rate"] > 1.15 * figures(ground, drive, order=first_come)["hit_rate"]


def test_an_overloaded_gantry_is_never_idle():
    shots = kind(course(rig("gantry"), scatter(0, 150, 40)).run(Drive(0.1)).commands, Shot)[3:]
    assert sum(shot.off_s - shot.move_s for shot in shots) > 0.98 * (shots[-1].off_s - shots[0].move_s)


def test_dwell_follows_the_dose_and_the_beam_follows_the_stem():
    (shot,) = kind(course(rig("gantry"), [(0, 300, 30)]).run(Drive(0.1)).commands, Shot)
    assert shot.off_s - shot.on_s == pytest.approx(8 / 60, rel=0.01)
    assert shot.from_mm[1] - shot.to_mm[1] == pytest.approx(100 * 8 / 60, rel=0.01)


def test_a_shot_is_steered_when_the_speed_changes_under_it():
    ground = course(rig("gantry", lasers={"power_w": 10}), scatter(3, 5, 40))
    run = ground.run(Drive(0.06, 1))
    assert kind(run.commands, Steer)
    assert LaserJudge(ground).score(run).figures["worst_drift_mm"] < 1.5


@pytest.mark.parametrize(
    ("changes", "weed", "crops", "reason"),
    [
        ({}, (0, 300, 20), [(30, 300, 60)], "near crop"),
        ({"reach_across_mm": 200}, (300, 300, 20), [], "out of reach"),
        ({"max_dwell_s": 0.1}, (0, 300, 80), [], "too large"),
    ],
)
def test_a_skipped_weed_has_its_reason(changes, weed, crops, reason):
    commands = course(rig("gantry", lasers=changes), [weed], crops).run(Drive(0.1)).commands
    assert [getattr(command, "reason", None) for command in commands] == [reason]


@pytest.mark.parametrize(
    ("crop_x", "crop", "shots"),
    [
        (350, {"height_mm": 100}, 0),
        (450, {"height_mm": 100}, 1),
        (350, {"height_mm": 0}, 1),
        (450, {"height_mm": 0, "uneven_ground_mm": 60}, 0),
    ],
    ids=["under the beam", "behind the weed", "flat", "uneven ground"],
)
def test_a_slanting_beam_needs_a_wider_margin(crop_x, crop, shots):
    machine = rig("galvo", lasers=[{"x_mm": 0, "reach_across_mm": 1000, "reach_along_mm": 60}], crop=crop)
    ground = course(machine, [(400, 300, 20)], [(crop_x, 300, 50)])
    assert len(kind(ground.run(Drive(0.2)).commands, Shot)) == shots


@pytest.mark.parametrize(("margin_mm", "shots"), [(0, 1), (20, 0)])
def test_the_models_margin_holds_when_it_is_wider_than_the_rigs(margin_mm, shots):
    commands = roll(Weeder(rig("gantry"), 0.5, margin_mm), 0.3, 4, [(0, 300), (30, 300)], lambda _: [1, 0])
    assert len(kind(commands, Shot)) == shots


@pytest.mark.parametrize("seed", range(3))
def test_no_shot_is_nearer_to_crop_than_the_models_margin(seed, monkeypatch):
    crops = scatter(seed + 9, 25, 100)
    ground = course(rig("gantry", lasers={"slew_mm_s": 9000}), scatter(seed, 150, 10), crops)
    monkeypatch.setattr("weedpoint.field.assemble.model_margin_mm", lambda *_: 12)
    stems = ground.road.to_ground(LaserJudge(ground).score(ground.run(Drive(0.05))).points_px)
    gaps = (
        np.abs(stems[:, None] - (0, ground.road.start_y_mm) - np.array(crops)[:, :2])
        - np.array(crops)[:, 2:] / 2
    )
    assert 12 <= np.linalg.norm(gaps.clip(0), axis=2).min() < 20


@pytest.mark.parametrize("role", [Role.CROP, Role.UNKNOWN])
def test_a_plant_once_seen_as_anything_but_a_weed_stays_protected(role):
    def roles(time):
        return role if 0.55 < time < 0.65 else Role.WEED

    commands = roll(Weeder(rig("galvo"), 0.5, 0), 0.3, 4, [(0, 300)], roles)
    assert [command.reason for command in commands] == ["seen as crop"]


def test_crop_that_is_seen_during_a_shot_stops_it():
    weeder = Weeder(rig("gantry", lasers={"y_mm": 0, "power_w": 5}), 0.5, 0)
    commands = roll(weeder, 0, 2, [(0, 0)], lambda time: Role.CROP if time > 0.45 else Role.WEED)
    assert [type(command) for command in commands] == [Shot, Stop, Skip]
    assert burns(commands)[0].off_s == pytest.approx(0.5)


def test_shots_land_on_their_stems_while_the_machine_turns():
    def pose(time):
        return Pose(3000 * (np.cos(time / 15) - 1), 3000 * np.sin(time / 15), time / 15)

    weeder, commands = Weeder(rig("galvo"), 0.5, 0), []
    stems = np.array(scatter(5, 20, 1, half_width_mm=300))[:, :2] + (0, 300)
    for tick, time in enumerate(np.arange(0, 8, TICK_S).tolist()):
        weeder.locate(time, pose(time))
        if tick % 8 == 0:
            show(weeder, time, stems)
        commands += weeder.plan(time)
    landed = np.array([pose(burn.off_s).ground_point(*burn.point_at(burn.off_s)) for burn in burns(commands)])
    assert len(landed) == 20
    assert np.linalg.norm(stems[:, None] - landed, axis=2).min(axis=1).max() < 0.5


def test_nothing_fires_outside_the_calibrated_marks():
    outline = [(-200, -700), (200, -700), (200, -300), (100, -300)]
    calibration = {"to_device": [(0, 0), (1, 0), (0, 1)], "outline_mm": outline, "error_mm": 0}
    ground = course(rig("gantry", lasers={"calibration": calibration}), [(0, 300, 20), (300, 300, 20)])
    commands = ground.run(Drive(0.1)).commands
    (shot,) = kind(commands, Shot)
    assert shot.from_mm[1] < -433
    assert [skip.reason for skip in kind(commands, Skip)] == ["out of reach"]


def test_commands_survive_json():
    commands = course(rig("gantry"), scatter(0, 30, 40)).run(Drive(0.1, 1)).commands
    assert {Shot, Steer, Skip} <= set(map(type, commands))
    assert [from_record(json.loads(json.dumps(to_record(command)))) for command in commands] == commands
