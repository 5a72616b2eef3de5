"""A detector over many pictures, on this machine's threads or on a cluster's workers."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from weedpoint.data.roles import ROLES_FILE
from weedpoint.detect.card import CARD, Card, digest
from weedpoint.detect.detector import Detector
from weedpoint.detect.models import model_folder
from weedpoint.detect.source import Picture, attempt, on_threads, without_problems
from weedpoint.detect.spread import Cluster, Files, fetch, unpack
from weedpoint.errors import InputError
from weedpoint.plants import Plants

R = TypeVar("R")
# What to keep of one picture. It runs where the detector ran, and must let go of the frame.
Keep = Callable[[Detector, Picture, np.ndarray, Plants], R]
AHEAD_A_CORE = 3


@dataclass(frozen=True)
class SentModel:
    name: str
    files: Any  # a shared `Files`
    files_digest: str
    min_score: float | None


class Workers:
    """A cluster, with the model that its workers are to load."""

    def __init__(self, cluster: Cluster, model: Path | None, min_score: float | None = None) -> None:
        path = model_folder(model)
        files: Files = {}  # none for the colour method
        if path.is_file():
            files = {p.name: p.read_bytes() for p in (path, path.with_name(ROLES_FILE)) if p.is_file()}
        elif (path / CARD).is_file():
            names = (CARD, *Card.read(path).sha256)
            files = {f"model/{n}": (path / n).read_bytes() for n in names if (path / n).is_file()}
        name = "model" if f"model/{CARD}" in files else path.name
        self.cluster = cluster
        self.model = SentModel(name, cluster.share(files), digest(b"".join(files.values())), min_score)


def detections(
    detector: Detector,
    pictures: Iterable[Picture],
    keep: Keep[R],
    mm_per_px: float | None,
    problems: list[str],
    workers: Workers | None = None,
) -> Iterator[R]:
    """What `keep` makes of each picture, in order. Those that cannot be done are named in `problems`."""
    if workers is None:
        results = on_threads(partial(_detect, detector, keep, mm_per_px), pictures)
    else:
        results = workers.cluster.map(
            _detect_on_worker,
            pictures,
            lambda picture: (workers.model, keep, mm_per_px, picture, _content(picture)),
            ahead=AHEAD_A_CORE * sum(workers.cluster.cores),
        )
    return without_problems(results, problems)


def _detect(detector: Detector, keep: Keep[R], mm_per_px: float | None, picture: Picture) -> R:
    frame = picture.read()
    try:
        plants = detector(frame, mm_per_px)
    except InputError as error:
        raise InputError(f"{picture.name}: {error}") from None
    return keep(detector, picture, frame, plants)


def _content(picture: Picture) -> bytes | InputError | None:
    """A photo travels as its file, so that the worker decodes it."""
    if picture.frame is not None:
        return None
    if not picture.pixel_count() and isinstance(fault := attempt(Picture.read, picture), InputError):
        return fault
    return picture.path.read_bytes()


_loaded: dict[tuple[str, str, float | None], Detector] = {}  # a worker serves one program


def _detect_on_worker(
    model: SentModel,
    keep: Keep[R],
    mm_per_px: float | None,
    picture: Picture,
    content: bytes | InputError | None,
) -> R | InputError:
    if isinstance(content, InputError):
        return content
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        if (key := (model.name, model.files_digest, model.min_score)) not in _loaded:
            unpack(fetch(model.files), Path())
            _loaded[key] = Detector.load(model.name, min_score=model.min_score)
        if content is not None:
            copy = Path(scratch, f"photo{picture.path.suffix}")
            copy.write_bytes(content)
            frame = attempt(Picture.read, replace(picture, path=copy))
            if isinstance(frame, InputError):
                return InputError(str(frame).replace(str(copy), str(picture.path)))
            picture = replace(picture, frame=frame)
    return attempt(partial(_detect, _loaded[key], keep, mm_per_px), picture)
