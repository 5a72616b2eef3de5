import pytest
from hypothesis import given
from hypothesis import strategies as st
from treat.plots import rig

from weedpoint.devices.driver import Laser, Valves
from weedpoint.devices.simulated import openings
from weedpoint.devices.timing import Edge, LaserTimer, Missed, ValveTimer
from weedpoint.treat.commands import Pulse, Reason, Shot, Steer, Stop

CALIBRATION = {
    "to_device": [(0, 0), (2000, 0), (0, 2000)],  # two units a millimetre
    "outline_mm": [(-500, -700), (500, -700), (500, -300), (-500, -300)],
    "error_mm": 0,
}


class Recorder(Laser, Valves):
    def __init__(self):
        self.calls, self.now_s, self.arrives_s = [], 0, 0

    def _note(self, *call):
        self.calls.append((round(self.now_s, 6), *call))

    def set(self, opened):
        self._note(*opened)

    def aim(self, point):
        self._note("aim", point)

    def fire(self, start, end, duration_s):
        self._note("fire", start, end, round(duration_s, 6))

    def off(self):
        self._note("off")

    def poll(self):
        return self.now_s >= self.arrives_s

    def run(self, timer, until_s, *commands):
        for command in commands:
            timer.add(command)
        while self.now_s < until_s:
            self.now_s = min(max(timer.step(self.now_s), self.now_s + 1e-9), until_s)


def head(**traits):
    device, reports = Recorder(), []
    vars(device).update(traits)
    laser = rig("gantry", lasers={"calibration": CALIBRATION}).lasers[0]
    return device, LaserTimer(device, 0, laser, reports.append), reports


def shot(kind=Shot, weed=1, on_s=1.0, off_s=1.5, x=0):
    return kind(0, weed, on_s - 0.5, on_s, off_s, (x, -500), (x, -505))


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 50), st.integers(1, 9)), max_size=12))
def test_valves_follow_the_simulated_ones_exactly(spells):
    pulses = [Pulse(nozzle, start / 50, (start + length) / 50) for nozzle, start, length in spells]
    device, edges = Recorder(), []
    device.run(ValveTimer(device, 3, edges.append), 2, *pulses)
    times = [edge.time_s for edge in sorted(edges, key=lambda edge: edge.output)]
    assert times == pytest.approx([t for p in openings(pulses, 0) for t in (p.on_s, p.off_s)], abs=1e-8)
    assert max(b[0] - a[0] for a, b in zip(device.calls, device.calls[1:], strict=False)) < 0.201


def test_a_late_pulse_is_shortened_or_dropped():
    device, edges = Recorder(), []
    device.now_s = 1
    device.run(ValveTimer(device, 2, edges.append), 2, Pulse(0, 0.5, 0.9), Pulse(1, 0.9, 1.2))
    assert edges == [Edge(1, True, 0.9, 1), Edge(1, False, 1.2, 1.2)]


def test_a_shot_goes_through_the_calibration_early_by_the_devices_delay():
    device, timer, _ = head(delay_s=0.04)
    device.run(timer, 2, shot())
    assert device.calls == [(0.46, "aim", (0, -1000)), (0.96, "fire", (0, -1000), (0, -1010), 0.5)]


def test_a_late_head_shortens_its_shot_and_a_later_one_holds_its_fire():
    device, timer, reports = head(arrives_s=1.05)
    device.run(timer, 2, shot())
    time_s, _, _, _, duration_s = device.calls[-1]
    assert time_s >= 1.05 and time_s + duration_s == pytest.approx(1.5)
    device, timer, reports = head(arrives_s=1.2)
    device.run(timer, 2, shot())
    assert len(device.calls) == 1 and reports == [Missed(1, Reason.NO_TIME)]


def test_the_beam_waits_for_a_way_that_is_longer_than_planned():
    device, timer, reports = head()
    device.run(timer, 2, shot(x=400))  # 0.82 s from the middle, where the plan gave it 0.5
    assert device.calls[-1][:2] == (1.32, "fire") and reports[-1] == Missed(1, Reason.CUT_SHORT)


def test_a_stop_ends_a_shot_or_drops_one_that_waits():
    device, timer, _ = head()
    device.run(timer, 1.2, shot(), shot(weed=2, on_s=2, off_s=2.5))
    device.run(timer, 3, Stop(0, 2, 1.2), Stop(0, 1, 1.2))
    assert [call[1] for call in device.calls] == ["aim", "fire", "off"]


@pytest.mark.parametrize(
    ("steers", "off_s", "last"), [(True, 1.5, "fire"), (False, 1.5, "off"), (True, 9, "off")]
)
def test_steering_never_lengthens_a_shot(steers, off_s, last):
    device, timer, _ = head(steers=steers)
    device.run(timer, 1.2, shot())
    device.run(timer, 3, shot(Steer, on_s=1.2, off_s=off_s, x=1))
    assert device.calls[-1] in [(1.2, "off"), (1.2, "fire", (2, -1000), (2, -1010), 0.3)]
    assert device.calls[-1][1] == last
