"""A detector over a photo, a folder or a video, with its results written out frame by frame."""

import csv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from weedpoint.data.coco_writer import DETECTIONS_MARK, coco_writer
from weedpoint.data.draw import draw_plants
from weedpoint.detect.detections import Workers, detections
from weedpoint.detect.detector import Detector, unfamiliar_notes
from weedpoint.detect.source import OVERLAY_ENDING, Picture, Source
from weedpoint.errors import InputError
from weedpoint.files import replacing, spreadsheet_text, write_file
from weedpoint.masks import Cover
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
OVERLAY_QUALITY = 85
COCO_MARK = f'{{"info": {{"description": "{DETECTIONS_MARK}"'.encode()


@dataclass
class Tally:
    frames: int = 0
    crops: int = 0
    weeds: int = 0
    shots: int = 0
    unfamiliar: int = 0
    problems: list[str] = field(default_factory=list)

    def add(self, plants: Plants) -> None:
        self.frames += 1
        self.unfamiliar += plants.unfamiliar
        self.crops += int((plants.roles == Role.CROP).sum())
        self.weeds += int((plants.roles == Role.WEED).sum())
        self.shots += int(plants.fire.sum())

    def __str__(self) -> str:
        counts = (
            f"{self.frames} frame{'s' * (self.frames != 1)}: {self.crops} crops and {self.weeds} weeds; "
            f"{self.shots} to fire on, {self.weeds - self.shots} held back as too near what may be crop."
        )
        return "\n".join([counts, *unfamiliar_notes(self.unfamiliar, self.frames)])


@dataclass(frozen=True)
class _Frame:
    name: str
    width: int
    height: int
    plants: Plants
    overlay: bytes | None


def detect_files(
    detector: Detector,
    source: Source,
    out: Path,
    *,
    coco: Path | None = None,
    mm_per_px: float | None = None,
    overlays: bool = True,
    on_frame: Callable[[], None] = lambda: None,
    workers: Workers | None = None,
) -> Tally:
    """Write `plants.csv`, COCO and overlays. Only the COCO file holds detections below the threshold."""
    tally = Tally(problems=source.problems)
    coco, table_path = coco or out / "plants.coco.json", out / "plants.csv"
    _refuse_to_replace(coco, COCO_MARK)
    _refuse_to_replace(table_path, ",".join(COLUMNS).encode())
    with ExitStack() as stack:
        add_to_coco = stack.enter_context(coco_writer(coco, detector.classes, detected=True))
        add_to_table = stack.enter_context(_table(table_path))
        keep = partial(_drawn, overlays)
        for frame in detections(detector, source.pictures(), keep, mm_per_px, tally.problems, workers):
            add_to_coco(frame.name, frame.width, frame.height, frame.plants)
            plants = frame.plants[frame.plants.scores >= detector.threshold]
            add_to_table(frame.name, plants)
            if frame.overlay:
                write_file(out / (frame.name + OVERLAY_ENDING), frame.overlay)
            tally.add(plants)
            on_frame()
        if not tally.frames:
            raise InputError("\n".join(tally.problems))
    return tally


def _drawn(overlays: bool, detector: Detector, picture: Picture, frame: np.ndarray, plants: Plants) -> _Frame:
    overlay = None
    if overlays:  # a video's frame reaches a worker read-only
        sure = plants[plants.scores >= detector.threshold]
        drawn = draw_plants(frame, sure, in_place=frame.flags.writeable)
        done, encoded = cv2.imencode(".jpg", drawn, [cv2.IMWRITE_JPEG_QUALITY, OVERLAY_QUALITY])
        if not done:
            raise InputError(f"{picture.name}: too long for a JPEG overlay; use --no-overlays")
        overlay = encoded.tobytes()
    cover = Cover(np.empty((0, 0), bool), unfamiliar=plants.unfamiliar)  # its cells need not travel
    return _Frame(picture.name, frame.shape[1], frame.shape[0], replace(plants, crop_cover=cover), overlay)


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
