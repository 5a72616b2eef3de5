"""Weeds' stems: each box's guess is settled on the stem heat map."""

import numpy as np

from weedpoint.detect import layout
from weedpoint.detect.merge_boxes import pairs_within

SEARCH_CELLS = 4
GUESS_SPREAD = 0.4  # in box sizes
SAME_STEM_CELLS = 1.5
SECOND_BOX_CHANCE = 0.25  # two boxes on one stem are seldom two weeds


def settle_stems(heat: np.ndarray, guesses: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The likeliest stem near each guess, and the chance that there is one. Guesses come best first."""
    guesses = guesses / layout.FINE_STRIDE
    steps = np.arange(-SEARCH_CELLS, SEARCH_CELLS + 1)
    columns, rows = guesses[:, :1].astype(int) + steps, guesses[:, 1:].astype(int) + steps
    spread = np.maximum(sizes.mean(axis=1, keepdims=True) * GUESS_SPREAD / layout.FINE_STRIDE, 1)
    prior_x = np.exp(-(((columns + 0.5 - guesses[:, :1]) / spread) ** 2) / 2)
    prior_y = np.exp(-(((rows + 0.5 - guesses[:, 1:]) / spread) ** 2) / 2)
    inside_x, inside_y = columns.clip(0, heat.shape[1] - 1), rows.clip(0, heat.shape[0] - 1)
    chance = layout.sigmoid(heat[inside_y[:, :, None], inside_x[:, None]])
    chance *= (rows == inside_y)[:, :, None] & (columns == inside_x)[:, None]
    belief = chance * prior_y[:, :, None] * prior_x[:, None]

    # The aim is the weighted middle of the peak and its eight neighbours.
    peaks = belief[:, 1:-1, 1:-1].reshape(len(belief), (len(steps) - 2) ** 2).argmax(axis=1)
    near_y, near_x = (peak[:, None] + np.arange(3) for peak in np.divmod(peaks, len(steps) - 2))
    each = np.arange(len(belief))[:, None]
    near = (each[:, None], near_y[:, :, None], near_x[:, None])
    weights = belief[near] ** 2 + 1e-20
    weights /= weights.sum(axis=(1, 2), keepdims=True)
    x = (weights.sum(axis=1) * columns[each, near_x]).sum(axis=1) + 0.5
    y = (weights.sum(axis=2) * rows[each, near_y]).sum(axis=1) + 0.5
    sureness = np.minimum(chance[near].sum(axis=(1, 2)) / (2 * np.pi * layout.STEM_SPREAD_CELLS**2), 1)

    stems = np.column_stack([x, y])
    own, other = pairs_within(stems, stems, np.full_like(stems, SAME_STEM_CELLS))
    second = (other < own) & (np.hypot(x[own] - x[other], y[own] - y[other]) < SAME_STEM_CELLS)
    sureness[own[second]] *= SECOND_BOX_CHANCE  # once, however many are ahead of it
    return stems * layout.FINE_STRIDE, sureness
