"""What a report shows of each variant's model: its costs, and its feature heat maps."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from timeit import timeit

import cv2
import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.data.draw import COLOURS
from weedpoint.data.pictures import read_picture
from weedpoint.detect.card import Card
from weedpoint.detect.detector import Detector
from weedpoint.detect.layout import rescale
from weedpoint.detect.network import network_input
from weedpoint.learn.anatomy import anatomy
from weedpoint.measure.figures import titled
from weedpoint.plants import Plants

LAPS = 7
WINDOW_PX = 640  # of the network's input
PANEL_PX = 192


def exhibits(models: Sequence[Path], photo: Photo) -> tuple[list[dict[str, float]], list[np.ndarray]]:
    """For each model, its costs, and a strip of the labelled photo beside a heat map for each stride."""
    frame = read_picture(photo.path)
    costs, strips = [], []
    for model, laps_ms in zip(models, _laps_ms(models, frame), strict=True):
        scale = Card.read(model).scale
        window = rescale(frame, scale)[:WINDOW_PX, :WINDOW_PX]
        inside = anatomy(model, network_input(window, 1))
        costs.append(
            {
                "parameters": inside.parameters,
                "gflops": inside.flops / 1e9,
                "size_mb": sum(path.stat().st_size for path in model.glob("*.onnx")) / 1e6,
                "latency_ms": float(laps_ms.min()),
                "median_ms": float(np.median(laps_ms)),
            }
        )
        panels = {"labels": _labelled(window, photo.plants, scale)}
        panels |= {f"stride {n}": _heated(window, heat, n) for n, heat in inside.heat.items()}
        strips.append(np.hstack([_panel(picture, title) for title, picture in panels.items()]))
    return costs, strips


def _laps_ms(models: Sequence[Path], frame: np.ndarray) -> np.ndarray:
    """A row a model. They take turns, so that other programs do not decide the order."""
    detectors = [Detector.load(model) for model in models]
    laps = [[timeit(partial(detector, frame), number=1) for detector in detectors] for _ in range(LAPS + 1)]
    return 1000 * np.transpose(laps[1:])  # the first lap compiles


def _labelled(window: np.ndarray, plants: Plants, scale: float) -> np.ndarray:
    """With lines thick enough to outlast the shrinking."""
    picture, line = window.copy(), window.shape[1] // PANEL_PX + 1
    for box, role in zip((plants.boxes * scale).astype(int).tolist(), plants.roles, strict=True):
        cv2.rectangle(picture, box[:2], box[2:], COLOURS[role], line)
    return picture


def _heated(window: np.ndarray, heat: np.ndarray, stride: int) -> np.ndarray:
    rows, columns = window.shape[:2]  # the map also covers the padding
    heat = cv2.resize(heat, None, fx=stride, fy=stride)[:rows, :columns]
    low, high = np.percentile(heat, (2, 98))
    levels = (255 * np.clip((heat - low) / max(high - low, 1e-6), 0, 1)).astype(np.uint8)
    return cv2.addWeighted(window, 0.3, cv2.applyColorMap(levels, cv2.COLORMAP_INFERNO), 0.7, 0)


def _panel(picture: np.ndarray, title: str) -> np.ndarray:
    size = (PANEL_PX, max(PANEL_PX * picture.shape[0] // picture.shape[1], 1))
    small = titled(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), title)
    return np.pad(small, ((0, 0), (0, 6), (0, 0)), constant_values=255)
