"""Whether a frame looks like those that a model learned from.

A frame's look is the mean of the backbone's features. Its strangeness is the Mahalanobis distance from the
nearest kind of training patch, where 1 is that of a usual patch.
"""

import io
from dataclasses import dataclass

import numpy as np


def look_of(scene_map: np.ndarray) -> np.ndarray:
    """From the network's last map, at stride 32."""
    if min(scene_map.shape[:2]) > 2:  # the rim sees padding, which would make every small frame strange
        scene_map = scene_map[1:-1, 1:-1]
    return scene_map.mean(axis=(0, 1))


@dataclass(frozen=True)
class Familiarity:
    whitening: np.ndarray
    centres: np.ndarray  # whitened

    def strangeness(self, look: np.ndarray) -> float:
        return float(np.linalg.norm(look @ self.whitening - self.centres, axis=1).min())

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.save(file, np.vstack([self.whitening, self.centres]).astype(np.float32))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Familiarity":
        rows = np.load(io.BytesIO(content), allow_pickle=False)
        return cls(*np.split(rows, [rows.shape[1]]))
