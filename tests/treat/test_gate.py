import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from treat.plots import rig, show

from weedpoint.devices.simulated import openings
from weedpoint.errors import InputError
from weedpoint.field.pilot import Pilot
from weedpoint.field.records import Planned, Position, Speed
from weedpoint.ground.controls import Safety
from weedpoint.ground.earth import Fix, Plane
from weedpoint.ground.zones import Zones, read_zones
from weedpoint.plants import Role
from weedpoint.treat.caps import DUTY_WINDOW_S, Caps
from weedpoint.treat.commands import Pulse, Reason, Shot
from weedpoint.treat.gate import Gate
from weedpoint.treat.weeder import Weeder

FARM = Plane(15, 48)


def ring(west, south, east, north):
    return FARM.to_degrees(
        [(west, south), (east, south), (east, north), (west, north), (west, south)]
    ).tolist()


def at(east_m, north_m):
    return tuple(FARM.to_degrees((east_m, north_m)).tolist())


def careful(preset, **safety):
    return rig(preset).model_copy(update={"safety": Safety(**safety)})


POND = {"type": "Polygon", "coordinates": [ring(-10, 10, 10, 20)]}


def test_a_degree_has_its_published_length():
    assert Plane(0, 45).metres_a_degree == pytest.approx((78_847, 111_132), abs=1)
    assert Plane(179.9999, 0).to_metres((-179.9999, 0))[0] == pytest.approx(22.3, abs=0.1)


@pytest.mark.parametrize(
    ("shot", "reason"),
    [
        (Shot(0, 0, 0, 0, 2, (0, -500), (0, -510)), None),
        (Shot(0, 0, 0, 0, 2.01, (0, -500), (0, -510)), Reason.OVER_CAP),
        (Shot(0, 0, 0, 0, math.nan, (0, -500), (0, -510)), Reason.OVER_CAP),
        (Shot(0, 0, 0, 0, 1, (0, -500), (0, -701)), Reason.OUT_OF_REACH),
        (Shot(0, 0, 0, 0, 1, (390, -410), (390, -420)), Reason.OUT_OF_REACH),  # in its box, off its marks
    ],
)
def test_a_shot_keeps_to_its_dwell_and_its_marks(shot, reason):
    marks = {"to_device": [(0, 0)] * 3, "outline_mm": [(-400, -600), (400, -600), (0, -400)], "error_mm": 0}
    assert Caps(rig("gantry", lasers={"calibration": marks})).refusal(shot) == reason


@given(st.floats(0.1, 0.95), st.floats(0.5, 40), st.lists(st.floats(0, 0.3), min_size=1, max_size=5))
def test_no_stream_of_pulses_gets_past_the_dwell_or_the_duty(duty, open_s, gaps):
    caps, passed, time_s = Caps(careful("turf", max_duty=duty, max_open_s=open_s)), [], 0.0
    for index in range(400):
        pulse = Pulse(0, time_s, time_s + 0.4)
        passed += [pulse] if caps.refusal(pulse) is None else []
        time_s = pulse.off_s + gaps[index % len(gaps)]
    assert 0 < max(pulse.off_s - pulse.on_s for pulse in openings(passed, 0)) <= open_s
    for first in passed[::20]:
        end_s = first.on_s + DUTY_WINDOW_S
        on_s = sum(max(min(p.off_s, end_s) - max(p.on_s, first.on_s), 0) for p in passed)
        assert on_s <= duty * DUTY_WINDOW_S + 1e-6


def test_a_laser_over_its_duty_fires_again_once_it_has_rested():
    caps = Caps(careful("gantry", max_duty=0.1))
    verdicts = [caps.refusal(Shot(0, 0, t, t, t + 2, (0, -500), (0, -500))) for t in (0, 2, 4, 6, 62)]
    assert verdicts == [None, None, None, Reason.OVER_CAP, None]


def test_with_zones_nothing_fires_without_a_fresh_position():
    gate, pulse = Gate(rig("turf"), Zones(POND)), Pulse(0, 0, 0.1)
    assert gate.refusal(pulse, 0, 1) == Reason.NO_POSITION
    gate.place(0, Fix(at(0, -50)))
    assert gate.refusal(pulse, 0.1, 1) is None
    assert gate.refusal(pulse, 1.3, 1) == Reason.NO_POSITION
    gate.place(0.1, Fix(lost=True))
    assert gate.refusal(pulse, 0.1, 1) == Reason.NO_POSITION


