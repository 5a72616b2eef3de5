"""Try: a model on photos, with its threshold and margin open to change."""

import shutil
import threading
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import Field

from weedpoint.data.defaults import FRAMES_PER_S
from weedpoint.data.frames import take_frames
from weedpoint.data.outlines import cover_rings, outlined
from weedpoint.data.output import new_folder
from weedpoint.data.pictures import read_picture
from weedpoint.data.render.field import write_rendered
from weedpoint.data.video import Video
from weedpoint.detect.batch import detect_files
from weedpoint.detect.detector import LOW_SCORE, Detector
from weedpoint.detect.source import Source, photos_in
from weedpoint.detect.tuning import tuned
from weedpoint.files import replacing
from weedpoint.plants import Plants
from weedpoint.web.console import Console
from weedpoint.web.jobs import Job
from weedpoint.web.project import PHOTOS, free
from weedpoint.web.routes import get, post

SAMPLES, MOST_FRAMES = 6, 1_000

Scale = Annotated[float, Field(gt=0)] | None
Threshold = Annotated[float, Field(ge=LOW_SCORE, le=1)]
Margin = Annotated[float, Field(ge=0, le=200)]


class TrialPage:
    def __init__(self, console: Console) -> None:
        self._console, self._project, self._lock = console, console.project, threading.Lock()
        self._detector = lru_cache(2)(lambda model, _: Detector.load(model, min_score=LOW_SCORE))
        self._found = lru_cache(12)(self._detect)

    @get
    def photos(self, folder: str) -> list[str]:
        return [self._project.name(path) for path in photos_in(self._project.whole(folder))]

    @get
    def look(self, photo: str, model: str, mm_per_px: Scale = None) -> dict[str, Any]:
        """Every plant down to a low score."""
        detector, plants, size = self._result(photo, model, mm_per_px)
        assert plants.crop_cover
        return size | {
            "plants": outlined(plants),
            "cover": cover_rings(plants.crop_cover),
            "cell_px": plants.crop_cover.cell_px,
            "unfamiliar": plants.unfamiliar,
            "zoom": detector.zoom(mm_per_px),
            "threshold": detector.threshold,
            "margin": detector.crop_margin_px,
            "cautions": detector.cautions(mm_per_px),
        }

    @get
    def fire(
        self, photo: str, model: str, threshold: Threshold, margin: Margin, mm_per_px: Scale = None
    ) -> list[bool]:
        """Which of those would be shot. The photo is not detected again."""
        detector, plants, _ = self._result(photo, model, mm_per_px)
        return tuned(detector, threshold, margin).fire_marks(plants, plants.aims, mm_per_px).tolist()

    @post
    def export(
        self, folder: str, model: str, threshold: Threshold, margin: Margin, mm_per_px: Scale = None
    ) -> object:
        source, name = Source(self._project.whole(folder)), self._console.model_named(model)
        out = free(self._project.stamped("try").with_suffix(".zip"))

        def work(job: Job) -> None:
            detector = tuned(Detector.load(name), threshold, margin)
            with replacing(out) as draft, TemporaryDirectory(prefix=".", dir=out.parent) as scratch:
                tally = detect_files(
                    detector,
                    source,
                    Path(scratch),
                    mm_per_px=mm_per_px,
                    on_frame=lambda: job.advance(1 / source.count),
                )
                shutil.make_archive(str(draft.with_suffix("")), "zip", scratch)
            job.say(*tally.problems, tally)

        return self._console.start_job("export", f"Detecting in {folder}", out, work)

    @post
    def frames(self, video: str) -> object:
        film = Video(self._project.path(video))
        out = free(self._project.new(PHOTOS, film.path.stem))
        per_s = min(FRAMES_PER_S, MOST_FRAMES * film.fps / max(film.frame_count, 1))

        def work(job: Job) -> None:
            taken = take_frames(film, out, per_s, progress=lambda each: job.through(each, film.frame_count))
            job.say(*filter(None, [taken.fault, f"Took {taken.kept} frames, {per_s:.2g} a second."]))

        return self._console.start_job("photos", f"Taking frames from {video}", out, work)

    @post
    def samples(self) -> object:
        """Rendered photos. Their true labels come with them, for simulations."""
        out = free(self._project.new(PHOTOS, "rendered"))

        def work(job: Job) -> None:
            with new_folder(out) as draft:
                write_rendered(draft, SAMPLES, seed=2)

        return self._console.start_job("photos", "Rendering photos", out, work)

    def _result(self, photo: str, model: str, mm_per_px: float | None) -> tuple[Detector, Plants, dict]:
        self._console.check_unarmed()
        path, name = self._project.path(photo), self._console.model_named(model)
        with self._lock:  # the times of change keep the caches true
            detector = self._detector(name, Path(name).exists() and Path(name).stat().st_mtime_ns)
            return detector, *self._found(detector, path, mm_per_px, path.stat().st_mtime_ns)

    def _detect(self, detector: Detector, path: Path, mm_per_px: float | None, _: int) -> tuple[Plants, dict]:
        frame = read_picture(path)
        return detector(frame, mm_per_px), {"width": frame.shape[1], "height": frame.shape[0]}
