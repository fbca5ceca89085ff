"""A persona from 0.1.0 that holds a note under a key which is a setting now."""

import shutil

import pytest

import jurat as library
from tests.support.command import ROOT
from tests.support.rubrics import MODEL_FLAGS, persona_with, scripted, write_rows

ITEM = {"name": "Zed", "answer": "Obviously it is fine."}
UNCLEAR = ["withhold: true", "withhold: yes", "withhold: {name: 1}", "withold: [name]", "withhold_fields: [name]"]
HARMLESS = [
    "unchecked: true",
    "unchecked: [tone]",
    "rules: [Be kind.]",
    "rules: as in style.yaml",
    "rules: notes.yaml",
    "rule: [notes.yaml]",
    "disable_rules: true",
    "disable_rules: [no-emoji]",
    "scale: {min: 1, max: 5, best: 5}",
    "scale: [poor, fair, good]",
    "examples: notes.yaml",
    "examples: gone.yaml",
    "examples: ../shared.json",
    "checklist: [{item: Be kind.}]",
    "checklist: [{name: kind, ask: Is it kind?}]",
]


def noted(folder, note, based_on=None):
    library.new_persona(folder, based_on)
    (folder / "notes.yaml").write_text("- Be kind.\n")
    with (folder / "persona.yaml").open("a") as file:
        file.write(f"\n{note}\n")
    return folder


@pytest.mark.parametrize("note", HARMLESS + UNCLEAR)
def test_it_judges_as_before_and_says_so_once(jurat, tmp_path, note):
    folder, plain = noted(tmp_path / "noted/p", note), noted(tmp_path / "plain/p", "")
    assert library.judge(ITEM, folder) == library.judge(ITEM, plain)
    assert library.load_persona(folder).system_prompt == library.load_persona(plain).system_prompt
    checked = jurat("persona", "check", folder, "--json")
    (warning,) = checked.json["warnings"]
    assert (note.partition(":")[0] in warning, checked.err.count("warning:")) == (True, 1)


@pytest.mark.parametrize("note", UNCLEAR)
@pytest.mark.parametrize("command", ["batch", "audit", "prefer"])
def test_nothing_is_sent_while_it_is_unclear_what_to_withhold(jurat, tmp_path, monkeypatch, note, command):
    sources = [write_rows(tmp_path / f"{n}.jsonl", [{"id": 1, "name": "Zed", "answer": f"In {n} days."}]) for n in "23"]
    with scripted(monkeypatch, lambda call: "") as service:
        ran = jurat(
            command, *sources[: 1 + (command == "prefer")], "--persona", noted(tmp_path / "p", note), *MODEL_FLAGS
        )
    assert (ran.code, service.calls, "not clear what to withhold" in ran.err) == (2, [], True)


def test_words_under_withhold_that_name_no_field_draw_a_warning(tmp_path, caplog):
    mock = library.Options(provider="mock")
    library.judge(ITEM, noted(tmp_path / "off", "withhold: false"), options=mock)
    library.judge(ITEM, noted(tmp_path / "guesses", "withhold: [phone, name]"), options=mock)
    assert not caplog.text
    library.judge(ITEM, noted(tmp_path / "words", "withhold: all that is personal"), options=mock)
    assert "no field 'all that is personal' to withhold" in caplog.text


def test_a_note_leaves_the_other_settings_in_force(tmp_path):
    folder = noted(tmp_path / "p", "scale: likert\ndisable_rules: [no-emoji, words.unwanted]\nwithhold: [name]")
    assert (library.judge(ITEM, folder).issues, library.load_persona(folder).withhold) == ([], ("name",))


def test_a_stored_report_persona_opens_with_a_note_under_its_domains_key(tmp_path):
    folder = shutil.copytree(ROOT / "tests/stored/0.1.0/persona", tmp_path / "p")
    with (folder / "persona.yaml").open("a") as file:
        file.write("applies_to: report\nminutes_apart: depends on the sensor\n")
    persona = library.load_persona(folder)
    assert "`minutes_apart` stands, it has no effect" in persona.warnings[0]
    assert persona.fit(library.Item("Hello.")).content == "Hello."


@pytest.mark.parametrize("note", ["unchecked: true", "disable_rules: [low.exercize]", "minutes_apart: often"])
def test_a_persona_that_was_written_for_the_setting_is_refused(tmp_path, note):
    with pytest.raises(library.InputError, match=note.partition(":")[0]):
        library.load_persona(noted(tmp_path / "p", note, "safety-review"))


@pytest.mark.parametrize("note", ["withhold: true", "withold: [name]", "unchecked: true", "disable_rules: [gone]"])
def test_so_is_one_with_no_schema(tmp_path, note):
    with pytest.raises(library.InputError, match=note.partition(":")[0]):
        library.load_persona(persona_with(tmp_path / "p", note))


def test_a_faulty_scale_is_refused_when_the_prompt_asks_for_another(tmp_path):
    folder = noted(tmp_path / "p", "scale: {min: 0, mx: 10}")
    for name in ("system.md", "schema.md"):
        (folder / name).write_text("Score each dimension out of 10.")
    with pytest.raises(library.InputError, match="Did you mean 'max'"):
        library.load_persona(folder)
