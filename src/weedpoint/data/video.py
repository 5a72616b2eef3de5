"""Reading videos."""

import os
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from weedpoint.data import limits
from weedpoint.errors import InputError

VIDEO_ENDINGS = {".mp4", ".mov", ".avi", ".mkv", ".m4v", ".webm", ".mpg", ".mts"}

_USUAL_FPS = 30.0  # for a file that states none
_RETRIES = 30  # OpenCV gives no frame at a damaged one as at the end, but after damage more follow

# A fault is reported once, as an InputError, and not again by the decoders.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


class Video:
    """Iterate over it for upright BGR frames. One that is cut off raises InputError after its last."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise InputError(f"{path}: no such file")
        # An absolute path, so that FFmpeg takes no name for an address.
        self._capture = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG)
        if not self._capture.isOpened():
            raise InputError(f"{path}: not a video, or one that is cut off")
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        width, height = (
            int(self._capture.get(p)) for p in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)
        )
        if width * height > limits.PICTURE_PIXELS:
            raise InputError(f"{path}: frames of {width}x{height} are over the limit on pixels")
        fps = self._capture.get(cv2.CAP_PROP_FPS)
        self.fps: float = fps if fps > 0 else _USUAL_FPS
        self.frame_count = max(int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0)
        self.time_s = 0.0  # of the latest frame: phones do not keep an even rate

    def __iter__(self) -> Iterator[np.ndarray]:
        count = 0
        while (frame := self._capture.read()[1]) is not None:
            stated_s = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            self.time_s = stated_s if stated_s > self.time_s or not count else self.time_s + 1 / self.fps
            count += 1
            yield frame
        if not count:
            raise InputError(f"{self.path}: no frame of the video can be read")
        if max(count, self.time_s * self.fps + 1) < self.frame_count - 1 and _ends_early(self.path):
            raise InputError(f"{self.path}: the video is cut off after frame {count} of {self.frame_count}")
        if any(self._capture.grab() for _ in range(_RETRIES)):
            raise InputError(f"{self.path}: the video is damaged after frame {count}")


def _ends_early(path: Path) -> bool:
    """Whether the file is shorter than its container says.

    Too few frames do not prove it: a trimmed clip, or one with longer sound, also states too many.
    """
    size = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(256)
        file.seek(max(size - 4096, 0))
        if not any(file.read()):  # a copy that broke off leaves zeros
            return True
        if head.startswith(b"RIFF"):  # AVI
            return int.from_bytes(head[4:8], "little") + 8 > size
        if (segment := head.find(b"\x18\x53\x80\x67\x01")) > 0:  # Matroska and WebM
            return int.from_bytes(head[segment + 5 : segment + 12]) + segment + 12 > size
        if head[4:8] != b"ftyp":  # MPEG streams state no length
            return False
        end = 0
        while end < size:  # MP4 and MOV are a row of boxes, each of which starts with its length
            file.seek(end)
            box = file.read(16)
            length = int.from_bytes(box[:4])
            length = int.from_bytes(box[8:]) if length == 1 else length
            if length < 8:
                return True
            end += length
        return end > size
