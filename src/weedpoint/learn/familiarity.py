"""Learning what the training photos look like, so that a model can tell when it is somewhere else."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.cluster.vq import kmeans

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.familiarity import FEW_CELLS, Familiarity, looks_of
from weedpoint.detect.layout import rescale
from weedpoint.detect.network import NetworkDetector, network_input
from weedpoint.detect.tiles import stitched_maps
from weedpoint.learn.course import Course
from weedpoint.learn.patches import random_patch

PATCHES = 500  # turned, zoomed and relit as in training, so that such changes are no news
COMPRESSED_SHARE = 0.3
KINDS = 12  # one set may hold several fields
ROOM = 1.3  # beyond the usual held-out photo, and nine in ten patches
NEAR_THE_LIMIT = 0.9


def learn_familiarity(
    detector: NetworkDetector, course: Course, held_out: Sequence[Photo]
) -> tuple[Familiarity, float] | None:
    """The measure, and the strangeness past which a frame is unfamiliar. None if the photos are blank."""
    rng = np.random.default_rng(0)

    def looks_at(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return looks_of(stitched_maps(detector.engine, pixels)[-1], pixels)

    patches = (random_patch(scene, rng)["pixels"] for scene in course.each_kind_of_scene(rng, PATCHES))
    blocks = [looks_at(_as_a_camera_gives(pixels, rng)) for pixels in patches]
    looks = np.concatenate([look for look, _ in blocks], dtype=float)
    if len(looks) < 2 * KINDS:
        return None
    whitening = _whitening(looks)
    centres = kmeans(looks @ whitening, KINDS, 3, seed=0)[0]
    distances = [
        Familiarity(whitening, centres).strangeness(look[None], np.full(1, FEW_CELLS)) for look in looks
    ]
    usual = max(float(np.median(distances)), 1e-9)
    measure = Familiarity(whitening / usual, centres / usual)
    seen = [looks_at(network_input(read_picture(photo.path), course.scale)) for photo in held_out]
    strangeness = np.array([measure.strangeness(*blocks) for blocks in seen])
    limit = round(ROOM * float(max(np.quantile(distances, 0.9) / usual, np.median(strangeness))), 2)
    # The model was measured on the odd held-out photos too, so they become kinds of their own.
    # A limit wide enough for them would let in any other field.
    if odd := [seen[row][0] for row in np.flatnonzero(strangeness > NEAR_THE_LIMIT * limit)]:
        more = np.concatenate(odd) @ measure.whitening
        more = kmeans(more, KINDS, 3, seed=0)[0] if len(more) > KINDS else more
        measure = Familiarity(measure.whitening, np.vstack([measure.centres, more]))
    return measure, limit


def _as_a_camera_gives(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Video is compressed harder than the photos that people label."""
    if rng.random() > COMPRESSED_SHARE:
        return pixels
    large = cv2.resize(pixels, None, fx=2, fy=2)
    encoded = cv2.imencode(".jpg", large, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(15, 60))])[1]
    return rescale(np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR)), 0.5)


def _whitening(looks: np.ndarray) -> np.ndarray:
    spread = np.cov(looks.T)
    # Widened a little, as there are few patches for so many channels.
    spread += np.diag(0.02 * spread.diagonal() + 1e-3 * spread.diagonal().mean() + 1e-12)
    return np.linalg.cholesky(np.linalg.inv(spread))
