"""`weedpoint map`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from weedpoint.cli.options import OUT, Json, MmPerPx, Model, positive
from weedpoint.cli.show import err, out, show_json, show_problems, with_progress
from weedpoint.errors import InputError

if TYPE_CHECKING:
    from weedpoint.field.maps.survey import Survey

MAX_RATE_L_HA = 10_000
FEW_AREAS = 100


def map_field(
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help="Runs' folders, or geotagged photos.")
    ],
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new folder.")] = OUT / "map",
    cell_m: Annotated[float, typer.Option(min=0.1, max=1000, callback=positive, help="A cell's side.")] = 2,
    rate: Annotated[
        float | None,
        typer.Option(max=MAX_RATE_L_HA, callback=positive, help="In L/ha. Also write prescriptions."),
    ] = None,
    threshold: Annotated[
        float, typer.Option(min=0, help="Prescribe where there are more weeds a square metre than this.")
    ] = 0,
    rig: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also keep prescriptions out of this rig's zones.")
    ] = None,
    model: Model = None,
    mm_per_px: MmPerPx = None,
    as_json: Json = False,
) -> None:
    """Make weed density, as-applied and prescription maps."""
    from weedpoint.data.output import check_free, new_folder
    from weedpoint.field.maps.cells import Cells
    from weedpoint.field.maps.prescription import write_isoxml, write_shapefile
    from weedpoint.field.maps.show import draw_map, write_geojson

    check_free(folder)
    survey = _survey(sources, rig, model, mm_per_px)
    cells = Cells.of(survey, cell_m)
    show_problems(survey.problems)
    figures = {name: float(layer.sum()) for name, layer in cells.layers.items()}
    sprayed = cells.to_spray(threshold)
    with new_folder(folder) as draft:
        for write, name in ((write_geojson, "map.geojson"), (draw_map, "map.png")):
            write(draft / name, cells, sprayed * rate if rate else None)
        if rate:
            figures["areas"] = write_shapefile(draft, cells, sprayed, rate)
            figures["prescribed_l"] = float(sprayed.sum() * cell_m**2 / 10_000 * rate)
            write_isoxml(draft, cells, sprayed, rate)
    if figures.get("areas", 0) > FEW_AREAS:
        err.print(
            f"The shapefile has {figures['areas']} areas. Old terminals take {FEW_AREAS}: raise --cell-m."
        )
    if as_json:
        show_json({"out": str(folder), **figures, "problems": survey.problems})
        return
    line = (
        "{weeds:.0f} weeds on {surveyed_m2:.1f} square metres; {treated:.0f} treated, with {applied_l:.3g} L."
    )
    out.print(line.format(**figures))
    if rate:
        out.print(f"The prescription needs {figures['prescribed_l']:.3g} L.")
    out.print(f"Wrote {folder}." + ("" if rate else " Give --rate for prescriptions too."))


def _survey(
    sources: list[Path], rig_file: Path | None, model: Path | None, mm_per_px: float | None
) -> "Survey":
    from weedpoint.data.pictures import find_pictures
    from weedpoint.detect.detector import Detector
    from weedpoint.field.log import LogReader, find_logs
    from weedpoint.field.maps.survey import Survey
    from weedpoint.field.setup import read_machine

    survey, logs, photos = Survey(), dict[Path, Path](), dict[Path, Path]()
    if rig_file:
        rig, zones = read_machine(rig_file)
        if not zones:
            raise InputError(f"{rig_file}: safety.zones: it names none")
        survey.add_zones(zones, rig.safety.zone_margin_m)
    for source in sources:
        source.stat()
        found = find_logs(source)
        pictures = [] if found else find_pictures(source) if source.is_dir() else [source]
        if not found and not pictures:
            raise InputError(f"{source}: it holds neither logs nor photos")
        logs |= {path.resolve(): path for path in found}  # what is named twice counts once
        photos |= {path.resolve(): path for path in pictures}
    for path in with_progress(logs.values(), "Reading logs", len(logs)):
        try:
            survey.add_log(LogReader(path))
        except InputError as error:
            survey.problems.append(str(error))
    if photos:
        if not mm_per_px:
            raise InputError(f"{next(iter(photos.values()))}: give --mm-per-px, to know the area of a photo")
        detector = Detector.load(model)
        survey.problems += detector.cautions(mm_per_px)
        survey.add_photos(with_progress(photos.values(), "Detecting", len(photos)), detector, mm_per_px)
    return survey
