"""A live run over a rendered field, with no camera and no device."""

import time
from pathlib import Path
from threading import Event

import numpy as np

from weedpoint.data.render.field import MM_PER_PX, render_field
from weedpoint.detect.detector import Detector
from weedpoint.devices.cameras import Frames
from weedpoint.errors import InputError
from weedpoint.field.setup import Setup
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig import Camera, Rig

WIDEST_PX = 3200
LENGTH_PX = 1160  # of the ground, which then repeats; more is slow to render
JOIN_PX = 40  # over which its end fades into its start


class RenderedCamera:
    """It looks straight down on endless ground that passes at one speed."""

    is_live = False

    def __init__(self, camera: Camera, speed_m_s: float, seed: int = 2) -> None:
        width = min(round(CameraMap(camera).mm_per_px * camera.width_px / MM_PER_PX), WIDEST_PX)
        self._height, self._fps = round(width * camera.height_px / camera.width_px), camera.fps
        if not 64 <= min(width, self._height) <= self._height <= WIDEST_PX:
            raise InputError("this camera's view is too small or too long for the rendered field")
        self._px_s = 1000 * speed_m_s / CameraMap(camera, width, self._height).mm_per_px
        scene = render_field(seed, width, LENGTH_PX + JOIN_PX)[0]
        fade = np.linspace(0, 1, JOIN_PX)[:, None, None]
        scene[:JOIN_PX] = scene[:JOIN_PX] * fade + scene[LENGTH_PX:] * (1 - fade)
        self._ground = scene[:LENGTH_PX].take(np.arange(LENGTH_PX + self._height), axis=0, mode="wrap")

    def sample(self) -> np.ndarray:
        return self._frame(0)

    def frames(self, start_s: float, stop: Event) -> Frames:
        while not stop.wait(1 / self._fps - (time.monotonic() - start_s) % (1 / self._fps)):
            yield (now_s := time.monotonic()), self._frame(now_s - start_s)

    def _frame(self, time_s: float) -> np.ndarray:
        top = -round(time_s * self._px_s) % LENGTH_PX
        return self._ground[top : top + self._height]


def prepare_rendered(rig: Rig, model: str | Path | None = None) -> Setup:
    """The rig at its stated speed. It is never armed, and has no position and no zones."""
    upright = {"tilt_deg": 0, "calibration": None}
    changes = {
        "motion": rig.motion.model_copy(update={"source": "fixed"}),
        "cameras": tuple(camera.model_copy(update=upright) for camera in rig.cameras),
        "position": None,
    }
    rig, detector = rig.model_copy(update=changes), Detector.load(model)
    cameras = [RenderedCamera(camera, rig.motion.speed_m_s, 2 + n) for n, camera in enumerate(rig.cameras)]
    for camera, source in zip(rig.cameras, cameras, strict=True):
        frame = source.sample()
        detector(frame, CameraMap(camera, frame.shape[1], frame.shape[0]).mm_per_px)  # the first call is slow
    return Setup(rig, detector, [*cameras], notes=detector.cautions())
