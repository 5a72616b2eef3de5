"""Choosing the threshold and the crop keep-out on held-out photos, crop safety first."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect import layout
from weedpoint.detect.card import Card
from weedpoint.detect.network import NetworkDetector, decoder_for, network_input
from weedpoint.detect.tiles import stitched_maps
from weedpoint.measure.aim import Volley, best_threshold
from weedpoint.measure.shots import HIT_RADIUS_PX
from weedpoint.plants import Role
from weedpoint.treat.keepout import clear_of_crop

THRESHOLDS = (0.2, 0.8)  # few photos can suggest a wild one
COVER_CHANCES = (0.5, 0.4, 0.3, 0.23, 0.17, 0.13, 0.1, 0.07, 0.05)  # each protects more than the last
MARGINS_CELLS = (0.5, 1, 1.5, 2, 2.5, 3)
STRIKE_COST = 4  # striking one crop in a hundred is as bad as losing this many points of F1


def choose_operating_point(detector: NetworkDetector, photos: Sequence[Photo]) -> Card:
    card = detector.card
    cell_px = layout.FINE_STRIDE / card.scale
    by_stems = any(photo.plants.has_stem[photo.plants.roles == Role.WEED].any() for photo in photos)
    decoders = [
        decoder_for(card.model_copy(update={"crop_cover_chance": chance})) for chance in COVER_CHANCES
    ]
    volleys, clearances = [], []
    for photo in photos:
        frame = read_picture(photo.path)
        maps = stitched_maps(detector.engine, network_input(frame, card.scale))
        size = frame.shape[1], frame.shape[0]
        found = detector.decoder(maps, card.scale, size, THRESHOLDS[0])
        found = found[found.roles == Role.WEED]
        volleys.append(Volley.at(photo.plants, found, found.aims, HIT_RADIUS_PX if by_stems else None))
        covers = [decoder.cover(maps, card.scale, size) for decoder in decoders]
        clearances.append(
            [[clear_of_crop(cover, found.aims, m * cell_px) for m in MARGINS_CELLS] for cover in covers]
        )

    targets = sum(volley.range.target_count for volley in volleys)
    threshold = card.threshold
    if targets:
        every = [volley.range.judge(np.ones_like(volley.fire)) for volley in volleys]
        threshold = round(
            float(
                np.clip(
                    best_threshold(every, np.concatenate([v.scores for v in volleys]), targets)[1],
                    *THRESHOLDS,
                )
            ),
            2,
        )

    f1, struck = np.zeros((2, len(COVER_CHANCES), len(MARGINS_CELLS)))
    for chance, margin in product(*map(range, f1.shape)):
        fired = [
            v.range.judge((v.scores >= threshold) & clear[chance][margin])
            for v, clear in zip(volleys, clearances, strict=True)
        ]
        f1[chance, margin] = (
            2 * sum(o.hits.sum() for o in fired) / max(targets + sum(o.counted.sum() for o in fired), 1)
        )
        struck[chance, margin] = sum(outcome.crops_struck for outcome in fired)
    crops = sum(int((photo.plants.roles == Role.CROP).sum()) for photo in photos)
    chance, margin = safest_good(f1, struck / max(crops, 1))
    return card.model_copy(
        update={
            "threshold": threshold,
            "crop_cover_chance": COVER_CHANCES[chance],
            "crop_margin_px": round(MARGINS_CELLS[margin] * cell_px, 1),
        }
    )


def safest_good(f1: np.ndarray, struck_shares: np.ndarray) -> tuple[int, int]:
    """The best cell of a grid of settings that grow stricter along both axes.

    For room to spare, each is also charged for the crops that its laxer neighbours strike.
    """
    risk = (2 * struck_shares[1:, 1:] + struck_shares[:-1, 1:] + struck_shares[1:, :-1]) / 4
    row, column = np.unravel_index((f1[1:, 1:] - STRIKE_COST * risk).argmax(), risk.shape)
    return int(row) + 1, int(column) + 1
