import numpy as np
import pytest

from weedpoint.study.findings import Findings
from weedpoint.study.measures import MEASURES
from weedpoint.study.plan import read_study
from weedpoint.study.report import means_table
from weedpoint.study.run import Outcome

BFFDC = read_study("bffdc")


def outcome(value, folds=()):
    return Outcome(
        measures=dict.fromkeys(MEASURES, value), folds=[dict.fromkeys(MEASURES, v) for v in folds], curves={}
    )


def by_seeds(means, noise, seeds=3, seed=0, study=BFFDC):
    values = np.random.default_rng(seed).normal(means, noise, (seeds, 4))
    return Findings(study, [[outcome(value) for value in row] for row in values.tolist()])


def test_a_real_difference_is_lettered_and_named():
    findings = by_seeds([0.5, 0.5, 0.5, 0.7], 0.01)
    assert findings.each["mask_map50"].letters == ["b", "b", "b", "a"]
    assert findings.verdict()[0].endswith("The best is: bifpn, snake on.")
    values = findings.each["mask_map50"].values[:, 3]
    assert means_table(findings)[1][3][1] == f"{values.mean():.3f} ± {values.std(ddof=1):.3f} a"


def test_a_variant_that_has_not_begun_to_learn_is_pointed_out():
    assert by_seeds([0.03, 0.5, 0.5, 0.5], 0.01).verdict()[1].startswith("1 of the variants learned next to")


def test_pure_noise_is_ranked_no_more_often_than_the_test_allows():
    verdicts = [by_seeds(0.5, 0.03, seed=seed).verdict()[0] for seed in range(100)]
    assert sum("too small" in verdict and "None is ranked" in verdict for verdict in verdicts) >= 90


@pytest.mark.parametrize(
    ("means", "noise", "seeds", "cause"),
    [
        ([0.01, 0.01, 0.01, 0.08], 0.001, 3, "no model has learned enough"),
        ([0.2, 0.4, 0.6, 0.8], 0.001, 1, "one seed"),
        ([0.2, 0.4, 0.6, 0.8], 0, 3, "agree exactly"),
    ],
)
def test_no_letters_without_learning_or_a_measure_of_noise(means, noise, seeds, cause):
    findings = by_seeds(means, noise, seeds)
    assert cause in findings.verdict()[0]
    assert not any(any(finding.letters) for finding in findings.each.values())


def test_folds_letter_the_models_but_crown_no_variant():
    values = np.random.default_rng(0).normal([0.5, 0.5, 0.5, 0.7], 0.01, (3, 4)).T
    study = read_study("bffdc", seeds=1, folds=3, steps=20)
    findings = Findings(study, [[outcome(folds.mean(), folds) for folds in values]])
    assert findings.each["mask_map50"].letters[3] == "a"
    assert "too small to rank" in findings.verdict()[0]
    assert "20 of its 6,000 steps, 1 of its 3 seeds" in findings.verdict()[1]
