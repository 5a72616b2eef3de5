"""Taking photos to label from a video."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from weedpoint.data.likeness import alike, fingerprint
from weedpoint.data.output import new_folder
from weedpoint.data.pictures import write_picture
from weedpoint.data.video import Video
from weedpoint.errors import InputError

_SHARPNESS_SIDE_PX = 640  # small enough that sensor noise does not pass for detail
_BLURRED = 0.4  # of the sharpness of the better frames nearby: no fixed figure fits both soil and turf
_NEARBY = 10  # frames taken before and after


@dataclass
class Taken:
    kept: int = 0
    blurred: int = 0
    duplicates: int = 0
    fault: str = ""  # why the video ended early


def take_frames(
    video: Video,
    out: Path,
    per_s: float,
    *,
    drop_blurred: bool = False,
    drop_duplicates: bool = False,
    progress: Callable[[Video], Iterable[np.ndarray]] = iter,
) -> Taken:
    """Write frames, named by their number, to a new folder. Those before a break in the video are kept."""
    taken, paths, sharpness, prints = Taken(), [], [], []
    with new_folder(out) as draft:
        last_slot = None
        try:
            for index, frame in enumerate(progress(video)):
                slot = (video.time_s + 0.25 / video.fps) * per_s // 1  # a little late, as times are rounded
                if slot != last_slot:
                    last_slot = slot
                    paths.append(draft / f"{video.path.stem.lstrip('.')}_frame_{index:06d}.jpg")
                    write_picture(paths[-1], frame)
                    sharpness.append(sharpness_of(frame) if drop_blurred else 1)
                    prints.append(fingerprint(frame) if drop_duplicates else None)
        except InputError as error:
            if not paths:
                raise
            taken.fault = str(error)
        last_print = None
        for row, (path, detail) in enumerate(zip(paths, prints, strict=True)):
            nearby = sharpness[max(row - _NEARBY, 0) : row + _NEARBY + 1]
            if sharpness[row] < _BLURRED * np.percentile(nearby, 75):
                taken.blurred += 1
                path.unlink()
            elif detail is not None and last_print is not None and alike(detail, last_print):
                taken.duplicates += 1
                path.unlink()
            else:
                taken.kept += 1
                last_print = detail
    return taken


def sharpness_of(frame: np.ndarray) -> float:
    """Fine detail over contrast, in the direction with least: motion smears only along its own."""
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    scale = min(_SHARPNESS_SIDE_PX / max(grey.shape), 1)
    size = [max(round(side * scale), 2) for side in grey.shape[::-1]]
    small = cv2.resize(grey, size, interpolation=cv2.INTER_AREA).astype(np.float32)
    across, down = np.diff(small, axis=1)[1:], np.diff(small, axis=0)[:, 1:]
    return float(np.linalg.eigvalsh(np.cov(across.ravel(), down.ravel(), bias=True))[0] / (small.var() + 1))
