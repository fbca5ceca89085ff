import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from jurat.core.calibration.raters import JudgeIdentity
from jurat.core.calibration.saved import load_calibration
from jurat.core.persona import load_persona
from jurat.errors import InputError
from jurat.measure.calibration.calibrating import calibrate
from jurat.measure.ratings.table import ratings_from
from jurat.run.stored import read_results
from tests.support.judged import issue, result, write_results, write_scored

CYCLE = ["pass", "warn", "fail"] * 10
JURY = ("x", "y")


@pytest.fixture
def personas():
    shipped = load_persona("patient-comprehension")
    return [replace(shipped, name=name, dimensions=("clarity",)) for name in "ab"]


def fitted(results, labels, dimension="verdict"):
    """Fit to one label for each item, and load it again as `judge` would."""
    source = results if isinstance(results, Path) else write_results(Path("results.jsonl"), results)
    labelled = ratings_from((item, "p", dimension, label) for item, label in labels.items())
    calibrate(source, labels=labelled).calibration.save("calibration.json")
    return load_calibration("calibration.json")


def too_strict(judge=lambda item, verdict: [result(item, verdict)]):
    """People pass what the judge warns of, and even what it fails."""
    results = [one for item, verdict in enumerate(CYCLE) for one in judge(item, verdict)]
    return fitted(results, dict.fromkeys(range(len(CYCLE)), "pass"))


def verdicts(results):
    return [result.verdict for result in results]


def test_the_learned_verdict_applies_and_the_old_one_is_recorded(personas):
    calibration = too_strict()
    (changed,) = calibration.apply([result("new", "warn")], personas)
    record = changed.judgment.calibration
    assert (changed.verdict, record["uncalibrated_verdict"]) == ("pass", "warn")
    assert record["fingerprint"] == calibration.fingerprint
    assert calibration.apply([changed], personas) == [changed]


@pytest.mark.parametrize("source", ["check", "model"])
def test_a_critical_issue_is_never_softened(personas, source):
    calibration = too_strict()
    assert verdicts(calibration.apply([result(0, "fail")], personas)) == ["pass"]
    assert verdicts(calibration.apply([result(0, "fail", issues=[issue("critical", source)])], personas)) == ["fail"]


def test_a_failure_stays_one_and_helps_no_pass(personas):
    calibration = too_strict(lambda item, verdict: [result(item, verdict, persona) for persona in "ab"])
    assert verdicts(calibration.apply([result(0, "warn"), result(0, "warn", "b")], personas)) == ["pass", "pass"]
    failed = result(0, None, "b")
    kept = calibration.apply([result(0, "warn"), failed], personas)
    assert (kept[0].verdict, kept[1]) == ("warn", failed)


def test_a_failed_member_helps_no_pass(personas):
    calibration = too_strict(lambda item, verdict: [result(item, verdict, jury=dict.fromkeys(JURY, verdict))])
    assert verdicts(calibration.apply([result(0, "warn", jury={"x": "pass", "y": "warn"})], personas)) == ["pass"]
    assert verdicts(calibration.apply([result(0, "warn", jury={"x": "pass", "y": None})], personas)) == ["warn"]


def test_a_vote_that_the_labels_seldom_met_is_left_alone(personas):
    calibration = fitted([result(n, "fail" if n < 2 else "pass") for n in range(30)], dict.fromkeys(range(30), "pass"))
    assert verdicts(calibration.apply([result(0, "fail")], personas)) == ["fail"]


def test_a_stricter_verdict_falls_on_the_strictest_persona(personas):
    results = [one for n, verdict in enumerate(CYCLE) for one in (result(n, verdict), result(n, "pass", "b"))]
    calibration = fitted(results, {n: "pass" if verdict == "pass" else "fail" for n, verdict in enumerate(CYCLE)})
    assert verdicts(calibration.apply([result(0, "warn"), result(0, "pass", "b")], personas)) == ["fail", "pass"]


@pytest.fixture
def harsh():
    """The judge scores a point under the people."""
    results = [result(n, "warn", scores={"clarity": 1 + n % 4}) for n in range(20)]
    return fitted(results, {n: 2 + n % 4 for n in range(20)}, "clarity")


def test_corrected_scores_give_the_overall_score_and_the_verdict(harsh, personas):
    judgment = harsh.apply([result(0, "warn", scores={"clarity": 3})], personas)[0].judgment
    assert (judgment.rubric_dimensions["clarity"].score, judgment.overall_score) == (4, 4)
    assert (judgment.overall_verdict, judgment.calibration["uncalibrated_dimensions"]) == ("pass", {"clarity": 3})


