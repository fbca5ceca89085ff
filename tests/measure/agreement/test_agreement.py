import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from jurat.core.calibration.raters import ONE_ITEM
from jurat.measure.agreement.coefficients import CONSTANT, UNSHARED
from jurat.measure.agreement.measuring import agree
from jurat.measure.ratings.table import ratings_from
from tests.support.judged import write_table

PUBLISHED = [json.loads(line) for line in Path(__file__).with_name("published_examples.jsonl").read_text().splitlines()]


def rows_of(by_item, dimension="q"):
    return [(f"{n:04}", f"r{r:02}", dimension, value) for n, item in enumerate(by_item) for r, value in enumerate(item)]


def measure(by_item, dimension="q", **options):
    return agree(ratings_from(rows_of(by_item, dimension)), **options).dimensions[dimension]


def by_item_of(example):
    if "confusion" in example:
        return [(a, b) for a, row in enumerate(example["confusion"]) for b, n in enumerate(row) for _ in range(n)]
    if "counts_by_item" in example:
        return [np.repeat(range(len(counts)), counts) for counts in example["counts_by_item"]]
    return example.get("ratings_by_item") or list(zip(*example["ratings_by_rater"], strict=True))


@pytest.mark.parametrize("example", PUBLISHED, ids=lambda example: example["id"])
def test_published_examples_are_reproduced(example):
    measured = measure(by_item_of(example))
    pair = measured.pairs[0]
    found = {
        "unweighted": pair.cohen_kappa,
        "linear": pair.linear_kappa,
        "quadratic": pair.quadratic_kappa,
        "kappa": measured.fleiss_kappa,
        **dict(measured.krippendorff_alpha),
    }
    for name, expected in example["expected"].items():
        assert found[name].value == pytest.approx(expected, abs=0.5 * 10 ** -example["decimals"]), name


def tables(raters, values):
    return st.lists(st.tuples(*[values] * raters), min_size=2, max_size=30)


@settings(max_examples=30)
@given(tables(3, st.sampled_from([1, 2, 3, 5, 9, None])))
def test_cohens_kappas_are_scikit_learns(by_item):
    shared = [(a, b) for a, b, _ in by_item if a and b]
    assume(len(shared) > 1 and len(np.unique(shared)) > 1)
    pair = measure(by_item).pairs[0]
    for weights, kappa in (
        (None, pair.cohen_kappa),
        ("linear", pair.linear_kappa),
        ("quadratic", pair.quadratic_kappa),
    ):
        assert kappa.value == pytest.approx(cohen_kappa_score(*zip(*shared, strict=True), weights=weights), abs=1e-9)
        assert kappa.low <= kappa.value <= kappa.high


@settings(max_examples=30)
@given(st.integers(2, 6).flatmap(lambda raters: tables(raters, st.integers(1, 5))))
def test_fleiss_kappa_is_statsmodels(by_item):
    assume(len(np.unique(by_item)) > 1)
    assert measure(by_item).fleiss_kappa.value == pytest.approx(fleiss_kappa(aggregate_raters(by_item)[0]), abs=1e-9)


def noisy_scores(items, raters, seed=0):
    random = np.random.default_rng(seed)
    return random.normal(size=(items, 1)) + random.normal(size=(items, raters))


def test_many_distinct_values_stay_exact():
    by_item = (noisy_scores(400, 2) * 60).round().astype(int)
    measured = measure(by_item + 10**9)
    assert measured.pairs[0].linear_kappa.value == pytest.approx(cohen_kappa_score(*by_item.T, weights="linear"))
    assert measured.pairs[0].cohen_kappa.value == pytest.approx(cohen_kappa_score(*by_item.T), abs=1e-9)
    within, among = by_item.var(axis=1, ddof=1).mean(), by_item.var(ddof=1)
    assert measured.krippendorff_alpha.interval.value == pytest.approx(1 - within / among)


@pytest.mark.parametrize(("items", "steps"), [(60, 1), (1500, 1), (1500, 40)])
def test_intervals_are_those_of_a_plain_bootstrap(items, steps):
    by_item = (noisy_scores(items, 2) * steps).round().astype(int)
    codes = np.unique(by_item, return_inverse=True)[1].reshape(-1, 2)
    random, kappas = np.random.default_rng(1), []
    for _ in range(400):
        a, b = codes[random.integers(items, size=items)].T
        scale = np.arange(codes.max() + 1)
        shares = [np.bincount(rated, minlength=len(scale)) / items for rated in (a, b)]
        kappas.append(1 - np.abs(a - b).mean() / (shares[0] @ np.abs(scale[:, None] - scale) @ shares[1]))
    low, high = np.percentile(kappas, [2.5, 97.5])
    kappa = measure(by_item).pairs[0].linear_kappa
    assert (kappa.low, kappa.high) == pytest.approx((low, high), abs=0.15 * (high - low))


