"""agree, calibrate and audit, on each kind of scale."""

import re

import pytest

import jurat as library
from tests.support.judged import write_table
from tests.support.rubrics import CHECKLIST, LABELS, MODEL, TEN, UNIT, lines_of, persona_with, scripted, write_rows
from tests.support.service import judgment_xml

WORDS = "scale: {labels: [Poor, Fair, Good]}"
# The dimension under test, and its answers from worst to best.
SCALES = {
    "0-10": (TEN, "helpful", (2, 6, 10)),
    "0-1": (UNIT, "helpful", (0.2, 0.6, 1)),
    "labels": (WORDS, "helpful", ("Poor", "Fair", "Good")),
    "checklist": (CHECKLIST, "invents", ("yes", "yes", "no")),
}
every_scale = pytest.mark.parametrize(("settings", "dimension", "answers"), SCALES.values(), ids=SCALES)


def reply(dimension, answer):
    others = {"window": "yes", "receipt": "yes"} if dimension == "invents" else {}
    return judgment_xml({**others, dimension: answer})


@every_scale
def test_agree_and_calibrate_meet_people_on_the_scale(tmp_path, monkeypatch, settings, dimension, answers):
    """People find every item one step worse than the judge does."""
    persona, results = persona_with(tmp_path / "p", settings), tmp_path / "results.jsonl"
    rows = write_rows(tmp_path / "rows.jsonl", [{"id": n, "answer": f"Level {n % 3} of {n}."} for n in range(36)])
    by_people = [answers[max(n % 3 - 1, 0)] if dimension == "helpful" else answers[n % 3] for n in range(36)]
    labels = write_table(tmp_path / "labels.csv", [(n, "ann", dimension, it) for n, it in enumerate(by_people)])
    options = library.Options(model="openai:m")
    with scripted(monkeypatch, lambda call: reply(dimension, answers[int(re.search(r"Level (\d)", call.prompt)[1])])):
        library.batch(rows, persona, output=results, options=options)
        agreement = library.agree(results, labels).dimensions[dimension]
        library.calibrate(results, labels=labels).calibration.save(tmp_path / "fit.json")
        fitted = library.Options(model="openai:m", calibration=tmp_path / "fit.json")
        library.batch(rows, persona, output=results, options=fitted)
    assert agreement.items == 36
    assert agreement.scale == ("ordinal" if isinstance(answers[0], str) else "interval")
    assert (agreement.alpha.value == 1) == (dimension == "invents")
    corrected = lines_of(results)[2]["judgment"]
    scored, scale = corrected["rubric_dimensions"][dimension], library.load_persona(persona).scale.of(dimension)
    wanted = by_people[2]
    assert scored["value"] == (wanted if isinstance(wanted, str) else pytest.approx(wanted, rel=0.2))
    assert scored["score"] == scale.score_of(scored["value"])
    assert corrected["overall_verdict"] == ("pass" if dimension == "invents" else "warn")


