"""Bare soil, lit from the top left."""

import cv2
import numpy as np


def noise(rng: np.random.Generator, width: int, height: int, grain_px: float) -> np.ndarray:
    """Smooth noise with a spread of about one."""
    coarse = rng.standard_normal((int(height / grain_px) + 2, int(width / grain_px) + 2), np.float32)
    return cv2.resize(coarse, None, fx=grain_px, fy=grain_px, interpolation=cv2.INTER_CUBIC)[:height, :width]


def render_soil(rng: np.random.Generator, width: int, height: int) -> np.ndarray:
    """Float BGR."""
    relief = (
        np.sum([noise(rng, width, height, grain) * grain**0.9 for grain in (2, 4, 9, 20, 48)], axis=0) / 4
    )
    damp = noise(rng, width, height, 260) * 0.09 + noise(rng, width, height, 35) * 0.03
    colour = np.array([rng.uniform(68, 82), rng.uniform(98, 104), rng.uniform(118, 132)]) * rng.uniform(
        0.85, 1.15
    )
    soil = (1 + damp)[..., None] * colour.astype(np.float32)
    stones = np.zeros((height, width), np.float32)
    for _ in range(int(width * height / rng.uniform(1200, 4000))):
        radius = min(1.5 + rng.pareto(2.2) * 2.5, 20)
        angles = np.linspace(0, 2 * np.pi, 8, endpoint=False)
        rim = np.column_stack([np.cos(angles), np.sin(angles)]) * radius * rng.uniform(0.7, 1.2, (8, 1))
        outline = (rim + rng.uniform(0, (width, height))).astype(np.int32)
        cv2.fillPoly(soil, [outline], ((colour * 0.5 + 55) * rng.uniform(0.8, 1.65)).tolist())
        cv2.fillPoly(stones, [outline], 1.5 + radius / 2)
    for _ in range(width * height // 60_000):  # straw
        start = rng.uniform(0, (width, height))
        ends = np.array([start, start + rng.normal(0, 30, 2)], np.int32)
        cv2.polylines(soil, [ends], False, (np.array([130, 175, 195]) * rng.uniform(0.8, 1.1)).tolist(), 2)
    relief += cv2.GaussianBlur(stones, (0, 0), 1.8)
    slope = cv2.Sobel(relief, cv2.CV_32F, 1, 0) + cv2.Sobel(relief, cv2.CV_32F, 0, 1)
    return soil * (1 + 0.4 * np.tanh(slope / 12))[..., None]
