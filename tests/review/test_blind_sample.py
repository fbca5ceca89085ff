import random
import secrets
from collections import Counter

import pytest

from jurat.measure.judged_item import key_of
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


def test_only_an_unchanged_answer_to_the_drawn_item_is_blind(serve, source):
    site = serve(source)
    drawn = site.draw(ITEMS)
    site.label(drawn, "2", "clarity")
    site.label(drawn, "3", "clarity")
    site.label(drawn, "warn")
    site.label(drawn, "warn")
    site.note(drawn, "Added after the verdict was shown.")
    assert site.saved("value", "sampled") == [("3", "true"), ("warn", "true")]

    for value in ("fail", "", "warn"):
        site.label(drawn, value)
    site.label(next(item for item in ITEMS if item != drawn), "pass")
    assert site.saved("value", "sampled") == [("3", "true"), ("warn", "false"), ("pass", "false")]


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


def test_a_judges_error_never_agrees_with_a_pass(tmp_path):
    source = write_results(tmp_path / "results.jsonl", [judged("a", "pass"), judged("b", None)])
    write_table(source.with_suffix(".labels.csv"), [(item, "ada", "verdict", "pass") for item in "ab"])

    comparison = against_judge(labeller_on(source))
    assert [(it.agreed, it.compared) for it in comparison.agreements.values()] == [(1, 1)]
    assert comparison.pairs["error", "pass"] == 1 and comparison.pairs["pass", "pass"] == 1
