"""Learning the crop-first method: its segmenter, its colours and its margin, all from crop labels."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.card import Card
from weedpoint.detect.crop_first import CUT_OUT_PX, cut_out
from weedpoint.detect.green import Greens, smoothed
from weedpoint.detect.network import NetworkDetector
from weedpoint.learn.lessons import Lesson
from weedpoint.learn.scenes import MAP_STRIDE, UNSURE, Scene
from weedpoint.learn.views import relight
from weedpoint.measure.shots import Range
from weedpoint.plants import Role
from weedpoint.treat.keepout import clear_of_crop

CUT_OUTS_A_STEP = 8
LEAF_GREENNESS = 0.4  # a pixel this far from the soil's green share to the crop's is leaf
SOIL_COST = 4  # soil taken for green costs this many times the same share of leaf lost
MARGINS_PX = (2, 4, 6, 8, 12, 16, 24)  # at the working scale


@dataclass(frozen=True)
class CutOuts:
    pixels: Tensor
    cover: Tensor

    def to(self, device: torch.device) -> "CutOuts":
        return CutOuts(self.pixels.to(device), self.cover.to(device))


class SegmenterLesson(Lesson):
    file_prefix = "segmenter-"

    def labelled_batch(self, rng: np.random.Generator, held_out: bool = False) -> CutOuts:
        scenes = self.course.scenes(rng, CUT_OUTS_A_STEP, held_out)
        pixels, cover = zip(*(_random_cut_out(scene, rng) for scene in scenes), strict=True)
        return CutOuts(torch.from_numpy(np.stack(pixels)), torch.from_numpy(np.stack(cover)) / 255)

    def losses(self, maps: tuple[Tensor, ...], batch: CutOuts) -> dict[str, Tensor]:
        errors = functional.binary_cross_entropy_with_logits(
            maps[0][:, 0].float(), batch.cover[..., Role.CROP], reduction="none"
        )
        return {"crop": (errors * (1 - batch.cover[..., UNSURE:].amax(-1))).mean()}


def _random_cut_out(scene: Scene, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A crop's box, as loosely as a detector would give it. Now and then it is a false alarm."""
    if len(scene.roles) and rng.random() < 0.9:
        edge = np.split(scene.edges, scene.edge_starts[1:])[rng.integers(len(scene.roles))]
        centre, size = (edge.max(axis=0) + edge.min(axis=0)) / 2, np.ptp(edge, axis=0) + 2
    else:
        centre, size = rng.uniform(0, scene.pixels.shape[1::-1]), rng.uniform(40, 120, 2)
    centre, size = centre + size * rng.normal(0, 0.08, 2), size * np.exp(rng.normal(0, 0.15, 2))
    box = np.concatenate([centre - size / 2, centre + size / 2])
    pair = relight(cut_out(scene.pixels, box), rng), cut_out(scene.cover, box / MAP_STRIDE, CUT_OUT_PX // 2)
    turns, flip = int(rng.integers(4)), rng.choice([-1, 1])
    return np.rot90(pair[0], turns)[::flip], np.rot90(pair[1], turns)[::flip]


def learn_greens(scenes: Sequence[Scene]) -> Greens:
    """The HSV limits that keep most leaf pixels and least of the soil and stones."""
    pixels, is_crop = (np.concatenate(parts) for parts in zip(*map(_lit_pixels, scenes), strict=True))
    if not is_crop.any() or is_crop.all():
        return Greens()
    # Weeds have no labels. Limits fitted to the crop alone would shut out every weed of another shade.
    greenness = pixels[:, 1] / pixels.sum(axis=1)
    soil, crop = np.median(greenness[~is_crop]), np.median(greenness[is_crop])
    is_leaf = greenness > soil + LEAF_GREENNESS * (crop - soil)
    hue, saturation, _ = cv2.cvtColor(pixels[None], cv2.COLOR_BGR2HSV)[0].T.astype(int)
    leaf, rest = (
        np.bincount((hue * 256 + saturation)[where], minlength=180 * 256).reshape(180, 256)
        / max(where.sum(), 1)
        for where in (is_leaf, ~is_leaf & ~is_crop)
    )
    # Running sums give the worth of every range of hues above every saturation.
    worth = np.pad(
        (leaf - SOIL_COST * rest)[:, ::-1].cumsum(axis=1)[:, ::-1].cumsum(axis=0), ((1, 0), (0, 0))
    )
    ranges = (worth[None] - worth[:, None]) * np.triu(np.ones((181, 181)), 1)[..., None]
    least, stop, saturation = (int(index) for index in np.unravel_index(ranges.argmax(), ranges.shape))
    return Greens(least_hue=least, most_hue=max(stop - 1, least), least_saturation=saturation)


def _lit_pixels(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """A sample of the pixels that are bright enough to have a colour, and which of them are crop."""
    pixels = cv2.resize(smoothed(scene.pixels), scene.cover.shape[1::-1], interpolation=cv2.INTER_NEAREST)[
        ::2, ::2
    ]
    lit = pixels.max(axis=2) >= Greens().least_value
    return pixels[lit], scene.cover[::2, ::2, Role.CROP][lit] == 255


def choose_margin(detector: NetworkDetector, photos: Sequence[Photo]) -> Card:
    """One step wider than the least margin that strikes nearly as few crops as the widest."""
    margins = np.array(MARGINS_PX) / detector.card.scale
    struck, crops = np.zeros(len(margins)), 0
    for photo in photos:
        found = detector(read_picture(photo.path))
        assert found.crop_cover is not None
        aims = found.aims[found.roles == Role.WEED]
        shots = Range(photo.plants, aims)
        struck += [
            shots.judge(clear_of_crop(found.crop_cover, aims, margin)).crops_struck for margin in margins
        ]
        crops += int((photo.plants.roles == Role.CROP).sum())
    enough = int(np.argmax(struck <= struck[-1] + crops / 100))
    return detector.card.model_copy(
        update={"crop_margin_px": round(float(margins[min(enough + 1, len(margins) - 1)]), 1)}
    )
