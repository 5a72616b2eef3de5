"""How well a detector's shots kill weeds and spare the crop, over many photos."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from weedpoint.measure.shots import Outcome, Range
from weedpoint.plants import Plants, Role


@dataclass(frozen=True)
class Volley:
    """The weeds found in one photo, best first, as shots."""

    range: Range
    scores: np.ndarray
    fire: np.ndarray

    @classmethod
    def at(cls, truth: Plants, found: Plants, points: np.ndarray, radius_px: float | None) -> "Volley":
        order = np.argsort(-found.scores, kind="stable")
        order = order[found.roles[order] == Role.WEED]
        return cls(Range(truth, points[order], radius_px), found.scores[order], found.fire[order])


def aim_figures(volleys: Sequence[Volley]) -> dict[str, float | None]:
    """Figures that need stem labels are None without them."""
    fired = [volley.range.judge(volley.fire) for volley in volleys]
    every = [volley.range.judge(np.ones_like(volley.fire)) for volley in volleys]
    scores = np.concatenate([volley.scores for volley in volleys])
    striking = scores[[bool(crops) for outcome in every for crops in outcome.struck]]
    errors = np.concatenate([outcome.errors_px[outcome.hits] for outcome in fired])
    shots = sum(int(outcome.counted.sum()) for outcome in fired)
    stems = sum(volley.range.target_count for volley in volleys)
    best_f1, best_score = best_threshold(every, scores, stems)
    figures = {
        "crops": sum(int((volley.range.truth.roles == Role.CROP).sum()) for volley in volleys),
        "crops_struck": sum(outcome.crops_struck for outcome in fired),
        "crops_under_shots": sum(
            len({crop for shot in np.flatnonzero(v.fire) for crop in v.range.crops[shot]}) for v in volleys
        ),
        "lowest_safe_threshold": (np.floor(striking.max() * 1e4) + 1) / 1e4 if len(striking) else 0.0,
        "stems": stems,
        "shots": shots if stems else sum(int(volley.fire.sum()) for volley in volleys),
        "hit_rate": len(errors) / stems if stems else None,
        "f1": 2 * len(errors) / (shots + stems) if stems else None,
        "shots_per_hit": shots / len(errors) if len(errors) else None,
        "mean_error_px": errors.mean() if len(errors) else None,
        "best_f1": best_f1 if stems else None,
        "best_f1_score": best_score if stems else None,
    }
    return {
        key: round(float(value), 4) if isinstance(value, float) else value for key, value in figures.items()
    }


def best_threshold(outcomes: Sequence[Outcome], scores: np.ndarray, targets: int) -> tuple[float, float]:
    """The best F1 that any threshold gives, and that threshold. `scores` has one entry a shot."""
    counted = np.concatenate([outcome.counted for outcome in outcomes])
    hits = np.concatenate([outcome.hits for outcome in outcomes])[counted]
    if not len(hits):
        return 0.0, 1.0
    order = np.argsort(-scores[counted], kind="stable")
    f1 = 2 * np.cumsum(hits[order]) / (np.arange(1, len(order) + 1) + targets)
    return float(f1.max()), float(scores[counted][order][f1.argmax()])
