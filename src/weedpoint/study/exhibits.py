"""What a report shows of each variant's model: its costs, and its feature heat maps."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from timeit import timeit

import cv2
import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.data.draw import draw_plants
from weedpoint.data.pictures import read_picture
from weedpoint.detect.card import Card
from weedpoint.detect.detector import Detector
from weedpoint.detect.network import network_input
from weedpoint.learn.anatomy import anatomy
from weedpoint.measure.figures import titled

LAPS = 7
WINDOW_PX = 640  # of the network's input
PANEL_PX = 192


def exhibits(models: Sequence[Path], photo: Photo) -> tuple[list[dict[str, float]], list[np.ndarray]]:
    """For each model, its costs, and a strip of the labelled photo beside a heat map for each stride."""
    frame = read_picture(photo.path)
    drawn = draw_plants(frame, photo.plants)
    costs, strips = [], []
    for model, latency_ms in zip(models, _latencies_ms(models, frame), strict=True):
        scale = Card.read(model).scale
        pixels, labels = (network_input(one, scale)[:WINDOW_PX, :WINDOW_PX].copy() for one in (frame, drawn))
        inside = anatomy(model, pixels)
        costs.append(
            {
                "parameters": inside.parameters,
                "gflops": inside.flops / 1e9,
                "size_mb": sum(path.stat().st_size for path in model.glob("*.onnx")) / 1e6,
                "latency_ms": latency_ms,
            }
        )
        panels = {"labels": labels} | {
            f"stride {n}": _heated(pixels, heat) for n, heat in inside.heat.items()
        }
        strips.append(np.hstack([_panel(picture, title) for title, picture in panels.items()]))
    return costs, strips


def _latencies_ms(models: Sequence[Path], frame: np.ndarray) -> list[float]:
    """By turns, and from the best laps, so that other programs do not decide the order."""
    detectors = [Detector.load(model) for model in models]
    laps = [[timeit(partial(detector, frame), number=1) for detector in detectors] for _ in range(LAPS)]
    return list(map(float, 1000 * np.min(laps, axis=0)))


def _heated(pixels: np.ndarray, heat: np.ndarray) -> np.ndarray:
    low, high = np.percentile(heat, (2, 98))
    levels = (255 * np.clip((heat - low) / max(high - low, 1e-6), 0, 1)).astype(np.uint8)
    colours = cv2.applyColorMap(cv2.resize(levels, pixels.shape[1::-1]), cv2.COLORMAP_INFERNO)
    return cv2.addWeighted(pixels, 0.3, colours, 0.7, 0)


def _panel(picture: np.ndarray, title: str) -> np.ndarray:
    size = (PANEL_PX, PANEL_PX * picture.shape[0] // picture.shape[1])
    small = titled(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), title)
    return np.pad(small, ((0, 0), (0, 6), (0, 0)), constant_values=255)
