"""Statistics for trials in which every block, such as a photo, meets every treatment once."""

import math
from dataclasses import dataclass
from string import ascii_letters

import numpy as np
from scipy import optimize, stats

ALPHA = 0.05
TINY = 1e-12  # a sum of squares below this is rounding


@dataclass(frozen=True)
class Anova:
    """A mixed model: treatments are fixed and blocks random. Balanced, it has this exact solution."""

    means: list[float]
    standard_errors: list[float]  # of each treatment's mean over the blocks
    f: float | None  # None where nothing is left over to test against
    p: float
    treatment_df: int
    error_df: int
    block_variance: float
    error_variance: float
    tukey_difference: float  # means further apart than this differ significantly
    letters: list[str]


def block_anova(values: np.ndarray) -> Anova:
    """`values` has a row for each of two or more blocks, and a column for each of two or more treatments."""
    blocks, treatments = values.shape
    means, block_means = values.mean(axis=0), values.mean(axis=1)
    treatment_df, (error, error_df) = treatments - 1, block_error(values)
    between = blocks * float(means.var(ddof=1))
    f = between / error if error > TINY else None
    difference = float(stats.studentized_range.ppf(1 - ALPHA, treatments, error_df)) * math.sqrt(
        error / blocks
    )
    return Anova(
        means=means.tolist(),
        standard_errors=stats.sem(values).tolist(),
        f=f,
        p=float(between <= TINY) if f is None else float(stats.f.sf(f, treatment_df, error_df)),
        treatment_df=treatment_df,
        error_df=error_df,
        block_variance=max(float(block_means.var(ddof=1)) - error / treatments, 0),
        error_variance=error,
        tukey_difference=difference,
        letters=letters(means, difference),
    )


def block_error(values: np.ndarray) -> tuple[float, int]:
    """The variance that neither blocks nor treatments explain, and its degrees of freedom."""
    error_df = (values.shape[0] - 1) * (values.shape[1] - 1)
    left = values - values.mean(axis=0) - values.mean(axis=1, keepdims=True) + values.mean()
    return float((left**2).sum() / error_df), error_df


def letters(means: np.ndarray, difference: float) -> list[str]:
    """Means that share a letter are no more than `difference` apart. The highest has an a."""
    groups: list[set[int]] = []
    for top in np.sort(means)[::-1]:
        group = set(np.flatnonzero((means <= top) & (top - means <= difference + TINY)).tolist())
        if not groups or not group <= groups[-1]:
            groups.append(group)
    return [
        "".join(ascii_letters[n] for n, group in enumerate(groups) if i in group) for i in range(len(means))
    ]


@dataclass(frozen=True)
class Decay:
    """y = y0 + a * exp(-b * x)"""

    y0: float
    a: float
    b: float
    r2: float

    def __call__(self, x: np.ndarray) -> np.ndarray:
        return self.y0 + self.a * np.exp(-self.b * x)


def fit_decay(x: np.ndarray, y: np.ndarray) -> Decay | None:
    """Least squares. None with fewer than three points, or with nothing to explain."""
    spread = float(((y - y.mean()) ** 2).sum())
    if len(x) < 3 or spread < TINY:
        return None

    def solve(log_b: float) -> tuple[float, np.ndarray]:
        terms = np.column_stack([np.ones(len(x)), np.exp(-math.exp(log_b) * x)])
        weights = np.linalg.lstsq(terms, y)[0]
        return float(((terms @ weights - y) ** 2).sum()), weights

    # For a given b the rest is linear, so a scan over b needs no starting guess and cannot diverge.
    scan, step = np.linspace(math.log(0.01 / x.max()), math.log(10 / x.min()), 60, retstep=True)
    start = min(scan, key=lambda log_b: solve(log_b)[0])
    bounds = (start - step, start + step)
    log_b = optimize.minimize_scalar(lambda v: solve(v)[0], bounds=bounds, options={"xatol": 1e-9}).x
    left, (y0, a) = solve(log_b)
    return Decay(float(y0), float(a), math.exp(log_b), 1 - left / spread)
