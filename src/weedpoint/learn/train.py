"""From a data set to a model that is ready to run."""

import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch

from weedpoint.data.dataset import Dataset, Photo
from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import write_rendered
from weedpoint.detect.card import CARD, Card
from weedpoint.detect.green import GreenDetector
from weedpoint.detect.models import model_folder
from weedpoint.detect.recipe import Recipe
from weedpoint.detect.source import photos_in
from weedpoint.errors import InputError
from weedpoint.learn import ranks
from weedpoint.learn.course import Course
from weedpoint.learn.crop_first import SegmenterLesson, learn_greens
from weedpoint.learn.finish import finish, finishing_seconds
from weedpoint.learn.imitation import ImitationLesson
from weedpoint.learn.inherit import starting_net
from weedpoint.learn.lessons import Lesson, PlantLesson
from weedpoint.learn.nets.segmenter import Segmenter
from weedpoint.learn.settings import TrainingSettings
from weedpoint.learn.teacher import TeacherLesson
from weedpoint.learn.trainer import Report, Trainer
from weedpoint.plants import Role

RENDERED_SEED = 1_000_000  # far from the scenes that the demo and the tests draw
COLOUR_SCENES = 30


def train(
    dataset: Dataset,
    folder: Path,
    settings: TrainingSettings | None = None,
    *,
    also: Sequence[Photo] = (),
    report: Report = lambda done, text: None,
    say: Callable[[str], None] = lambda text: None,
    started: float | None = None,
) -> Card:
    """Train, or resume from the checkpoint in `folder`.

    `also` photos are trained on and never measured on. The minutes count from `started`, a monotonic time.
    Under torchrun, the first process alone writes the model; the others return a card with no figures.
    """
    started, settings = started or time.monotonic(), settings or TrainingSettings()
    if (folder / CARD).exists():
        raise InputError(f"{folder}: it holds a finished model; choose another --out, or delete it")
    if settings.imitate and settings.unlabelled:
        raise InputError("give either --imitate or --unlabelled")
    recipe = settings.recipe or recipe_of(settings.start_from)
    with tempfile.TemporaryDirectory() as scratch:
        course = _course(dataset, also, settings, recipe, Path(scratch))
        for problem in course.problems:
            say(problem)
        draft = _draft(course, settings, recipe)
        with ranks.together():
            trainers = [Trainer(lesson, settings, folder) for lesson in _lessons(course, draft, settings)]
            folder.mkdir(parents=True, exist_ok=True)
            say(_opening(course, trainers[0]))
            left = settings.seconds - (time.monotonic() - started) - finishing_seconds(course)
            for index, trainer in enumerate(trainers):
                seconds = max(left, settings.seconds / 2) / len(trainers)
                trainer.run(seconds, _part_of(report, index, len(trainers)))
            draft = draft.model_copy(update={"training": _record(dataset, trainers, settings, recipe)})
        if ranks.rank():
            return draft
        say("Exporting, and choosing the threshold and the crop margin.")
        card = finish([trainer.net for trainer in trainers], course, draft, folder, say, settings.int8)
    card.write(folder)  # last, so that a folder with a card is a whole model
    for trainer in trainers:
        trainer.checkpoint.unlink()
    return card


def recipe_of(model: Path | None) -> Recipe:
    return Card.read(model_folder(model)).recipe if model else Recipe()


def _course(
    dataset: Dataset, also: Sequence[Photo], settings: TrainingSettings, recipe: Recipe, scratch: Path
) -> Course:
    rendered = []
    if settings.rendered:
        write_rendered(scratch, settings.rendered, RENDERED_SEED)
        rendered = read_dataset(scratch).photos
    unlabelled = photos_in(settings.unlabelled) if settings.unlabelled else []
    course = Course(dataset, also=also, rendered=rendered, unlabelled=unlabelled, recipe=recipe)
    if unlabelled and not course.unlabelled:
        raise InputError(
            f"{settings.unlabelled}: each of its photos is unreadable, or held out for measuring"
        )
    if recipe.crop_first == "segmenter" and not course.outlined_roles:
        raise InputError(
            f"{dataset.shown(dataset.root)}: crop-first needs outlines of the crop; make them with "
            "`weedpoint label masks`, or use --recipe crop-first-one-pass"
        )
    if recipe.head.stems_alone and not course.learns_stems:
        raise InputError(f"{dataset.shown(dataset.root)}: head.stems_alone needs weeds with labelled stems")
    return course


