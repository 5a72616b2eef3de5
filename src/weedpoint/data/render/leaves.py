"""The shapes of rendered plants. Sizes are in pixels of half a millimetre."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Leaf:
    angle: float
    stalk_px: float
    length_px: float
    width: float  # half its width, as a share of its length
    taper: float  # below 1 it is widest near its base, above 1 near its tip
    colour: np.ndarray
    teeth: float = 0.0
    bend: float = 0.0

    def shade(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Opacity and brightness at points measured from the stem."""
        cos, sin = float(np.cos(self.angle)), float(np.sin(self.angle))
        outwards = x * cos + y * sin
        along = ((outwards - self.stalk_px) / self.length_px).clip(0, 1)
        across = y * cos - x * sin - self.bend * self.length_px * along**2
        half = np.sin(np.pi * along**self.taper).clip(0) ** 0.85 * self.width * self.length_px
        half *= 1 - self.teeth * (along * 6 % 1)
        on_stalk = (outwards > -1) & (along < 0.3)
        half = np.maximum(half, on_stalk * (1.2 + self.length_px * self.width / 30))
        opacity = (half - np.abs(across)).clip(0, 1)
        side = across / (half + 1)
        fold = 0.13 * np.tanh(across / 2) * (cos - sin) - 0.14 * side**2
        ribs = np.cos((along * 5 - np.abs(side) * 1.1) * 2 * np.pi).clip(0) ** 12 * min(
            self.length_px / 900, 0.12
        )
        return opacity, 1.06 - 0.16 * along + fold + ribs + 0.22 * np.exp(-(across**2) / 2)


def _whorls(rng: np.random.Generator, size_px: float, pairs: int) -> list[tuple[float, float, float]]:
    """Angle, reach and youth of opposite leaves. One side is longer, which puts the stem off centre."""
    start, lean = rng.uniform(0, 2 * np.pi, 2)
    leaves = []
    for pair in range(pairs):
        for side in (0, np.pi):
            angle = start + pair * 1.45 + side + rng.normal(0, 0.2)
            reach = size_px / 2 * 0.72**pair * (1 + 0.35 * np.cos(angle - lean)) * rng.uniform(0.88, 1.12)
            leaves.append((angle, reach, pair / pairs))
    return leaves


def bean(rng: np.random.Generator) -> list[Leaf]:
    green = np.array([66, 135, 72]) * rng.uniform(0.9, 1.15) + rng.normal(0, 4, 3)
    return [
        Leaf(
            angle,
            reach * 0.17,
            reach * 0.83,
            rng.uniform(0.33, 0.41),
            0.58,
            green + youth * np.array([5, 45, 50]),
            bend=rng.normal(0, 0.07),
        )
        for angle, reach, youth in _whorls(rng, rng.uniform(220, 310), int(rng.integers(2, 4)))
    ]


def weed(rng: np.random.Generator) -> list[Leaf]:
    """A grass, a toothed rosette, a seedling or a broad-leaved weed."""
    green = np.array([rng.uniform(55, 105), rng.uniform(140, 170), rng.uniform(85, 125)])
    kind = rng.choice(["grass", "rosette", "seedling", "broad"], p=[0.16, 0.2, 0.26, 0.38])
    if kind == "grass":
        return [
            Leaf(
                angle,
                0,
                reach,
                3 / reach + 0.015,
                0.7,
                green * rng.uniform(0.9, 1.15),
                bend=rng.normal(0, 0.22),
            )
            for angle, reach, _ in _whorls(rng, rng.uniform(90, 160), 3)[: rng.integers(3, 7)]
        ]
    size_px, pairs, width, taper, teeth = {
        "rosette": (rng.uniform(75, 135), 5, 0.2, 1.7, 0.55),
        "seedling": (rng.uniform(32, 56), int(rng.integers(1, 3)), 0.3, 1.15, 0.0),
        "broad": (rng.uniform(60, 125), int(rng.integers(2, 5)), 0.29, 0.8, 0.15),
    }[kind]
    return [
        Leaf(angle, reach * 0.15, reach * 0.85, width, taper, green + youth * 40, teeth, rng.normal(0, 0.08))
        for angle, reach, youth in _whorls(rng, size_px, pairs)
    ]
