"""What shots would do to the labelled plants of one photo."""

from dataclasses import dataclass

import numpy as np

from weedpoint.plants import Plants, Role

HIT_RADIUS_PX = 10.0


@dataclass(frozen=True)
class Outcome:
    """One row a shot."""

    errors_px: np.ndarray  # the distance to the stem that it hit, or NaN
    counted: np.ndarray  # False for a miss on an unknown plant or on a weed with no labelled stem
    struck: list[tuple[int, ...]]  # the rows of the crops that it struck

    @property
    def hits(self) -> np.ndarray:
        return np.isfinite(self.errors_px)

    @property
    def crops_struck(self) -> int:
        return len({crop for crops in self.struck for crop in crops})


class Range:
    """Candidate shots, best first, and what lies under each. Any choice of them can then be judged."""

    def __init__(self, truth: Plants, points: np.ndarray, radius_px: float | None = HIT_RADIUS_PX) -> None:
        """With no radius, a shot anywhere on a weed is a hit. That serves labels that have no stems."""
        self.truth = truth
        self.under = plants_under(truth, points)
        self.in_reach: list[list[tuple[float, int]]] = [[] for _ in points]
        roles = truth.roles
        targets = (roles == Role.WEED) & (truth.has_stem if radius_px else ~truth.crowds)
        self.target_count = int(targets.sum())
        if radius_px:
            for weed in np.flatnonzero(targets).tolist():
                distances = np.hypot(*(points - truth.stems[weed]).T)
                for shot in np.flatnonzero(distances <= radius_px):
                    self.in_reach[shot].append((float(distances[shot]), weed))
        else:
            self.in_reach = [[(0.0, row) for row in rows if targets[row]] for rows in self.under]
        self.crops = [tuple(row for row in rows if roles[row] == Role.CROP) for rows in self.under]
        others = [[row for row in rows if roles[row] != Role.CROP] for rows in self.under]
        self._counts = [bool(targets[rows].all()) for rows in others]
        self._strikes = [() if rows else crops for rows, crops in zip(others, self.crops, strict=True)]

    def judge(self, chosen: np.ndarray) -> Outcome:
        """Fire the chosen shots in order.

        A shot hits the nearest standing stem in reach. It strikes a crop if it lands inside the
        crop's outline and is neither a hit nor inside another plant's outline.
        """
        fallen: set[int] = set()
        errors, counted, struck = [], [], []
        for shot in np.flatnonzero(chosen).tolist():
            standing = [pair for pair in self.in_reach[shot] if pair[1] not in fallen]
            error, weed = min(standing, default=(np.nan, -1))
            fallen.add(weed)
            errors.append(error)
            counted.append(bool(standing) or self._counts[shot])
            struck.append(() if standing else self._strikes[shot])
        return Outcome(np.array(errors, float), np.array(counted, bool), struck)


def judge_shots(truth: Plants, points: np.ndarray, radius_px: float = HIT_RADIUS_PX) -> Outcome:
    """Fire at every point, in order."""
    return Range(truth, points, radius_px).judge(np.ones(len(points), bool))


def plants_under(truth: Plants, points: np.ndarray) -> list[list[int]]:
    """For each point, the rows of the plants whose mask, or box if they have none, holds it."""
    under: list[list[int]] = [[] for _ in points]
    for row, (box, mask) in enumerate(zip(truth.boxes, truth.masks, strict=True)):
        for shot in np.flatnonzero(((points >= box[:2]) & (points <= box[2:])).all(axis=1)):
            if mask is None or mask.contains(*points[shot]):
                under[shot].append(row)
    return under