def test_a_drive_across_a_pond_sprays_up_to_it_and_counts_the_weeds_in_it():
    """Fixes come only once a second, and the margin is 0."""
    pilot, pulses = Pilot(Weeder(careful("turf", zone_margin_m=0), 0, 0), Zones(POND), [].append), []
    weeds = [(0, y_mm) for y_mm in range(1000, 29_000, 1000)]
    for tick in range(600):
        time_s = tick / 40
        pilot.take(Speed(time_s, 2))
        if tick % 40 == 0:
            pilot.take(Position(time_s, Fix(at(0, 2 * time_s), 2, 0)))
        show(pilot.weeder, time_s, weeds)
        pulses += pilot.take(Planned(time_s))
    wet_m = [2 * time_s - 0.5 for pulse in openings(pulses, 0.02) for time_s in (pulse.on_s, pulse.off_s)]
    assert not any(10 <= y_m <= 20 for y_m in wet_m)
    assert (
        pilot.outcomes["treated"] + pilot.outcomes["in zone"] == 28 and 11 <= pilot.outcomes["in zone"] <= 15
    )
    assert len({round(y_m) for y_m in wet_m}) == pilot.outcomes["treated"]


def test_a_crop_that_spot_spray_wets_is_no_treated_weed():
    pilot = Pilot(Weeder(rig("turf"), 0, 0), None, [].append)
    for tick in range(60):
        pilot.take(Speed(tick / 40, 1))
        show(pilot.weeder, tick / 40, [(0, 500), (0, 525)], [Role.WEED, Role.CROP])
        pilot.take(Planned(tick / 40))
    pilot.finish()
    assert pilot.outcomes == {"treated": 1}


@pytest.mark.parametrize(
    "document",
    [
        {
            "type": "Feature",
            "geometry": POND,
            "crs": {"properties": {"name": "urn:ogc:def:crs:OGC:1.3:CRS84"}},
        },
        {"type": "MultiPolygon", "coordinates": [[ring(500, 0, 501, 1)], [ring(-10, 10, 10, 20)[::-1]]]},
        {"type": "Polygon", "coordinates": [[[*point, 270] for point in ring(-10, 10, 10, 20)[:-1]]]},
        {"type": "LineString", "coordinates": ring(-10, 10, 10, 20)},
    ],
)
def test_a_zone_reads_the_same_however_it_was_drawn(tmp_path, document):
    (tmp_path / "zones.json").write_text(json.dumps(document, indent=1), "utf-8-sig", newline="\r\n")
    zones = read_zones(tmp_path / "zones.json")
    assert [zones.distance_m(at(0, north_m)) for north_m in (15, 4)] == pytest.approx([0, 6], abs=0.01)


def test_an_island_is_no_zone_and_a_crossed_outline_is():
    island = Zones({"type": "Polygon", "coordinates": [ring(-9, -9, 9, 9), ring(-2, -2, 2, 2)]})
    assert island.distance_m(at(0, 0)) == pytest.approx(2)
    bow = Zones({"type": "Polygon", "coordinates": [[at(0, 0), at(9, 9), at(9, 0), at(0, 9), at(0, 0)]]})
    assert bow.distance_m(at(1, 4)) == bow.distance_m(at(8, 4)) == 0


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"type": "FeatureCollection", "features": []}', "no zone"),
        ('{"type": "Feature", "geometry": null}', "needs a type and a geometry"),
        ('{"type": "Point", "coordinates": [500000, 5300000]}', "WGS 84"),
        ('{"type": "Point", "coordinates": [NaN, 48]}', "WGS 84"),
        ('{"type": "Point", "coordinates": [15, 48], "crs": {"properties": {"name": "EPSG:4267"}}}', "crs"),
        ('{"type": "Polygon", "coordinates": [[15, 48]]}', "cannot be read"),
        ('{"type": "Polygon", "coordinates": []}', "no coordinates"),
        ("<kml/>", "not JSON"),
    ],
)
def test_a_zone_that_would_protect_nothing_is_refused(tmp_path, text, named):
    (tmp_path / "zones.json").write_text(text)
    with pytest.raises(InputError, match=f"zones.json: .*{named}"):
        read_zones(tmp_path / "zones.json")
