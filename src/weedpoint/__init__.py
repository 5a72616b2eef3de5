"""Precision weeding: from camera frames to laser shots and nozzle pulses that spare the crop."""

from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
from weedpoint.masks import Cover, Mask
from weedpoint.plants import PlantClass, Plants, Role

__all__ = ["Cover", "Detector", "InputError", "Mask", "PlantClass", "Plants", "Role"]
