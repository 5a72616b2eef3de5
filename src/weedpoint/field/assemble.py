"""A Weeder that suits a detector."""

from pathlib import Path

from weedpoint.detect.detector import Detector
from weedpoint.errors import InputError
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


def check_opt_in(rig: Rig, rig_file: Path, detector: Detector | None) -> None:
    """A detector that would shoot any crop that it misses fires only if the rig says so."""
    if detector and detector.takes_all_green and not rig.crop.treat_all_green:
        raise InputError(
            f"{rig_file}: this detector takes any green that it does not know as crop for a weed. If the "
            "ground is fallow or you accept that, set treat_all_green = true under [crop]"
        )


def weeder_for(rig: Rig, detector: Detector | None, order: Order = most_kills) -> Weeder:
    """With no detector, every plant that it is shown counts as sure."""
    return Weeder(rig, detector.threshold if detector else 0, model_margin_mm(rig, detector), order)
