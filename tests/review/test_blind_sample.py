import os
import random
import secrets
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection

import pytest

from benchmarks.corrected_rate import PLANS, simulate
from jurat.measure.labels.judged_item import key_of
from jurat.review.index import SourceIndex
from jurat.review.labeller import Labeller
from jurat.review.people import against_judge
from tests.review.site import judged
from tests.support.judged import issue, write_results, write_scored, write_table

ITEMS = [f"n{number}" for number in range(40)]
BAD = ITEMS[:10]
WITH_SAMPLED = "item,rater,dimension,value,sampled"


@pytest.fixture
def source(tmp_path):
    return write_results(tmp_path / "results.jsonl", [judged(it, "fail" if it in BAD else "pass") for it in ITEMS])


def labeller_on(source, rater="ada"):
    cohort = SourceIndex(source)
    cohort.start()
    return Labeller(cohort, None, rater)


def blind_page(site, item):
    assert site.draw([item]) == item
    return site.request("/blind").text.replace(site.token, "").replace(key_of(item), "")


def test_the_blind_page_is_the_same_whatever_the_judge_said_and_whatever_the_id(serve, tmp_path):
    quoted = issue("critical").model_copy(update={"quote": "text", "verified": True})
    pages = set()
    for item, verdict, issues in [("good", "pass", []), ("bad", "fail", [quoted])]:
        (tmp_path / item).mkdir()
        results = write_results(tmp_path / item / "results.jsonl", [judged(item, verdict, issues=issues)])
        pages.add(blind_page(serve(results), item))

    assert len(pages) == 1 and "Some text." in pages.pop()


def test_so_is_a_candidates(serve, tmp_path):
    rejected = {"recommendation": "reject", "score": 1, "blockers": ["unsafe_content"], "title": "Rude"}
    sources = [
        write_scored(tmp_path / str(number) / "scored.json", [{"diff": "+New line\n", **fields}])
        for number, fields in enumerate([{}, rejected])
    ]
    pages = {blind_page(serve(scored), "c0") for scored in sources}

    assert len(pages) == 1 and "New line" in pages.pop()


def test_the_drawn_item_stays_through_reloads_and_restarts_and_cannot_be_looked_up(serve, source):
    site = serve(source)
    drawn = site.draw(ITEMS)

    assert {site.draw(ITEMS), site.draw(ITEMS), serve(source).draw(ITEMS)} == {drawn}
    other = next(item for item in ITEMS if item != drawn)
    for path in ("/", "/queue", "/people", f"/item/{key_of(other)}"):
        assert "The other views are closed" in site.words(path) and "fail" not in site.words(path).lower()
    assert site.request(f"/item/{key_of(drawn)}").headers["location"].startswith("/blind?")
    site.label(drawn, "pass")
    assert drawn in site.queue() and site.draw(ITEMS) != drawn


def test_an_item_that_is_set_aside_opens_the_views_and_is_not_blind(serve, source):
    site = serve(source)
    drawn = site.draw(ITEMS)
    site.request("/set-aside", "")
    assert drawn in site.queue()

    site.label(drawn, "pass")
    assert site.saved("sampled", "blind") == [("false", "")]


def test_a_blind_answer_stays_beside_a_change_of_mind(serve, source, jurat):
    site = serve(source)
    drawn = site.draw(ITEMS)
    site.label(drawn, "2", "clarity")
    site.label(drawn, "3", "clarity")
    site.label(drawn, "warn")
    site.label(drawn, "warn")
    site.note(drawn, "Added after the verdict was shown.")
    assert site.saved("value", "sampled", "blind") == [("3", "true", ""), ("warn", "true", "")]

    judges = "fail" if drawn in BAD else "pass"
    site.label(drawn, "5", "clarity")
    for value in (judges, "", judges):
        site.label(drawn, value)
    assert site.saved("value", "sampled", "blind") == [("5", "false", "3"), (judges, "false", "warn")]
    assert "ada Blind 0 of 1" in site.words() and "Your blind answer, warn, stays" in site.read(drawn)
    verdict = jurat("calibrate", source, "--labels", site.server.labels, "--json").json["dimensions"]["verdict"]
    assert (verdict["sampled"], verdict["raters"]["a"]["accuracy"]["value"]) == (1, 0)


def test_an_answer_stays_blind_when_its_folder_is_touched_while_it_is_sent(serve, cohort):
    site, body = serve(cohort), b'{"dimension": "verdict", "value": "pass"}'
    drawn = site.draw([folder.name for folder in cohort.iterdir()])
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as slow:
        slow.request("POST", f"/label/{key_of(drawn)}?token={site.token}", None, {"Content-Length": len(body)})
        site.main("/blind")
        os.utime(cohort / drawn / "report.json", (0, 0))
        site.main("/blind")
        slow.send(body)
        assert slow.getresponse().status == 200

    assert site.saved("sampled") == [("true",)]


