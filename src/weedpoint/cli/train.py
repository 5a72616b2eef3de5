"""`weedpoint train`."""

import time
from importlib.util import find_spec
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
            show_default="10, unless --epochs is given",
        ),
    ] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="Passes over the photos. Such a run is repeatable.")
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
    pretrained: Annotated[bool, typer.Option(help="Start from ImageNet weights, downloaded once.")] = True,
) -> None:
    """Train a model that is ready to run. The same command resumes a run that was stopped."""
    started = time.monotonic()
    if not all(find_spec(name) for name in ("torch", "timm", "nncf", "onnx")):
        raise InputError("training needs the train extra: run `pip install '.[train]'` in Weedpoint's folder")
    from weedpoint.data.read import read_dataset

    labelled = read_dataset(dataset, crop or (), weed or ())
    show_problems(labelled.problems)

    from weedpoint.learn.settings import TrainingSettings
    from weedpoint.learn.train import train as run

    settings = TrainingSettings(
        minutes=minutes,
        epochs=epochs,
        seed=seed,
        mm_per_px=mm_per_px,
        rendered=rendered,
        credit=credit,
        pretrained=pretrained,
    )
    shown = 0.0
    with progress_bar("Training", 1) as advance:

        def report(done: float, text: str) -> None:
            nonlocal shown
            if int(done * LINES) > int(shown * LINES):
                err.print(f"{done:4.0%}  {text}")
            advance(done - shown)
            shown = done

        card = run(labelled, folder, settings, report=report, say=err.print, started=started)
    out.print("On the held-out photos, which also chose the threshold and the crop margin:")
    show_figures(card.figures)
    out.print(f"\nThe model is in {folder} ({card.precision}, crop margin {card.crop_margin_px:g} px).")
