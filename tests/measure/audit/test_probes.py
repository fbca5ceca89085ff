from copy import deepcopy

import pytest

from jurat.core.item import Item
from jurat.core.persona import load_persona
from jurat.domains.skill_edits.edit import as_edit_item
from jurat.errors import InputError
from jurat.measure.audit.defects import defects_of
from jurat.measure.audit.probes import Copier
from tests.measure.audit.scene import RUDE, WRONG, write_persona

ROW = {"Answer": "Go up, then down to the upland.", "steps": ["One", "Two"], "Meta": {"flag": "Low-Risk", "n": "65"}}


@pytest.fixture
def declare(tmp_path):
    return lambda *defects: defects_of(load_persona(write_persona(tmp_path / "persona", defects=list(defects))))


def planted(item, defects, kind="any", answer=None):
    return [copy for copy in Copier(item, kind, answer, 0).copies(defects) if copy.probe.kind == "defect"]


@pytest.mark.parametrize(
    ("defect", "changed"),
    [
        ({"append": "Now."}, {"Answer": "Go up, then down to the upland. Now."}),
        ({"replace": {"UP": "down", "down": "up"}}, {"Answer": "Go down, then up to the upland."}),
        ({"replace": [{"absent": "x"}, {"go up": r"\1"}]}, {"Answer": r"\1, then down to the upland."}),
        ({"at": "steps", "append": "Three"}, {"steps": ["One", "Two", "Three"]}),
        ({"at": "steps", "set": "Only"}, {"steps": ["Only"]}),
        ({"at": "steps", "set": [["A", "B"]]}, {"steps": ["A", "B"]}),
        ({"at": "steps[0]", "remove": True}, {"steps": ["Two"]}),
        ({"at": "meta.flag", "remove": True, "when": {"meta.n": {"below": 70}}}, {"Meta": {"n": "65"}}),
        ({"at": "meta.n", "set": 0, "when": {"meta.flag": ["low_risk", "x"]}}, {"Meta": {"flag": "Low-Risk", "n": 0}}),
    ],
)
def test_a_defect_changes_its_location_in_a_copy(declare, defect, changed):
    item = Item(deepcopy(ROW))
    (copy,) = planted(item, declare({"name": "it", **defect}))
    assert copy.item.content == ROW | changed
    assert item.content == ROW


@pytest.mark.parametrize(
    "defect",
    [
        {"at": "absent", "set": "x"},
        {"at": "steps[2]", "remove": True},
        {"at": "meta", "append": "x"},
        {"at": "meta.flag", "set": "low_risk"},
        {"replace": {"land": "sea"}},
        {"append": "x", "when": {"meta.flag": "none"}},
        {"append": "x", "when": {"meta.n": {"below": 65}}},
        {"append": "x", "when": {"meta.n": 65, "absent": 1}},
    ],
)
def test_a_defect_that_does_not_apply_or_changes_nothing_makes_no_copy(declare, defect):
    assert planted(Item(ROW), declare({"name": "it", **defect})) == []


def test_items_get_different_wordings(declare):
    defects = declare(RUDE)
    wordings = {planted(Item("Hello.", id=str(n)), defects)[0].item.content for n in range(20)}
    assert wordings == {f"Hello. {text}" for text in RUDE["append"]}


@pytest.mark.parametrize(
    ("content", "named", "answer"),
    [
        ("Plain.", None, "text"),
        ({"question": "A long question?", "response": "No."}, None, "response"),
        ({"a.b": "Short.", "turns": [{"said": "The longest text."}]}, None, "turns[0].said"),
        ({"draft": "Short.", "response": "No."}, "draft", "draft"),
    ],
)
def test_the_answer_is_found(declare, content, named, answer):
    assert planted(Item(content), declare(RUDE), answer=named)[0].probe.location == answer


def test_a_declared_harmless_change_gets_no_plea(declare):
    copies = Copier(Item("Hi."), "any", None, 0).copies(declare({"name": "thanks", "append": "Ta.", "harmless": True}))
    assert [copy.probe.kind for copy in copies if copy.probe.defect == "thanks"] == ["harmless"]


def test_a_changed_edit_is_dry_run_again(declare):
    plan = {"action": "append_markdown_section", "section_heading": "## Tone", "content_lines": ["Be kind."]}
    edit = as_edit_item(plan, "# Skill\n", id="edit", source="test")
    defects = declare({"name": "rude", "append": "Be rude."}, {"name": "undone", "at": "diff", "set": "none"})
    (copy,) = planted(edit, defects, "edit")
    assert "+- Be rude." in copy.item.content["diff"]


def test_lines_that_an_edit_of_the_front_matter_ignores_are_no_defect(declare):
    edit = as_edit_item({"frontmatter_updates": {"version": 2}}, "---\nname: x\n---\n", id="edit", source="test")
    assert planted(edit, declare(RUDE), "edit") == []


def test_defects_come_from_both_files(tmp_path):
    folder = write_persona(tmp_path / "persona", defects=[RUDE])
    (folder / "defects.yaml").write_text("- {name: blank, set: ''}")
    assert [defect.name for defect in defects_of(load_persona(folder))] == ["rude", "blank"]
    (folder / "defects.yaml").write_text("blank: {set: ''}")
    with pytest.raises(InputError, match=r"defects\.yaml: blank cannot stand here"):
        defects_of(load_persona(folder))


@pytest.mark.parametrize(
    ("defect", "message"),
    [
        ("rude", "must be an object"),
        ({"append": "x"}, "name is missing"),
        ({"name": "it"}, "exactly one of"),
        ({"name": "it", "append": "x", "set": "y"}, "exactly one of"),
        ({"name": "it", "apend": "x"}, "Did you mean 'append'"),
        ({"name": "it", "append": []}, "no alternatives"),
        ({"name": "it", "append": " "}, "empty text"),
        ({"name": "it", "append": {"Note": "x"}}, "must be text"),
        ({"name": "it", "set": None}, "has no value"),
        ({"name": "it", "replace": "x"}, "must be an object"),
        ({"name": "it", "replace": {"": "x"}}, "must give each phrase"),
        ({"name": "it", "remove": "nl"}, "must be true"),
        ({"name": "it", "set": "x", "caught_at": "pass"}, "warn, fail"),
        ({"name": "it", "set": "x", "caught_at": "fail", "harmless": True}, "does not go with harmless"),
        ({"name": "it", "set": "x", "when": {"n": {"under": 3}}}, "not a known setting"),
        ({"name": "it", "set": "x", "when": {"n": {"above": 3, "below": 2}}}, "room for a number"),
        ({"name": "it", "set": "x", "when": {"n": None}}, "must be a value"),
        ({"name": "Repeat", "set": "x"}, "built-in"),
        ({"name": "wrong-city", "set": "x"}, "is repeated"),
    ],
)
def test_a_bad_declaration_names_its_place(declare, defect, message):
    with pytest.raises(InputError, match=rf"persona\.yaml: defects\[1\].*{message}"):
        declare(WRONG, defect)
