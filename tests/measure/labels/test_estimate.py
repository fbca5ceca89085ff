import random
from statistics import fmean

import pytest

from jurat.measure.labels.estimate import Encounter, Sample, estimate_mean, estimate_share


def from_drawn(labels, judged, estimate=estimate_share):
    return estimate(labels, judged, Sample.of([Encounter("ada", item, "drawn") for item in labels], judged))


def simulate(estimate, truth, judged, labels, samples=400):
    draw, items, mean = random.Random(0), list(truth), fmean(truth.values())
    drawn = ({item: truth[item] for item in draw.sample(items, labels)} for _ in range(samples))
    estimates = [from_drawn(it, judged, estimate) for it in drawn]
    return fmean(it.low <= mean <= it.high for it in estimates), fmean(it.high - it.low for it in estimates)


def cohort(share, false_passes, false_fails, size):
    draw = random.Random(1)
    truth = {str(item): draw.random() < share for item in range(size)}
    return truth, {item: draw.random() < (1 - false_fails if good else false_passes) for item, good in truth.items()}


# benchmarks/corrected_rate.py simulates larger cohorts.
@pytest.mark.parametrize("labels", [10, 30, 90])
@pytest.mark.parametrize("judge", [(0.5, 0.1, 0.1), (0.9, 0.3, 0), (0.7, 1, 0), (0.98, 0.5, 0), (0.5, 0.9, 0.9)])
def test_the_interval_covers_the_true_share_whatever_the_judge(judge, labels):
    assert simulate(estimate_share, *cohort(*judge, 100), labels)[0] >= 0.93


def test_a_good_judge_narrows_the_interval_and_a_useless_one_does_not_widen_it():
    good, useless = (simulate(estimate_share, *cohort(0.5, error, error, 500), 100, 40)[1] for error in (0.05, 0.5))
    assert good < 0.12 < useless < 0.2


def test_the_mean_is_corrected_for_a_biased_judge_that_sometimes_fails():
    draw = random.Random(2)
    truth = {str(item): draw.randint(2, 5) for item in range(500)}
    judged = {item: score - 1.2 + draw.gauss(0, 0.3) if draw.random() > 0.1 else None for item, score in truth.items()}
    coverage, width = simulate(estimate_mean, truth, judged, 60)
    assert coverage >= 0.93
    assert width < 0.4


def test_a_judge_that_was_never_wrong_is_not_taken_to_be_perfect():
    estimate = from_drawn(dict.fromkeys(map(str, range(30)), 1), dict.fromkeys(map(str, range(5000)), 1))
    assert estimate.value == 1
    assert 0.85 < estimate.low < 0.9


def test_too_few_labels_say_how_many_are_needed():
    estimate = from_drawn({"1": 1, "2": 0}, dict.fromkeys(map(str, range(100)), 1))
    assert (estimate.value, estimate.labels_needed) == (None, 10)
    assert "Label 8 more" in estimate.reason


def test_a_fully_labelled_cohort_is_known_exactly():
    assert from_drawn({"a": 1, "b": 0}, {"a": 1, "b": 1}).to_json() == {"value": 0.5, "low": 0.5, "high": 0.5}
