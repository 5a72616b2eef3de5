"""A Weeder that suits a detector."""

from weedpoint.detect.detector import Detector
from weedpoint.ground.camera import CameraMap
from weedpoint.ground.rig import Rig
from weedpoint.treat.order import Order, most_kills
from weedpoint.treat.weeder import Weeder


def model_margin_mm(rig: Rig, detector: Detector | None) -> float:
    """A model that does not know its scale takes frames as they are, so the coarsest camera sets it."""
    if detector is None:
        return 0
    scale = detector.mm_per_px or max(CameraMap(camera).mm_per_px for camera in rig.cameras)
    return detector.crop_margin_px * scale


def weeder_for(rig: Rig, detector: Detector | None, order: Order = most_kills) -> Weeder:
    """With no detector, every plant that it is shown counts as sure."""
    return Weeder(rig, detector.threshold if detector else 0, model_margin_mm(rig, detector), order)
