import json
from pathlib import Path

import pytest

from weedpoint.ground.rig_file import preset_text, read_rig


@pytest.mark.parametrize("preset", ["galvo", "gantry", "turf", "owl"])
def test_a_new_rig_passes_its_check_and_is_never_overwritten(cli, preset):
    assert cli("rig", "new", "rig.toml", "--preset", preset).code == 0
    check = json.loads(cli("rig", "check", "rig.toml", "--json").out)
    assert check["reachable"] and "cameras[0]" in check["rough"]
    assert cli("rig", "new", "rig.toml").code == 2
    assert Path("rig.toml").read_text() == preset_text(preset)


def test_a_speed_that_cannot_be_served_fails_the_check(cli):
    cli("rig", "new", "rig.toml", "--preset", "turf")
    result = cli("rig", "check", "rig.toml", "--speed", 9)
    assert result.code == 1
    assert "cannot be reached" in result.out and "Top speed: 4 m/s" in result.out


@pytest.mark.parametrize(
    ("preset", "old", "new", "named"),
    [
        ("turf", "lag_s =", "lagg_s =", "boom.lagg_s: unknown key; did you mean lag_s?"),
        ("turf", "lag_s = 0.02", "lag_s = -0.02", "boom.lag_s"),
        ("turf", "lag_s = 0.02", "lag_s = nan", "boom.lag_s"),
        ("turf", "lag_s = 0.02", "lag_s = 0,02", "lag_s"),
        ("turf", "nozzles = 12", "nozzles = true", "boom.nozzles"),
        ("turf", "fan_mm = 45", "fan_mm = 20", "boom.fan_mm"),
        ("turf", "y_mm = -500", "y_mm = 500", "boom.y_mm"),
        ("turf", "x_mm = 0                  # the middle", "x_mm = 900 #", "boom.x_mm"),
        ("turf", "tilt_deg = 0", "tilt_deg = 75", "cameras[0].tilt_deg"),
        ("turf", "height_mm = 500", "height_mm = 0.5", "cameras[0].height_mm"),
        ("turf", "ignore_px = []", "ignore_px = [[50, 0, 10, 20]]", "cameras[0].ignore_px"),
        ("turf", "[[cameras]]", "[cameras]", "[[cameras]]"),
        ("turf", "version = 1", "version = 2", "version"),
        ("galvo", "mirror_height_mm = 800", "mirror_height_mm = 40", "lasers[0].mirror_height_mm"),
        ("galvo", "joules = [3, ", "joules = [", "dose.joules"),
    ],
)
def test_a_fault_gets_one_line_that_names_the_key(cli, preset, old, new, named):
    Path("rig.toml").write_text(preset_text(preset).replace(old, new))
    result = cli("rig", "check", "rig.toml")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert result.err.startswith("rig.toml: ") and named in result.err


def test_a_rig_saved_on_windows_reads_the_same(cli):
    Path("plain.toml").write_text(preset_text("turf"))
    Path("windows.toml").write_text(preset_text("turf"), "utf-8-sig", newline="\r\n")
    assert cli("rig", "check", "windows.toml") == cli("rig", "check", "plain.toml")


def test_a_path_may_be_a_string(tmp_path):
    (path := tmp_path / "rig.toml").write_text(preset_text("turf"))
    assert read_rig(str(path)) == read_rig(path)
