"""From a data set to a model that is ready to run."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from weedpoint.data.dataset import Dataset
from weedpoint.data.read import read_dataset
from weedpoint.data.render.field import write_rendered
from weedpoint.detect.card import CARD, Card
from weedpoint.errors import InputError
from weedpoint.learn.course import Course
from weedpoint.learn.finish import finish, finishing_seconds
from weedpoint.learn.settings import TrainingSettings
from weedpoint.learn.trainer import CHECKPOINT, Report, Trainer

RENDERED_SEED = 1_000_000  # far from the scenes that the demo and the tests draw


def train(
    dataset: Dataset,
    folder: Path,
    settings: TrainingSettings | None = None,
    *,
    report: Report = lambda done, text: None,
    say: Callable[[str], None] = lambda text: None,
    started: float | None = None,
) -> Card:
    """Train, or resume from the checkpoint in `folder`. The minutes count from `started`, a monotonic time."""
    started, settings = started or time.monotonic(), settings or TrainingSettings()
    if (folder / CARD).exists():
        raise InputError(f"{folder}: it holds a finished model; choose another --out, or delete it")
    with tempfile.TemporaryDirectory() as scratch:
        extra = []
        if settings.rendered:
            write_rendered(Path(scratch), settings.rendered, RENDERED_SEED)
            extra = read_dataset(Path(scratch)).photos
        course = Course(dataset, extra)
        for problem in course.problems:
            say(problem)
        folder.mkdir(parents=True, exist_ok=True)
        trainer = Trainer(course, settings, folder)
        say(
            f"{'Resuming' if trainer.steps else 'Training'} on {len(course.photos)} photos at {course.scale:g} of their size, "
            f"on the {'GPU' if trainer.device.type == 'cuda' else 'CPU'}; {len(course.held_out)} more are held out."
        )
        other_s = time.monotonic() - started + finishing_seconds(course)
        trainer.run(max(settings.seconds - other_s, settings.seconds / 2), report)
        draft = Card(
            classes={kind.name: "weed" if kind.role else "crop" for kind in course.classes},
            scale=course.scale,
            mm_per_px=settings.mm_per_px,
            learned_stems=course.learns_stems,
            learned_masks=course.learns_masks,
            credit=settings.credit,
            training={
                "data": (dataset.archive or dataset.root).resolve().name,
                "photos": len(course.photos) - len(extra),
                "held_out_photos": len(course.held_out),
                "rendered_scenes": len(extra),
                "pretrained": settings.pretrained,
                "seed": settings.seed,
                "steps": trainer.steps,
                "epochs": round(trainer.epochs, 1),
                "minutes": round(trainer.seconds / 60, 1),
            },
        )
        say("Exporting, quantising, and choosing the threshold and the crop margin.")
        card = finish(trainer.net, course, draft, folder, say)
    card.write(folder)  # last, so that a folder with a card is a whole model
    (folder / CHECKPOINT).unlink()
    return card
