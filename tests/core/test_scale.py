"""Scales and checklists, from persona.yaml to the verdict."""

import pytest

import jurat
from jurat.core.authoring import persona_warnings
from jurat.core.reply.draft import UnreadableReplyError
from jurat.core.reply.parse import parse_reply
from jurat.core.scale import Scale
from jurat.files.json_files import load_stored
from tests.support.rubrics import CHECKLIST, LABELS, MODEL, TEN, UNIT, persona_with, scripted
from tests.support.samples import write_persona
from tests.support.service import judgment_xml

THIRDS = "scale: {labels: [poor, fair, good, great]}"


def review(folder, settings, dimensions="[helpful]", **scores):
    persona = jurat.load_persona(persona_with(folder / "p", settings, dimensions))
    return parse_reply(judgment_xml(scores), "m", persona, jurat.Item("Thirty days."))


@pytest.mark.parametrize(
    ("settings", "written", "value", "score", "verdict"),
    [
        ("", "4", 4, 4, "pass"),
        (TEN, "7.5", 7.5, 4, "pass"),
        (TEN, "7/10", 7, 3.8, "warn"),
        (TEN, "0", 0, 1, "fail"),
        ("scale: {labels: [0, 1, 2]}", "1", 1, 3, "warn"),
        ("scale: 0-10", "5", 5, 3, "warn"),
        (UNIT, ".75", 0.75, 4, "pass"),
        (UNIT, "0.49", 0.49, 2.96, "fail"),
        ("scale: {min: -2, max: 2}", "-1", -1, 2, "fail"),
        (LABELS, "**Yes**.", "yes", 5, "pass"),
        (LABELS, "partly", "partly", 3, "warn"),
        (LABELS, "NO", "no", 1, "fail"),
        ("scale: {labels: [false, true]}", "True", "true", 5, "pass"),
        ("scale: {labels: [C, B, A, A*]}", "A*", "A*", 5, "pass"),
        (f"{TEN}\nthresholds: {{fail_below: 8, warn_below: 9}}", "7.9", 7.9, 4.16, "fail"),
        (f"{TEN}\nthresholds: {{fail_below: 8, warn_below: 9}}", "9", 9, 4.6, "pass"),
        (f"{LABELS}\nthresholds: {{fail_below: yes}}", "partly", "partly", 3, "fail"),
        (f"{THIRDS}\nthresholds: {{warn_below: good, dimension_fail_below: good}}", "good", "good", 3.666667, "pass"),
    ],
)
def test_an_answer_keeps_its_value_and_scores_from_1_to_5(tmp_path, settings, written, value, score, verdict):
    read = review(tmp_path, settings, helpful=written)
    scored = read.rubric_dimensions["helpful"]
    assert (scored.value, scored.score, read.overall_verdict) == (value, score, verdict)


@pytest.mark.parametrize(("ends", "second"), [((0, 1), 0.05), ((0, 10), 0.5), ((1, 10), 1.5), ((-0.33, 0.33), -0.3)])
def test_a_structured_reply_can_hold_only_numbers_on_the_scale(ends, second):
    scale = Scale(*ends, decimals=True)
    allowed = scale.json_schema()["enum"]
    assert (allowed[0], allowed[1], allowed[-1]) == (ends[0], second, ends[1])
    assert [scale.read(str(number)) for number in allowed] == allowed and len(allowed) <= 23


def test_a_mean_that_lands_on_a_threshold_meets_it(tmp_path):
    read = review(tmp_path, f"{THIRDS}\nthresholds: {{warn_below: good}}", "[a, b]", a="fair", b="great")
    assert read.overall_verdict == "pass"


@pytest.mark.parametrize(
    ("settings", "written"),
    [
        *[(TEN, it) for it in ("11", "-1", "4/5", "7-8", "high", "nan", "")],
        *[(UNIT, it) for it in ("5", "80%")],
        *[(LABELS, it) for it in ("2", "true", "maybe", "yes or no")],
        ("scale: {min: 0, max: 10, decimals: false}", "7.5"),
        ("", "3.5"),
    ],
)
def test_a_value_off_the_scale_is_refused(tmp_path, settings, written):
    with pytest.raises(UnreadableReplyError, match="the score of 'helpful' is"):
        review(tmp_path, settings, helpful=written)


@pytest.mark.parametrize(
    ("answers", "share", "verdict"),
    [
        (("yes", "yes", "no"), 1, "pass"),
        (("yes", "no", "no"), 0.75, "pass"),
        (("yes", "yes", "yes"), 0.5, "warn"),
        (("no", "yes", "yes"), 0, "fail"),
    ],
)
def test_a_checklist_earns_its_points_over_the_positive_ones(tmp_path, monkeypatch, answers, share, verdict):
    answered = dict(zip(("window", "receipt", "invents"), answers, strict=True))
    with scripted(monkeypatch, judgment_xml(answered)) as service:
        judgment = jurat.judge("Thirty days.", persona_with(tmp_path / "p", CHECKLIST), options=MODEL)
    assert (judgment.share, judgment.overall_score, judgment.overall_verdict) == (share, 1 + 4 * share, verdict)
    assert {name: it.value for name, it in judgment.rubric_dimensions.items()} == answered
    assert judgment.rubric_dimensions["invents"].score == (1 if answered["invents"] == "yes" else 5)
    assert "- invents: Does it invent a fee?" in service.calls[0].system
    assert jurat.Judgment.model_validate(judgment.to_json()) == judgment


