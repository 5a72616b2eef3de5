import json
import re
from pathlib import Path

import numpy as np
import pytest
from devices.bench import free_port, network_camera, relay_board, satellite_receiver, until
from devices.fake_lasers import grbl_board
from field.faults import CALIBRATION, FRAME, PATIENT, SIZE
from field.machine import logged, rolling, sprayer, write_rig, write_video, write_zone
from field.twins import simulated_and_live
from treat.plots import rig

from weedpoint.cli.run import status_line
from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import render_field
from weedpoint.devices.simulated import openings
from weedpoint.field.live import Run
from weedpoint.field.log import LogReader, find_logs
from weedpoint.field.records import Commanded, Seen, Switched
from weedpoint.field.setup import prepare
from weedpoint.ground.rig import Rig
from weedpoint.ground.rig_file import preset_text
from weedpoint.treat.commands import from_record

GREEN = {"model": "green", "crop": {"treat_all_green": True}, "safety": PATIENT}


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    """Two seconds at 0.5 m/s."""
    frames = rolling(render_field(3, 640, 2000)[0], 360, 100)
    return write_video(tmp_path_factory.mktemp("video") / "row.mp4", frames, 10)


def test_a_dry_run_needs_no_device_logs_what_it_would_do_and_replays(cli, tmp_path, video):
    nowhere = {"driver": "modbus-tcp", "host": "127.0.0.1", "port": free_port()}
    absent = {"device": {"driver": "nmea", "port": str(tmp_path / "absent")}}
    settings = sprayer(model=None, boom={"device": nowhere}, motion={"source": "speed"}, position=absent)
    result = cli(
        "run", "--rig", write_rig(tmp_path, settings | {"safety": PATIENT}), "--source", video, "--json"
    )
    status = json.loads(result.out)
    assert result.code == 0 and status["dry_run"] and status["weeds"]["treated"] > 5
    assert all(words in result.err for words in ("DRY RUN", "the starter", "taken to be 0.5 m/s"))
    assert logged(tmp_path, Commanded) and not logged(tmp_path, Switched)
    assert len(list(Path(status["log"], "frames").glob("*.jpg"))) == 1

    same = json.loads(cli("replay", status["log"], "--rig", "rig.toml", "--json").out)
    assert same["replayed"] == same["logged"] and same["logged"]["treated"] == status["weeds"]["treated"]
    wider = write_rig(tmp_path, sprayer(boom={"margin_mm": 60}), "wider.toml")
    changed = json.loads(cli("replay", status["log"], "--rig", wider, "--json").out)
    assert changed["replayed"]["seconds on"] > 1.2 * same["logged"]["seconds on"]


def test_an_armed_run_switches_a_modbus_board_as_planned(cli, tmp_path, video):
    with relay_board() as board:
        settings = sprayer(boom={"device": board.device | {"timeout_s": 5}}, safety=PATIENT)
        result = cli("run", "--rig", write_rig(tmp_path, settings), "--source", video, "--arm")
    assert result.code == 0 and "ARMED" in result.err and "recording" in result.err and not board.any_on
    planned = openings([from_record(line.command) for line in logged(tmp_path, Commanded)], 0)
    switched = logged(tmp_path, Switched)
    assert [(edge.output, edge.on) for edge in switched] == [edge[1:] for edge in board.edges][
        : len(switched)
    ]
    assert len(switched) > 5
    for edge in (edge for edge in switched if edge.on):
        assert any(p.nozzle == edge.output and p.on_s <= edge.t <= p.off_s for p in planned)


