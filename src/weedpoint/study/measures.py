"""The figures that a study can compare, each read from an evaluation."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np


@dataclass(frozen=True)
class Measure:
    title: str
    section: str  # of an evaluation's figures; "own" is masks for a model that has them, else boxes
    key: str
    needs: Literal["", "outlines", "stems"] = ""
    low_is_best: bool = False
    is_share: bool = True


_ACCURACY = {"map50": "mAP50", "map50_95": "mAP50-95", "precision": "precision", "recall": "recall"}
MEASURES = {
    **{key: Measure(title, "own", key) for key, title in _ACCURACY.items()},
    **{f"box_{key}": Measure(f"box {title}", "box", key) for key, title in _ACCURACY.items()},
    **{f"mask_{key}": Measure(f"mask {title}", "mask", key, "outlines") for key, title in _ACCURACY.items()},
    "stem_f1": Measure("stem F1 at the best threshold", "stem_aim", "best_f1", "stems"),
    "hit_rate": Measure("hit rate", "stem_aim", "hit_rate", "stems"),
    "stem_error_px": Measure("error of hits, px", "stem_aim", "mean_error_px", "stems", True, False),
    "shots_per_hit": Measure("shots a hit", "stem_aim", "shots_per_hit", "stems", True, False),
    "crops_struck": Measure("crops struck", "stem_aim", "crops_struck", "", True, False),
    "lowest_safe_threshold": Measure("lowest safe threshold", "stem_aim", "lowest_safe_threshold", "", True),
    "shot_precision": Measure("shot precision", "one_to_one", "precision"),
    "shot_recall": Measure("shot recall", "one_to_one", "recall"),
    "shot_f1": Measure("shot F1", "one_to_one", "f1"),
    "false_positive_rate": Measure("false-positive rate", "one_to_one", "false_positive_rate", "", True),
    "duplicate_rate": Measure("duplicate rate", "one_to_one", "duplicate_rate", "", True),
    "crop_miou": Measure("crop mIoU", "one_to_one", "crop_miou", "outlines"),
}


def read_measures(figures: dict[str, Any], has_masks: bool) -> dict[str, float | None]:
    """None where a measure does not apply, such as the error of hits when nothing was hit.

    `has_masks` says that both the model and the labels have them.
    """

    def value(measure: Measure) -> float | None:
        name = ("mask" if has_masks else "box") if measure.section == "own" else measure.section
        if name not in figures:  # a model with masks that found nothing has scored nothing
            return 0.0 if has_masks else None
        if measure.key in figures[name]:
            return figures[name][measure.key]
        return round(float(np.mean([kind[measure.key] for kind in figures[name]["classes"].values()])), 4)

    return {name: value(measure) for name, measure in MEASURES.items()}
