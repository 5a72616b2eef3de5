import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from weedpoint.ground.board import SQUARE_MM, SQUARES, board_picture
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.marks import to_device
from weedpoint.ground.rig_file import preset_text, read_rig

LENS, DISTORTION = np.array([[900, 0, 520.0], [0, 900, 280], [0, 0, 1]]), np.array([-0.15, 0.04, 0, 0, 0])
# How the board is turned and shifted before the camera. In the first, it lies on the ground.
VIEWS = [
    ((0.1, 0.03, 0.02), (10, -5, 500)),
    ((0.4, 0, 0), (-130, -55, 520)),
    ((-0.4, 0.2, 0), (130, -55, 540)),
    ((0, 0.45, 0.1), (-140, 60, 540)),
    ((0.2, -0.45, 0), (140, 65, 540)),
    ((-0.3, -0.3, 0.3), (0, 0, 420)),
]


def on_board(pixels, view):
    """Where OpenCV's pixels fall on the board, in mm right and down from its middle."""
    rays = cv2.undistortPoints(pixels.reshape(-1, 1, 2).astype(float), LENS, DISTORTION)
    plane = np.column_stack([cv2.Rodrigues(np.array(view[0], float))[0][:, :2], view[1]])
    return cv2.perspectiveTransform(rays, np.linalg.inv(plane))[:, 0]


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder, board = tmp_path_factory.mktemp("board"), cv2.GaussianBlur(board_picture(112), (0, 0), 1.2)
    pixels = np.dstack(np.meshgrid(np.arange(1024), np.arange(576)))
    for index, view in enumerate(VIEWS):
        lookup = (on_board(pixels, view) / SQUARE_MM + np.divide(SQUARES, 2)) * 112 - 0.5
        photo = cv2.remap(
            board, lookup.reshape(576, 1024, 2).astype("f"), None, cv2.INTER_LINEAR, borderValue=255
        )
        cv2.imwrite(str(folder / f"{index}.png"), photo)
    return folder


def keeps_every_line(old, new):
    return [line for line in new.splitlines() if not line.startswith("calibration.")] == old.splitlines()


def test_the_board_gives_the_ground_across_the_whole_view(cli, photos):
    Path("rig.toml").write_text(preset_text("turf"))
    for _ in range(2):
        result = cli(
            "rig", "calibrate", "camera", "rig.toml", photos / "0.png", photos, "--at", 5, 20, "--json"
        )
        assert json.loads(result.out)["error_mm"] < 0.2
    rig, pixels = read_rig(Path("rig.toml")), np.array([[40, 30], [512, 288], [980, 540], [60, 520]])
    expected = on_board(pixels, VIEWS[0]) * (1, -1) + (5, 20)
    lens = CameraMap(rig.cameras[0])
    assert lens.to_machine(pixels + 0.5) == pytest.approx(expected, abs=0.5)
    assert lens.to_pixels(expected) == pytest.approx(pixels + 0.5, abs=1)
    assert rig.rough_parts == []
    assert keeps_every_line(preset_text("turf"), Path("rig.toml").read_text())


@pytest.mark.parametrize(("preset", "cause"), [("turf", "found in 2 photos"), ("owl", "width_px")])
def test_photos_that_cannot_calibrate_leave_the_rig_alone(cli, photos, preset, cause):
    Path("rig.toml").write_text(preset_text(preset))
    result = cli("rig", "calibrate", "camera", "rig.toml", photos / "0.png", photos / "1.png")
    assert result.code == 2 and cause in result.err
    assert Path("rig.toml").read_text() == preset_text(preset)


def test_the_board_prints_at_true_size(cli):
    assert cli("rig", "calibrate", "board", "board.pdf").code == 0
    page = Path("board.pdf").read_bytes().split(b"/MediaBox [")[1].split(b"]")[0].split()
    assert [float(points) / 72 * 25.4 for points in page[2:]] == pytest.approx([279, 210])


def galvo(commanded):
    """Two mirrors 800 mm up, with their pincushion."""
    a, b = commanded.T / 32768 * 0.2
    return np.column_stack([800 * np.tan(a) / np.cos(b), 800 * np.tan(b) - 450])


def marks_text(count=5):
    commanded = np.dstack(np.meshgrid(*[np.linspace(-30000, 30000, count)] * 2)).reshape(-1, 2)
    rows = [",".join(f"{value:.2f}" for value in row) for row in np.hstack([commanded, galvo(commanded)])]
    return "\n".join(["commanded_x,commanded_y,observed_x_mm,observed_y_mm", *rows, ""])


@pytest.mark.parametrize(
    "saved",
    [str, lambda text: "\ufeffMarks\r\n\r\n" + text.replace(",", ";").replace(".", ",").upper() + ";;;\n"],
    ids=["plain", "spreadsheet"],
)
def test_marks_give_the_lasers_mapping(cli, saved):
    Path("rig.toml").write_text(preset_text("galvo"))
    Path("marks.csv").write_text(saved(marks_text()))
    result = cli("rig", "calibrate", "laser", "rig.toml", "marks.csv", "--index", 1, "--json")
    assert json.loads(result.out)["error_mm"] < 0.05
    laser, wanted = read_rig(Path("rig.toml")).lasers[1], np.array([[111.0, -350], [-60, -577]])
    assert galvo(to_device(laser.calibration, wanted)) == pytest.approx(wanted, abs=0.05)
    assert laser.reach_mm[2] < 155
    assert keeps_every_line(preset_text("galvo"), Path("rig.toml").read_text())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "commanded_x"),
        (marks_text(2), "4 marks"),
        ("\n".join(marks_text(7).splitlines()[:8]), "on a line"),
        (marks_text().replace("0.00,-450.00", "0.00,-4500.0"), "line 14"),
        (marks_text().replace("0.00,-450.00", "0.00,"), "line 14: observed_y_mm"),
    ],
    ids=["empty", "few", "one row", "typo", "gap"],
)
def test_bad_marks_are_refused_with_the_cause(cli, text, cause):
    Path("rig.toml").write_text(preset_text("galvo"))
    Path("marks.csv").write_text(text)
    result = cli("rig", "calibrate", "laser", "rig.toml", "marks.csv", "--index", 1)
    assert result.code == 2 and result.err.startswith("marks.csv: ") and cause in result.err
