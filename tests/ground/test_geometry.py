import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weedpoint.data.pictures import read_picture
from weedpoint.data.render.field import render_field
from weedpoint.errors import InputError
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.frame_motion import FrameMotion
from weedpoint.ground.grid import BLUR_MM, CELL_MM, GroundGrid
from weedpoint.ground.pose import Odometry, Pose
from weedpoint.ground.rig import Camera

poses = st.builds(Pose, st.floats(-1e6, 1e6), st.floats(-1e6, 1e6), st.floats(-7, 7))
POINTS = np.array([[0.0, 0], [300, 20], [640, 480]])


def camera(**changes):
    return Camera(**{"width_px": 640, "height_px": 480, "height_mm": 320, "fov_deg": 90} | changes)


def test_height_and_field_of_view_give_the_ground():
    lens = CameraMap(camera(x_mm=100))
    assert (lens.mm_per_px, lens.view_mm) == (1, pytest.approx((-220, -240, 420, 240)))
    assert lens.to_machine(np.array([0, 0]))[0] == pytest.approx((-220, 240))
    assert CameraMap(camera(tilt_deg=30)).to_machine(lens.size / 2)[0] == pytest.approx(
        (0, 320 / math.sqrt(3))
    )


def test_frames_may_be_scaled_but_not_reshaped():
    assert CameraMap(camera(), 320, 240).mm_per_px == 2
    with pytest.raises(InputError, match="width_px"):
        CameraMap(camera(), 640, 360)


@given(st.floats(-40, 40), st.floats(20, 90))
def test_pixels_go_to_the_ground_and_back(tilt, fov):
    lens = CameraMap(camera(tilt_deg=tilt, fov_deg=fov))
    assert lens.to_pixels(lens.to_machine(POINTS)) == pytest.approx(POINTS, abs=1e-6)


@given(poses, poses)
def test_poses_compose_and_invert(first, step):
    assert first.to_machine(first.to_ground(POINTS)) == pytest.approx(POINTS, abs=1e-6)
    assert first.then(step).to_ground(POINTS) == pytest.approx(
        first.to_ground(step.to_ground(POINTS)), abs=1e-5
    )


@given(poses, st.floats(-900, 900))
def test_the_grid_keeps_a_patch_in_place_as_it_follows(pose, step_mm):
    grid = GroundGrid(np.uint8, (-1100, -1100, 1100, 1100))
    window, laid = grid.lay(np.ones((5, 5), np.uint8), pose, 40, 60)
    window |= laid
    grid.follow(pose.then(Pose(0, step_mm, 0.5)))
    centre = (np.argwhere(grid.cells).mean(axis=0)[::-1] + 0.5) * CELL_MM + grid.corner_mm
    assert math.dist(centre, pose.ground_point(45, 65)) < BLUR_MM / 2 + 1e-6


def test_speeds_add_up_through_a_stop_and_a_reverse():
    odometry = Odometry()
    for time, speed in enumerate([1, 1, 0, -1]):
        odometry.add_speed(time, speed)
    assert [odometry.pose_at(time).y_mm for time in (0.5, 2, 3, 4)] == [500, 1500, 1000, 0]
    with pytest.raises(ValueError, match="finite"):
        odometry.add_speed(5, math.nan)


def test_a_heading_that_wraps_round_is_a_small_turn():
    odometry = Odometry()
    odometry.add_pose(0, Pose(0, 0, math.pi - 0.01))
    odometry.add_pose(1, Pose(0, -100, 0.01 - math.pi))
    assert odometry.velocity == pytest.approx((0, 100, 0.02), abs=1e-6)


def test_frames_give_motion_forward_standing_and_back():
    ground, motion = render_field(0, 700, 900)[0], FrameMotion(CameraMap(camera()))
    for right, forward in [(0, 0), (0, 150), (20, 330), (20, 330), (7, 201)]:
        pose = motion.locate(ground[400 - forward :, right:][:480, :640])
        assert pose == pytest.approx((right, forward, 0), abs=0.3)
    assert motion.locate(render_field(1, 640, 480)[0]) is None
    assert motion.locate(np.zeros((480, 640, 3), np.uint8)) is None


def test_steps_through_a_real_sequence_add_up_to_the_direct_step(shared):
    frames = [read_picture(shared / f"data/soy/val/20221216-GX010025_00{n}.jpg") for n in (620, 640, 660)]
    stepped, direct = (FrameMotion(CameraMap(camera(height_px=640))) for _ in range(2))
    ends = (
        [stepped.locate(frame) for frame in frames][-1],
        [direct.locate(frame) for frame in frames[::2]][-1],
    )
    assert ends[0].y_mm > 100
    assert math.dist(ends[0][:2], ends[1][:2]) < 5
