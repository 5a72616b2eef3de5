"""One run of a study: a variant trained from one seed, and then measured."""

import shutil
import tempfile
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict

from weedpoint.data.dataset import Photo
from weedpoint.detect.auto_label import model_labelled
from weedpoint.detect.card import CARD, Card
from weedpoint.detect.detections import detections
from weedpoint.detect.detector import LOW_SCORE, Detector
from weedpoint.detect.source import as_pictures
from weedpoint.files import write_file
from weedpoint.learn.anatomy import torch_threads
from weedpoint.learn.settings import TrainingSettings
from weedpoint.learn.train import train
from weedpoint.measure.evaluation import evaluate
from weedpoint.study.measures import read_measures
from weedpoint.study.photos import Photos, have
from weedpoint.study.plan import Budget, Variant

OUTCOME = "outcome.json"
MODEL, FIRST_MODEL = "model", "first-model"


class Outcome(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1] = 1
    measures: dict[str, float | None]
    folds: list[dict[str, float | None]]
    curves: dict[str, list[float]]  # by shape: the classes' mean precision at IoU 0.5, for recalls of 0 to 1


@dataclass(frozen=True)
class Run:
    variant: Variant
    seed: int
    budget: Budget
    threads: int
    place: str  # its folder, within the study's


def perform(run: Run, photos: Photos, folder: Path, progress: Callable[[float], None]) -> None:
    """Do what is still to do in `folder`. `progress` hears the share done, after each step and file."""
    folder, setup = folder.absolute(), run.variant.setup
    kept, rest = photos.shares(setup, run.seed)
    labelled = replace(photos.dataset, photos=kept + photos.tuning, problems=[])
    settings = TrainingSettings(
        recipe=run.variant.recipe,
        steps=run.budget.steps,
        seed=run.seed,
        pretrained=setup.pretrained,
        teacher=setup.teacher,
        unlabelled=Path("unlabelled") if setup.unlabelled else None,
        int8=False,
    )
    models = [FIRST_MODEL, MODEL] if setup.manual_share < 1 else [MODEL]

    def trained(name: str, also: Sequence[Photo] = ()) -> Path:
        latest = 0.0

        def report(done: float, text: str) -> None:
            nonlocal latest
            latest = done
            progress((models.index(name) + done) / len(models))

        if not (folder / name / CARD).exists():  # it also speaks after its last checkpoint
            train(
                labelled,
                folder / name,
                settings,
                also=also,
                report=report,
                say=lambda text: report(latest, text),
            )
        report(1, "")
        return folder / name

    # A checkpoint holds the path of the unlabelled photos, which must be the same on any machine.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), torch_threads(run.threads):
        if settings.unlabelled:
            settings.unlabelled.mkdir()
            for number, photo in enumerate(rest):
                shutil.copyfile(photo.path, settings.unlabelled / f"{number:07d}{photo.path.suffix}")
        automatic: list[Photo] = []
        if FIRST_MODEL in models:
            first, pictures = Detector.load(trained(FIRST_MODEL)), as_pictures(p.path for p in rest)
            automatic = list(detections(first, pictures, model_labelled, None, []))
        outcome = _measured(trained(MODEL, automatic), photos, run.budget.folds)
    write_file(folder / OUTCOME, outcome.model_dump_json())


def _measured(model: Path, photos: Photos, folds: int) -> Outcome:
    detector, has_masks = Detector.load(model, min_score=LOW_SCORE), Card.read(model).learned_masks
    groups = [photos.measured, *(photos.folds(folds) if folds > 1 else [])]
    results = [evaluate(detector, group) for group in groups]
    measures = [
        read_measures(result.figures, has_masks and have(group, "outlines"))
        for result, group in zip(results, groups, strict=True)
    ]
    # A model with masks that found nothing has no curve of them.
    curves = {"mask": [0.0] * 101} if measures[0]["mask_map50"] is not None else {}
    for shape, by_class in results[0].curves.items():
        if by_class:
            curves[shape] = np.mean(list(by_class.values()), axis=0).round(4).tolist()
    return Outcome(measures=measures[0], folds=measures[1:], curves=curves)
