"""Frames with their capture times, from cameras and from recordings that stand in for them."""

import math
import re
import time
from collections.abc import Iterator
from pathlib import Path
from threading import Event
from typing import Protocol

import cv2
import numpy as np

from weedpoint.data.pictures import find_pictures, read_picture
from weedpoint.data.video import Video
from weedpoint.errors import InputError
from weedpoint.ground.controls import without_secrets
from weedpoint.ground.rig import Camera

OPEN_MS, READ_MS = 5000, 2000
RECONNECT_S = 0.5
CLOCK_DRIFT = 0.001  # the most that a camera's clock runs slow, with room to spare

Frames = Iterator[tuple[float, np.ndarray]]  # capture times are on the monotonic clock


class Source(Protocol):
    is_live: bool

    def sample(self) -> np.ndarray:
        """One frame, to check the source and warm the detector up."""

    def frames(self, start_s: float, stop: Event) -> Frames:
        """Frames as they come. A recording plays from `start_s`, in real time."""


def is_stream(name: int | str) -> bool:
    """A number or /dev path is a USB camera, and an address a network one."""
    return bool(re.fullmatch(r"\d+|/dev/(video|v4l/).+|[A-Za-z]\w+://.*", str(name), re.DOTALL))


def source_for(name: int | str, camera: Camera, folder: Path) -> Source:
    """Files are looked for from `folder`."""
    if is_stream(name):
        return Stream(str(name), camera)
    path = folder / Path(str(name)).expanduser()
    if not path.exists():
        raise InputError(f"{without_secrets(str(path))}: no such video, folder or camera")
    return Recording(path, camera.fps)


class Recording:
    """A video at its own rate, or a folder of pictures in the order of their numbers at the rig's."""

    is_live = False

    def __init__(self, path: Path, fps: float) -> None:
        self._path, self._fps = path, fps
        self._pictures = sorted(find_pictures(path), key=_by_number) if path.is_dir() else []
        if path.is_dir() and not self._pictures:
            raise InputError(f"{path}: it holds no pictures")

    def sample(self) -> np.ndarray:
        return next(self._timed())[1]

    def frames(self, start_s: float, stop: Event) -> Frames:
        for time_s, frame in self._timed():
            if stop.wait(max(start_s + time_s - time.monotonic(), 0)):
                return
            yield start_s + time_s, frame

    def _timed(self) -> Frames:
        if self._pictures:
            return ((index / self._fps, read_picture(path)) for index, path in enumerate(self._pictures))
        video = Video(self._path)
        return ((video.time_s, frame) for frame in video)


class Stream:
    """A USB or network camera. It is opened again whenever it fails."""

    is_live = True

    def __init__(self, address: str, camera: Camera) -> None:
        self._address, self._camera = address, camera

    def sample(self) -> np.ndarray:
        for _, frame in self._session():
            return frame
        raise InputError(
            f"source {without_secrets(self._address)} gives no frame; check the cable and the address"
        )

    def frames(self, start_s: float, stop: Event) -> Frames:
        while True:
            for item in self._session():
                if stop.is_set():
                    return
                yield item
            if stop.wait(RECONNECT_S):
                return

    def _session(self) -> Frames:
        capture, stamps = self._open(), Stamps()
        try:
            while capture.grab():
                time_s, stamp_s = time.monotonic(), capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                if self._address.lower().startswith("rtsp"):
                    time_s = stamps.on_our_clock(stamp_s, time_s)
                elif "://" not in self._address and 0 <= time_s - stamp_s < OPEN_MS / 1000:
                    time_s = stamp_s  # Linux stamps each frame, on this very clock
                if (frame := capture.retrieve()[1]) is not None:
                    yield time_s - self._camera.delay_s, frame
        finally:
            capture.release()

    def _open(self) -> cv2.VideoCapture:
        if "://" in self._address:
            # Each further decoding thread would hold one frame back.
            limits = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, OPEN_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, READ_MS]
            return cv2.VideoCapture(self._address, cv2.CAP_FFMPEG, [*limits, cv2.CAP_PROP_N_THREADS, 1])
        if self._address.isdecimal():
            capture = cv2.VideoCapture(int(self._address))
        else:
            capture = cv2.VideoCapture(self._address, cv2.CAP_V4L2)
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # raw frames are slow over USB 2
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, self._camera.width_px)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, self._camera.height_px)
        return capture


class Stamps:
    """A stream's own time stamps. The quickest frame ties them to our clock, so a late one shows."""

    def __init__(self) -> None:
        self._offset_s, self._last_s = math.inf, -math.inf

    def on_our_clock(self, stamp_s: float, arrival_s: float) -> float:
        step_s = stamp_s - self._last_s
        allowed_s = self._offset_s + CLOCK_DRIFT * step_s if step_s > 0 else math.inf
        self._offset_s, self._last_s = min(allowed_s, arrival_s - stamp_s), stamp_s
        return stamp_s + self._offset_s


def _by_number(path: Path) -> list[int | str]:
    """So that frame2 comes before frame10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", str(path)))]
