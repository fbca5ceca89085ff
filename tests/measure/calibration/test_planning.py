"""Plans, bounds and fits across dimensions, on simulated judges."""

import json
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest
from scipy.stats import spearmanr

from jurat import InputError, calibrate, ratings_from
from jurat.core.calibration.saved import load_calibration
from jurat.measure.calibration import bound
from jurat.measure.calibration.panel import Panel
from tests.support.judged import write_table

ITEMS, LABELS = 300, 100
WORDS = ("pass", "fail")


def votes(accuracies, seed=0):
    """Item n is WORDS[n % 2]."""
    wrong = np.random.default_rng(seed).random((ITEMS, len(accuracies))) > accuracies
    return [(n, f"r{rater}", "verdict", WORDS[(n + it) % 2]) for (n, rater), it in np.ndenumerate(wrong)]


def labels(count=LABELS):
    return [(n, "person", "verdict", WORDS[n % 2]) for n in range(count)]


def run(judged, labelled=None, **limits):
    return calibrate(ratings_from(judged), labels=ratings_from(labelled or labels()), **limits)


def unlabelled(report):
    return [route for route in report.routes if int(route.item) >= LABELS]


def accuracy(routes):
    return fmean(route.value == WORDS[int(route.item) % 2] for route in routes)


JUDGED = votes([0.8] * 8 + [0.5] * 8)


@pytest.fixture(scope="module")
def planned():
    return run(JUDGED, max_calls=5)


def test_a_plan_keeps_its_budget_and_beats_one_judge(planned):
    routes = unlabelled(planned)
    assert fmean(len(route.asked) for route in routes) <= 5
    assert planned.plan.calls <= 5
    assert accuracy(routes) > 0.9
    assert all(int(rater[1:]) < 8 for rater in planned.plan.stages[0].ask)
    assert [it.max_calls for it in planned.plan.curve] == [2, 3, 5, 10]
    assert (planned.plan.best_single.calls, planned.plan.everyone.calls, planned.plan.cost_usd) == (1, 16, None)
    assert not planned.plan.one_judge_suffices


def test_no_prediction_uses_a_rater_that_was_not_asked(planned):
    asked = {int(route.item): route.asked for route in unlabelled(planned)}
    flipped = [
        (n, rater, name, vote if rater in asked.get(n, [rater]) else WORDS[vote == "pass"])
        for n, rater, name, vote in JUDGED
    ]
    assert flipped != JUDGED
    assert run(flipped, max_calls=5).routes == planned.routes


def test_the_command_says_when_one_judge_is_as_good(jurat):
    judged, labelled = write_table(Path("j.csv"), votes([0.55, 0.97, 0.6])), write_table(Path("l.csv"), labels())
    flags = "--max-calls", 2, "--max-error", 0.2, "--routes", "routes.jsonl"
    assert "as far as these labels can tell: r1" in jurat("calibrate", judged, "--labels", labelled, *flags).out
    lines = [json.loads(line) for line in Path("routes.jsonl").read_text().splitlines()]
    assert len(lines) == ITEMS
    assert lines[0].keys() >= {"item", "dimension", "asked", "value", "settled"}
    assert jurat("calibrate", judged, "--labels", labelled, "--routes", labelled).code == 2


def test_every_dimension_shares_the_route_of_the_verdict():
    scores = [(n, rater, "tone", 5 if vote == "pass" else 2) for n, rater, _, vote in JUDGED]
    report = run(JUDGED + scores, labels(40) + [(n, "person", "tone", 4 - n % 2 * 3) for n in range(60)], max_calls=4)
    verdicts, tones = ([it.asked for it in report.routes if it.dimension == name] for name in ("verdict", "tone"))
    assert verdicts == tones
    assert fmean(abs(value - (4 - int(n) % 2 * 3)) for n, value in report.predictions["tone"].items()) < 0.9


@pytest.mark.parametrize(
    "limits",
    [{"max_calls": 0.5}, {"max_calls": float("nan")}, {"max_error": 0}, {"max_error": 1e-320}, {"max_error": 10}],
)
def test_limits_out_of_range_are_refused(limits):
    with pytest.raises(InputError, match="--max-"):
        run(JUDGED, **limits)


def test_with_too_few_labels_there_is_no_plan_and_nothing_is_settled():
    perfect = votes([1, 1, 1])
    for count in (5, 15):
        report = run(perfect, labels(count), max_calls=2, max_error=0.1)
        assert (report.plan is None) == (count == 5)
        assert not any(route.settled for route in report.routes)
    needed = report.dimensions["verdict"].bound.labels_needed
    assert f"About {needed} " in report.dimensions["verdict"].bound.reason
    assert all(route.settled for route in run(perfect, labels(needed), max_error=0.1).routes)