def test_a_split_jury_takes_the_stricter_answer_of_a_negative_item(tmp_path, monkeypatch):
    def respond(call):
        return judgment_xml({"window": "yes", "receipt": "yes", "invents": call.model})

    with scripted(monkeypatch, respond):
        jury = jurat.Options(model=["openai:yes", "openai:no"])
        judgment = jurat.judge("Thirty days.", persona_with(tmp_path / "p", CHECKLIST), options=jury)
    assert (judgment.rubric_dimensions["invents"].value, judgment.overall_verdict) == ("yes", "warn")


@pytest.mark.parametrize(("settings", "top", "capped"), [(TEN, 10, 7.5), (LABELS, "yes", "partly")])
def test_a_check_caps_a_dimension_on_its_own_scale(tmp_path, monkeypatch, settings, top, capped):
    folder = persona_with(
        tmp_path / "p", f"{settings}\nchecks: [{{name: unwanted_words, dimension: helpful, words: [duh]}}]"
    )
    with scripted(monkeypatch, judgment_xml({"helpful": top})):
        judged = [jurat.judge(it, folder, options=by) for by in (MODEL, None) for it in ("Fine.", "Duh.")]
    assert [it.rubric_dimensions["helpful"].value for it in judged] == [top, capped] * 2


@pytest.mark.parametrize("settings", [TEN, UNIT, LABELS, CHECKLIST])
def test_the_mock_answers_on_every_scale(tmp_path, settings):
    persona = jurat.load_persona(persona_with(tmp_path / "p", settings))
    assert jurat.judge("Thirty days.", persona, options=jurat.Options(provider="mock")).overall_verdict == "pass"
    assert persona_warnings(persona) == []


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("scale: {min: 5, max: 1}", "must be below max"),
        ("scale: {max: 10}", "scale.min is missing"),
        ("scale: {min: 0, mx: 10}", "Did you mean 'max'"),
        ("scale: {labels: [yes]}", "different words"),
        ("scale: {labels: [yes, Yes]}", "different words"),
        ("scale: {labels: [0, 0.5, 1]}", "For numbers, give min and max"),
        ("scale: [0, 10]", "must be {min: 0"),
        ("scale: likert", "must be {min: 0"),
        ("scales: {min: 0, max: 10}", "Did you mean 'scale'"),
        (f"{UNIT}\nthresholds: {{fail_below: 3}}", "from 0 to 1"),
        (f"{LABELS}\nthresholds: {{fail_below: 3}}", "must be one of no, partly, yes"),
        (f"{LABELS}\nthresholds: {{fail_below: yes, warn_below: no}}", "above warn_below"),
        (f"{CHECKLIST}thresholds: {{fail_below: 3}}", "from 0 to 1"),
        (CHECKLIST + TEN, "does not go with a checklist"),
        ("checklist: [{name: a, ask: b, points: -1}]", "no item with positive points"),
        ("checklist: [{name: a, ask: b}, {name: A, ask: c}]", "two items of one name"),
        ("checklist: [{name: a}]", r"checklist\[0\].ask is missing"),
    ],
)
def test_a_wrong_scale_or_checklist_is_refused_with_its_cause(tmp_path, settings, message):
    with pytest.raises(jurat.InputError, match=message):
        jurat.load_persona(persona_with(tmp_path / "p", settings))


def test_an_older_persona_may_hold_these_keys_as_notes(tmp_path, caplog):
    noted = jurat.load_persona(write_persona(tmp_path / "a", scale="likert", examples="see the wiki", checklists=[1]))
    assert noted.system_prompt == jurat.load_persona(write_persona(tmp_path / "b")).system_prompt
    assert caplog.text.count("it has no effect") == 3


@pytest.mark.parametrize(
    "note", [{"scale": {1: "bad", 5: "good"}}, {"scale": [1, 2, 3, 4, 5]}, {"rules": [{"id": 1, "text": "Be kind."}]}]
)
def test_an_older_personas_note_may_look_like_a_setting(tmp_path, note):
    noted, plain = (jurat.load_persona(write_persona(tmp_path / name, **it)) for name, it in (("a", note), ("b", {})))
    assert (noted.scale, noted.system_prompt) == (plain.scale, plain.system_prompt)


def test_a_prompt_that_asks_for_another_scale_draws_a_warning(tmp_path):
    folder = jurat.new_persona(tmp_path / "p").folder
    settings = (folder / "persona.yaml").read_text()
    (folder / "persona.yaml").write_text(f"{settings}\n{TEN}\n")
    assert "asks for a score from 1 to 5" in persona_warnings(jurat.load_persona(folder))[0]


def test_a_stored_word_that_is_not_on_the_scale_is_refused(tmp_path):
    persona = persona_with(tmp_path / "p", "checks: [{name: length, dimension: helpful}]", "[helpful]")
    stored = jurat.judge("Thirty days.", persona).to_json()
    stored["rubric_dimensions"]["helpful"]["value"] = "good"
    with pytest.raises(jurat.InputError, match="the value of helpful is not on the scale"):
        load_stored(jurat.Judgment, stored, "judgment.json")
