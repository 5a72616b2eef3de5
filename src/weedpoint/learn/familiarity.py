"""Learning what the training photos look like, so that a model can tell when it is somewhere else."""

from collections.abc import Sequence

import numpy as np
from scipy.cluster.vq import kmeans

from weedpoint.data.dataset import Photo
from weedpoint.data.pictures import read_picture
from weedpoint.detect.familiarity import Familiarity, look_of
from weedpoint.detect.network import NetworkDetector, network_input
from weedpoint.detect.tiles import stitched_maps
from weedpoint.learn.course import Course

PATCHES = 500  # turned, zoomed and relit as in training, so that such changes are no news
KINDS = 12  # one set may hold several fields
ROOM = 1.2  # beyond the strangest held-out photo, and nearly all patches


def learn_familiarity(
    detector: NetworkDetector, course: Course, held_out: Sequence[Photo]
) -> tuple[Familiarity, float]:
    """The measure, and the strangeness past which a frame is unfamiliar."""
    rng = np.random.default_rng(0)
    patches = (course.patches(rng, 1)[0]["pixels"] for _ in range(PATCHES))
    looks = np.array([look_of(detector.engine(pixels)[-1]) for pixels in patches], float)
    whitening = _whitening(looks)
    centres = kmeans(looks @ whitening, KINDS, 3, seed=0)[0]
    distances = [Familiarity(whitening, centres).strangeness(look) for look in looks]
    usual = max(float(np.median(distances)), 1e-9)
    measure = Familiarity(whitening / usual, centres / usual)
    frames = (network_input(read_picture(photo.path), course.scale) for photo in held_out)
    seen = [measure.strangeness(look_of(stitched_maps(detector.engine, frame)[-1])) for frame in frames]
    return measure, round(ROOM * max(float(np.quantile(distances, 0.95)) / usual, *seen), 2)


def _whitening(looks: np.ndarray) -> np.ndarray:
    spread = np.cov(looks.T)
    # Widened a little, as there are few patches for so many channels.
    spread += np.diag(0.02 * spread.diagonal() + 1e-3 * spread.diagonal().mean() + 1e-12)
    return np.linalg.cholesky(np.linalg.inv(spread))
