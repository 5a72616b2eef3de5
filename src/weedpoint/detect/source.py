"""The frames of a photo, a folder or a video, read on several threads and given out in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from weedpoint.data.pictures import find_pictures, open_picture, read_picture
from weedpoint.data.video import VIDEO_ENDINGS, Video
from weedpoint.detect.openvino_engine import ONE_CORE, THREADS
from weedpoint.errors import InputError

R = TypeVar("R")
OVERLAY_ENDING = ".overlay.jpg"
PIXELS_IN_HAND = 26_000_000  # keeps `detect` under 400 MB: two photos of 12 megapixels, or a larger one alone


@dataclass(frozen=True)
class Picture:
    """A photo that is still to be read, or a video's frame."""

    name: str
    path: Path
    frame: np.ndarray | None = None

    def read(self) -> np.ndarray:
        return read_picture(self.path) if self.frame is None else self.frame

    def pixel_count(self) -> int:
        """0 if it cannot be opened, or is over the limits."""
        if self.frame is not None:
            return self.frame.shape[0] * self.frame.shape[1]
        try:
            with open_picture(self.path) as image:
                return image.width * image.height
        except InputError:
            return 0


def photos_in(path: Path) -> list[Path]:
    """The photos under a folder, without our own overlays, or the one file that is named."""
    if not path.is_dir():
        return [path]
    if not (files := [file for file in find_pictures(path) if not file.name.endswith(OVERLAY_ENDING)]):
        raise InputError(f"{path}: no photos in this folder")
    return files


def as_pictures(paths: Iterable[Path]) -> Iterator[Picture]:
    return (Picture(str(path), path) for path in paths)


class Source:
    """Iterate over it for each frame's name and pixels. Frames that cannot be read go to `problems`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[str] = []
        self.video = Video(path) if path.suffix.lower() in VIDEO_ENDINGS and not path.is_dir() else None
        self.files = photos_in(path)
        self.count = self.video.frame_count if self.video else len(self.files)

    def __iter__(self) -> Iterator[tuple[str, np.ndarray]]:
        frames = on_threads(lambda picture: (picture.name, picture.read()), self.pictures())
        return without_problems(frames, self.problems)

    def pictures(self) -> Iterator[Picture]:
        if not self.video:
            root = self.path if self.path.is_dir() else self.path.parent
            yield from (Picture(file.relative_to(root).as_posix(), file) for file in self.files)
            return
        try:
            for index, frame in enumerate(self.video):
                yield Picture(f"{self.path.stem}_{index:06d}.jpg", self.path, frame)
        except InputError as error:
            self.problems.append(str(error))


def on_threads(work: Callable[[Picture], R], pictures: Iterable[Picture]) -> Iterator[R | InputError]:
    """Each picture's result or fault, in order, with no more than PIXELS_IN_HAND under way."""
    pool = ThreadPoolExecutor(THREADS)
    ahead: deque[tuple[Future[R | InputError], int]] = deque()
    try:
        for picture in pictures:
            pixels = picture.pixel_count()
            while ahead and (len(ahead) > THREADS or pixels + sum(n for _, n in ahead) > PIXELS_IN_HAND):
                yield ahead.popleft()[0].result()
            ahead.append((pool.submit(_on_its_thread, work, picture, pixels), pixels))
        while ahead:
            yield ahead.popleft()[0].result()
    finally:
        pool.shutdown(cancel_futures=True)


def _on_its_thread(work: Callable[[Picture], R], picture: Picture, pixels: int) -> R | InputError:
    ONE_CORE.set(pixels * THREADS <= PIXELS_IN_HAND)  # larger photos are too few at once to fill the cores
    return attempt(work, picture)


def attempt(work: Callable[[Picture], R], picture: Picture) -> R | InputError:
    try:
        return work(picture)
    except InputError as error:
        return InputError(str(error))  # a new one, as a traceback would keep the frame alive


def without_problems(results: Iterable[R | InputError], problems: list[str]) -> Iterator[R]:
    for result in results:
        if isinstance(result, InputError):
            problems.append(str(result))
        else:
            yield result
