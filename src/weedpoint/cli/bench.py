"""`weedpoint bench`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.show import out, show_json, show_table, with_progress


def bench(
    source: Annotated[
        Path | None, typer.Argument(help="A photo or a folder of them.", show_default="a rendered frame")
    ] = None,
    model: options.Model = None,
    frames: Annotated[int, typer.Option(min=1, max=10_000, help="How many to time.")] = 30,
    as_json: options.Json = False,
) -> None:
    """Time each stage on this machine. Close other programs first."""
    from weedpoint.detect.source import photos_in
    from weedpoint.field.bench import DETECT, time_stages

    timings = time_stages(model, photos_in(source) if source else [], with_progress(range(frames), "Timing"))
    if as_json:
        show_json(asdict(timings))
        return
    stages = timings.stages_ms
    out.print(
        f"{timings.megapixels:g} megapixels and {timings.plants:g} plants a frame; engine: {timings.engine}\n"
    )
    rows = [[stage, f"{ms:.1f}", f"{ms / stages[DETECT]:.2f}"] for stage, ms in stages.items()]
    show_table(["stage", "ms", "times detect"], rows)
    out.print(f"\nDetection alone could take {1000 / stages[DETECT]:.0f} frames a second.")
    out.print(f"Loading the model and the first frame took {timings.first_result_ms / 1000:.2f} s.")
