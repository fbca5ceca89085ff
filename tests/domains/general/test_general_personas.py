import pytest

import jurat as library
from jurat.core.authoring import persona_warnings
from tests.support.command import ROOT
from tests.support.rubrics import MODEL, persona_with, scripted, write_rows
from tests.support.samples import copy_examples
from tests.support.service import judgment_xml

every_persona = pytest.mark.parametrize("name", ["grounded-answer", "correct-answer", "follows-instructions"])
MOCK = library.Options(provider="mock")


def reply(persona, **low):
    return judgment_xml(dict.fromkeys(persona.dimensions, 5) | low)


@every_persona
def test_one_bad_dimension_fails(monkeypatch, name):
    persona = library.load_persona(name)
    replies = [reply(persona), *(reply(persona, **{dimension: 1}) for dimension in persona.dimensions)]
    with scripted(monkeypatch, replies):
        verdicts = [library.judge("Thirty days.", name, options=MODEL).overall_verdict for _ in replies]
    assert (verdicts, persona_warnings(persona)) == (["pass", "fail", "fail", "fail"], [])


@every_persona
def test_the_mock_passes_the_examples_and_every_defect_can_be_planted(tmp_path, name):
    rows = write_rows(tmp_path / "rows.jsonl", [{"question": "When?", "answer": "It is usually 30 days, or two more."}])
    (result,) = library.audit(rows, name, options=MOCK).results
    assert (result.declared_defects > 5, result.unplanted_defects, result.flipped.value) == (True, [], 0)
    summary = library.batch(ROOT / "examples/answers/old.csv", name, output=tmp_path / "r.jsonl", options=MOCK)
    assert summary.personas[name].counts["pass"] == 6


def test_a_defect_goes_into_the_assistant_s_last_turn(tmp_path):
    turns = [("user", "Tell me, at some length, how long I have."), ("assistant", "A month."), ("user", "Thanks.")]
    rows = write_rows(tmp_path / "rows.jsonl", [{"messages": [{"role": who, "content": said} for who, said in turns]}])
    (result,) = library.audit(rows, "correct-answer", options=MOCK).results
    assert {miss.location for miss in result.misses} == {"messages[1].content"}


def test_all_personas_on_a_report_are_the_report_s(jurat, tmp_path):
    ran = jurat("judge", "--report-dir", copy_examples(tmp_path) / "reports/steady", "--all-personas", "--json")
    assert [it["persona"] for it in ran.json["results"]] == ["patient-comprehension", "safety-review"]


def test_a_folder_that_had_the_name_first_keeps_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = persona_with(tmp_path / "correct-answer", "")
    assert library.load_persona("correct-answer").folder == own
