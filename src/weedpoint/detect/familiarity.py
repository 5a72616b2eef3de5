"""Whether a frame looks like those that a model learned from.

A block's look is the mean of the backbone's features over it. Its strangeness is the Mahalanobis distance
from the nearest kind of training patch, where 1 is that of a usual patch. A frame's is the median of its
blocks', so that a wheel or a bar in view does not decide it.
"""

import io
from dataclasses import dataclass

import cv2
import numpy as np

from weedpoint.detect.layout import SIZE_STEP

BLOCK_CELLS = 10  # about a training patch
FEW_CELLS = 24  # the mean of fewer strays by chance, which is allowed for
_AROUND = np.ones((3, 3), np.uint8)


def looks_of(scene_map: np.ndarray, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each block's look and count of cells, from the network's last map and its input."""
    samples = [
        pixels[y::SIZE_STEP, x::SIZE_STEP, 1] for y, x in ((4, 4), (4, 27), (27, 4), (27, 27), (15, 15))
    ]
    shown = (np.ptp(samples, axis=0) > 0).astype(np.uint8)  # padding and blank ground are no scene
    inner = cv2.erode(shown, _AROUND, borderType=cv2.BORDER_CONSTANT, borderValue=(0,))  # nor what sees them
    weights = (inner if inner.any() else shown).astype(np.float32)
    blocks = [max(round(side / BLOCK_CELLS), 1) for side in weights.shape]
    down, across = (
        np.eye(n, dtype=np.float32)[np.arange(side) * n // side]
        for n, side in zip(blocks, weights.shape, strict=True)
    )
    # For each row of cells, its sums in each column of blocks; then those in each row of blocks.
    sums = down.T @ ((across.T * weights[:, None]) @ scene_map).reshape(len(down), -1)
    counts = (down.T @ weights @ across).ravel()
    full = counts > counts.max() / 2
    return sums.reshape(len(counts), -1)[full] / counts[full, None], counts[full]


@dataclass(frozen=True)
class Familiarity:
    whitening: np.ndarray
    centres: np.ndarray  # whitened

    def strangeness(self, looks: np.ndarray, counts: np.ndarray) -> float:
        if not len(looks):  # a blank frame
            return 0
        gaps = (looks @ self.whitening)[:, None] - self.centres
        by_chance = FEW_CELLS / counts.clip(FEW_CELLS / 2, FEW_CELLS) - 1
        squares = np.square(gaps).sum(axis=2).min(axis=1) - by_chance
        return float(np.median(np.sqrt(squares.clip(0))))

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.save(file, np.vstack([self.whitening, self.centres]).astype(np.float32))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Familiarity":
        rows = np.load(io.BytesIO(content), allow_pickle=False)
        return cls(*np.split(rows, [rows.shape[1]]))
