"""`weedpoint evaluate`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from weedpoint.cli import options
from weedpoint.cli.show import out, show_json, show_problems, show_table, with_progress
from weedpoint.measure.shots import HIT_RADIUS_PX

AIM_TITLES = {
    "f1": "stem F1",
    "hit_rate": "hit rate",
    "shots_per_hit": "shots a hit",
    "mean_error_px": "mean error of hits, px",
    "shots": "shots",
    "crops_struck": "crops struck",
    "lowest_safe_threshold": "lowest threshold that alone strikes none",
}
MATCH_TITLES = {
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "false_positive_rate": "false-positive rate",
    "duplicate_rate": "duplicate rate",
    "crop_miou": "crop mIoU",
}


def evaluate(
    dataset: options.DatasetPath,
    model: options.Model = None,
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the pictures go.")] = options.OUT
    / "evaluate",
    crop: options.Crops = None,
    weed: options.Weeds = None,
    mm_per_px: options.MmPerPx = None,
    radius: Annotated[
        float, typer.Option(metavar="PX", callback=options.positive, help="A shot this near a stem is a hit.")
    ] = HIT_RADIUS_PX,
    as_json: options.Json = False,
) -> None:
    """Measure a model's boxes, masks and aim against labels."""
    from weedpoint.data.read import read_dataset
    from weedpoint.detect.detector import LOW_SCORE, Detector
    from weedpoint.measure.evaluation import evaluate as measure
    from weedpoint.measure.figures import write_evaluation

    detector = Detector.load(model, min_score=LOW_SCORE)
    labelled = read_dataset(dataset, crop or (), weed or (), detector.classes)
    result = measure(detector, with_progress(labelled.for_testing(), "Evaluating"), mm_per_px, radius)
    write_evaluation(result, folder)
    show_problems(
        [*labelled.problems, *result.problems, *detector.cautions(mm_per_px), *detector.scene_notes()]
    )
    if as_json:
        show_json(result.figures)
    else:
        show_figures(result.figures)
        out.print(f"\nCurves, the confusion matrix and the worst frames are in {folder}")


def show_figures(figures: dict[str, Any]) -> None:
    out.print(f"{figures['images']} photos, threshold {figures['threshold']}")
    for shape in ("box", "mask"):
        if scores := figures.get(shape):
            rows = [[f"all {role}s", *values.values()] for role, values in scores["roles"].items()]
            rows += [[name, *values.values()] for name, values in scores["classes"].items()]
            rows.append(["mean of classes", None, None, None, scores["map50"], scores["map50_95"]])
            out.print()
            show_table([shape, "precision", "recall", "F1", "AP50", "AP50-95"], rows)
    out.print()
    matched = figures["one_to_one"]
    show_table(
        ["shots in weeds' boxes, one to one", ""],
        [[name, matched[key]] for key, name in MATCH_TITLES.items()],
    )
    stem, centre = figures["stem_aim"], figures["centre_aim"]
    out.print()
    title = f"aim: {stem['stems']} stems, {stem['crops']} crops"
    show_table(
        [title, "at stems", "at box centres"],
        [[name, stem[key], centre[key]] for key, name in AIM_TITLES.items()],
    )
