"""What every way of finding plants has in common."""

import threading
from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path

import numpy as np

from weedpoint.errors import InputError
from weedpoint.plants import PlantClass, Plants, Role
from weedpoint.treat.keepout import clear_of_crop, protected_cover

LOW_SCORE = 0.05  # low enough for precision-recall curves
_COUNTING = threading.Lock()


def unfamiliar_notes(count: int, frames: int) -> list[str]:
    """A line for the user, if `count` of some frames were unfamiliar."""
    note = (
        f"{count} of {frames} frames are unlike the photos that this model learned from. Its crops and weeds "
        "cannot be trusted there, so nothing in them is fired on. "
        "Check the mm per pixel, or train it on this field with `train --from`."
    )
    return [note] if count else []


class Detector(ABC):
    """Call it with a BGR frame to get Plants. Several threads may call it at once."""

    classes: tuple[PlantClass, ...]
    threshold: float  # the score from which a weed is fired on
    crop_margin_px: float  # at the scale of the training photos
    mm_per_px: float | None = None  # of the training photos
    min_score: float | None = None  # report plants down to this score; by default, the threshold
    aims_are_estimates = False  # it learned from no stems, so it aims at the middle of each plant
    takes_all_green = False  # any green that it does not know as crop is a weed, so a rig must opt in
    frames = unfamiliar_frames = 0  # that it has been given

    @staticmethod
    def load(model: str | Path | None = None, *, min_score: float | None = None) -> "Detector":
        """Load a model's folder, a YOLO ONNX file, the starter model, or "green" for the colour method."""
        from weedpoint.detect.models import open_model  # what it opens are Detectors, so it comes late

        detector = open_model(model)
        detector.min_score = min_score
        return detector

    def __call__(self, frame: np.ndarray, mm_per_px: float | None = None) -> Plants:
        """Find the plants. Given the frame's `mm_per_px`, a model that knows its own rescales the frame."""
        if (
            not isinstance(frame, np.ndarray)
            or frame.dtype != np.uint8
            or frame.shape[2:] != (3,)
            or not frame.size
        ):
            raise InputError(
                "a frame must be a uint8 array of (rows, columns, 3); cv2.imread gives None for a bad path"
            )
        if mm_per_px is not None and not 0 < mm_per_px < np.inf:
            raise InputError(f"mm_per_px must be above 0, not {mm_per_px}")
        floor = self.threshold if self.min_score is None else min(self.min_score, self.threshold)
        plants = self.find(frame, self.zoom(mm_per_px), floor)
        with _COUNTING:
            self.frames += 1
            self.unfamiliar_frames += plants.unfamiliar
        plants = replace(plants, crop_cover=protected_cover(plants, frame.shape[1], frame.shape[0]))
        return replace(plants, fire=self.fire_marks(plants, plants.aims, mm_per_px))

    def cautions(self, mm_per_px: float | None = None) -> list[str]:
        """What its user should know before trusting its results."""
        notes = []
        if self.aims_are_estimates:
            notes.append(
                "This model has learned no stems, so its aim points are estimates: the middle of each plant."
            )
        if self.takes_all_green:
            notes.append(
                "This model takes all green for weed, any crop that it misses too. A rig must opt in."
            )
        elif mm_per_px and not self.mm_per_px:
            notes.append(
                "This model records no mm per pixel, so frames are taken to be at its training photos' scale."
            )
        return notes

    def scene_notes(self) -> list[str]:
        """What its user should know of the frames so far."""
        return unfamiliar_notes(self.unfamiliar_frames, self.frames)

    def zoom(self, mm_per_px: float | None) -> float:
        """How much a frame must be enlarged to match the training photos."""
        return mm_per_px / self.mm_per_px if mm_per_px and self.mm_per_px else 1.0

    def fire_marks(self, plants: Plants, points: np.ndarray, mm_per_px: float | None = None) -> np.ndarray:
        """Which of this detector's plants may be fired on, when aiming at `points`."""
        assert plants.crop_cover is not None
        fire = (plants.roles == Role.WEED) & (plants.scores >= self.threshold)
        fire[fire] = clear_of_crop(
            plants.crop_cover, points[fire], self.crop_margin_px / self.zoom(mm_per_px)
        )
        return fire

    @abstractmethod
    def find(self, frame: np.ndarray, zoom: float, min_score: float) -> Plants:
        """Plants in the frame's own pixels. Enlarged by `zoom`, it would match the training photos."""
