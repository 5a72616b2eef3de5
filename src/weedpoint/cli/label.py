"""`weedpoint label`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from weedpoint.cli import options
from weedpoint.cli.data import NewFolder, write_and_tell
from weedpoint.cli.detect import Ray
from weedpoint.cli.show import out as console
from weedpoint.cli.show import show_problems, show_table, with_progress
from weedpoint.data.defaults import Target
from weedpoint.data.output import check_free

app = typer.Typer(
    no_args_is_help=True, help="Label with a model, turn boxes into masks, and pick what to label next."
)

Photos = Annotated[Path, typer.Argument(metavar="PHOTOS", help="A folder of photos.")]
To = Annotated[Target, typer.Option(case_sensitive=False, help="The format to write.")]


@app.command()
def auto(
    photos: Photos,
    out: NewFolder = options.OUT / "auto-labels",
    model: options.Model = None,
    to: To = Target.COCO,
    mm_per_px: options.MmPerPx = None,
    ray: Ray = None,
) -> None:
    """Label photos with a model. The labels are marked as a model's, and are never validated on."""
    from weedpoint.detect.auto_label import label_photos
    from weedpoint.detect.detections import Workers
    from weedpoint.detect.detector import Detector
    from weedpoint.detect.spread import joined

    detector, progress = Detector.load(model), partial(with_progress, title="Labelling")
    with joined(ray) as cluster:
        workers = Workers(cluster, model) if cluster else None
        written = label_photos(detector, photos, out, to, mm_per_px, progress, workers)
    show_problems(written.problems)
    console.print(
        f"Wrote {len(written.photos)} model-labelled photos with {len(written.all_plants())} plants to {out}"
    )


@app.command()
def masks(
    dataset: options.DatasetPath,
    out: NewFolder = options.OUT / "masks",
    to: To = Target.COCO,
    crop: options.Crops = None,
    weed: options.Weeds = None,
) -> None:
    """Give a mask from SAM 2.1 to each plant that has only a box."""
    from weedpoint.data.read import read_labels, with_pictures

    check_free(out)
    options.require_extra("sam", "torch", "timm", "transformers")
    labelled = with_pictures(read_labels(dataset, crop or (), weed or ()))

    from weedpoint.learn.sam import with_masks

    write_and_tell(with_masks(labelled, partial(with_progress, title="Outlining")), out, target=to)


@app.command()
def pick(
    photos: Photos,
    out: NewFolder = options.OUT / "picks",
    count: Annotated[int, typer.Option(min=1, help="How many photos to pick.")] = 12,
    model: options.Model = None,
    labelled: Annotated[
        Path | None,
        typer.Option(metavar="DATASET", help="What is labelled already; picks will be unlike it."),
    ] = None,
    mm_per_px: options.MmPerPx = None,
) -> None:
    """Copy out the photos that would teach most: those that the model doubts, and unlike each other."""
    from weedpoint.data.read import read_labels
    from weedpoint.detect.detector import LOW_SCORE, Detector
    from weedpoint.detect.pick import write_picks

    done = (
        [p.path for p in read_labels(labelled).photos if p.found and p.model_made != "labels"]
        if labelled
        else []
    )
    detector = Detector.load(model, min_score=LOW_SCORE)
    picks, problems = write_picks(
        detector, photos, out, count, done, mm_per_px, partial(with_progress, title="Looking")
    )
    show_problems(problems)
    show_table(["photo", "doubtful plants"], [[pick.path.name, round(pick.doubt)] for pick in picks])
    console.print(f"Copied {len(picks)} photos to {out}")
