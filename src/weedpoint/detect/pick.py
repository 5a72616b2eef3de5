"""Which photos to label next: those that a model is unsure of, and that are unlike the others."""

import csv
import io
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from weedpoint.data.output import check_free, new_folder
from weedpoint.data.read import nothing_left
from weedpoint.detect.auto_label import Progress
from weedpoint.detect.detections import detections
from weedpoint.detect.detector import Detector
from weedpoint.detect.source import Picture, as_pictures, photos_in
from weedpoint.errors import InputError
from weedpoint.files import spreadsheet_text, write_file
from weedpoint.plants import Plants, Role

SIZE_BINS_PX = 2.0 ** np.arange(2, 13)
COLOUR_BINS = [12, 4, 4]


@dataclass(frozen=True)
class Pick:
    path: Path
    doubt: float  # about the number of plants that the model cannot decide on


def pick_photos(
    detector: Detector,
    paths: Sequence[Path],
    count: int,
    labelled: Sequence[Path] = (),
    mm_per_px: float | None = None,
    progress: Progress = iter,
) -> tuple[list[Pick], list[str]]:
    """The best first, and a line for each unreadable photo. The detector needs a low `min_score`."""
    problems: list[str] = []
    known = {path.resolve() for path in labelled}
    pictures = as_pictures(progress([*labelled, *(path for path in paths if path.resolve() not in known)]))
    seen = list(detections(detector, pictures, _judged, mm_per_px, problems))
    picks, looks = [pick for pick, _ in seen], np.array([look for _, look in seen])
    done = np.array([pick.path.resolve() in known for pick in picks], bool)
    rows = choose(np.array([pick.doubt for pick in picks]), looks, done, count)
    return [picks[row] for row in rows], problems


def doubt(plants: Plants, threshold: float) -> float:
    """Each plant counts fully at the threshold, and not at all at a score of 0 or 1."""
    return float(np.interp(plants.scores, [0, threshold, 1], [0, 1, 0]).sum())


def choose(doubts: np.ndarray, looks: np.ndarray, done: np.ndarray, count: int) -> list[int]:
    """Take the row with most doubt times distance from all that are done, again and again."""
    gaps = np.full(len(doubts), 2.0 * looks.shape[-1])  # further than any two looks
    for look in looks[done]:
        gaps = np.minimum(gaps, np.linalg.norm(looks - look, axis=1))
    chosen: list[int] = []
    while len(chosen) < count and gaps.any():  # a gap of 0 is a copy of a photo that is done
        chosen.append(int(((doubts + 1) * gaps).argmax()))
        gaps = np.minimum(gaps, np.linalg.norm(looks - looks[chosen[-1]], axis=1))
    return chosen


def write_picks(
    detector: Detector,
    source: Path,
    out: Path,
    count: int,
    labelled: Sequence[Path] = (),
    mm_per_px: float | None = None,
    progress: Progress = iter,
) -> tuple[list[Pick], list[str]]:
    """Copy the picked photos to a new folder, with `picks.csv` to give their order."""
    check_free(out)
    picks, problems = pick_photos(detector, photos_in(source), count, labelled, mm_per_px, progress)
    if not picks:
        raise InputError(
            nothing_left(str(source), problems) if problems else f"{source}: every photo is labelled already"
        )
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["rank", "file", "doubt"])
    with new_folder(out) as draft:
        for rank, pick in enumerate(picks, 1):
            name = pick.path.relative_to(source if source.is_dir() else source.parent)
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(pick.path, draft / name)
            writer.writerow([rank, spreadsheet_text(name.as_posix()), round(pick.doubt, 1)])
        write_file(draft / "picks.csv", table.getvalue())
    return picks, problems


def _judged(
    detector: Detector, picture: Picture, frame: np.ndarray, plants: Plants
) -> tuple[Pick, np.ndarray]:
    return Pick(picture.path, doubt(plants, detector.threshold)), _look(frame, plants)


def _look(frame: np.ndarray, plants: Plants) -> np.ndarray:
    """Light and soil as a colour histogram, and what grows there as histograms of size."""
    small = cv2.cvtColor(cv2.resize(frame, (128, 128), interpolation=cv2.INTER_NEAREST), cv2.COLOR_BGR2HSV)
    colours = cv2.calcHist([small], [0, 1, 2], None, COLOUR_BINS, [0, 180, 0, 256, 0, 256]).ravel()
    sizes = [
        np.histogram(plants.sizes, SIZE_BINS_PX, weights=plants.scores * (plants.roles == role))[0]
        for role in (Role.CROP, Role.WEED)
    ]
    return np.concatenate(
        [np.sqrt(counts / max(counts.sum(), 1)) for counts in (colours, np.concatenate(sizes))]
    )
