import numpy as np
import pytest

from weedpoint.measure.statistics import block_anova, fit_decay, letters

# Montgomery, Design and Analysis of Experiments: yields of vascular grafts at four pressures, in six batches.
GRAFTS = np.array(
    [
        [90.3, 89.2, 98.2, 93.9, 87.4, 97.9],
        [92.5, 89.5, 90.6, 94.7, 87.0, 95.8],
        [85.5, 90.8, 89.6, 86.2, 88.0, 93.4],
        [82.5, 89.5, 85.6, 87.4, 78.9, 90.7],
    ]
).T


def test_the_anova_matches_the_textbook():
    anova = block_anova(GRAFTS)
    assert (anova.treatment_df, anova.error_df) == (3, 15)
    assert (anova.f, anova.error_variance, anova.block_variance) == pytest.approx(
        (8.11, 7.33, 7.78), abs=0.005
    )
    assert anova.p == pytest.approx(0.0019, abs=0.00005)
    # Tables give 4.08 for the studentized range of 4 means on 15 degrees of freedom.
    assert anova.tukey_difference == pytest.approx(4.08 * (7.33 / 6) ** 0.5, abs=0.01)
    assert anova.letters == ["a", "a", "ab", "b"]


def test_ratios_that_never_vary_do_not_differ():
    anova = block_anova(np.zeros((5, 3)))
    assert (anova.f, anova.p, anova.letters) == (None, 1, ["a"] * 3)


def test_means_share_a_letter_exactly_when_they_are_close():
    for seed in range(20):
        means = np.random.default_rng(seed).uniform(0, 5, 8)
        given = letters(means, 1.3)
        shared = [[bool(set(a) & set(b)) for a in given] for b in given]
        assert shared == (abs(means[:, None] - means) <= 1.3).tolist()


def test_the_fit_recovers_a_known_curve():
    cells = np.array([9, 36, 144, 576])
    fit = fit_decay(cells, 0.13 + 0.35 * np.exp(-0.024 * cells))
    assert (fit.y0, fit.a, fit.b, fit.r2) == pytest.approx((0.13, 0.35, 0.024, 1), rel=1e-4)
    assert fit_decay(cells[:2], np.array([1, 0.5])) is None