def test_undoing_a_blind_answer_does_not_erase_it(serve, source):
    site = serve(source)
    drawn = site.draw(ITEMS)
    site.change(drawn, undo=site.label(drawn, "warn").json["last"]["id"])

    assert site.saved("value", "sampled", "blind") == [("", "false", "warn")] and site.draw(ITEMS) != drawn


def test_what_was_opened_is_never_drawn_even_after_a_restart(serve, source):
    site = serve(source)
    for item in ITEMS[1:]:
        site.open(item)
    again = serve(source)

    assert again.draw(ITEMS) == "n0"
    again.label("n0", "pass")
    assert again.draw(ITEMS) is None and "Nothing is left" in again.words("/blind")
    assert "40 items can still be drawn" in serve(source, rater="bo").words("/blind")


def test_the_draw_ignores_the_judges_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)
    verdicts = ["fail", None, "warn", "pass"]
    source = write_results(tmp_path / "results.jsonl", [judged(n, it) for n, it in enumerate(verdicts)])
    desks = [labeller_on(source, f"rater {number}") for number in range(120)]
    for labeller in desks:
        labeller.draw()

    counts = Counter(labeller.drawn().standing for labeller in desks)
    assert len(counts) == 4 and all(18 <= count <= 42 for count in counts.values())


def test_the_overview_shows_agreement_and_waits_for_enough_blind_labels(serve, source):
    rows = [("n0", "ada", "verdict", "pass", "false"), *((it, "ada", "verdict", "pass", "true") for it in ITEMS[-9:])]
    write_table(source.with_suffix(".labels.csv"), rows, WITH_SAMPLED)
    site = serve(source)
    assert "ada Not blind 0 of 1" in site.words() and "ada Blind 9 of 9" in site.words()
    assert "Label 1 more" in site.words()

    site.label(site.draw(ITEMS), "pass")
    assert "from 10 items labelled blind" in site.words()


def test_labelling_the_worst_items_first_does_not_flatter_the_corrected_rate(source):
    opened = [(item, "ada", "verdict", "fail", "false") for item in BAD]
    drawn = [(item, "ada", "verdict", "pass", "true") for item in ITEMS[-15:]]
    write_table(source.with_suffix(".labels.csv"), [*opened, *drawn], WITH_SAMPLED)

    rate = against_judge(labeller_on(source)).pass_rate
    assert rate.low < rate.value == rate.high == 0.75


@pytest.mark.parametrize("plan", ["one rater", "two raters", "three raters"])
def test_the_corrected_rate_is_near_the_truth_and_its_interval_covers_it(plan):
    error, covered, _ = simulate(PLANS[plan], runs=150)
    assert abs(error) < 0.01 and covered >= 0.93


def test_the_page_and_calibrate_give_one_figure_when_a_second_rater_draws_the_firsts_items(
    serve, source, jurat, monkeypatch
):
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)
    ada, bo = serve(source), serve(source, rater="bo")
    for item in BAD:
        ada.label(item, "fail")
    ada.open("n39")
    for site, draws in ((ada, 3), (bo, 18)):
        for _ in range(draws):
            site.label(item := site.draw(ITEMS), "fail" if item in BAD or item.endswith("5") else "pass")
    assert {item for item, rater in ada.saved("item", "rater") if rater == "bo"} & set(BAD)

    rate = against_judge(labeller_on(source)).pass_rate
    calibrated = jurat("calibrate", source, "--labels", ada.server.labels, "--json").json["dimensions"]["verdict"]
    assert calibrated["estimate"]["pass"] == rate.to_json() and rate.low <= 27 / 40 <= rate.high <= 30 / 40
    assert f"{rate.value:.0%} 95% interval {rate.low:.0%} to {rate.high:.0%}" in bo.words()


def test_an_item_that_was_opened_and_not_labelled_widens_the_interval(serve, source):
    site = serve(source)
    for item in BAD:
        site.open(item)
    for _ in range(30):
        site.label(site.draw(ITEMS), "pass")

    rate = against_judge(labeller_on(source)).pass_rate
    assert (rate.low, rate.value, rate.high) == pytest.approx((0.75, 0.75, 1), abs=1e-4)


def test_a_judges_error_never_agrees_with_a_pass(tmp_path):
    source = write_results(tmp_path / "results.jsonl", [judged("a", "pass"), judged("b", None)])
    write_table(source.with_suffix(".labels.csv"), [(item, "ada", "verdict", "pass") for item in "ab"])

    comparison = against_judge(labeller_on(source))
    assert [(it.agreed, it.compared) for it in comparison.agreements.values()] == [(1, 1)]
    assert comparison.pairs["error", "pass"] == 1 and comparison.pairs["pass", "pass"] == 1