def test_a_bound_settles_the_sure_items_and_none_of_a_poor_judge():
    routes = [route for seed in range(6) for route in unlabelled(run(votes([0.78] * 5, seed), max_error=0.1))]
    settled = [route for route in routes if route.settled]
    assert len(routes) / 3 < len(settled) < len(routes)
    assert accuracy(settled) > 0.9
    poor = run(votes([0.6]), max_error=0.1).dimensions["verdict"].bound
    assert (poor.settled, poor.needs_person, poor.labels_needed) == (0, ITEMS, None)


def test_only_labels_drawn_at_random_vouch_for_the_bound():
    picked = write_table(Path("l.csv"), [(*row, "false") for row in labels()], "item,rater,dimension,value,sampled")
    found = calibrate(ratings_from(votes([1, 1])), labels=picked, max_error=0.1).dimensions["verdict"].bound
    assert (found.labels, found.settled, found.labels_needed) == (0, 0, bound.fewest_labels(0.1))


def test_draws_made_after_the_errors_were_picked_out_do_not_vouch_for_the_judge():
    judged = votes([0.7])
    wrong = {n for n, _, _, vote in judged if vote != WORDS[n % 2]}
    rows = [(*row, "false", "2026-01-01") for row in labels(ITEMS) if row[0] in wrong]
    rows += [(*row, "true", "2026-01-02") for row in labels(ITEMS) if row[0] not in wrong][:LABELS]
    labelled = write_table(Path("l.csv"), rows, "item,rater,dimension,value,sampled,ts")
    found = calibrate(ratings_from(judged), labels=labelled, max_error=0.1).dimensions["verdict"].bound
    assert (found.labels > LABELS, found.settled) == (True, 0)


@pytest.mark.parametrize(("base", "slope"), [(0.101, 0), (0, 0.25), (0.05, 0.15), (0, 0.6)])
def test_the_threshold_breaks_its_promise_in_at_most_a_tenth_of_samples(base, slope):
    """An item of confidence c is wrong with the chance base + slope * (1 - c)."""
    draw, broken = np.random.default_rng(0), []
    for _ in range(400):
        confidences = draw.random(120)
        above = bound.threshold(confidences, draw.random(120) < base + slope * (1 - confidences), 0.1)
        broken.append(above is not None and base + slope * (1 - above) / 2 > 0.1)
    assert fmean(broken) <= 0.1


def scored(seed, shared, noises=(1, 1)):
    """Judges' scores on four dimensions, and people's on the first. `shared` is how much the dimensions tell of it."""
    draw = np.random.default_rng(seed)
    truth = draw.normal(size=ITEMS)
    qualities = [truth, *(shared * truth + np.sqrt(1 - shared**2) * draw.normal(size=ITEMS) for _ in range(3))]
    every_vote = {}
    for name, quality in zip("abcd", qualities, strict=True):
        given = 3 + quality[:, None] + draw.normal(size=(ITEMS, len(noises))) * noises
        every_vote[name] = {str(n): {f"r{at}": it for at, it in enumerate(row)} for n, row in enumerate(given.tolist())}
    return every_vote, 3 + truth


def rank_correlation(every_vote, truth):
    panel = Panel("a", every_vote, set(), (-9, 15))
    model = panel.fit({str(n): truth[n] for n in range(LABELS)})
    return spearmanr([panel.predict(model, str(n)) for n in range(LABELS, ITEMS)], truth[LABELS:]).statistic


def gain_across(shared):
    draws = [scored(seed, shared) for seed in range(20)]
    return fmean(rank_correlation(it, truth) - rank_correlation({"a": it["a"]}, truth) for it, truth in draws)


def test_the_fit_across_dimensions_gains_where_there_is_signal_and_does_not_lose_where_there_is_none():
    assert gain_across(0.8) > 0.04
    assert gain_across(0) > -0.003


def calibrate_scores(every_vote, truth, **limits):
    rows = (
        (n, rater, name, it)
        for name, by_item in every_vote.items()
        for n in by_item
        for rater, it in by_item[n].items()
    )
    return run(rows, [(n, "person", "a", truth[n]) for n in range(LABELS)], **limits)


def test_a_fit_across_dimensions_is_saved_in_a_version_that_older_releases_refuse():
    report = calibrate_scores(*scored(0, 0.9))
    report.calibration.save("c.json")
    assert (report.dimensions["a"].panel.fit, load_calibration("c.json")) == ("across", report.calibration)
    assert (report.calibration.format_version, run(JUDGED).calibration.format_version) == (2, 1)


def test_where_a_fit_does_no_better_the_best_judge_stands_alone():
    panel = calibrate_scores(*scored(0, 0, noises=(3, 0.1, 3, 3, 3))).dimensions["a"].panel
    assert (panel.fit, list(panel.weights)) == ("single", ["r1"])


def test_a_plan_for_scores_asks_the_best_judges_about_every_item():
    report = calibrate_scores(*scored(0, 0, noises=(3, 0.6, 3, 0.6, 3)), max_calls=2.5, max_error=0.3)
    assert {tuple(sorted(route.asked)) for route in report.routes} == {("r1", "r3")}
    assert report.dimensions["a"].bound.settled > 0
