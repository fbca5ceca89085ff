import random
from statistics import fmean

import pytest

from jurat.errors import InputError
from jurat.measure.stats.noise import change_between
from jurat.measure.trends.trend import trends
from tests.support.judged import issue, result, write_results, write_scored, write_table
from tests.support.rubrics import MODEL_FLAGS, scripted, write_rows
from tests.support.service import judgment_xml


def round_of(path, day, verdicts, **fields):
    ts = f"2026-03-{day:02}T00:00:00Z"
    return write_results(path, [result(item, verdict, ts=ts, **fields) for item, verdict in enumerate(verdicts)])


def test_rounds_come_oldest_first_with_failures_counted(jurat, tmp_path):
    late = round_of(tmp_path / "a.jsonl", 2, ["pass", "fail", None])
    early = round_of(tmp_path / "b.jsonl", 1, [None])
    first, second = jurat("trends", late, early, "--json", "--html", "t.html").json["rounds"]
    assert (first["source"], first["mean_score"]) == (str(early), None)
    assert (second["mean_score"], second["dimensions"], second["errors"]) == (3, {"clarity": 3}, 1)
    assert second["counts"] == {"pass": 1, "warn": 0, "fail": 1, "error": 1}


def test_a_small_change_is_noise_and_a_large_one_is_not(jurat, tmp_path):
    paths = [
        round_of(tmp_path / f"{day}.jsonl", day, ["pass"] * passes + ["warn"] * (40 - passes))
        for day, passes in enumerate((20, 22, 36), start=1)
    ]
    _, small, large = (round_.change for round_ in trends(*paths).rounds)
    assert (small.pass_rate.value, small.pass_rate.within_noise, small.mean_score.within_noise) == (0.05, True, True)
    assert (large.pass_rate.within_noise, large.dimensions["clarity"].within_noise) == (False, False)
    assert (
        "round 3 these rose by more than noise: the mean score, the pass rate, clarity" in jurat("trends", *paths).out
    )
    assert "Every change is within noise" in jurat("trends", *paths[:2]).out


@pytest.mark.parametrize("same_items", [False, True])
@pytest.mark.parametrize("items", [3, 10, 100])
def test_noise_is_seldom_called_a_change(items, same_items):
    draw = random.Random(0)

    def passes():
        return {str(item): draw.random() < 0.7 for item in range(items)}

    assert fmean(change_between(passes(), passes(), same_items).within_noise for _ in range(500)) >= 0.93


def test_a_change_of_persona_or_model_is_named(tmp_path):
    changes = [{}, {}, {"by": "openai:y"}, {"by": "openai:y", "persona_fingerprint": "new"}, {"persona": "b"}]
    paths = [round_of(tmp_path / f"{day}.jsonl", day, ["pass"], **it) for day, it in enumerate(changes, start=1)]
    assert [round_.change.judge for round_ in trends(*paths).rounds[1:]] == [
        [],
        ["The model of a changed from openai:x to openai:y."],
        ["The persona a changed: its files were edited."],
        ["The persona a was dropped.", "The persona b was added."],
    ]


def test_a_state_root_gives_its_rankings_with_disputes_and_recurring_blockers(tmp_path):
    held = {"score": 5, "recommendation": "hold", "blockers": ["risk_high"], "cognitive_label": "DISPUTED"}
    # 23:00 at UTC-5 is the later time, though it sorts first as text.
    write_scored(tmp_path / "rankings/a.json", [held, held], created_at="2026-01-01T23:00:00-05:00")
    write_scored(tmp_path / "rankings/b.json", [{"blockers": ["duplicate"]}, held], created_at="2026-01-02T01:00:00Z")
    measured = trends(tmp_path)
    assert [(it.mean_score, it.pass_rate.value, it.disputes) for it in measured.rounds] == [(6.5, 0.5, 1), (5, 0, 2)]
    assert measured.rounds[0].counts == {"accept_for_execution": 1, "hold": 1, "reject": 0}
    assert [(it.blocker, it.counts) for it in measured.recurring_blockers] == [("risk_high", [1, 2])]


def test_results_and_candidates_are_never_compared(tmp_path):
    measured = trends(write_scored(tmp_path / "scored.json", [{}]), round_of(tmp_path / "r.jsonl", 1, ["pass"]))
    assert [round_.change for round_ in measured.rounds] == [None, None]


