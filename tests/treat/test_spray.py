from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from treat.plots import course, kind, rig, scatter, show

from weedpoint.devices.simulated import openings
from weedpoint.field.drive import Drive
from weedpoint.field.spray_score import score_spray
from weedpoint.masks import Cover
from weedpoint.plants import Role
from weedpoint.treat.commands import TICK_S, Pulse, Skip
from weedpoint.treat.weeder import Weeder


def spray(ground, drive):
    return score_spray(ground, ground.rig.boom, ground.run(drive))


def test_two_weeds_in_one_lane_are_each_sprayed_in_place():
    """They are 0.2 s apart, and each has 0.3 s to travel from the camera to the nozzle."""
    ground = course(rig("turf", boom={"y_mm": -300}), [(20, 200, 20), (20, 400, 20)])
    pulses = spray(ground, Drive(1)).pulses
    assert [pulse["nozzle"] for pulse in pulses] == [6, 6]
    places = [(pulse["start_mm"], pulse["end_mm"]) for pulse in pulses]
    assert np.ravel(places) == pytest.approx([175, 225, 375, 425], abs=5)


@pytest.mark.parametrize(("nozzles", "pitch"), [(12, 41.7), (4, 125), (5, 73), (30, 13)])
def test_a_weed_on_the_border_of_two_lanes_opens_both(nozzles, pitch):
    machine = rig("turf", boom={"nozzles": nozzles, "pitch_mm": pitch, "fan_mm": pitch})
    border = machine.boom.centres_mm[1] + pitch / 2
    assert [pulse["nozzle"] for pulse in spray(course(machine, [(border, 300, 8)]), Drive(1)).pulses] == [
        1,
        2,
    ]


def test_a_valve_with_300_ms_of_lag_is_commanded_300_ms_early():
    quick, slow = (
        openings(course(rig("turf", boom={"lag_s": lag}), [(20, 300, 20)]).run(Drive(1)).commands, 0)[0]
        for lag in (0, 0.3)
    )
    assert (quick.on_s - slow.on_s, quick.off_s - slow.off_s) == pytest.approx((0.3, 0.3), abs=0.003)


@pytest.mark.parametrize("preset", ["turf", "galvo"])
def test_an_ignore_region_removes_a_green_part_of_the_machine(preset):
    def commands(regions):
        ground = course(rig(preset, cameras={"ignore_px": regions}), [(-220, 300, 20)])
        return ground.run(Drive(0.5)).commands

    camera = rig(preset).cameras[0]
    assert commands([])
    assert not commands([(0, 0, camera.width_px * 0.4, camera.height_px)])


@pytest.mark.parametrize(("speed", "vary"), [(0.3, 0), (1.5, 0), (3, 0), (1.5, 0.6), (0.5, 2)])
def test_weeds_are_covered_at_any_speed_and_no_ground_twice(speed, vary):
    ground = course(rig("turf"), scatter(0, 60, 50, 3000, 250), length_mm=3000, noise=True)
    score = spray(ground, Drive(speed, vary))
    assert score.figures["weed_coverage"] >= 0.99
    assert score.figures["area_sprayed"] < 0.3
    for last, pulse in pairwise(score.pulses):
        assert last["nozzle"] != pulse["nozzle"] or pulse["start_mm"] > last["end_mm"] - 10


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("shortest", [0.01, 0.06, 0.2])
def test_valves_keep_their_minimum_pulse_and_near_pulses_merge(shortest, seed):
    machine = rig("turf", boom={"min_pulse_s": shortest})
    score = spray(course(machine, scatter(seed, 60, 30, 2000, 250), length_mm=2000), Drive(1))
    assert score.figures["weed_coverage"] > 0.999
    assert min(pulse["off_s"] - pulse["on_s"] for pulse in score.pulses) >= shortest - 1e-9
    gaps = [b["on_s"] - a["off_s"] for a, b in pairwise(score.pulses) if a["nozzle"] == b["nozzle"]]
    assert min(gaps) >= shortest - 1e-9


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("speed", "vary"), [(1.5, 0), (1.5, 0.4)])
def test_sparing_the_crop_wets_none(speed, vary, seed):
    machine = rig("turf", boom={"spare_crop": True, "min_pulse_s": 0.03})
    weeds, crops = scatter(seed, 60, 40, 2000, 250), scatter(seed + 9, 8, 100, 2000, 250)
    result = spray(course(machine, weeds, crops, 2000, noise=True), Drive(speed, vary)).figures
    assert result["crops_struck"] == 0
    assert result["weed_coverage"] > 0.4
    assert result["skips"]["near crop"]


@pytest.mark.parametrize(("role", "sprayed"), [(Role.WEED, True), (Role.CROP, False), (Role.UNKNOWN, False)])
def test_a_plant_once_seen_as_no_weed_is_not_spot_sprayed(role, sprayed):
    weeder, commands = Weeder(rig("turf"), 0.5, 0), []
    for tick in range(60):
        weeder.move(tick * TICK_S, 1)
        show(weeder, tick * TICK_S, [(0, 300)], role if tick == 12 else Role.WEED)
        commands += weeder.plan(tick * TICK_S)
    assert bool(kind(commands, Pulse)) == sprayed


def test_a_weed_longer_than_the_view_is_covered():
    assert spray(course(rig("turf"), [(0, 500, 480)], length_mm=1000), Drive(1)).figures["weed_coverage"] == 1


def test_a_weed_that_is_seen_too_late_or_passed_too_slowly_is_skipped():
    def reasons(boom, speed):
        commands = course(rig("turf", boom=boom), [(20, 300, 20)]).run(Drive(speed)).commands
        assert not kind(commands, Pulse)
        return [skip.reason for skip in kind(commands, Skip)]

    assert reasons({"lag_s": 0.5}, 2) == ["no time"]
    assert reasons({"min_speed_m_s": 0.5}, 0.4) == ["too slow"]


def test_the_rate_and_the_saving_match_a_sum_on_paper():
    machine = rig(
        "turf", boom={"nozzles": 1, "pitch_mm": 500, "fan_mm": 500, "flow_l_min": 1.2, "margin_mm": 0}
    )
    result = spray(course(machine, [(0, 500, 200)], length_mm=1000), Drive(2)).figures
    # 0.02 L/s over 1 m2/s, with the valve open for a fifth of the way.
    assert result["broadcast_l_ha"] == pytest.approx(200)
    assert (result["saving"], result["applied_l_ha"]) == pytest.approx((0.8, 40), rel=0.03)


@pytest.mark.parametrize(("every", "sprayed"), [(1, False), (2, True)])
def test_unfamiliar_views_take_a_weed_back_unless_most_views_found_it(every, sprayed):
    ground, seen = course(rig("turf"), [(20, 300, 20)]), []

    def doubted(view):
        seen.extend([view] * bool(seen or len(view.plants)))
        if len(seen) <= 2 or len(seen) % every:
            return view
        cover = Cover(np.ones_like(view.plants.crop_cover.cells), view.plants.crop_cover.cell_px, True)
        return replace(view, plants=replace(view.plants, crop_cover=cover))

    assert bool(kind(ground.run(Drive(1), edit=doubted).commands, Pulse)) == sprayed