def test_a_correction_lifts_neither_a_checks_cap_nor_the_models_own_verdict(harsh, personas):
    capped = result(0, "warn", scores={"clarity": 3}, issues=[issue("info", dimension="clarity")])
    assert harsh.apply([capped], personas)[0].judgment.overall_score == 3
    assert verdicts(harsh.apply([result(0, "fail", scores={"clarity": 4})], personas)) == ["fail"]


def test_fitting_to_calibrated_results_uses_what_the_judge_said(harsh, personas):
    results = [harsh.apply([result(n, "warn", scores={"clarity": 1 + n % 4})], personas)[0] for n in range(20)]
    assert fitted(results, {n: 2 + n % 4 for n in range(20)}, "clarity") == harsh


@pytest.mark.parametrize(
    "judges",
    [
        [JudgeIdentity("b", "", "openai:x")],
        [JudgeIdentity("a", "", "openai:y")],
        [JudgeIdentity("a", "", "openai:x#1 + openai:x#2")],
        [JudgeIdentity("a", "", "openai:x"), JudgeIdentity("b", "", "openai:x")],
    ],
)
def test_other_personas_or_models_are_refused(judges):
    with pytest.raises(InputError, match="fitted to other personas or models: a by openai:x"):
        too_strict().require_judges(judges)


def test_an_edited_persona_is_warned_about(caplog):
    calibration = too_strict()
    calibration.require_judges([JudgeIdentity("a", "", "openai:x")])
    assert "has changed" not in caplog.text
    calibration.require_judges([JudgeIdentity("a", "edited", "openai:x")])
    assert "The persona a has changed" in caplog.text


def test_a_table_fits_only_raters_of_the_same_names(caplog, personas):
    table = ratings_from((n, member, "verdict", verdict) for n, verdict in enumerate(CYCLE) for member in JURY)
    calibration = calibrate(table, labels=ratings_from((n, "p", "verdict", "fail") for n in range(30))).calibration
    calibration.require_judges([JudgeIdentity("a", "", "y + x")])
    assert "cannot be checked" in caplog.text
    assert verdicts(calibration.apply([result(0, "pass", jury=dict.fromkeys(JURY, "pass"))], personas)) == ["fail"]
    with pytest.raises(InputError, match="x; y"):
        calibration.require_judges([JudgeIdentity("a", "", "x")])


def test_a_panel_learns_which_reviewer_to_follow():
    words = ["accept_for_execution", "hold", "reject"] * 10
    candidates = [
        {
            "panel_reviews": [
                {"reviewer": "wise", "score": 5, "recommendation": word},
                {"reviewer": "timid", "score": 5, "recommendation": "hold"},
            ]
        }
        for word in words
    ]
    calibration = fitted(write_scored(Path("scored.json"), candidates), {f"c{n}": w for n, w in enumerate(words)})
    calibration.require_judges([JudgeIdentity("skill-edit", "", "rules", ("wise", "timid"))])
    assert calibration.recommend({"wise": "pass", "timid": "warn"}).verdict == "pass"
    assert calibration.recommend({"wise": "pass"}) is None


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda saved: saved.update(format_version=3), "format version 3"),
        (lambda saved: saved["dimensions"]["verdict"]["intercepts"].pop(), "one number for each label"),
        (lambda saved: saved["dimensions"]["verdict"].update(intercepts=[1e308] * 3), "intercepts"),
        (lambda saved: saved.pop("judges"), "judges"),
    ],
)
def test_a_damaged_file_is_refused(damage, message):
    saved = too_strict().to_json()
    damage(saved)
    Path("damaged.json").write_text(json.dumps(saved))
    with pytest.raises(InputError, match=rf"damaged\.json.*{message}"):
        load_calibration("damaged.json")


def test_what_batch_wrote_calibrates_the_next_batch(jurat):
    Path("items.jsonl").write_text(
        "".join(json.dumps({"nl": f"Your blood sugar is fine {n}."}) + "\n" for n in range(12))
    )
    shutil.copytree(load_persona("patient-comprehension").folder, "plain")
    Path("plain/persona.yaml").write_text("rubric: r\ntarget_audience: t\ndimensions: [clarity]\n")
    batch = "batch", "items.jsonl", "--persona", "./plain", "--provider", "mock", "--output"
    assert jurat(*batch, "before.jsonl", "--samples", 2).code == 0
    before = list(read_results(Path("before.jsonl")))
    fitted(before, {it.item: "fail" for it in before})
    assert jurat(*batch, "after.jsonl", "--samples", 2, "--calibration", "calibration.json").code == 0
    assert "fail" not in verdicts(before)
    assert "fail" in verdicts(read_results(Path("after.jsonl")))
    assert jurat(*batch, "other.jsonl", "--calibration", "calibration.json").code == 2
