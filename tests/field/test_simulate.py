import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from treat.plots import CLASSES, course, rig, scatter

from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import write_rendered
from weedpoint.data.video import Video
from weedpoint.detect.detector import Detector
from weedpoint.field.assemble import model_margin_mm
from weedpoint.field.course import Course
from weedpoint.field.drive import Drive
from weedpoint.field.laser_score import LaserJudge
from weedpoint.field.simulate import Trial, simulate_laser
from weedpoint.field.spray_score import score_spray
from weedpoint.ground.rig_file import preset_rig, preset_text
from weedpoint.plants import Plants
from weedpoint.treat.commands import Shot


@pytest.fixture(scope="module")
def field(tmp_path_factory):
    folder = tmp_path_factory.mktemp("field")
    write_rendered(folder, 3, 0, 800, 640)
    return folder


@pytest.fixture(scope="module")
def beans(shared):
    return read_dataset(shared / "data/bean/val").photos[::3]


class Blind(Detector):
    classes, threshold, crop_margin_px = CLASSES, 0.5, 0

    def find(self, frame, zoom, min_score):
        return Plants.of(CLASSES)


@pytest.mark.parametrize(
    ("command", "key", "table"),
    [
        ("laser", "clear_hit_rate", "shots"),
        ("spray", "weed_coverage", "pulses"),
        ("nozzles", "weed_coverage", "photos"),
    ],
)
def test_each_command_writes_json_csv_and_one_page(cli, field, command, key, table):
    figures = json.loads(cli("simulate", command, field, "--truth", "--json", "--out", "run").out)
    assert figures[key] >= 0.95
    assert json.loads(Path("run/results.json").read_text()) == figures
    assert len(Path(f"run/{table}.csv").read_text().splitlines()) > 3
    sources = re.findall(r'src="([^:]*)', Path("run/report.html").read_text())
    assert len(sources) > 1 and set(sources) == {"data"}


def test_a_pass_names_its_preset_and_can_be_filmed(cli, field):
    result = cli("simulate", "spray", field, "--truth", "--video")
    assert "the turf preset" in result.out
    assert len(list(Video(Path("weedpoint-out/spray/pass.mp4")))) > 20


def test_stems_beat_box_centres_and_a_blind_detector_kills_nothing(field, tmp_path):
    photos, trial = read_dataset(field).photos, Trial(speed_m_s=0.1, noise=False)
    stem, _, centre = simulate_laser(photos, None, tmp_path, trial).figures["aims"]
    assert stem["aim_error_mm"] < 0.3 < centre["aim_error_mm"]
    blind = simulate_laser(photos, Blind(), tmp_path, trial).figures
    assert (blind["hit_rate"], blind["shots"], blind["aim_error_mm"]) == (0, 0, None)


def test_a_models_margin_is_scaled_by_its_own_pixels_or_else_the_cameras():
    detector = Blind()
    detector.crop_margin_px = 10
    assert model_margin_mm(rig("galvo"), detector) == 20
    detector.mm_per_px = 0.5
    assert model_margin_mm(rig("galvo"), detector) == 5


def test_the_judge_counts_strikes_and_second_shots():
    ground = course(rig("gantry"), [(0, 300, 20)], [(200, 300, 100)])
    run = ground.run(Drive(0.1))
    (shot,) = run.commands
    stray = Shot(0, 7, shot.move_s, shot.on_s, shot.off_s, (200, shot.from_mm[1]), (200, shot.to_mm[1]))
    result = LaserJudge(ground).score(replace(run, commands=[shot, replace(shot, weed=8), stray])).figures
    assert [result[key] for key in ("hit_rate", "hit_twice", "crops_struck", "shots_per_kill")] == [
        1,
        1,
        1,
        3,
    ]


def test_without_labelled_stems_kills_are_not_counted(field, tmp_path):
    photo = read_dataset(field).photos[0]
    photo = replace(photo, plants=replace(photo.plants, stems=photo.plants.stems * np.nan))
    result = simulate_laser([photo], None, tmp_path, Trial(speed_m_s=0.1))
    assert result.figures["hit_rate"] is None and result.figures["touch_rate"] > 0.3
    assert "kills cannot be counted" in result.path.read_text()


def test_frames_blur_with_speed(field):
    seen = []

    class Watching(Blind):
        def find(self, frame, zoom, min_score):
            seen.append(np.abs(np.diff(frame.astype(int), axis=0)).mean())
            return super().find(frame, zoom, min_score)

    for noise in (False, True):
        Course(read_dataset(field).photos, preset_rig("turf"), Watching(), noise=noise).run(Drive(3))
    sharp, blurred = np.reshape(seen, (2, -1)).mean(axis=1)
    assert blurred < 0.8 * sharp


def test_motion_from_frames_is_good_enough_to_aim_by(field):
    machine = rig("galvo", motion={"source": "frames"}, cameras={"height_mm": 400}, lasers={"y_mm": -300})
    ground = Course(read_dataset(field).photos, machine, None, 0.5)
    assert LaserJudge(ground).score(ground.run(Drive(0.1))).figures["clear_hit_rate"] > 0.95


def test_the_same_views_and_motion_give_the_same_commands():
    ground = course(rig("galvo"), scatter(0, 40, 40), noise=True)
    assert ground.run(Drive(0.3, 0.5)).commands == ground.run(Drive(0.3, 0.5)).commands


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["laser", "--rig", "turf.toml"], "turf.toml: it has no lasers"),
        (["spray", "--speed", "1e-7"], "hours"),
        (["spray", "--speed", "1e7"], "--speed"),
        (["spray", "--vary", "nan"], "--vary"),
        (["spray", "--mm-per-px", "1e-4"], "--mm-per-px"),
        (["spray", "--model", "."], "--truth or --model"),
        (["nozzles", "--counts", "3"], "--counts"),
        (["nozzles", "--counts", "3,4.5"], "--counts"),
        (["nozzles", "--counts", "3,9000"], "fewer pixels"),
        (["nozzles", "--hectares", "3"], "--nozzle-price"),
    ],
)
def test_bad_input_gets_one_line(cli, field, arguments, cause):
    Path("turf.toml").write_text(preset_text("turf"))
    result = cli("simulate", *arguments, field, "--truth")
    assert (result.code, result.err.count("\n")) == (2, 1) and cause in result.err


def test_real_labels_are_hit_once_each_with_no_crop_struck(beans):
    ground = Course(beans, preset_rig("galvo"), None, noise=False)
    result = LaserJudge(ground).score(ground.run(Drive(0.08))).figures
    assert result["clear_hit_rate"] >= 0.99 and result["hit_twice"] == result["crops_struck"] == 0


def test_real_labels_are_covered_under_changing_speed(beans):
    ground = Course(beans, preset_rig("turf"), None)
    assert score_spray(ground, ground.rig.boom, ground.run(Drive(2, 0.5))).figures["weed_coverage"] >= 0.99
