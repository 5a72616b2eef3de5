"""A detector over a photo, a folder or a video, with its results written out frame by frame."""

import csv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from weedpoint.data.coco_writer import coco_writer
from weedpoint.data.draw import draw_plants
from weedpoint.data.pictures import find_pictures, read_picture, write_picture
from weedpoint.data.video import VIDEO_ENDINGS, Video
from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.files import replacing, spreadsheet_text
from weedpoint.plants import Plants, Role

COLUMNS = [
    "file",
    "class",
    "role",
    "score",
    "x_px",
    "y_px",
    "fire",
    "left_px",
    "top_px",
    "right_px",
    "bottom_px",
]
OVERLAY_ENDING = ".overlay.jpg"
COCO_MARK = b'{"info": {"description": "Weedpoint detections"'


@dataclass
class Tally:
    frames: int = 0
    crops: int = 0
    weeds: int = 0
    shots: int = 0
    problems: list[str] = field(default_factory=list)

    def add(self, plants: Plants) -> None:
        self.frames += 1
        self.crops += int((plants.roles == Role.CROP).sum())
        self.weeds += int((plants.roles == Role.WEED).sum())
        self.shots += int(plants.fire.sum())

    def __str__(self) -> str:
        return (
            f"{self.frames} frame{'s' * (self.frames != 1)}: {self.crops} crops and {self.weeds} weeds; "
            f"{self.shots} to fire on, {self.weeds - self.shots} held back as too near what may be crop."
        )


def photos_in(path: Path) -> list[Path]:
    """The photos under a folder, without our own overlays, or the one file that is named."""
    if not path.is_dir():
        return [path]
    if not (files := [file for file in find_pictures(path) if not file.name.endswith(OVERLAY_ENDING)]):
        raise InputError(f"{path}: no photos in this folder")
    return files


class Source:
    """Iterate over it for each frame and its name. Frames that cannot be read go to `problems`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[str] = []
        self.video = Video(path) if path.suffix.lower() in VIDEO_ENDINGS and not path.is_dir() else None
        self.files = photos_in(path)
        self.count = self.video.frame_count if self.video else len(self.files)

    def __iter__(self) -> Iterator[tuple[str, np.ndarray]]:
        for file in self.files:
            try:
                if self.video:
                    yield from (
                        (f"{file.stem}_{index:06d}.jpg", frame) for index, frame in enumerate(self.video)
                    )
                else:
                    yield (
                        file.name if file == self.path else file.relative_to(self.path).as_posix(),
                        read_picture(file),
                    )
            except InputError as error:
                self.problems.append(str(error))


def detect_files(
    detector: Detector,
    source: Source,
    out: Path,
    *,
    coco: Path | None = None,
    mm_per_px: float | None = None,
    overlays: bool = True,
    on_frame: Callable[[], None] = lambda: None,
) -> Tally:
    """Write `plants.csv`, COCO and overlays. Only the COCO file holds detections below the threshold."""
    tally = Tally(problems=source.problems)
    coco, table_path = coco or out / "plants.coco.json", out / "plants.csv"
    _refuse_to_replace(coco, COCO_MARK)
    _refuse_to_replace(table_path, ",".join(COLUMNS).encode())
    with ExitStack() as stack:
        add_to_coco = stack.enter_context(coco_writer(coco, detector.classes, detected=True))
        add_to_table = stack.enter_context(_table(table_path))
        for name, frame in source:
            try:
                plants = detector(frame, mm_per_px)
            except InputError as error:
                tally.problems.append(f"{name}: {error}")
                continue
            add_to_coco(name, frame.shape[1], frame.shape[0], plants)
            plants = plants[plants.scores >= detector.threshold]
            add_to_table(name, plants)
            if overlays:
                write_picture(out / (name + OVERLAY_ENDING), draw_plants(frame, plants, in_place=True))
            tally.add(plants)
            del frame  # or two large photos would be held at once
            on_frame()
        if not tally.frames:
            raise InputError("\n".join(tally.problems))
    return tally


@contextmanager
def _table(path: Path) -> Iterator[Callable[[str, Plants], None]]:
    def add(name: str, plants: Plants) -> None:
        columns = (
            plants.names,
            plants.roles,
            plants.scores.round(3),
            plants.aims.round(1).tolist(),
            plants.fire,
            plants.boxes.round(1).tolist(),
        )
        writer.writerows(
            [
                spreadsheet_text(name),
                spreadsheet_text(kind),
                Role(role).name.lower(),
                score,
                *aim,
                int(fire),
                *box,
            ]
            for kind, role, score, aim, fire, box in zip(*columns, strict=True)
        )

    with replacing(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        yield add


def _refuse_to_replace(path: Path, own_start: bytes) -> None:
    if path.exists():
        with path.open("rb") as file:
            start = file.read(len(own_start))
        if start and start != own_start:
            raise InputError(
                f"{path}: `detect` did not write this file, and it may hold labels; choose another name"
            )
