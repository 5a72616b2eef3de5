"""`weedpoint demo`."""

from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.show import out, show_problems, show_table


def demo(
    dataset: Annotated[
        Path | None,
        typer.Argument(metavar="[DATASET]", help="Labelled photos to use in place of a rendered field."),
    ] = None,
    model: options.Model = None,
    folder: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="Where the picture and the report go.")
    ] = options.OUT / "demo",
    crop: options.Crops = None,
    weed: options.Weeds = None,
) -> None:
    """See it work: find the plants in a rendered field, and drive a simulated laser over it."""
    from weedpoint.data.read import read_dataset
    from weedpoint.detect.detector import Detector
    from weedpoint.field.demo import run_demo
    from weedpoint.field.pass_report import setting_line
    from weedpoint.field.wording import LASER_SUMMARY, summary

    detector, photos = Detector.load(model), None
    if dataset:
        labelled = read_dataset(dataset, crop or (), weed or (), detector.classes)
        show_problems([*labelled.problems, *detector.cautions()])
        photos = labelled.for_testing()
        out.print(f"Using the first photos of {dataset}; `weedpoint evaluate` measures them all.")
    else:
        out.print("This scene is rendered, not photographed, and far easier than a real field.")
    result = run_demo(detector, folder, photos)
    out.print(str(result.tally))
    aim = result.aim
    if aim["mean_error_px"] is not None:
        out.print(
            f"Against the labels: {aim['hit_rate']:.0%} of {aim['stems']} stems hit, "
            f"{aim['mean_error_px']:.1f} px off on average."
        )
    out.print(f"{aim['crops_struck']} of {aim['crops']} crops struck.")
    out.print(f"Picture (crops blue, weeds orange, shots red): {result.picture}\n")
    out.print(f"A simulated laser pass. {setting_line(result.laser.figures)}")
    show_table(*summary(result.laser.figures, LASER_SUMMARY))
    out.print(f"Report: {result.laser.path}")
