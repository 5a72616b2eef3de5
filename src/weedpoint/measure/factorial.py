"""Factorial ANOVA in complete blocks, with Fisher's protected LSD."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import stats

from weedpoint.measure.statistics import ALPHA, TINY, block_error, letters


@dataclass(frozen=True)
class Term:
    name: str
    df: int
    f: float
    p: float


@dataclass(frozen=True)
class Comparison:
    means: list[float]
    lsd: float
    letters: list[str] | None  # None unless the F test that protects them is significant


@dataclass(frozen=True)
class Factorial:
    overall: Term  # of all combinations at once
    terms: list[Term]  # each factor, then each interaction
    error_df: int
    error_variance: float
    cells: Comparison  # of all combinations, the last factor changing fastest
    factors: dict[str, Comparison]  # of each factor's levels


def factorial_anova(values: np.ndarray, names: Sequence[str], low_is_best: bool = False) -> Factorial | None:
    """`values` has an axis of blocks, then one for each factor. The best mean has the letter a.

    None if there is no noise to test against: one block, or blocks that agree exactly.
    """
    blocks, cells = len(values), values.mean(axis=0)
    if blocks < 2:
        return None
    error, error_df = block_error(values.reshape(blocks, -1))
    if error <= TINY:
        return None

    def term(name: str, effects: np.ndarray, df: int) -> Term:
        f = float((effects**2).mean()) * values.size / df / error
        return Term(name, df, f, float(stats.f.sf(f, df, error_df)))

    def compared(means: np.ndarray, *protection: Term) -> Comparison:
        lsd = float(stats.t.ppf(1 - ALPHA / 2, error_df)) * math.sqrt(2 * error * len(means) / values.size)
        differ = all(test.p < ALPHA for test in protection)
        return Comparison(
            means.tolist(), lsd, letters(-means if low_is_best else means, lsd) if differ else None
        )

    overall = term("all variants", cells - cells.mean(), cells.size - 1)
    terms, factors = [], {}
    for size in range(1, len(names) + 1):
        for axes in combinations(range(len(names)), size):
            means = effects = cells.mean(axis=tuple(set(range(cells.ndim)) - set(axes)))
            for axis in range(size):  # centring along every axis takes out all the simpler terms
                effects = effects - effects.mean(axis=axis, keepdims=True)
            name = " x ".join(names[axis] for axis in axes)
            terms.append(term(name, effects, math.prod(levels - 1 for levels in effects.shape)))
            if size == 1:
                factors[name] = compared(means, overall, terms[-1])
    return Factorial(overall, terms, error_df, error, compared(cells.ravel(), overall), factors)
