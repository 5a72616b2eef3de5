import pytest
from treat.plots import course, rig, scatter

from weedpoint.field.drive import Drive
from weedpoint.field.spray_score import score_spray
from weedpoint.ground.rig_file import preset_rig
from weedpoint.treat.limits import speed_limits


def test_nozzles_30_cm_behind_with_170_ms_of_lag_cannot_serve_2_m_s():
    machine = rig("turf", boom={"y_mm": -156, "lag_s": 0.1}, cameras={"latency_s": 0.07})
    top = speed_limits(machine)[0]
    assert top.name == "reaction"
    assert top.speed_m_s == pytest.approx((0.3 - 0.015) / (0.17 + 1 / 30 + 0.025), rel=0.01)

    ground = course(machine, scatter(0, 30, 30, 2000, 240), length_mm=2000)
    covered = [score_spray(ground, machine.boom, ground.run(Drive(v))).figures for v in (top.speed_m_s, 2)]
    assert covered[0]["weed_coverage"] > 0.99 and covered[1]["weed_coverage"] < 0.5


@pytest.mark.parametrize("preset", ["galvo", "gantry", "turf", "owl"])
def test_each_preset_serves_its_own_speed(preset):
    machine = preset_rig(preset)
    assert speed_limits(machine)[0].speed_m_s > machine.motion.speed_m_s


def test_a_second_laser_over_the_same_lane_halves_the_work():
    one, two = (speed_limits(rig("gantry", lasers=[{}] * count))[0] for count in (1, 2))
    assert (one.name, two.speed_m_s) == ("workload", pytest.approx(2 * one.speed_m_s))
