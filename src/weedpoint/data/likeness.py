"""Telling from their pixels that two pictures show the same ground."""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

_SIDE = 32
_ALIKE = 0.9  # correlation of two fingerprints
# Random hyperplanes hash alike fingerprints to the same bucket, so not every pair need be compared.
_TABLES, _BITS = 48, 16
OVERLAP_SIDE_PX = 480
_OVERLAP_MATCHES = 15


def fingerprint(frame: np.ndarray) -> np.ndarray:
    """A small unit-length picture of the detail, blind to size, exposure and a rig's uneven light."""
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY).astype(np.float32)
    small = cv2.resize(grey, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    detail = small - cv2.GaussianBlur(small, (0, 0), 1.5)
    return detail / max(float(np.linalg.norm(detail)), 1.0)


def originals(prints: Sequence[np.ndarray | None]) -> list[int]:
    """For each fingerprint, the first that it repeats, even flipped or turned by quarters, or itself."""
    planes = np.random.default_rng(0).standard_normal((_SIDE * _SIDE, _TABLES * _BITS), np.float32)
    buckets: dict[int, list[int]] = defaultdict(list)
    kept: dict[int, np.ndarray] = {}
    firsts = list(range(len(prints)))
    for index, detail in enumerate(prints):
        if detail is None:
            continue
        views = np.array([np.rot90(side, turn).ravel() for side in (detail, detail.T) for turn in range(4)])
        codes = np.packbits(views @ planes > 0, axis=1).view(np.uint16) + (np.arange(_TABLES) << _BITS)
        # The newest of each bucket only, so that pictures of one dull scene cannot make this quadratic.
        others = sorted({other for code in codes.ravel().tolist() for other in buckets.get(code, ())[-8:]})
        likeness = (np.array([kept[other] for other in others]) @ views.T).max(axis=1) if others else None
        if likeness is not None and likeness.max() >= _ALIKE:
            firsts[index] = others[likeness.argmax()]
        else:
            kept[index] = detail.ravel()
            for code in codes[0].tolist():
                buckets[code].append(index)
    return firsts


def alike(first: np.ndarray, second: np.ndarray) -> bool:
    """Whether two fingerprints show the same view."""
    return float(np.vdot(first, second)) >= _ALIKE or np.array_equal(first, second)


def overlap(first: np.ndarray, second: np.ndarray) -> bool:
    """Whether two frames share ground, as neighbouring frames of a video do."""
    (points, marks), (other_points, other_marks) = _landmarks(first), _landmarks(second)
    if min(len(points), len(other_points)) < _OVERLAP_MATCHES:
        return False
    matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(marks, other_marks)
    if len(matches) < _OVERLAP_MATCHES:
        return False
    rows, other_rows = np.array([(match.queryIdx, match.trainIdx) for match in matches]).T
    motion, agree = cv2.estimateAffinePartial2D(points[rows], other_points[other_rows])
    return motion is not None and int(agree.sum()) >= _OVERLAP_MATCHES


def _landmarks(frame: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scale = OVERLAP_SIDE_PX / max(frame.shape[:2])
    size = [max(round(side * scale), 64) for side in frame.shape[1::-1]]
    grey = cv2.resize(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), size, interpolation=cv2.INTER_AREA)
    corners, marks = cv2.ORB.create(800, nlevels=3, edgeThreshold=16, fastThreshold=8).detectAndCompute(
        grey, None
    )
    return np.array([corner.pt for corner in corners], np.float32), marks
