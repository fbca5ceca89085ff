"""A real llama-server holds its reply to each scale's schema. Its model is too weak to judge."""

import os

import pytest

import jurat
from tests.support.rubrics import LABELS, TEN, UNIT, lines_of, persona_with, write_rows

URL = os.environ.get("JURAT_TEST_LLAMA_URL", "")

pytestmark = pytest.mark.skipif(not URL, reason="no llama-server: source .ci/llama.sh")
SERVER = jurat.Options(
    model="openai:smollm", base_url=URL or None, structured=True, temperature=0, timeout=900, retries=0
)
CHECKLIST = "checklist: [{name: days, ask: Does it give the days?}, {name: rude, ask: Is it rude?, points: -1}]"


@pytest.fixture(autouse=True)
def short_replies(monkeypatch):
    """This model repeats itself up to any bound, which takes minutes at the usual ones."""
    monkeypatch.setattr("jurat.models.providers.local_servers._LONGEST_TEXT", 12)
    monkeypatch.setattr("jurat.models.providers.local_servers._LONGEST_LIST", 0)


@pytest.mark.parametrize("settings", [UNIT, TEN, LABELS, CHECKLIST], ids=["0-1", "0-10", "labels", "checklist"])
def test_each_scale_yields_a_valid_judgment(tmp_path, settings):
    # Most of the time goes to reading the prompt, and the schema alone shapes the reply.
    (persona_with(tmp_path / "p", settings) / "schema.md").write_text("Reply in JSON.")
    persona = jurat.load_persona(tmp_path / "p")
    judgment = jurat.judge("You have 30 days.", persona, options=SERVER)
    assert isinstance(judgment, jurat.Judgment), judgment
    assert list(judgment.rubric_dimensions) == list(persona.dimensions)
    assert all(it.value in persona.scale.json_schema()["enum"] for it in judgment.rubric_dimensions.values())


def test_prefer_yields_a_winner_from_both_orders(tmp_path):
    a, b = (write_rows(tmp_path / f"{n}.jsonl", [it]) for n, it in enumerate(("Soon.", "In 30 days.")))
    found = jurat.prefer(a, b, rubric="It gives the days.", output=tmp_path / "out.jsonl", options=SERVER)
    (line,) = lines_of(tmp_path / "out.jsonl")
    assert (found.complete, found.calls, len(line["votes"][0]["by_order"])) == (True, 2, 2), line
