"""Review: making a label set, correcting it, and training on it."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from weedpoint.data.edits import Edit
from weedpoint.data.outlines import outlined
from weedpoint.data.read import read_dataset
from weedpoint.data.review import INDEX, Page, Review
from weedpoint.detect.card import CARD
from weedpoint.detect.detector import LOW_SCORE, Detector
from weedpoint.detect.review_set import copy_for_review, label_for_review
from weedpoint.errors import InputError
from weedpoint.plants import Role
from weedpoint.web.console import Console
from weedpoint.web.jobs import Job
from weedpoint.web.pages.trial import Scale
from weedpoint.web.project import LABELS, MODELS
from weedpoint.web.routes import get, post

LEAST_CHECKED = 2  # one to learn from, and one to choose the threshold on


class ReviewPage:
    def __init__(self, console: Console) -> None:
        self._console, self._project, self._lock = console, console.project, threading.Lock()
        self._open = lru_cache(4)(lambda folder, _: Review(self._project.whole(folder)))

    @post
    def create(self, source: str, name: str, model: str = "", mm_per_px: Scale = None) -> object:
        """With no `model`, the source's own labels are copied."""
        folder, out = self._project.whole(source), self._project.new(LABELS, name)
        chosen = self._console.model_named(model) if model else None
        if out.exists():
            raise InputError(f"{out}: it exists already; choose another name")

        def work(job: Job) -> None:
            if chosen is None:
                return job.say(*copy_for_review(read_dataset(folder), out))
            detector = Detector.load(chosen, min_score=LOW_SCORE)
            problems = label_for_review(
                detector, folder, out, mm_per_px, lambda paths: job.through(paths, len(paths), 0.5)
            )
            job.say(*problems)

        return self._console.start_job("label", f"Labelling {source}", out, work)

    @get
    def overview(self, labels: str) -> dict[str, Any]:
        with self._lock:
            review = self._review(labels)
            return {
                "photos": list(review.photos),
                "checked": review.checked(),
                "classes": [{"name": k.name, "role": Role(k.role or 0).name.lower()} for k in review.classes],
                "least_checked": LEAST_CHECKED,
            }

    @get
    def page(self, labels: str, photo: str) -> dict[str, Any]:
        with self._lock:
            return _shown(self._review(labels).page(photo))

    @post
    def edit(
        self, labels: str, photo: str, revision: str, edit: Edit | Literal["undo", "redo"]
    ) -> dict[str, Any]:
        with self._lock:
            return _shown(self._review(labels).apply(photo, revision, edit))

    @post
    def add_class(self, labels: str, name: str, role: Literal["crop", "weed"]) -> None:
        with self._lock:
            self._review(labels).add_class(name, Role[role.upper()])

    @post
    def train(
        self,
        labels: str,
        name: str,
        minutes: Annotated[float, Field(gt=0, le=1440)],
        start_from: str = "",
        mm_per_px: Scale = None,
    ) -> object:
        folder, out = self._project.whole(labels), self._project.new(MODELS, name)
        if sum(self.overview(labels)["checked"]) < LEAST_CHECKED:
            raise InputError(f"accept at least {LEAST_CHECKED} photos first: training measures on such ones")
        if (out / CARD).exists():
            raise InputError(f"{out}: it holds a finished model; choose another name")
        arguments = [self._project.argument(folder), "--out", self._project.argument(out)]
        arguments += [f"--minutes={minutes}"] + ([f"--mm-per-px={mm_per_px}"] if mm_per_px else [])
        arguments += [f"--from={self._console.model_named(start_from)}"] if start_from else []
        return self._console.start_job(
            "train", f"Training {name}", out, lambda j: j.command("train", *arguments)
        )

    @get
    def curves(self, model: str) -> list[tuple[str, int]]:
        """Each picture of a training run's curves, and when it was drawn."""
        pictures = sorted(self._project.path(model).glob("*curves.png"))
        return [(self._project.name(path), path.stat().st_mtime_ns // 10**6) for path in pictures]

    def _review(self, labels: str) -> Review:
        index: Path = self._project.path(labels) / INDEX
        return self._open(labels, index.is_file() and index.stat().st_mtime_ns)


def _shown(page: Page) -> dict[str, Any]:
    photo = page.photo
    return {
        "width": photo.width,
        "height": photo.height,
        "plants": outlined(photo.plants),
        "checked": photo.model_made != "labels",
        "revision": page.revision,
        "can_undo": bool(page.past),
        "can_redo": bool(page.future),
    }
