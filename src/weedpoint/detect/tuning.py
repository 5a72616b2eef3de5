"""A detector with another threshold or margin than its own."""

from copy import copy

from weedpoint.detect.detector import Detector

SENSITIVITIES = {"low": 1.6, "normal": 1.0, "high": 1 / 1.6}  # times the odds that a weed must reach


def threshold_for(sensitivity: str, threshold: float) -> float:
    """A preset's threshold, for a model whose own is `threshold`."""
    factor = SENSITIVITIES[sensitivity]
    return threshold * factor / (1 + threshold * (factor - 1))


def tuned(detector: Detector, threshold: float, crop_margin_px: float) -> Detector:
    """It shares the network."""
    twin = copy(detector)
    twin.threshold, twin.crop_margin_px = threshold, crop_margin_px
    return twin
