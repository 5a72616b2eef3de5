"""`weedpoint detect`."""

from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.show import out, progress_bar, show_problems

Ray = Annotated[
    str | None,
    typer.Option("--ray", metavar="ADDRESS", help="Spread the work over the Ray cluster at HOST:PORT."),
]


def detect(
    source: Annotated[Path, typer.Argument(help="A photo, a folder of photos or a video.")],
    model: options.Model = None,
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the results go.")] = options.OUT
    / "detect",
    coco: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write COCO here, down to a low score, for scoring.")
    ] = None,
    mm_per_px: options.MmPerPx = None,
    overlays: Annotated[bool, typer.Option(help="Draw the plants on each frame.")] = True,
    ray: Ray = None,
) -> None:
    """Find crops, weeds and aim points."""
    from weedpoint.detect.batch import detect_files
    from weedpoint.detect.detections import Workers
    from weedpoint.detect.detector import LOW_SCORE, Detector
    from weedpoint.detect.source import Source
    from weedpoint.detect.spread import joined

    frames = Source(source)
    detector = Detector.load(model, min_score=LOW_SCORE if coco else None)
    show_problems(detector.cautions(mm_per_px))
    with joined(ray) as cluster, progress_bar("Detecting", frames.count) as advance:
        workers = Workers(cluster, model, detector.min_score) if cluster else None
        tally = detect_files(
            detector,
            frames,
            folder,
            coco=coco,
            mm_per_px=mm_per_px,
            overlays=overlays,
            on_frame=advance,
            workers=workers,
        )
    out.print(str(tally))
    out.print(f"Results are in {folder}" + (f" and {coco}" if coco else ""))
    show_problems(tally.problems)
    if tally.problems:
        raise typer.Exit(2)
