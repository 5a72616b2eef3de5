"""The detector that runs a trained model."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from weedpoint.detect import layout
from weedpoint.detect.card import CARD, FLOAT_GRAPH, INT8_GRAPH, INT8_WEIGHTS, SCENES, Card
from weedpoint.detect.detector import Detector
from weedpoint.detect.engine import Engine
from weedpoint.detect.familiarity import Familiarity, looks_of
from weedpoint.detect.stem_decoder import StemDecoder
from weedpoint.detect.tiles import stitched_maps
from weedpoint.detect.yolo_decoder import YoloDecoder
from weedpoint.errors import InputError
from weedpoint.masks import Cover
from weedpoint.plants import Plants

MOST_WORKING_PIXELS = 100_000_000
MOST_ZOOM = 32


class NetworkDetector(Detector):
    def __init__(self, folder: Path, card: Card) -> None:
        self.card = card
        self.classes = card.plant_classes
        self.threshold, self.crop_margin_px, self.mm_per_px = (
            card.threshold,
            card.crop_margin_px,
            card.mm_per_px,
        )
        self.aims_are_estimates = not card.learned_stems
        self.engine = Engine(
            lambda: card.checked(folder / FLOAT_GRAPH),
            (lambda: (card.checked(folder / INT8_GRAPH), card.checked(folder / INT8_WEIGHTS)))
            if card.precision == "int8"
            else None,
        )
        self.familiarity = Familiarity.from_bytes(card.checked(folder / SCENES)) if card.scene_limit else None
        self.decoder = decoder_for(card)
        if not self.decoder.channels_fit(self.engine.runner.channels()):
            raise InputError(f"{folder / CARD}: its classes are not those that the network was trained on")

    def find(self, frame: np.ndarray, zoom: float, min_score: float) -> Plants:
        scale = self.card.scale * zoom
        height, width = frame.shape[:2]
        if width * height * scale**2 > MOST_WORKING_PIXELS or not 1 / MOST_ZOOM <= zoom <= MOST_ZOOM:
            raise InputError(
                f"a {width}x{height} frame at {zoom:g} times the model's mm per pixel is past the limit of "
                f"{MOST_ZOOM} times either way, or of {MOST_WORKING_PIXELS // 10**6} megapixels once rescaled"
            )
        pixels = network_input(frame, scale)
        maps = stitched_maps(self.engine, pixels)
        plants = self.decoder(maps, scale, (width, height), min_score)
        limit = self.card.scene_limit
        if (
            limit
            and self.familiarity
            and not self.familiarity.strangeness(*looks_of(maps[-1], pixels)) <= limit
        ):
            everywhere = np.ones(maps[0].shape[:2], bool)
            cell_px = layout.SIZE_STEP * len(maps[-1]) / len(everywhere) / scale
            return replace(plants, crop_cover=Cover(everywhere, cell_px, unfamiliar=True))
        return plants


def decoder_for(card: Card) -> StemDecoder | YoloDecoder:
    return (YoloDecoder if card.recipe.head.kind == "yolo" else StemDecoder)(card)


def network_input(frame: np.ndarray, scale: float) -> np.ndarray:
    """The frame at the working scale, padded with black as training pads."""
    small = layout.rescale(frame, scale)
    bottom, right = (-side % layout.SIZE_STEP for side in small.shape[:2])
    return cv2.copyMakeBorder(small, 0, bottom, 0, right, cv2.BORDER_CONSTANT)
