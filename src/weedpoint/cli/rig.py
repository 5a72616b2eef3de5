"""`weedpoint rig`."""

from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from weedpoint.cli.options import Json, positive
from weedpoint.cli.show import out, show_json, show_problems
from weedpoint.cli.wiring import try_outputs
from weedpoint.errors import InputError

T = TypeVar("T")

app = typer.Typer(help="Describe a machine, check it and calibrate it.", no_args_is_help=True)
calibrate = typer.Typer(
    help="Measure a camera or a laser, and save the result in the rig.", no_args_is_help=True
)
app.add_typer(calibrate, name="calibrate")
app.command("test")(try_outputs)

RigFile = Annotated[Path, typer.Argument(metavar="FILE", help="The rig's TOML file.")]
Speed = Annotated[float | None, typer.Option(callback=positive, help="In m/s.", show_default="the rig's")]


class Preset(StrEnum):
    GALVO = "galvo"
    GANTRY = "gantry"
    TURF = "turf"
    OWL = "owl"


@app.command()
def new(
    file: RigFile,
    preset: Annotated[
        Preset,
        typer.Option(help="Galvo or gantry lasers, a 12-nozzle turf boom, or a 4-relay OpenWeedLocator."),
    ] = Preset.GALVO,
) -> None:
    """Write a commented rig file to edit."""
    from weedpoint.ground.rig_file import write_preset

    write_preset(file, preset)
    out.print(f"Wrote the {preset} preset to {file}. Edit it, then run `weedpoint rig check` on it.")


@app.command()
def check(file: RigFile, speed: Speed = None, as_json: Json = False) -> None:
    """Say the top speed that a rig can serve, and what limits it. Exits 1 if that is below its speed."""
    from weedpoint.field.setup import arming_lacks, read_machine
    from weedpoint.ground.camera import CameraMap
    from weedpoint.treat.limits import speed_limits

    rig, _ = read_machine(file)
    speed, limits = speed or rig.motion.speed_m_s, speed_limits(rig)
    top, lenses = limits[0], [CameraMap(camera) for camera in rig.cameras]
    rate = rig.boom.litres_per_ha(speed) if rig.boom else None
    if as_json:
        verdict = {
            "top_speed_m_s": top.speed_m_s,
            "limited_by": top.name,
            "reachable": speed <= top.speed_m_s,
        }
        cameras = [{"mm_per_px": lens.mm_per_px, "view_mm": lens.view_mm} for lens in lenses]
        details = {
            "limits": [asdict(limit) for limit in limits],
            "cameras": cameras,
            "rough": rig.rough_parts,
            "to_arm": arming_lacks(rig),
        }
        show_json({"speed_m_s": speed, **verdict, "broadcast_l_ha": rate, **details})
    else:
        verdict_text = "can be served" if speed <= top.speed_m_s else "is too fast: weeds cannot be reached"
        out.print(f"{speed:g} m/s {verdict_text}. Top speed: {top.speed_m_s:.3g} m/s, limited by {top.name}.")
        for name in dict.fromkeys(limit.name for limit in limits):
            limit = next(limit for limit in limits if limit.name == name)
            out.print(f"  {limit.speed_m_s:6.3g} m/s  {name:<10}  {limit.why}")
        for index, lens in enumerate(lenses):
            left, rear, right, front = lens.view_mm
            view = f"{right - left:.0f} x {front - rear:.0f} mm"
            out.print(f"cameras[{index}] sees {view} at {lens.mm_per_px} mm a pixel.")
        if rate:
            out.print(f"With every nozzle open, it applies {rate:.0f} L/ha at {speed:g} m/s.")
        rough = ", ".join(rig.rough_parts)
        out.print(
            f"Rough, until `weedpoint rig calibrate`: {rough}." if rough else "Calibration is measured."
        )
        for lack in arming_lacks(rig):
            out.print(f"To arm, {lack}.")
    if speed > top.speed_m_s:
        raise typer.Exit(1)


@calibrate.command()
def board(file: Annotated[Path, typer.Argument(metavar="FILE.pdf")]) -> None:
    """Write the ChArUco board to print."""
    from weedpoint.files import write_file
    from weedpoint.ground.board import SQUARE_MM, board_pdf

    if file.suffix.lower() != ".pdf" or file.exists():
        raise InputError(f"{file}: give a new name that ends in .pdf")
    write_file(file, board_pdf())
    out.print(f"Wrote {file}. Print it at 100%, glue it flat, and check that a square is {SQUARE_MM:g} mm.")


@calibrate.command()
def camera(
    file: RigFile,
    ground: Annotated[
        Path, typer.Argument(help="A photo of the board flat on the ground, marked edge forward.")
    ],
    more: Annotated[
        list[Path], typer.Argument(help="Photos or folders of it tilted, and in the frame's corners.")
    ],
    at: Annotated[
        tuple[float, float] | None,
        typer.Option(
            metavar="X Y", help="The board's middle, in mm.", show_default="the camera's x_mm and y_mm"
        ),
    ] = None,
    square_mm: Annotated[
        float | None, typer.Option(callback=positive, help="A square as printed.", show_default="as designed")
    ] = None,
    index: Annotated[int, typer.Option(min=0, help="Which camera, from 0.")] = 0,
    as_json: Json = False,
) -> None:
    """Measure a camera's lens and its view of the ground."""
    from weedpoint.data.pictures import find_pictures, read_picture
    from weedpoint.ground.board import SQUARE_MM, fit_camera
    from weedpoint.ground.rig_file import read_rig, save_calibration

    part = _pick(read_rig(file).cameras, index, f"{file}: cameras")
    paths = [
        ground,
        *(found for path in more for found in (find_pictures(path) if path.is_dir() else [path])),
    ]
    photos = ((str(path), read_picture(path)) for path in dict.fromkeys(paths))
    fit = fit_camera(part, photos, square_mm or SQUARE_MM, at or (part.x_mm, part.y_mm))
    show_problems(f"{name}: the board was not found" for name in fit.unused)
    save_calibration(file, index, fit.calibration)
    if as_json:
        show_json({"error_mm": fit.calibration.error_mm, "height_mm": fit.height_mm, "unused": fit.unused})
    else:
        out.print(
            f"Saved in {file}. Error: {fit.calibration.error_mm:.2f} mm. Height: {fit.height_mm:.0f} mm."
        )


@calibrate.command()
def laser(
    file: RigFile,
    marks: Annotated[
        Path, typer.Argument(help="CSV: commanded_x, commanded_y, observed_x_mm, observed_y_mm.")
    ],
    index: Annotated[int, typer.Option(min=0, help="Which laser, from 0.")] = 0,
    as_json: Json = False,
) -> None:
    """Measure where a laser points, from a grid of marks that it burnt."""
    from weedpoint.ground.marks import fit_laser
    from weedpoint.ground.rig_file import read_rig, save_calibration

    _pick(read_rig(file).lasers, index, f"{file}: lasers")
    calibration = fit_laser(marks)
    save_calibration(file, index, calibration)
    reach = read_rig(file).lasers[index].reach_mm
    if as_json:
        show_json({"error_mm": calibration.error_mm, "reach_mm": reach})
    else:
        area = "x {0:.0f} to {2:.0f} mm, y {1:.0f} to {3:.0f} mm".format(*reach)
        out.print(
            f"Saved in {file}. Error: {calibration.error_mm:.2f} mm. It fires within the marks: {area}."
        )


def _pick(parts: Sequence[T], index: int, name: str) -> T:
    if index >= len(parts):
        raise InputError(f"{name}[{index}]: the rig has {len(parts)}, numbered from 0")
    return parts[index]
