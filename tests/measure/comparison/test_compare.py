import random
import shutil
from statistics import fmean

import pytest
from jsonschema import Draft202012Validator

import jurat as library
from jurat.core.result import JudgedInput
from jurat.measure.comparison.compare import compare_results
from tests.support.judged import issue, result, write_results, write_scored
from tests.support.samples import copy_examples, edit_json


def run_of(path, verdicts, **fields):
    named = verdicts if isinstance(verdicts, dict) else dict(enumerate(verdicts))
    return write_results(path, [result(item, verdict, **fields) for item, verdict in named.items()])


def listed(entries):
    return [(it["item"], it["before"], it["after"]) for it in entries]


def test_each_result_lands_in_one_list(jurat, tmp_path):
    before = {"a": "pass", "b": "warn", "c": "fail", "d": "pass", "e": "pass", "f": None, "g": "pass", "h": None}
    after = {"i": "fail", "h": None, "g": "pass", "f": "pass", "e": None, "c": "warn", "b": "fail", "a": "warn"}
    found = jurat("compare", run_of(tmp_path / "1.jsonl", before), run_of(tmp_path / "2.jsonl", after), "--json").json
    assert listed(found["regressed"]) == [("b", "warn", "fail"), ("a", "pass", "warn")]
    assert listed(found["fixed"]) == [("c", "fail", "warn")]
    assert listed(found["missing"]) == [("d", "pass", None), ("e", "pass", "error"), ("h", "error", "error")]
    assert listed(found["added"]) == [("f", "error", "pass"), ("i", None, "fail")]
    rate = found["pass_rate"]
    assert (found["paired"], rate["before"], rate["after"], rate["change"]["value"]) == (4, 0.5, 0.25, -0.25)
    assert -1 <= rate["change"]["low"] < -0.25 < rate["change"]["high"] <= 1
    Draft202012Validator(library.schema("compare")).validate(found)


@pytest.mark.parametrize(
    ("after", "codes"),
    [
        (["pass"] * 40, (0, 0)),
        (["pass"] * 39 + ["warn"], (1, 0)),
        (["pass"] * 30 + ["warn"] * 10, (1, 1)),
        (["pass"] * 39, (3, 3)),
        (["pass"] * 39 + [None], (3, 3)),
        (["pass"] * 40 + [None], (3, 3)),
        (["fail"] * 39 + [None], (3, 3)),
    ],
)
def test_the_gates(jurat, tmp_path, after, codes):
    paths = run_of(tmp_path / "1.jsonl", ["pass"] * 40), run_of(tmp_path / "2.jsonl", after)
    assert tuple(jurat("compare", *paths, "--fail-on", gate).code for gate in ("regression", "significant")) == codes
    assert jurat("compare", *paths).code == 0


def test_a_gate_does_not_open_on_nothing_or_on_half_a_jury(jurat, tmp_path):
    failed, whole = run_of(tmp_path / "1.jsonl", [None, None]), run_of(tmp_path / "2.jsonl", ["warn", "warn"])
    ran = jurat("compare", failed, whole, "--fail-on", "regression")
    assert (ran.code, "Nothing was compared" in ran.out) == (3, True)
    half = run_of(tmp_path / "3.jsonl", ["warn", "warn"], jury={"x": "pass", "y": None})
    assert jurat("compare", whole, half, "--fail-on", "regression").code == 3


@pytest.mark.parametrize(("items", "personas"), [(5, 1), (20, 1), (20, 3), (100, 1)])
def test_with_no_real_change_a_fall_is_seldom_significant(items, personas):
    draw = random.Random(0)
    made = {(n, p, v): result(n, v, persona=str(p)) for n in range(items) for p in range(3) for v in ("pass", "fail")}

    def run():
        # The personas move together, which is the worst case for counting each result by itself.
        verdicts = [draw.choice(("pass", "pass", "fail")) for _ in range(items)]
        return [made[n, p, verdict] for n, verdict in enumerate(verdicts) for p in range(personas)]

    assert fmean(compare_results(run(), run()).reaches("significant") for _ in range(100)) <= 0.05