def test_one_dimension_on_two_scales_is_refused(tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", ["Soon.", "Later."])
    personas = [persona_with(tmp_path / name, settings) for name, settings in (("a", TEN), ("b", UNIT))]
    library.batch(rows, personas, output=tmp_path / "r.jsonl", options=library.Options(provider="mock"))
    with pytest.raises(library.InputError, match=r"from 0 to 10 in some results, and a number from 0 to 1 in others"):
        library.agree(tmp_path / "r.jsonl")


@every_scale
def test_audit_counts_what_the_model_catches(tmp_path, monkeypatch, settings, dimension, answers):
    persona = persona_with(tmp_path / "p", f"{settings}\ndefects: [{{name: fee, append: It costs extra.}}]")
    rows = write_rows(tmp_path / "rows.jsonl", [{"answer": "Thirty days.", "label": "gold"}])
    with scripted(monkeypatch, lambda call: reply(dimension, answers[0 if "extra" in call.prompt else 2])) as service:
        found = library.audit(rows, persona, options=MODEL, item_fields="answer", ablate=dimension == "invents")
    (result,) = found.results
    assert (result.caught.checks.value, result.caught.model.value, result.flipped.value) == (0, 0.5, 0)
    assert [it.without for it in result.ablations if it.lost_defects] == ["invents"] * (dimension == "invents")
    assert not any("gold" in call.prompt for call in service.calls)


def judged_by_jury(tmp_path, monkeypatch, settings, dimension, answers):
    """`answers` holds, for each item, what each model says."""
    rows = write_rows(tmp_path / "rows.jsonl", [{"id": n, "answer": f"Item {n}."} for n in range(len(answers))])
    options = library.Options(model=[f"openai:{n}" for n in range(len(answers[0]))])

    def respond(call):
        return reply(dimension, answers[int(re.search(r"Item (\d)", call.prompt)[1])][int(call.model)])

    with scripted(monkeypatch, respond):
        library.batch(rows, persona_with(tmp_path / "p", settings), output=tmp_path / "r.jsonl", options=options)
    return tmp_path / "r.jsonl"


def labelled(dimension, *values):
    return library.ratings_from((n, "ann", dimension, value) for n, value in enumerate(values))


@pytest.mark.parametrize(
    ("settings", "dimension", "answer", "label"),
    [
        (UNIT, "helpful", 1, 5),
        ("", "helpful", 5, 80),
        (WORDS, "helpful", "Good", "G"),
        (CHECKLIST, "invents", "no", "F"),
    ],
)
def test_labels_on_another_scale_are_refused(tmp_path, monkeypatch, caplog, settings, dimension, answer, label):
    results = judged_by_jury(tmp_path, monkeypatch, settings, dimension, [[answer]] * 2)
    with pytest.raises(library.InputError, match=f"(?i)the value '{label}', and its persona asks for"):
        library.calibrate(results, labels=labelled(dimension, answer, label))
    library.agree(results, labelled(dimension, answer, label))
    assert "and its persona asks for" in caplog.text


@every_scale
def test_false_passes_come_first_on_every_scale(tmp_path, monkeypatch, settings, dimension, answers):
    worst, middle, best = answers
    results = judged_by_jury(tmp_path, monkeypatch, settings, dimension, [[worst], [best], [best]])
    misses = library.calibrate(results, labels=labelled(dimension, best, middle, worst)).misses
    assert [(it.item, it.false_pass) for it in misses][-1] == ("0", False)
    assert {it.item: it.gap for it in misses if it.false_pass} == {"1": 1 if middle == worst else 0.5, "2": 1}


def test_a_tie_of_labels_goes_to_the_worse(tmp_path, monkeypatch):
    results = judged_by_jury(tmp_path, monkeypatch, CHECKLIST, "invents", [["yes", "no"]])
    assert library.calibrate(results, labels=labelled("invents", "no")).predictions["invents"] == {"0": "yes"}
    results = judged_by_jury(tmp_path, monkeypatch, LABELS, "helpful", [["yes", "no"]])
    assert library.calibrate(results, labels=labelled("helpful", "no")).predictions["helpful"] == {"0": "no"}


def test_a_calibration_from_a_longer_scale_passes_nothing(tmp_path, monkeypatch):
    results = judged_by_jury(tmp_path, monkeypatch, TEN, "helpful", [[2], [9]] * 5)
    library.calibrate(results, labels=labelled("helpful", *[3, 8] * 5)).calibration.save(tmp_path / "fit.json")
    options = library.Options(model="openai:0", calibration=tmp_path / "fit.json")
    with scripted(monkeypatch, reply("helpful", 0)):
        library.batch(tmp_path / "rows.jsonl", persona_with(tmp_path / "p", UNIT), output=results, options=options)
    assert {it["judgment"]["overall_verdict"] for it in lines_of(results)} == {"fail"}


def test_a_stray_code_among_the_labels_is_left_out_with_a_warning(tmp_path, monkeypatch, caplog):
    results = judged_by_jury(tmp_path, monkeypatch, "", "helpful", [[4]] * 12)
    report = library.calibrate(results, labels=labelled("helpful", *[4] * 11, 99))
    assert report.dimensions["helpful"].estimate["mean"].value == pytest.approx(4)
    assert "the value '99'" in caplog.text and "left out" in caplog.text


def test_a_dimension_named_verdict_is_calibrated_and_tabled_apart_from_the_verdict(tmp_path, monkeypatch):
    persona, results = persona_with(tmp_path / "p", "", "[verdict]"), tmp_path / "results.jsonl"
    rows = write_rows(tmp_path / "rows.jsonl", [{"id": n, "answer": f"Level {3 + n % 3} of {n}."} for n in range(36)])
    labels = write_table(tmp_path / "labels.csv", [(n, "ann", "verdict (dimension)", 2 + n % 3) for n in range(36)])
    with scripted(monkeypatch, lambda call: reply("verdict", re.search(r"Level (\d)", call.prompt)[1])):
        library.batch(rows, persona, output=results, options=library.Options(model="openai:m"))
        library.calibrate(results, labels=labels).calibration.save(tmp_path / "fit.json")
        fitted = library.Options(model="openai:m", calibration=tmp_path / "fit.json")
        library.batch(rows, persona, output=results, csv=tmp_path / "table.csv", options=fitted)
    assert lines_of(results)[2]["judgment"]["rubric_dimensions"]["verdict"]["score"] == pytest.approx(4, abs=0.3)
    assert "verdict,overall_score,verdict (dimension),issues" in (tmp_path / "table.csv").read_text()
