"""What a study's figures show, and what they are too few or too noisy to show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from weedpoint.measure.factorial import Factorial, factorial_anova
from weedpoint.study.measures import MEASURES, Measure
from weedpoint.study.plan import Study
from weedpoint.study.run import Outcome

LEAST_LEARNED = 0.1  # in box mAP50 or stem F1; below it, models differ only in how soon they start
WORTH_SEEING = 0.02
TOO_SMALL = "This budget is too small to tell the variants apart"


@dataclass(frozen=True)
class Finding:
    measure: Measure
    values: np.ndarray  # a row a replicate and a column a variant; NaN where the measure does not apply
    anova: Factorial | None

    @property
    def means(self) -> np.ndarray:
        return self.values.mean(axis=0)

    @property
    def sds(self) -> np.ndarray:
        return self.values.std(axis=0, ddof=1) if len(self.values) > 1 else self.means * np.nan

    @property
    def letters(self) -> list[str]:
        return (self.anova and self.anova.cells.letters) or [""] * len(self.means)


class Findings:
    def __init__(self, study: Study, outcomes: Sequence[Sequence[Outcome]]) -> None:
        """`outcomes` has a row for each seed, and in it one for each variant."""
        self.study = study
        self.by_folds = len(outcomes) == 1 and study.budget.folds > 1
        self.replicate = "fold" if self.by_folds else "seed"
        self.rows = [[outcome.measures for outcome in row] for row in outcomes]
        self.learned = np.fmax(*(self._values(key).mean(axis=0) for key in ("box_map50", "stem_f1")))
        if self.by_folds:
            self.rows = [list(row) for row in zip(*(outcome.folds for outcome in outcomes[0]), strict=True)]
        self.each = {name: self._finding(name) for name in study.file.measures}

    def _values(self, name: str) -> np.ndarray:
        return np.array([[measures[name] for measures in row] for row in self.rows], float)

    def _finding(self, name: str) -> Finding:
        measure, values, factors = MEASURES[name], self._values(name), self.study.factors
        if np.isnan(values).any():
            return Finding(measure, values, None)
        grid = values.reshape(-1, *map(len, factors.values()))
        anova = factorial_anova(grid, list(factors), measure.low_is_best)
        if anova and self.learned.max() < LEAST_LEARNED:
            unlettered = {key: replace(item, letters=None) for key, item in anova.factors.items()}
            anova = replace(anova, cells=replace(anova.cells, letters=None), factors=unlettered)
        return Finding(measure, values, anova)

    def verdict(self) -> list[str]:
        """On the first measure alone: among many, one would differ by chance."""
        lines = [self._conclusion(next(iter(self.each.values())))]
        if 0 < (behind := int((self.learned < LEAST_LEARNED).sum())) < len(self.learned):
            lines.append(f"{behind} of the variants learned next to nothing, and may only need more steps.")
        budget, file = self.study.budget, self.study.file
        cuts = [
            f"{used:,} of its {asked:,} {name}"
            for name, used, asked in (
                ("steps", budget.steps, file.steps),
                ("seeds", budget.seeds, file.seeds),
            )
            if used < asked
        ]
        if budget.photos and budget.photos < (file.photos or math.inf):
            cuts.append(f"at most {budget.photos} photos a split")
        if cuts:
            lines.append(
                f"The study was cut to {', '.join(cuts)}. "
                "What holds at this budget need not hold at the full one."
            )
        return lines

    def _conclusion(self, first: Finding) -> str:
        title, anova = first.measure.title, first.anova
        if self.learned.max() < LEAST_LEARNED:
            return (
                f"{TOO_SMALL}: no model has learned enough, as the best has a box mAP50 or stem F1 of "
                f"{self.learned.max():.3f}. None is ranked. Train for more steps."
            )
        if len(self.rows) < 2:
            return f"{TOO_SMALL}: one seed gives no measure of noise. None is ranked. Use three or more."
        if anova is None:
            why = "some runs have none" if np.isnan(first.values).any() else "the replicates agree exactly"
            return f"The variants cannot be compared by {title}: {why}. None is ranked."
        test = f"p {p_text(anova.overall.p)}, LSD {anova.cells.lsd:.3f}"
        if anova.cells.letters is None:
            text = f"{TOO_SMALL} by {title} ({test}): the differences may all be noise. None is ranked."
            if not first.measure.is_share or anova.cells.lsd <= WORTH_SEEING:
                return text
            wanted = math.ceil(8 * anova.error_variance / WORTH_SEEING**2)  # as t is near 2
            wanted = max(wanted, len(self.rows) + 1)
            return f"{text} An LSD of {WORTH_SEEING} would take about {wanted} replicates."
        if self.by_folds:
            return (
                f"These trained models differ in {title} ({test}). But folds of one seed show only the "
                "noise of photos, not that of training, so this budget is too small to rank the variants. "
                "Use three seeds."
            )
        best = [v.name for v, marks in zip(self.study.variants, first.letters, strict=True) if "a" in marks]
        lead = "The best is" if len(best) == 1 else "The best, which cannot be told apart, are"
        return f"The variants differ in {title} ({test}). {lead}: {'; '.join(best)}."


def p_text(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}"
