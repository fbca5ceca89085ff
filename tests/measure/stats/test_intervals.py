import pytest
from statsmodels.stats.proportion import proportion_confint

from jurat.measure.stats.intervals import wilson


@pytest.mark.parametrize(("successes", "total"), [(0, 10), (3, 10), (10, 10), (1, 1), (206, 419)])
def test_wilsons_interval_is_statsmodels(successes, total):
    low, high = proportion_confint(successes, total, method="wilson")
    assert wilson(successes, total).to_json() == pytest.approx({"value": successes / total, "low": low, "high": high})


def test_a_share_of_nothing_is_undefined():
    assert wilson(0, 0).value is None