def test_an_armed_gantry_burns_weeds_with_its_motion_from_the_frames(cli, tmp_path):
    scene, _ = render_field(3, 640, 480)
    frames = [scene[120 - 4 * step :][:360] for step in range(25)]  # 20 mm/s
    lens = {"lens": [(640, 0, 320), (0, 640, 180), (0, 0, 1)], "distortion": [0] * 5, "error_mm": 0}
    marks = CALIBRATION | {"outline_mm": [(-160, -90), (160, -90), (160, 90), (-160, 90)]}
    with grbl_board({120: 20_000, 121: 20_000}) as board:
        laser = {"y_mm": 0, "reach_across_mm": 320, "reach_along_mm": 180, "slew_mm_s": 400, "settle_s": 0.05}
        settings = sprayer(
            0.02,
            boom=None,
            motion={"source": "frames"},
            camera={"calibration": lens | {"to_ground": [(320, 0, 0), (0, -320, 0), (0, 0, 1)]}},
            lasers=[laser | {"power_w": 30, "calibration": marks, "device": board.device}],
            safety=PATIENT,
        )
        source = write_video(tmp_path / "creep.mp4", frames, 10)
        result = cli("run", "--rig", write_rig(tmp_path, settings), "--source", source, "--arm", "--json")
    assert result.code == 0 and not board.lit
    shots = [from_record(line.command) for line in logged(tmp_path, Commanded) if "from_mm" in line.command]
    burnt = [at for _, power, at in board.beam if power]
    assert burnt and all(any(np.allclose(at, shot.from_mm, atol=3) for shot in shots) for at in burnt)


@pytest.mark.parametrize("tool", ["boom", "lasers"])
def test_live_and_simulated_runs_treat_the_same_weeds(tool, rendered, starter, tmp_path):
    galvo = rig("galvo").lasers[1].model_dump() | {"y_mm": -200, "reach_along_mm": 200, "power_w": 400}
    settings = sprayer(0.25, 5) if tool == "boom" else sprayer(0.25, 5, boom=None, lasers=[galvo])
    photos = read_dataset(rendered / "val").photos
    for attempt in range(3):  # a busy machine may drop a frame, or be late for one weed
        folder = tmp_path / str(attempt)
        simulated, live, both, _ = simulated_and_live(photos, Rig.model_validate(settings), starter, folder)
        if live == simulated == both:
            break
    assert live == simulated == both > 5


def test_two_cameras_each_open_their_own_nozzles(cli, tmp_path):
    soil = np.full_like(FRAME, FRAME[0, 0])
    sources = [write_video(tmp_path / f"{i}.mp4", [frame], 10, 12) for i, frame in enumerate((soil, FRAME))]
    settings = sprayer(size=SIZE, boom={"nozzles": 16}, **GREEN)
    camera = settings["cameras"][0]
    settings["cameras"] = [
        camera | {"x_mm": x, "source": path.name} for x, path in zip((-80, 80), sources, strict=True)
    ]
    assert cli("run", "--rig", write_rig(tmp_path, settings)).code == 0
    assert {seen.camera for seen in logged(tmp_path, Seen)} == {0, 1}
    assert {line.command["nozzle"] for line in logged(tmp_path, Commanded)} == {10, 11, 12, 13}
    assert "once for each of its 2 cameras" in cli("run", "--rig", "rig.toml", "--source", sources[0]).err


def test_a_slow_detector_gets_the_newest_frame(tmp_path):
    source = write_video(tmp_path / "fast.mp4", [FRAME], 100, 60)
    setup = prepare(write_rig(tmp_path, sprayer(size=SIZE, **GREEN)), [str(source)])
    run, find, captured = Run(setup, tmp_path), setup.detector.find, []

    def slowly(*arguments):
        first = run.health.captured_s[0]
        until(lambda: run._feeds._over or run.health.captured_s[0] > first + 0.1)
        captured.append(run.health.captured_s[0])
        return find(*arguments)

    setup.detector.find = slowly
    status = run.drive()
    seen = logged(tmp_path, Seen)
    assert status.frames + status.frames_dropped == 60 and status.frames < 10
    assert all(view.t >= newest_s for view, newest_s in zip(seen[1:], captured, strict=False))
    assert re.fullmatch(
        r"DRY RUN  [\d.]+ fps  \d+ ms  \d+ treated  \d+ missed for lack of time", status_line(status, False)
    )


