import shutil
import subprocess
import sys

import pytest

from jurat.cli.votes_view import show_short_agreement
from jurat.errors import InputError
from jurat.measure.agreement.measuring import agree
from tests.support.command import ROOT
from tests.support.judged import result, write_results, write_scored, write_table

VERDICTS = ["pass", "warn", "fail", "pass"]


def run(path, items=range(4), **fields):
    return write_results(path, [result(item, VERDICTS[item % 4], **fields) for item in items])


def raters(*sources):
    return agree(*sources).dimensions["verdict"].raters


def test_personas_and_models_are_raters_under_their_shortest_names(tmp_path):
    x, y, b = run(tmp_path / "x.jsonl"), run(tmp_path / "y.jsonl", by="y"), run(tmp_path / "b.json", persona="b")
    assert raters(x, b) == ["a", "b"]
    assert raters(x, y, b) == ["a/openai:x", "a/y", "b"]


def test_a_jurys_members_are_raters_and_their_failures_are_counted(tmp_path, jurat):
    results = [
        result(1, "pass", jury={"m#1": "pass", "m#2": "pass"}),
        result(2, "warn", jury={"m#1": "pass", "m#2": None}),
        result(3, None, jury={"m#1": None, "m#2": None}),
    ]
    path = write_results(tmp_path / "results.jsonl", results)
    assert raters(path) == ["m#1", "m#2"]
    assert agree(path).missing == {"m#1": 1, "m#2": 2}
    assert "missing ratings: m#2 2, m#1 1" in jurat("agree", path).out


def test_one_judge_is_one_rater_across_shards_and_two_across_repeats(tmp_path):
    first, rest, again = run(tmp_path / "1.jsonl"), run(tmp_path / "2.jsonl", range(4, 8)), run(tmp_path / "3.jsonl")
    assert raters(first, rest, first) == ["a"]
    assert raters(first, again) == ["a", f"a ({again})"]


def test_reviewers_are_raters_and_ids_of_other_rounds_are_other_items(tmp_path):
    reviews = [
        {"reviewer": "structural", "score": 8, "recommendation": "accept_for_execution"},
        {"reviewer": "conservative", "score": 6, "recommendation": "hold"},
        {"reviewer": "cut off", "score": 6, "recommendation": "hold", "blockers": ["llm_judge_unavailable"]},
    ]
    for run_id in "ab":
        write_scored(tmp_path / "rankings" / f"{run_id}.json", [{"panel_reviews": reviews}], run_id=run_id)
    agreement = agree(tmp_path)
    worst = agreement.dimensions["verdict"].worst_items
    assert [it.item for it in worst] == ["a/c0", "b/c0"]
    assert worst[0].votes == {"conservative": "warn", "structural": "pass"}
    assert agreement.missing == {"cut off": 2}


def test_what_judge_and_score_write_is_read(tmp_path, jurat):
    examples = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    reports = [examples / "reports" / name for name in ("steady", "names-a-dose")]
    for report in reports:
        jurat("judge", "--report-dir", report, "--all-personas")
    assert raters(reports[0] / "report.json") == ["patient-comprehension", "safety-review"]
    assert agree(*reports) == agree(examples / "reports")
    jurat("score", "--input", examples / "candidates.json", "--llm-judge", "mock", "--samples", 2)
    assert raters(examples / "scored.json") == ["mock#1 (LLM)", "mock#2 (LLM)", "single"]


def test_results_that_all_failed_are_refused(tmp_path):
    with pytest.raises(InputError, match="Every judgment failed"):
        agree(write_results(tmp_path / "results.jsonl", [result(1, None)]))


def test_the_short_view_shows_raw_votes_and_why_there_is_no_kappa(capsys):
    show_short_agreement([result(1, "warn", jury={"x": "pass", "y": "fail", "z": None})])
    shown = capsys.readouterr().out
    assert ["verdict", "pass", "fail", "error"] in [line.split() for line in shown.splitlines()]
    assert "The verdicts differ: 1 pass, 1 fail. 1 gave no verdict." in shown
    assert "kappa and alpha are undefined" in shown
    show_short_agreement([result(1, "pass")])
    assert not capsys.readouterr().out


def test_the_short_view_and_a_calibration_need_no_numpy():
    code = "import sys, jurat.cli.judge_view, jurat.core.calibration.saved; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_labels_of_other_content_are_left_out(tmp_path, caplog):
    scored = write_scored(tmp_path / "scored.json", [{"digest": "new"}] * 3)
    rows = [("c0", "ann", "new", 2), ("c1", "ann", "old", 1), ("c2", "ann", "", 1), ("c1", "bo", "new", 2)]
    rows += [("c0", "bo", "old", 1), ("c2", "bo", "new", 2)]
    header = "item,rater,digest,ts,dimension,value"
    labels = write_table(tmp_path / "labels.csv", [(*row, "verdict", "pass") for row in rows], header)
    pairs = agree(scored, labels).dimensions["verdict"].pairs
    assert {it.raters: it.items for it in pairs} == {("ann", "bo"): 1, ("ann", "single"): 2, ("bo", "single"): 2}
    assert "changed since it was labelled for 2 of the items" in caplog.text
    assert agree(labels).dimensions["verdict"].items == 1


@pytest.mark.parametrize("command", ["agree", "trends"])
def test_json_of_another_kind_is_named_as_such(jurat, command):
    ran = jurat(command, ROOT / "tests/stored/diff/diff.json")
    assert (ran.code, "is not a scored.json or a results.jsonl" in ran.err) == (2, True)


def test_a_dimension_named_verdict_does_not_put_its_scale_on_peoples_verdicts(tmp_path, jurat):
    results = run(tmp_path / "results.jsonl", range(12), scores={"Verdict": 4})
    labels = write_table(tmp_path / "labels.csv", [(item, "ann", "verdict", VERDICTS[item % 4]) for item in range(12)])
    ran = jurat("calibrate", results, "--labels", labels, "--json")
    assert ran.code == 0, ran.err
    assert ran.json["dimensions"]["verdict"]["raters"]["a"]["accuracy"]["value"] == 1


def test_labels_in_json_are_told_to_be_a_table(tmp_path, jurat):
    results = run(tmp_path / "results.jsonl")
    ran = jurat("calibrate", results, "--labels", shutil.copy(results, tmp_path / "labels.jsonl"))
    assert (ran.code, "Give labels as CSV" in ran.err) == (2, True)
