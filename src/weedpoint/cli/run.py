"""`weedpoint run` and `weedpoint replay`."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.live import Live
from rich.text import Text

from weedpoint.cli.options import OUT, Json, positive
from weedpoint.cli.show import err, out, show_json, show_problems, show_table
from weedpoint.errors import InputError

if TYPE_CHECKING:
    from weedpoint.field.live import Run, Status

RigOption = Annotated[Path, typer.Option("--rig", metavar="FILE", help="The rig's TOML file.")]
Arm = Annotated[bool, typer.Option("--arm", help="Really fire. Without it, no output is opened.")]

REDRAW_S, LINE_EVERY_S = 0.25, 5  # on a terminal, and into a file


def run(
    rig: RigOption,
    arm: Arm = False,
    source: Annotated[
        list[str] | None,
        typer.Option(
            help="A camera's number or address, a video or a folder. Repeat it for each camera.",
            show_default="the rig's",
        ),
    ] = None,
    seconds: Annotated[float | None, typer.Option(callback=positive, help="Stop after this long.")] = None,
    logs: Annotated[Path, typer.Option("--out", metavar="DIR", help="Each run gets a folder here.")] = OUT
    / "runs",
    as_json: Json = False,
) -> None:
    """Drive a machine. Exits 1 if a fault disarmed it."""
    from weedpoint.detect.detector import unfamiliar_notes
    from weedpoint.devices.driver import DeviceError
    from weedpoint.field.live import Run
    from weedpoint.field.process import stopping_on_signals
    from weedpoint.field.setup import prepare

    setup = prepare(rig, source or (), arm)
    show_problems(setup.notes)
    try:
        live = Run(setup, logs)
    except DeviceError as error:
        raise InputError(f"{rig}: {error}") from None
    live.notices.append("ARMED. Ctrl-C stops." if arm else "DRY RUN: nothing fires without --arm.")
    with stopping_on_signals(live.stop), _showing(live, arm):
        status = live.drive(seconds or math.inf)
    if as_json:
        show_json({"dry_run": not arm} | {key: v for key, v in asdict(status).items() if key != "armed"})
    else:
        show_table(["Weeds" if arm else "Weeds, had it been armed", ""], sorted(status.weeds.items()))
        out.print(f"{status.frames} frames, and {status.frames_dropped} passed over. Log: {status.log}")
        show_problems(unfamiliar_notes(status.frames_unfamiliar, status.frames))
        if status.waiting:
            out.print(f"Treatment never began: {status.waiting}.")
    if arm and (status.fault or status.waiting):
        raise typer.Exit(1)


def replay(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="A run's folder.")],
    rig: RigOption,
    as_json: Json = False,
) -> None:
    """Put a run's detections and motion through a changed rig, and compare. Nothing fires."""
    from weedpoint.field.log import LogReader
    from weedpoint.field.replay import replay_log

    reader = LogReader(log)
    logged, replayed = replay_log(reader, rig)
    show_problems(reader.problems)
    if as_json:
        show_json({"logged": logged, "replayed": replayed})
    else:
        rows = [(key, logged.get(key, 0), replayed.get(key, 0)) for key in sorted(logged | replayed)]
        show_table(["", "Logged", "Replayed"], rows)


def status_line(status: "Status", arm: bool) -> str:
    mode = "ARMED" if status.armed else "DISARMED" if arm else "DRY RUN"
    if status.waiting:
        return f"{mode}, waiting: {status.waiting}"
    latency = "-" if status.latency_ms is None else f"{status.latency_ms:.0f}"
    treated, late = (status.weeds.get(outcome, 0) for outcome in ("treated", "no time"))
    line = f"{mode}  {status.fps:.1f} fps  {latency} ms  {treated} treated  {late} missed for lack of time"
    line += f"  {status.frames_unfamiliar} unfamiliar frames" if status.frames_unfamiliar else ""
    return line + (f"  {status.log_lines_lost} log lines lost" if status.log_lines_lost else "")


@contextmanager
def _showing(live: "Run", arm: bool) -> Iterator[None]:
    """In a thread of its own, since a terminal can block."""
    done = threading.Event()

    def show() -> None:
        shown_s, log_trouble, over = 0.0, "", False
        with Live(console=err, auto_refresh=False, transient=True, redirect_stdout=False) as line:
            while not over:
                over = done.is_set()
                while live.notices:
                    err.print(live.notices.popleft())
                if live.log.trouble != log_trouble:
                    log_trouble = live.log.trouble
                    err.print(f"{live.log.folder}: {log_trouble}. The run goes on, with gaps in its log.")
                status = live.status()
                if err.is_terminal:
                    line.update(Text(status_line(status, arm)), refresh=True)
                elif status.seconds - shown_s >= LINE_EVERY_S:
                    shown_s = status.seconds
                    err.print(status_line(status, arm))
                done.wait(REDRAW_S)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(2)
