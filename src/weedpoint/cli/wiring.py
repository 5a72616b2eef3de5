"""`weedpoint rig test`."""

from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli.options import positive
from weedpoint.cli.run import Arm
from weedpoint.cli.show import out
from weedpoint.errors import InputError


def try_outputs(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The rig's TOML file.")],
    arm: Arm = False,
    only: Annotated[int | None, typer.Option(min=0, help="One nozzle or laser, from 0.")] = None,
    seconds: Annotated[float, typer.Option(callback=positive, help="Of each pulse.")] = 0.1,
    at: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="X Y", help="Burn a calibration mark here, in the laser's own units."),
    ] = None,
) -> None:
    """Pulse one output at a time, to check the wiring. A laser fires at the middle of its marks."""
    from weedpoint.devices.driver import DeviceError
    from weedpoint.field.setup import read_machine
    from weedpoint.field.wiring import output_names, pulse_each, rig_for_test

    rig, _ = read_machine(file)
    names = output_names(rig)
    outputs = list(range(len(names))) if only is None else [only]

    def announce(output: int) -> None:
        out.print(f"{names[output]}: {'on' if arm else 'would be on'} for {seconds:g} s")

    try:
        if outputs[-1] >= len(names):
            raise InputError(f"it has {len(names)} outputs, numbered from 0")
        rig = rig_for_test(rig, outputs, seconds, at)
        if arm:
            pulse_each(rig, outputs, seconds, announce)
            return
    except (DeviceError, InputError) as error:
        raise InputError(f"{file}: {error}") from None
    out.print("DRY RUN: nothing fires without --arm.")
    for output in outputs:
        announce(output)
