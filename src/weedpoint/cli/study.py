"""`weedpoint study`."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.detect import Ray
from weedpoint.cli.show import err, out, progress_bar, show_problems, show_table
from weedpoint.errors import InputError

if TYPE_CHECKING:
    from weedpoint.detect.spread import Cluster
    from weedpoint.study.grid import Grid
    from weedpoint.study.run import Run

SHIPPED = "morse, bffdc, stems, boxes-and-masks or label-ratios"
COLUMNS = 3  # of the report's table, which fit a terminal
LINES = 4  # of progress in a log, for each run


def study(
    file: Annotated[str, typer.Argument(metavar="FILE", help=f"A study's TOML file, or {SHIPPED}.")],
    dataset: Annotated[
        Path | None, typer.Argument(metavar="DATASET", help="The labelled photos, if the file names none.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            "--out", metavar="DIR", help="For the runs and the report.", show_default="by FILE's name"
        ),
    ] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Training steps of each model.")] = None,
    seeds: Annotated[int | None, typer.Option(min=1, help="Runs of each variant.")] = None,
    folds: Annotated[
        int | None, typer.Option(min=1, help="Validation folds: a single seed's replicates.")
    ] = None,
    photos: Annotated[int | None, typer.Option(min=2, help="Use at most this many of each split.")] = None,
    threads: Annotated[int, typer.Option(min=1, max=256, help="Cores that each run trains on.")] = 2,
    crop: options.Crops = None,
    weed: options.Weeds = None,
    ray: Ray = None,
    copy: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only copy the study here, to edit.")
    ] = None,
) -> None:
    """Train a grid of variants, and report whether they differ. The same command resumes."""
    from weedpoint.data.read import read_dataset
    from weedpoint.detect.spread import joined
    from weedpoint.study.plan import copy_study, read_study

    if copy:
        copy_study(file, copy)
        out.print(f"Wrote {copy}")
        return
    plan = read_study(file, steps=steps, seeds=seeds, folds=folds, photos=photos)
    if not (dataset := dataset or plan.dataset):
        raise InputError(
            f"{file}: it names no dataset; give one after it, as in `weedpoint study FILE DATASET`"
        )
    options.require_extra("train", "torch", "timm", "onnx")
    labelled = read_dataset(dataset, crop or plan.file.crop, weed or plan.file.weed)

    with joined(ray) as cluster:
        from weedpoint.study.grid import Grid
        from weedpoint.study.photos import Photos
        from weedpoint.study.report import means_table, write_report

        folder = folder or options.OUT / "study" / Path(file).stem
        grid = Grid(plan, Photos.of(labelled, plan.budget.photos), folder, threads)
        show_problems([*labelled.problems, *grid.photos.dataset.problems])
        with grid.claimed():
            try:
                _perform(grid, cluster)
                err.print("Timing the models and writing the report.")
                result, findings = write_report(grid)
            except KeyboardInterrupt:
                err.print(f"Stopped with {_tally(grid)}. The same command resumes.")
                raise typer.Exit(130) from None
    header, rows = means_table(findings)
    show_table(header[:COLUMNS], [row[:COLUMNS] for row in rows])
    out.print("", *findings.verdict(), f"The report is {result.path}", sep="\n")


def _tally(grid: "Grid") -> str:
    return f"{len(grid.runs) - len(grid.unfinished())} of {len(grid.runs)} runs done"


def _perform(grid: "Grid", cluster: "Cluster | None") -> None:
    err.print(f"{len(grid.study.variants)} variants at {grid.study.budget.steps:,} steps: {_tally(grid)}.")
    shown: dict[str, float] = defaultdict(float)
    with progress_bar("Study", len(grid.unfinished())) as advance:

        def progress(run: "Run", done: float) -> None:
            if int(done * LINES) > int(shown[run.place] * LINES):
                number = grid.runs.index(run) + 1
                err.print(
                    f"Run {number} of {len(grid.runs)} ({run.variant.name}; seed {run.seed}): {done:.0%}"
                )
            advance(done - shown[run.place])
            shown[run.place] = done

        grid.perform(progress, cluster)
