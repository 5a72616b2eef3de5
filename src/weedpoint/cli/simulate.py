"""`weedpoint simulate`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from weedpoint.cli.options import OUT, Crops, DatasetPath, Json, MmPerPx, Model, Weeds, positive
from weedpoint.cli.rig import Speed
from weedpoint.cli.show import out, show_json, show_problems, show_table
from weedpoint.errors import InputError

if TYPE_CHECKING:
    from weedpoint.data.dataset import Photo
    from weedpoint.detect.detector import Detector
    from weedpoint.measure.report import Result

app = typer.Typer(help="What a machine would kill, spare and save, on labelled photos.", no_args_is_help=True)

RigOption = Annotated[
    Path | None, typer.Option("--rig", metavar="FILE", help="The rig.", show_default="a preset")
]
Truth = Annotated[bool, typer.Option("--truth", help="Use the labels as detections, in place of a model.")]
Vary = Annotated[float, typer.Option(help="Swing the speed by this share: 1 stops, and more reverses.")]
Noise = Annotated[bool, typer.Option(help="Motion blur and odometry error, as the rig states them.")]
Video = Annotated[bool, typer.Option("--video", help="Also write pass.mp4.")]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the report goes.")]


def _add_pass(name: str, title: str) -> None:
    """Laser and spray passes take the same options."""

    @app.command(name, help=title)
    def command(
        dataset: DatasetPath,
        rig: RigOption = None,
        model: Model = None,
        truth: Truth = False,
        mm_per_px: MmPerPx = None,
        speed: Speed = None,
        vary: Vary = 0,
        noise: Noise = True,
        video: Video = False,
        crop: Crops = None,
        weed: Weeds = None,
        folder: Out = OUT / name,
        as_json: Json = False,
    ) -> None:
        from weedpoint.field import wording
        from weedpoint.field.simulate import Trial, simulate_laser, simulate_spray

        simulate, keys, columns = {
            "laser": (simulate_laser, wording.LASER_SUMMARY, wording.LASER_COLUMNS),
            "spray": (simulate_spray, wording.SPRAY_SUMMARY, wording.SPRAY_COLUMNS),
        }[name]
        trial = Trial(rig, mm_per_px, speed, vary, noise, video)
        _show_pass(simulate(*_open(dataset, crop, weed, model, truth), folder, trial), keys, columns, as_json)


_add_pass("laser", "Drive lasers along the photos: weeds killed, crops struck, energy and aim.")
_add_pass("spray", "Drive a boom along the photos: weed covered, ground sprayed and herbicide saved.")


@app.command()
def nozzles(
    dataset: DatasetPath,
    rig: Annotated[Path | None, typer.Option(metavar="FILE", help="A rig, for its mm a pixel.")] = None,
    model: Model = None,
    truth: Truth = False,
    mm_per_px: MmPerPx = None,
    counts: Annotated[
        str | None, typer.Option(help="Nozzles over a photo's width.", show_default="3,6,12,24")
    ] = None,
    nozzle_price: Annotated[
        float | None, typer.Option(callback=positive, help="Of a nozzle and its valve.")
    ] = None,
    herbicide_price: Annotated[
        float | None, typer.Option(callback=positive, help="Of broadcasting one hectare.")
    ] = None,
    hectares: Annotated[float | None, typer.Option(callback=positive, help="Treated in a year.")] = None,
    years: Annotated[float, typer.Option(callback=positive, help="The nozzles' life.")] = 5,
    bands: Annotated[int, typer.Option(min=1, help="How many photo widths the boom spans.")] = 1,
    crop: Crops = None,
    weed: Weeds = None,
    folder: Out = OUT / "nozzles",
    as_json: Json = False,
) -> None:
    """The grid study: how many nozzles are worth having, and with prices, which count is cheapest."""
    from weedpoint.ground.camera import CameraMap
    from weedpoint.ground.rig_file import read_rig
    from weedpoint.measure.nozzle_report import cost_table, ratio_table, simulate_nozzles, verdict
    from weedpoint.measure.nozzles import COUNTS, Prices

    if counts is not None and not re.fullmatch(r"[0-9]{1,6}([ ,]+[0-9]{1,6})*", counts.strip()):
        raise InputError(f"--counts takes whole numbers such as 3,6,12, not {counts!r}")
    prices = None
    if nozzle_price and herbicide_price and hectares:
        prices = Prices(nozzle_price, herbicide_price, hectares, years, bands)
    elif nozzle_price or herbicide_price or hectares:
        raise InputError("costs need all of --nozzle-price, --herbicide-price and --hectares")
    rig_scale = CameraMap(read_rig(rig).cameras[0]).mm_per_px if rig else None
    chosen = [int(count) for count in re.findall("[0-9]+", counts)] if counts else COUNTS
    photos, detector = _open(dataset, crop, weed, model, truth)
    result = simulate_nozzles(photos, detector, folder, chosen, mm_per_px or rig_scale, prices)
    show_problems(detector.scene_notes() if detector else ())
    if as_json:
        return show_json(result.figures)
    show_table(*ratio_table(result.figures))
    if prices:
        out.print()
        show_table(*cost_table(result.figures))
    out.print(f"\n{verdict(result.figures)}\nReport: {result.path}")


def _open(
    path: Path, crop: list[str] | None, weed: list[str] | None, model: Path | None, truth: bool
) -> "tuple[list[Photo], Detector | None]":
    from weedpoint.data.read import read_dataset
    from weedpoint.detect.detector import Detector

    if truth and model:
        raise InputError("give either --truth or --model")
    detector = None if truth else Detector.load(model)
    dataset = read_dataset(path, crop or (), weed or (), detector.classes if detector else ())
    show_problems([*dataset.problems, *(detector.cautions() if detector else ())])
    return dataset.for_testing(), detector


def _show_pass(result: "Result", keys: tuple[str, ...], columns: tuple[str, ...], as_json: bool) -> None:
    from weedpoint.field.pass_report import setting_line
    from weedpoint.field.wording import comparison, summary

    figures = result.figures
    if as_json:
        return show_json(figures)
    out.print(setting_line(figures))
    tables = [summary(figures, keys), comparison(figures["sweep"], ("speed_m_s", *columns))]
    if "aims" in figures:
        tables.append(comparison(figures["aims"], ("aim", *columns)))
    for table in tables:
        out.print()
        show_table(*table)
    if figures["skips"]:
        out.print("\nSeen and left: " + ", ".join(f"{n} {reason}" for reason, n in figures["skips"].items()))
    out.print(f"Report: {result.path}")