@pytest.mark.parametrize(
    ("zone", "refused"), [((14.9, 47.9, 15.1, 48.1), "in zone"), ((47, 14, 48, 15), "disarmed")]
)
def test_nothing_fires_in_a_zone_or_with_its_axes_swapped(cli, tmp_path, zone, refused):
    source = write_video(tmp_path / "strip.mp4", [FRAME], 10, 12)
    with relay_board() as board, satellite_receiver(0.5) as receiver:
        settings = sprayer(size=SIZE, boom={"device": board.device | {"timeout_s": 5}}, **GREEN)
        settings |= {"position": {"device": receiver.device}}
        settings["safety"] = PATIENT | {"zones": write_zone(tmp_path, *zone)}
        result = cli("run", "--rig", write_rig(tmp_path, settings), "--source", source, "--arm")
    assert not board.edges and logged(tmp_path, Commanded)[-1].refused == refused
    assert ("longitude first" in result.err) == (result.code == 1) == (refused == "disarmed")


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"model": None}, "to arm, name the model"),
        ({"model": "green"}, "treat_all_green"),
        ({"model": "absent"}, "absent"),
        ({"boom": {}}, "to arm, give boom.device"),
        ({"motion": {"source": "speed"}}, "add a [position]"),
        ({"camera": {"height_px": 640}}, "another shape"),
        ({"safety": {"zones": "absent.geojson"}}, "absent.geojson"),
        ({}, "boom.device: Connection refused"),
    ],
)
def test_arming_is_refused_with_one_line(cli, tmp_path, video, changes, named):
    device = {"driver": "modbus-tcp", "host": "127.0.0.1", "port": free_port()}
    settings = sprayer(**{"boom": {"device": device}} | changes)
    result = cli("run", "--rig", write_rig(tmp_path, settings), "--source", video, "--arm")
    assert result.code == 2 and named in result.err.splitlines()[-1] and not find_logs(tmp_path)


def test_a_laser_needs_a_measured_calibration_and_rig_test_burns_its_marks(cli, tmp_path):
    with grbl_board() as board:
        text = (
            preset_text("gantry")
            .replace("# model = ", "model = ")
            .replace("slew_mm_s = 500", "slew_mm_s = 5000")
        )
        device = f'device = {{ driver = "grbl", port = "{board.device["port"]}", timeout_s = 5 }}'
        Path("rig.toml").write_text(
            re.sub('# device = . driver = "grbl.*', device, text) + "[safety]\nprogram_timeout_s = 9\n"
        )
        assert "measure cameras[0], lasers[0]" in cli("run", "--rig", "rig.toml", "--arm").err
        assert "give --at" in cli("rig", "test", "rig.toml", "--arm").err
        assert "cap of 2" in cli("rig", "test", "rig.toml", "--arm", "--at", 5, 7, "--seconds", 3).err
        assert not board.writes
        assert cli("rig", "test", "rig.toml", "--arm", "--at", 5, 7, "--seconds", 0.5).code == 0
    assert [at for _, power, at in board.beam if power] == [(5, 7)] and not board.lit


def test_a_cameras_password_reaches_no_message_and_no_log(cli, tmp_path):
    with network_camera([FRAME], 20) as camera:
        address = camera.address.replace("//", "//me:hunter2@") + "?password=hunter2"
        rig_file = write_rig(tmp_path, sprayer(size=SIZE, camera={"source": address}, **GREEN))
        results = [cli("run", "--rig", rig_file, "--seconds", 0.3)]
    results += [
        cli("run", "--rig", rig_file),
        cli("run", "--rig", rig_file, "--source", address[7:].split("?")[0]),
    ]
    rig_file.write_text(rig_file.read_text().replace(f'"{address}"', address))
    results.append(cli("rig", "check", rig_file))
    assert [result.code for result in results] == [0, 2, 2, 2]
    assert "hunter2" not in str(results) + str(LogReader(find_logs(tmp_path)[0]).start)