def _draft(course: Course, settings: TrainingSettings, recipe: Recipe) -> Card:
    credits = [settings.credit]
    if settings.start_from and (inherited := Card.read(model_folder(settings.start_from)).credit):
        credits.append(f"Fine-tuned from a model with this credit: {inherited}")
    card = Card(
        classes={kind.name: "crop" if kind.role == Role.CROP else "weed" for kind in course.classes},
        recipe=recipe,
        scale=course.scale,
        mm_per_px=settings.mm_per_px,
        learned_stems=recipe.head.stems and course.learns_stems,
        learned_masks=recipe.head.masks and bool(course.outlined_roles),
        credit=" ".join(credits).strip(),
        limits=settings.limits,
    )
    if recipe.crop_first == "off":
        return card
    greens = learn_greens(course.scenes(np.random.default_rng(settings.seed), COLOUR_SCENES))
    return card.model_copy(update={"greens": greens, "threshold": GreenDetector.threshold})


def _lessons(course: Course, draft: Card, settings: TrainingSettings) -> list[Lesson]:
    torch.manual_seed(settings.seed)
    parent = model_folder(settings.start_from) if settings.start_from else None
    net = starting_net(parent, draft, course, settings.pretrained)
    first: Lesson
    if settings.imitate:
        first = ImitationLesson(course, net, settings.imitate, draft)
    elif course.unlabelled:
        first = TeacherLesson(course, net, settings.teacher, draft)
    else:
        first = PlantLesson(course, net)
    if draft.recipe.crop_first == "segmenter":
        return [first, SegmenterLesson(course, Segmenter(settings.pretrained))]
    return [first]


def _part_of(report: Report, index: int, count: int) -> Report:
    return lambda done, text: report((index + done) / count, text)


def _opening(course: Course, trainer: Trainer) -> str:
    processor = "CPU" if trainer.hardware.device.type == "cpu" else "GPU"
    processor += f" in {ranks.count()} processes" * (ranks.count() > 1)
    unlabelled = f" and {len(course.unlabelled)} unlabelled ones" if course.unlabelled else ""
    return (
        f"{'Resuming' if trainer.steps else 'Training'} on {len(course.photos)} photos{unlabelled} "
        f"at {course.scale:g} of their size, on the {processor}; "
        f"{len(course.held_out)} more are held out."
    )


def _record(
    dataset: Dataset, trainers: list[Trainer], settings: TrainingSettings, recipe: Recipe
) -> dict[str, object]:
    first, lesson = trainers[0], trainers[0].lesson
    course = lesson.course
    start = "ImageNet" if settings.pretrained and recipe.backbone.kind != "c2f" else "nothing"
    record: dict[str, object] = {
        "data": (dataset.archive or dataset.root).resolve().name,
        "processes": ranks.count(),
        "started_from": settings.start_from.name if settings.start_from else start,
        "imitated": [model.name for model in settings.imitate],
        "photos": len(course.photos) - settings.rendered,
        "model_labelled_photos": sum(photo.model_made == "labels" for photo in course.photos),
        "unlabelled_photos": len(course.unlabelled),
        "held_out_photos": len(course.held_out),
        "rendered_scenes": settings.rendered,
        "seed": settings.seed,
        "steps": first.steps,
        "epochs": round(first.epochs, 1),
        "minutes": round(sum(trainer.seconds for trainer in trainers) / 60, 1),
    }
    if isinstance(lesson, TeacherLesson):
        record["weed_bank_refused"] = round(lesson.weeds_refused / max(lesson.weeds_offered, 1), 4)
    return record
