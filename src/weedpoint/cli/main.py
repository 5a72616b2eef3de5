"""The `weedpoint` command. Each subcommand imports the library when it runs, so that start-up is quick."""

import sys

import typer

from weedpoint.cli import data, demo, detect, evaluate, label, rig, run, simulate, study, train
from weedpoint.cli.bench import bench
from weedpoint.cli.export import export
from weedpoint.cli.map import map_field
from weedpoint.cli.serve import serve
from weedpoint.cli.show import err
from weedpoint.errors import InputError

app = typer.Typer(
    help="Precision weeding: from camera frames to laser shots and nozzle pulses that spare the crop.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (demo.demo, detect.detect, train.train, evaluate.evaluate, run.run, run.replay):
    app.command()(command)
app.command()(bench)
app.command()(export)
app.command("map")(map_field)
app.command()(serve)
app.command()(study.study)
app.add_typer(data.app, name="data")
app.add_typer(label.app, name="label")
app.add_typer(rig.app, name="rig")
app.add_typer(simulate.app, name="simulate")


def main() -> None:
    try:
        app()
    except InputError as error:
        err.print(str(error))
        sys.exit(2)
    except OSError as error:
        err.print(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(2)
