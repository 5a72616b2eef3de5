import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

from weedpoint.measure.factorial import factorial_anova


def test_every_term_agrees_with_statsmodels():
    values = np.random.default_rng(0).normal(size=(3, 2, 3, 4)) + np.arange(4)
    frame = pd.DataFrame(list(np.ndindex(values.shape)), columns=["block", "a", "b", "c"]).astype(str)
    table = anova_lm(ols("y ~ block + a * b * c", frame.assign(y=values.ravel())).fit())
    anova = factorial_anova(values, "abc")
    assert (len(anova.terms), anova.error_df) == (7, table.df["Residual"])
    for term in anova.terms:
        row = table.loc[term.name.replace(" x ", ":")]
        assert (term.df, term.f, term.p) == pytest.approx((row["df"], row["F"], row["PR(>F)"]))
    # Tables give 2.013 for t on 46 degrees of freedom. A cell is a mean of 3 values, and a level of c of 18.
    wanted = [2.013 * (2 * table.mean_sq["Residual"] / count) ** 0.5 for count in (3, 18)]
    assert [anova.cells.lsd, anova.factors["c"].lsd] == pytest.approx(wanted, rel=1e-3)


def test_letters_are_protected_by_the_f_test():
    noise = np.random.default_rng(0).normal(size=(100, 3, 20))
    trials = [factorial_anova(values, ["a"]).cells for values in noise]
    assert sum(np.ptp(cells.means) > cells.lsd for cells in trials) > 50  # a bare LSD would rank these
    assert sum(cells.letters is not None for cells in trials) <= 10


def test_the_best_has_the_a_whichever_end_is_best():
    values = np.random.default_rng(0).normal([1, 1, 5], 0.1, (4, 3))
    assert factorial_anova(values, ["a"]).cells.letters == ["b", "b", "a"]
    assert factorial_anova(values, ["a"], low_is_best=True).cells.letters == ["a", "a", "b"]
