"""Augmentation: where a patch is cut from a photo, and how it is lit."""

import cv2
import numpy as np

PATCH_PX = 320
PLAIN_SHARE = 0.35


def random_turn(rng: np.random.Generator) -> np.ndarray:
    """The linear part of a view: any turn, a flip and a zoom."""
    angle, zoom = rng.uniform(0, 2 * np.pi), np.exp(rng.triangular(-0.5, 0, 0.4))
    if rng.random() < PLAIN_SHARE:  # whole pixels stay as sharp as those of a frame in the field
        angle, zoom = rng.integers(4) * np.pi / 2, 1.0
    cos, sin = np.cos(angle), np.sin(angle)
    return zoom * np.array([[cos, -sin], [sin, cos]]) * (rng.choice([-1, 1]), 1)


def random_centre(pixels: np.ndarray, turn: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    size = np.array(pixels.shape[1::-1])
    inset = np.minimum(PATCH_PX / 2 / np.linalg.norm(turn[0]), size / 2)
    # Drawing past the limits and clipping shows the photo's rim about as often as its middle.
    return np.clip(rng.uniform(inset / 3, size - inset / 3), inset, size - inset)


def view_at(centre: np.ndarray, turn: np.ndarray) -> np.ndarray:
    """The affine map from a photo to a patch."""
    return np.column_stack([turn, (PATCH_PX / 2 - turn @ centre).round()])


def warp(
    source: np.ndarray,
    view: np.ndarray,
    method: int,
    strides: tuple[int, int] = (1, 1),
    fill: tuple[int, ...] = (0,),
) -> np.ndarray:
    """The patch of a map. `strides` are those of the map and of the result."""
    linear = view[:, :2] * strides[0] / strides[1]
    shift = view[:, 2] / strides[1] + linear.sum(axis=1) / 2 - 0.5  # OpenCV counts from pixel centres
    side = PATCH_PX // strides[1]
    return cv2.warpAffine(
        source, np.column_stack([linear, shift]), (side, side), flags=method, borderValue=fill
    )


def expose(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Brightness, contrast and white balance."""
    gains = np.exp(rng.normal(0, 0.15) + rng.normal(0, 0.05, 3))
    curve = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.24)) * gains * 255
    return cv2.LUT(pixels, curve.clip(0, 255).astype(np.uint8)[None])


def relight(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Exposure, and now and then a hard shadow or motion blur."""
    pixels, side = expose(pixels, rng), len(pixels)
    if rng.random() < 0.15:
        light = np.full(pixels.shape, 255, np.uint8)
        corners = rng.integers(-side // 2, side * 3 // 2, (4, 2))
        cv2.fillPoly(light, [corners], (rng.uniform(0.35, 0.8) * np.array([255, 235, 225])).tolist())
        pixels = cv2.multiply(pixels, cv2.blur(light, (9, 9)), scale=1 / 255)
    if rng.random() < 0.1:
        length = int(rng.choice([3, 5]))
        pixels = cv2.blur(pixels, (length, 1) if rng.random() < 0.5 else (1, length))
    return pixels