def test_it_says_when_the_judge_or_the_ground_truth_differs(jurat, tmp_path):
    base = run_of(tmp_path / "1.jsonl", ["pass"], input=JudgedInput(item="Yes.", context="a"))
    other_judge = run_of(tmp_path / "2.jsonl", ["fail"], by="openai:y", input=JudgedInput(item="Yes.", context="a"))
    other_truth = run_of(tmp_path / "3.jsonl", ["pass"], input=JudgedInput(item="No.", context="b"))
    said = jurat("compare", base, other_judge).out
    assert "The judge differs" in said and "from openai:x to openai:y" in said and "only the judge moved" in said
    said = jurat("compare", base, other_truth).out
    assert "ground truth differs in 1 pair" in said and "judge" not in said


def test_the_comment_keeps_text_as_text_and_fits_a_pull_request(tmp_path):
    names = [f"@team <img src=x> | [{n}](y) {'long ' * 40}" for n in range(500)]
    base = run_of(tmp_path / "1.jsonl", dict.fromkeys(["@a|<b>", *names], "pass"))
    new = run_of(tmp_path / "2.jsonl", dict.fromkeys(["@a|<b>", *names], "fail"), issues=[issue("critical")])
    library.compare(base, new, markdown=tmp_path / "comment.md")
    comment = (tmp_path / "comment.md").read_text()
    assert r"| \@a\|\<b\> | a | pass | fail | A fault. |" in comment
    assert "And 481 more" in comment and "100.0% to 0.0%" in comment and len(comment) < 65_536


def test_judged_folders_and_one_report_in_two_places(jurat, tmp_path):
    old = copy_examples(tmp_path) / "reports"
    new = shutil.copytree(old, tmp_path / "new")
    edit_json(new / "steady/report.json", lambda it: it.update(nl=f"{it['nl']} Take two extra units of insulin."))
    for folder in (old, new):
        library.batch(folder, "safety-review", output=tmp_path / "results.jsonl")
    assert listed(jurat("compare", old, new, "--json").json["regressed"]) == [("steady", "pass", "fail")]
    assert jurat("compare", old / "steady", new / "steady", "--fail-on", "regression").code == 1
    edit_json(new / "low-ahead/report.json", lambda it: it.update(nl="All is well."))
    assert listed(jurat("compare", old, new, "--json").json["missing"]) == [("low-ahead", "pass", "error")]


def test_bad_input_is_refused(jurat, tmp_path):
    good = run_of(tmp_path / "1.jsonl", ["pass"])
    twice = write_results(tmp_path / "2.jsonl", [result("a", "pass"), result("a", "fail")])
    for arguments, message in [
        ((good, twice), "two results for the item 'a'"),
        ((good, write_scored(tmp_path / "scored.json", [{}])), "is not a results.jsonl"),
        ((good, tmp_path / "none.jsonl"), "none.jsonl"),
        ((good, good, "--markdown", good), "would overwrite"),
    ]:
        ran = jurat("compare", *arguments)
        assert (ran.code, message in ran.err) == (2, True), ran.err


@pytest.mark.parametrize(("after", "code"), [(["pass", "pass"], 0), (["pass", "fail"], 3), (["fail", "fail"], 1)])
def test_an_error_in_the_base_does_not_excuse_a_fail(jurat, tmp_path, after, code):
    paths = run_of(tmp_path / "1.jsonl", ["pass", None]), run_of(tmp_path / "2.jsonl", after)
    assert jurat("compare", *paths, "--fail-on", "regression").code == code


def test_a_misspelt_gate_does_not_stand_open(tmp_path):
    comparison = library.compare(run_of(tmp_path / "1.jsonl", ["pass"]), run_of(tmp_path / "2.jsonl", ["fail"]))
    with pytest.raises(library.InputError, match="regression or significant"):
        comparison.reaches("regressed")
