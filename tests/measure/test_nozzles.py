import numpy as np
import pytest

from weedpoint.measure.nozzles import Prices, grid_ratios, nozzle_study
from weedpoint.measure.report import Report


def picture(text):
    return np.array([[cell == "#" for cell in row] for row in text.split()])


def test_the_ratios_match_a_count_on_paper():
    weed = picture("#..... ...... ..###. ...... ...... .....#")
    found = picture(".#.... ...... ..#... ...... ##.... ......")
    # Cells that hold weed, hold both, hold only a detection, and hold only weed.
    assert grid_ratios(weed, found, 3) == pytest.approx(np.array([4, 2, 1, 2]) / 9)
    assert grid_ratios(weed, found, 6) == pytest.approx(np.array([5, 1, 3, 4]) / 36)
    assert grid_ratios(weed, found, 1) == [1, 1, 0, 0]


def study(prices=None):
    hits = np.array([0.41, 0.28, 0.18, 0.17]) + np.random.default_rng(0).normal(0, 0.05, (50, 4))
    hits += np.array([0.41, 0.28, 0.18, 0.17]) - hits.mean(axis=0)
    return nozzle_study(np.dstack([hits, hits, 0 * hits + 0.05, 0 * hits]), (3, 6, 12, 24), prices)


def test_the_fewest_nozzles_that_are_not_significantly_worse_are_recommended():
    result = study()
    assert [row["true_hit_letters"] for row in result["counts"]] == ["a", "b", "c", "c"]
    assert (result["recommended"], result["saving"]) == (12, pytest.approx(0.77))
    assert result["counts"][2]["published_saving"] == pytest.approx(0.82)


def test_the_cheapest_count_and_its_payback_match_a_sum_on_paper():
    result = study(Prices(nozzle=50, herbicide_per_ha=40, hectares_per_year=20, years=5, bands=2))
    assert [row["total_cost"] for row in result["counts"]] == pytest.approx([2140, 1920, 2120, 3280])
    assert (result["cheapest"], result["payback_years"]) == (6, pytest.approx(600 / (800 * 0.67)))


def test_users_text_stays_text_in_pages_and_spreadsheets(tmp_path):
    report, name = Report("<b>"), '=1+1"><b>'
    report.text(name)
    report.table([name], [[name]])
    report.picture(name, np.zeros((4, 4, 3), np.uint8))
    page = report.write(tmp_path, {}, {"rows": [{"photo": name, "x": -1.5}]}).path.read_text()
    assert "<b>" not in page
    assert (tmp_path / "rows.csv").read_text().splitlines()[1] == '"\'=1+1""><b>",-1.5'
