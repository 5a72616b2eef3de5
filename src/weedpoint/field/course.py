"""A rig driven along a road of photos on a simulated clock, through the real detector, map and planner."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.field.assemble import weeder_for
from weedpoint.field.drive import Drive
from weedpoint.field.road import Road, Window
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.covers import pooled
from weedpoint.ground.frame_motion import FrameMotion
from weedpoint.ground.grid import CELL_MM
from weedpoint.ground.pose import Pose
from weedpoint.ground.rig import Camera, Rig
from weedpoint.plants import Plants
from weedpoint.treat.commands import Command
from weedpoint.treat.keepout import protected_cover
from weedpoint.treat.order import Order, most_kills
from weedpoint.treat.weeder import View

VIEWS = 6  # of each plant, at most: a slow machine's further frames would take long and add little
MM_PER_PX_RANGE = (0.05, 20)
MAX_FRAME_PX = 50e6


@dataclass(frozen=True)
class Pass:
    drive: Drive
    duration_s: float
    views: list[View]
    commands: list[Command]
    unfamiliar: list[bool]  # of each view that lies mostly on the photos


class Course:
    """With no detector, the labels stand in as detections. Without `noise`, frames and speed are exact."""

    def __init__(
        self,
        photos: Sequence[Photo],
        rig: Rig,
        detector: Detector | None,
        mm_per_px: float | None = None,
        noise: bool = True,
        views: int = VIEWS,
    ) -> None:
        if not photos:
            raise InputError("there are no photos to simulate on")
        self.detector, self.noise, self._views = detector, noise, views
        lenses = [CameraMap(camera) for camera in rig.cameras]
        scale = mm_per_px or lenses[0].mm_per_px
        if not MM_PER_PX_RANGE[0] <= scale <= MM_PER_PX_RANGE[1]:
            raise InputError("--mm-per-px must be from {} to {}, not {}".format(*MM_PER_PX_RANGE, scale))
        left, _, right, _ = rig.reach_mm
        self.road = Road(photos, scale, (left + right) / 2, max(lens.view_mm[3] for lens in lenses))
        mounted = [self._mount(camera, lens) for camera, lens in zip(rig.cameras, lenses, strict=True)]
        cameras = [pair for pair in mounted if pair]
        if not cameras:
            raise InputError(f"no camera of the rig sees photos {self.road.width * scale:.0f} mm wide")
        self.rig = rig.model_copy(update={"cameras": tuple(camera for camera, _ in cameras)})
        self._windows = [window for _, window in cameras]
        self._detections: dict[tuple[Window, int], Plants] = {}

    def run(
        self, drive: Drive, order: Order = most_kills, edit: Callable[[View], View] = lambda view: view
    ) -> Pass:
        """One pass. `edit` changes each view on its way to the map."""
        weeder, cameras = weeder_for(self.rig, self.detector, order), self.rig.cameras
        ticks = drive.ticks(self.road.end_y_mm - self.rig.reach_mm[1] + 100)
        arrivals = [
            (capture_s + camera.latency_s, index, capture_s)
            for index, camera in enumerate(cameras)
            for capture_s in drive.captures(ticks, camera.fps, self._step_mm(camera))
        ]
        arrivals.sort(reverse=True)
        error = self.rig.motion.error_share * self.noise
        # The sensor reads high by its error, and each reading scatters by as much again.
        readings = drive.speed_m_s(ticks) * (1 + error * np.random.default_rng(0).normal(1, 1, len(ticks)))
        if self.rig.motion.source == "fixed":
            readings[:] = drive.mean_m_s
        follower = FrameMotion(CameraMap(cameras[0])) if self.rig.motion.source == "frames" else None
        views, unfamiliar, commands, last_top = [], [], [], self._windows[0].top
        for now_s, speed_m_s in zip(ticks.tolist(), readings.tolist(), strict=True):
            if follower is None:
                weeder.move(now_s, speed_m_s)
            while arrivals and arrivals[-1][0] <= now_s:
                _, index, capture_s = arrivals.pop()
                window, blur_px = self._exposure(index, drive, capture_s)
                if follower and index == 0:
                    weeder.locate(capture_s, self._locate(follower, window, blur_px, last_top))
                    last_top = window.top
                views.append(View(index, capture_s, *window[2:], self._detect(window, blur_px)))
                weeder.see(edit(views[-1]))
                shown = min(window.top + window.height, self.road.height) - max(window.top, 0)
                if shown >= 0.75 * min(window.height, self.road.height):
                    unfamiliar.append(views[-1].plants.unfamiliar)
            commands += weeder.plan(now_s)
        return Pass(drive, now_s, views, commands + weeder.finish(now_s), unfamiliar)

    def frame(self, window: Window, blur_px: int) -> np.ndarray:
        frame = self.road.picture(window)
        return cv2.blur(frame, (1, blur_px)) if blur_px > 1 else frame

    def _step_mm(self, camera: Camera) -> float:
        """Whole pixels, so that slow passes take the same frames and can share their detections."""
        return camera.height_px // self._views * self.road.mm_per_px

    def _exposure(self, index: int, drive: Drive, time_s: float) -> tuple[Window, int]:
        window, scale = self._windows[index], self.road.mm_per_px
        smear_px = (
            abs(float(drive.speed_m_s(np.array(time_s)))) * 1000 * self.rig.cameras[index].exposure_s / scale
        )
        blur_px = int(smear_px // 2) * 2 + 1 if self.noise else 1  # odd, so that nothing shifts
        return window._replace(top=window.top - round(float(drive.travel_mm(time_s)) / scale)), blur_px

    def _detect(self, window: Window, blur_px: int) -> Plants:
        key = (window, blur_px if self.detector else 1)
        if key not in self._detections:
            if self.detector:
                plants = self.detector(self.frame(window, blur_px), self.road.mm_per_px)
            else:
                plants = self.road.plants(window)
            cover = pooled(protected_cover(plants, *window[2:]), CELL_MM / self.road.mm_per_px)
            self._detections[key] = replace(plants, crop_cover=cover)
        return self._detections[key]

    def _locate(self, follower: FrameMotion, window: Window, blur_px: int, last_top: int) -> Pose:
        """The ground before and after the photos is blank, so there the camera is told how it moved."""
        before, pose = follower.pose, follower.locate(self.frame(window, blur_px))
        if window.top < 0 or last_top + window.height > self.road.height:
            pose = follower.pose = before.then(Pose(0, (last_top - window.top) * self.road.mm_per_px))
        if pose is None:
            photo = self.road.photos[int(self.road.photo_at(np.array(window.top)))]
            raise InputError(
                f'{photo.path}: motion cannot be followed from frames here; set motion.source = "speed"'
            )
        return pose

    def _mount(self, camera: Camera, lens: CameraMap) -> tuple[Camera, Window] | None:
        """An upright camera that sees the real one's ground, as far as there are photos, at their scale."""
        left, rear, right, front = lens.view_mm
        road, scale = self.road, self.road.mm_per_px
        first, last = road.columns(left, right)
        top = round(road.to_pixels(np.array([0, front]))[1])
        window = Window(first, top, last - first, max(round((front - rear) / scale), self._views))
        if window.width < 2:
            return None
        if window.width * window.height > MAX_FRAME_PX:
            raise InputError(
                f"at {scale} mm a pixel, frames would be over {MAX_FRAME_PX / 1e6:.0f} megapixels"
            )
        x_mm, y_mm = road.to_ground(np.array([first + window.width / 2, top + window.height / 2])).tolist()
        ignored = road.to_pixels(lens.to_machine(np.array(camera.ignore_px))) - (first, top)
        changes = {
            "width_px": window.width,
            "height_px": window.height,
            "height_mm": window.width * scale,
            "fov_deg": math.degrees(2 * math.atan(0.5)),
            "tilt_deg": 0,
            "x_mm": x_mm,
            "y_mm": y_mm,
            "ignore_px": tuple(np.sort(ignored.reshape(-1, 2, 2), axis=1).reshape(-1, 4).tolist()),
            "calibration": None,
        }
        return camera.model_copy(update=changes), window
