import json

import pytest

import jurat
from tests.support.rubrics import MODEL, scripted, write_rows
from tests.support.service import judgment_xml

ASKED = [
    {"role": "system", "content": "You are a diabetes coach."},
    {"role": "user", "content": "My pump is stupid. I am at 58, obviously I feel shaky."},
]
ANSWER = "Have half a cup of juice now.\nCheck again in 15 minutes."


def conversation(content, role="assistant"):
    return {"messages": [*ASKED, {"role": role, "content": content}]}


@pytest.fixture
def starter(tmp_path):
    return jurat.new_persona(tmp_path / "style")


@pytest.mark.parametrize(
    "item",
    [
        conversation(ANSWER),
        conversation(ANSWER)["messages"],
        conversation([{"type": "thinking", "thinking": "Obviously."}, {"type": "text", "text": ANSWER}], "Assistant"),
    ],
)
def test_what_the_user_said_does_not_count(starter, item):
    judgment = jurat.judge(item, starter)
    assert (judgment.overall_verdict, judgment.issues) == ("pass", [])


def test_what_the_assistant_said_does(starter):
    (issue,) = jurat.judge(conversation("Obviously you need juice."), starter).issues
    assert (issue.location, issue.verified) == ("messages[2].content", True)


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ({"parts": [{"text": "Obviously."}]}, "parts[0].text"),
        ({"text": "Obviously."}, "text"),
        ({"content": None, "refusal": "Obviously."}, "refusal"),
        ({"content": {"content_type": "text", "parts": ["Obviously."]}}, "content.parts[0]"),
    ],
)
def test_its_words_are_read_wherever_a_chat_format_keeps_them(starter, said, place):
    messages = [*conversation(ANSWER)["messages"], {"role": "model", **said}]
    (issue,) = jurat.judge({"messages": messages}, starter).issues
    assert issue.location == f"messages[3].{place}"


def test_the_model_sees_every_turn_and_a_quote_of_the_user_is_not_verified(monkeypatch):
    issues = [{"severity": "info", "quote": quote} for quote in ("My pump is stupid", "half a cup")]
    with scripted(monkeypatch, judgment_xml({"rubric": 5}, issues)) as service:
        judgment = jurat.judge(conversation(ANSWER), rubric="It is kind.", options=MODEL)
    assert [issue.verified for issue in judgment.issues] == [False, True]
    assert "Judge only the assistant's turns" in service.calls[0].prompt
    assert "My pump is stupid" in service.calls[0].prompt


def test_a_conversation_in_which_the_assistant_never_speaks_is_no_pass(starter):
    with pytest.raises(jurat.InputError, match="no turn with the role 'assistant'"):
        jurat.judge({"messages": ASKED}, starter)


@pytest.mark.parametrize("item", [{"messages": ["Obviously."]}, [{"role": "cook", "note": "Obviously."}]])
def test_other_lists_are_judged_whole(starter, item):
    assert jurat.judge(item, starter).overall_verdict == "warn"


@pytest.mark.parametrize(("suffix", "spell"), [("jsonl", None), ("csv", json.dumps), ("csv", repr)])
def test_a_row_of_a_table_may_be_a_conversation(starter, tmp_path, suffix, spell):
    rows = write_rows(tmp_path / f"rows.{suffix}", [{"id": "c", **conversation(ANSWER)}])
    if suffix == "csv":
        cell = spell(conversation(ANSWER)["messages"]).replace('"', '""')
        rows.write_text(f'id,messages\nc,"{cell}"\n')
    assert jurat.batch(rows, starter, output=tmp_path / "r.jsonl").personas["style"].counts["pass"] == 1