def test_the_seed_decides_the_intervals_and_the_order_of_rows_does_not():
    rows = rows_of(noisy_scores(40, 3).round())
    assert agree(ratings_from(rows)) == agree(ratings_from(reversed(rows)))
    assert agree(ratings_from(rows)) != agree(ratings_from(rows), seed=1)


def test_verdicts_are_ordered_and_other_labels_are_not():
    numbers = [(0, 0), (0, 1), (1, 2), (2, 2), (1, 1), (0, 2)]
    as_numbers = measure(numbers)
    for words in (("pass", "warn", "fail"), ("accept", "hold", "reject")):
        measured = measure([(words[a], words[b]) for a, b in numbers], "verdict")
        assert measured.pairs == as_numbers.pairs
        assert measured.alpha == as_numbers.krippendorff_alpha.ordinal
    colours = measure([(("red", "green", "blue")[a], ("red", "green", "blue")[b]) for a, b in numbers])
    assert colours.alpha.value == as_numbers.krippendorff_alpha.nominal.value
    assert "no order" in colours.pairs[0].linear_kappa.reason
    assert colours.krippendorff_alpha.interval.value is None


@pytest.mark.parametrize(
    ("by_item", "reason"),
    [
        ([(4, 2)], "One item"),
        ([(4, 4)] * 5, "Every rating is the same"),
        ([(4,), (2,)], "Only one rater"),
        ([(4, None), (None, 2)], "No item was rated by two"),
    ],
)
def test_an_undefined_statistic_has_a_reason_and_the_raw_votes(jurat, tmp_path, by_item, reason):
    table = write_table(tmp_path / "t.csv", [row for row in rows_of(by_item) if row[-1]])
    measured = jurat("agree", table, "--json").json["dimensions"]["q"]
    for statistic in (measured["fleiss_kappa"], measured["krippendorff_alpha"]["interval"]):
        assert statistic["value"] is None
        assert reason in statistic["reason"]
    assert measured["votes"][0]["votes"]["r00"] == 4
    shown = jurat("agree", table).out
    assert reason in shown
    assert "r00: 4" in shown


def test_full_agreement_on_few_items_is_not_certain():
    percent = measure([(1, 1), (2, 2), (3, 3)]).percent_agreement
    assert percent.value == 1
    assert percent.low < 0.5


def test_the_worst_items_and_the_weakest_dimension_are_named(jurat, tmp_path):
    sound = rows_of([(1, 1), (2, 2), (4, 5), (5, 5)], "tone")
    vague = rows_of([(2, 3), (1, 5), (4, 4), (5, 3)], "[red]clarity\x1b")
    table = write_table(tmp_path / "t.csv", sound + vague)
    agreement = agree(table)
    assert agreement.weakest_dimension == "[red]clarity\x1b"
    assert [it.item for it in agreement.dimensions["[red]clarity\x1b"].worst_items] == ["0001", "0003", "0000"]
    assert "The wording of [red]clarity\\x1b most needs work" in jurat("agree", table).out


def test_a_crowd_is_measured_whole_but_paired_only_in_part(jurat, tmp_path):
    ran = jurat("agree", write_table(tmp_path / "t.csv", rows_of([[1] * 101])), "--json")
    measured = ran.json["dimensions"]["q"]
    assert (len(measured["raters"]), len(measured["pairs"])) == (101, 100 * 99 // 2)
    assert "the 100 raters who rated most" in ran.err


@pytest.mark.parametrize("top", [5, 400])
def test_the_pairs_of_a_crowd_have_the_same_kappas_and_like_intervals(top):
    draw = np.random.default_rng(top)
    truth = draw.integers(0, top, (300, 1))
    by_item = np.where(draw.random((300, 12)) < 0.7, truth, draw.integers(0, top, (300, 12))).astype(object)
    by_item[draw.random(by_item.shape) < 0.2] = None
    crowd = {pair.raters: pair for pair in measure(by_item).pairs}
    assert len(crowd) == 66
    for resampled in measure(by_item[:, :3]).pairs:
        assert crowd[resampled.raters].items == resampled.items
        for name in ("cohen_kappa", "linear_kappa", "quadratic_kappa"):
            one, other = getattr(crowd[resampled.raters], name), getattr(resampled, name)
            assert one.value == pytest.approx(other.value, abs=1e-8)
            assert (one.low, one.high) == pytest.approx((other.low, other.high), abs=0.03)


def test_a_crowds_pairs_say_why_they_have_no_kappa():
    by_item = [[1, 1, None, 2, *[None] * 8], [1, 1, None, None, *[None] * 8], [None, None, 3, 3, *range(8)]]
    reasons = [pair.cohen_kappa.reason for pair in measure(by_item).pairs[:3]]
    assert reasons == [CONSTANT, UNSHARED, ONE_ITEM]
