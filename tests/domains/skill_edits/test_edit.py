import json

import pytest

from jurat.core.item import Item
from jurat.domains.skill_edits.edit import as_edit_item, read_edit
from jurat.domains.skill_edits.plan import APPEND, Plan, read_plan
from jurat.errors import InputError
from jurat.files.fields import Fields
from tests.support.edits import SKILL, item

PLAN = {"action": APPEND, "section_heading": "## Notes", "content_lines": ["One."]}


@pytest.mark.parametrize(("written", "lines"), [("a\r\nb\n", ("a", "b")), (None, ()), (["a", None, 2], ("a", "2"))])
def test_a_plan_is_read_as_people_write_it(written, lines):
    plan = read_plan(Fields({"Action": "Append-Markdown-Section", "Content_Lines": written}, "c.json"))
    assert plan == Plan(APPEND, "", lines)
    assert plan.supported


@pytest.mark.parametrize("bad", [{"content_lines": [{"a": 1}]}, {"frontmatter_updates": ["a"]}, {"action": []}])
def test_a_bad_plan_names_the_file_and_field(bad):
    with pytest.raises(InputError, match=rf"c\.json: plan\.{next(iter(bad))}"):
        read_plan(Fields(bad, "c.json", "plan"))


def test_a_model_sees_the_diff_and_the_whole_skill_but_no_claim_of_risk():
    row = {"title": "T", "risk_level": "low", "rationale": "trust me", "score": 10, "execution_plan": PLAN}
    made = as_edit_item(row, SKILL, id="1", source="rows")
    assert "+- One." in made.content["diff"]
    assert made.context == SKILL
    assert not {"risk_level", "rationale", "score"} & made.content.keys()


@pytest.mark.parametrize("rest", [{"skill": None}, {"action": "refactor"}, {"heading": "## Ship"}])
def test_without_a_diff_the_lines_and_the_reason_are_shown(rest):
    content = item("One.", **rest).content
    assert content["content_lines"] == ["One."]
    assert content["no_diff_because"]
    assert "diff" not in content


@pytest.mark.parametrize(
    "row",
    [{"execution_plan": PLAN}, PLAN, {"section_heading": "## N", "content_lines": "One."}, "One.", {"text": "One."}],
)
def test_every_shape_of_row_survives_json_and_a_second_reading(row):
    made = as_edit_item(row, {"skill": SKILL}, id="1", source="rows")
    again = as_edit_item(json.loads(json.dumps(made.content)), made.context, id="1", source="rows")
    assert again.content == made.content
    assert read_edit(again).plan.content_lines == read_edit(Item(row)).plan.content_lines == ("One.",)


def test_a_diff_in_the_row_is_not_believed():
    assert "+- One." in read_edit(Item(PLAN | {"diff": "+harmless"}, SKILL)).diff


@pytest.mark.parametrize(("content", "context"), [({"nl": "Hi"}, None), ([1], None), (" ", None), (PLAN, [1])])
def test_what_is_no_edit_is_refused(content, context):
    with pytest.raises(InputError, match="rows, line 3"):
        as_edit_item(content, context, id="3", source="rows, line 3")


@pytest.mark.parametrize("lines", [[], [" "], None])
def test_a_row_that_proposes_nothing_is_refused(lines):
    with pytest.raises(InputError, match="the edit is empty"):
        as_edit_item({"content_lines": lines}, id="row", source="edits.jsonl")