def test_the_page_draws_each_round_and_keeps_text_as_text(jurat, tmp_path):
    markup = '<script>"x"</script>'
    fields = {"persona": markup, "scores": {markup: 4}, "issues": [issue("warning", code=markup)]}
    paths = [round_of(tmp_path / f"{day}.jsonl", day, ["warn"] * 3, **fields) for day in (1, 2)]
    assert jurat("trends", *paths, "--html", tmp_path / "t.html").code == 0
    page = (tmp_path / "t.html").read_text()
    assert page.count("<circle") == 2 * 3
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "//" not in page


def test_a_ratings_table_is_no_round(tmp_path):
    with pytest.raises(InputError, match=r"is not a scored\.json"):
        trends(write_table(tmp_path / "t.csv", []))


@pytest.mark.parametrize("dated", [True, False], ids=["now", "files that do not date a reuse"])
def test_a_rollback_is_the_last_round(jurat, tmp_path, monkeypatch, dated):
    paths = [tmp_path / f"{name}.jsonl" for name in ("a", "b", "a-again")]
    with scripted(monkeypatch, lambda call: judgment_xml({"rubric": 1 if "Never" in call.prompt else 5})):
        for path, answer in zip(paths, ("Soon.", "Never.", "Soon."), strict=True):
            rows = write_rows(tmp_path / "rows.jsonl", [f"{answer} {number}" for number in range(3)])
            assert jurat("batch", rows, "--rubric", "It is kind.", *MODEL_FLAGS, "-o", path).code == 0
    if not dated:
        paths[2].write_text(paths[2].read_text().replace("reused_at", "unknown"))
    rounds = trends(*reversed(paths)).rounds
    assert [(it.source, it.pass_rate.value) for it in rounds] == list(zip(map(str, paths), (1, 0, 1), strict=True))


def test_a_slow_fall_shows_against_the_first_round(jurat, tmp_path):
    paths = [
        round_of(tmp_path / f"{day}.jsonl", day + 1, ["fail"] * 2 * day + ["pass"] * (60 - 2 * day)) for day in range(6)
    ]
    assert all(round_.change.pass_rate.within_noise for round_ in trends(*paths).rounds[1:])
    said = jurat("trends", *paths).out
    assert "From round 1 to round 6 the pass rate went from 100% to 83%" in said
    assert "From round 1 to round 6 these fell by more than noise: the mean score, the pass rate" in said
    assert "Every change is within noise" not in said


@pytest.mark.parametrize("other_ids", [0, 100])
def test_what_was_not_judged_comes_first_and_is_no_gain(jurat, tmp_path, other_ids):
    before = round_of(tmp_path / "1.jsonl", 1, ["fail"] * 50 + ["pass"] * 10)
    failing = [result(n + other_ids, None if n < 50 else "pass", ts="2026-03-02T00:00:00Z") for n in range(60)]
    said = jurat("trends", before, write_results(tmp_path / "2.jsonl", failing)).out
    assert said.startswith("In round 2, 50 of 60 results were not judged")
    assert "beyond noise" not in said.replace("marks a change beyond noise", "") and "rose" not in said


def test_one_failure_does_not_hide_a_large_gain(tmp_path):
    paths = round_of(tmp_path / "1.jsonl", 1, ["fail"] * 60), round_of(tmp_path / "2.jsonl", 2, ["pass"] * 59 + [None])
    assert not trends(*paths).rounds[1].change.pass_rate.within_noise


def test_more_rejects_show_under_a_flat_accept_rate(jurat, tmp_path):
    for day, outcome in enumerate(("hold", "reject"), start=1):
        candidates = [{}] * 20 + [{"recommendation": outcome}] * 20
        write_scored(tmp_path / f"rankings/{day}.json", candidates, created_at=f"2026-01-0{day}T00:00:00Z")
    assert "In round 2 the reject rate rose: +50 points, beyond noise" in jurat("trends", tmp_path).out


def test_dropping_the_bad_items_is_no_gain(jurat, tmp_path):
    whole = round_of(tmp_path / "1.jsonl", 1, ["pass"] * 10 + ["fail"] * 50)
    ran = jurat("trends", whole, round_of(tmp_path / "2.jsonl", 2, ["pass"] * 10))
    assert (ran.out.startswith("Round 2 lacks 50 of the items"), "rose" in ran.out) == (True, False)


def test_a_round_of_errors_is_not_called_within_noise(jurat, tmp_path):
    paths = round_of(tmp_path / "1.jsonl", 1, ["pass"] * 9), round_of(tmp_path / "2.jsonl", 2, [None] * 9)
    shown = jurat("trends", *paths).out
    assert ("No change could be measured" in shown, "within noise" in shown) == (True, False)
