"""`weedpoint train`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.evaluate import show_figures
from weedpoint.cli.show import err, out, progress_bar, show_problems
from weedpoint.errors import InputError

LINES = 20  # of progress in a log


def train(
    dataset: options.DatasetPath,
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="The new model's folder.")],
    minutes: Annotated[
        float | None,
        typer.Option(
            callback=options.positive,
            help="Time for the whole run.",
            show_default="10, unless --epochs or --steps is given",
        ),
    ] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="Passes over the photos. Such a run is repeatable.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, help="Batches of eight patches. Repeatable too.")
    ] = None,
    recipe: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A TOML file, or stem-first, crop-first, crop-first-one-pass, yolov8, yolo-morse, bffdc "
            "or stem-regression.",
            show_default="stem-first, or that of --from",
        ),
    ] = None,
    switches: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change the recipe, as in size=small. Repeat it."),
    ] = None,
    start_from: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="Fine-tune this model, or a starter by name.")
    ] = None,
    imitate: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A model of the same field, to learn from too. Repeat it for more."),
    ] = None,
    unlabelled: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Photos with no labels, for a teacher to label.")
    ] = None,
    also: Annotated[
        list[Path] | None,
        typer.Option(metavar="DATASET", help="More labels, only to train on, such as a model's."),
    ] = None,
    crop: options.Crops = None,
    weed: options.Weeds = None,
    mm_per_px: options.MmPerPx = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)] = 0,
    rendered: Annotated[
        int,
        typer.Option(
            min=0, max=1000, help="Add this many rendered scenes, as the starter does for the demo."
        ),
    ] = 0,
    credit: Annotated[str, typer.Option(help="Who made the photos and labels, for the model's card.")] = "",
    limits: Annotated[str, typer.Option(help="Where the model should not be trusted, for its card.")] = "",
) -> None:
    """Train a model that is ready to run. The same command resumes a run that was stopped."""
    started = time.monotonic()
    options.require_extra("train", "torch", "timm", "nncf", "onnx")
    from weedpoint.data.read import read_dataset
    from weedpoint.detect.card import Card
    from weedpoint.detect.models import model_folder
    from weedpoint.detect.recipe import Recipe, read_recipe
    from weedpoint.learn.settings import TrainingSettings

    parent = Card.read(model_folder(start_from)) if start_from else None
    chosen = read_recipe(recipe) if recipe else parent.recipe if parent else Recipe()
    chosen = chosen.switched(dict(map(_switch, switches or ())), "--set")
    known = parent.plant_classes if parent else ()
    labelled = read_dataset(dataset, crop or (), weed or (), known)
    others = [read_dataset(path, known=labelled.classes) for path in also or ()]
    show_problems(problem for source in (labelled, *others) for problem in source.problems)
    more = [photo for other in others for photo in other.photos if photo.split in ("", "train")]

    from weedpoint.learn.ranks import rank
    from weedpoint.learn.train import train as run

    settings = TrainingSettings(
        minutes=minutes,
        epochs=epochs,
        steps=steps,
        seed=seed,
        recipe=chosen,
        start_from=start_from,
        imitate=tuple(imitate or ()),
        unlabelled=unlabelled,
        mm_per_px=mm_per_px,
        rendered=rendered,
        credit=credit,
        limits=limits,
    )
    if rank():  # under torchrun, the first process speaks for all
        run(labelled, folder, settings, also=more, started=started)
        return
    shown = 0.0
    with progress_bar("Training", 1) as advance:

        def report(done: float, text: str) -> None:
            nonlocal shown
            if int(done * LINES) > int(shown * LINES):
                err.print(f"{done:4.0%}  {text}")
            advance(done - shown)
            shown = done

        card = run(labelled, folder, settings, also=more, report=report, say=err.print, started=started)
    out.print("On the held-out photos, which also chose the threshold and the crop margin:")
    show_figures(card.figures)
    out.print(f"\nThe model is in {folder} ({card.precision}, crop margin {card.crop_margin_px:g} px).")


def _switch(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"--set {text!r}: write it as KEY=VALUE, as in backbone.spd=true")
    return key.strip(), value.strip()
