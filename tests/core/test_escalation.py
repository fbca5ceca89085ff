import json
from pathlib import Path

import pytest

from jurat import InputError, Options, agree, judge
from jurat.run.stored import read_results
from tests.support.service import Answer, FakeService, judgment_xml

SCORES = {"pass": 5, "warn": 3, "fail": 1}
# Each item's text is what cheap-a, cheap-b and dear say of it.
MODELS = ("cheap-a", "cheap-b", "dear")
OPTIONS = Options(provider="openai", model=MODELS[:2], escalate_to="dear", retries=0)
FLAGS = "--provider", "openai", "--model", "cheap-a", "--model", "cheap-b", "--escalate-to", "openai:dear"


def respond(call):
    said = call.prompt.split("votes=")[1].split()[0].split(",")[MODELS.index(call.model)]
    return judgment_xml({"clarity": SCORES[said]}, verdict=said) if said in SCORES else Answer(status=500)


@pytest.fixture
def service(monkeypatch):
    Path("p").mkdir()
    Path("p/persona.yaml").write_text(
        "rubric: r\ntarget_audience: t\ndimensions: [clarity]\n"
        "checks: [{name: unwanted_words, words: [stupid], severity: critical}]\n"
    )
    Path("p/system.md").write_text("Judge clarity.")
    Path("p/schema.md").write_text("Reply with rubric_dimensions.")
    with FakeService(respond) as running:
        running.use(monkeypatch)
        yield running


def batch(jurat, votes, *flags):
    Path("items.jsonl").write_text("".join(json.dumps({"item": f"votes={it}"}) + "\n" for it in votes))
    prices = "--input-price", 1000, "--output-price", 1000
    return jurat("batch", "items.jsonl", "--persona", "./p", "--output", "out.jsonl", *FLAGS, *prices, *flags)


@pytest.mark.parametrize(
    ("votes", "verdict", "escalated"),
    [
        ("pass,pass,fail", "pass", None),
        ("fail,fail,pass", "fail", None),
        ("pass,fail,pass", "pass", True),
        ("pass,warn,fail", "fail", True),
        ("warn,warn,pass", "pass", True),
        ("pass,down,pass", "pass", True),
        ("down,down,pass", "pass", True),
    ],
)
def test_the_dear_model_is_asked_only_in_doubt_and_then_decides(service, votes, verdict, escalated):
    judgment = judge(f"votes={votes}", "./p", options=OPTIONS)
    asked = MODELS if escalated else MODELS[:2]
    assert (judgment.overall_verdict, judgment.escalated, judgment.failed_members) == (verdict, escalated, [])
    assert sorted(call.model for call in service.calls) == list(asked)
    assert [review.reviewer for review in judgment.panel_reviews] == [f"openai:{model}" for model in asked]


@pytest.mark.parametrize("votes", ["pass,warn,down", "pass,down,down", "down,down,down"])
def test_a_failed_escalation_is_never_a_pass(service, jurat, votes):
    assert batch(jurat, [votes], "--retries", 0).code == 3
    assert next(read_results(Path("out.jsonl"))).verdict in ("warn", None)


def test_the_checks_bind_the_dear_model_too(service):
    assert judge("votes=pass,warn,pass stupid", "./p", options=OPTIONS).overall_verdict == "fail"


def test_the_summary_counts_escalations_and_a_second_run_pays_nothing(service, jurat):
    votes = ["pass,pass,pass", "fail,fail,fail", "pass,fail,pass"]
    first, again = (batch(jurat, votes, "--json").json for _ in range(2))
    assert (first["escalated"], first["calls"], again["escalated"], len(service.calls)) == (1, 7, 1, 7)
    assert first["escalation_cost_usd"] == pytest.approx(first["cost_usd"] / 7)
    assert first["escalation_cost_usd"] > again["escalation_cost_usd"] == 0
    assert agree("out.jsonl").dimensions["verdict"].raters == [f"openai:{model}" for model in MODELS]


def test_a_batch_api_escalates_only_after_the_first_answers(service, jurat):
    assert batch(jurat, ["pass,pass,pass", "pass,fail,pass"], "--batch-api", "--json").json["escalated"] == 1
    assert [call.model for call in service.calls].count("dear") == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [(Options(escalate_to="openai:x"), "ask first"), (Options(model="openai:x", escalate_to="openai:x"), "already")],
)
def test_an_escalation_needs_another_model_before_it(options, message):
    with pytest.raises(InputError, match=message):
        judge("text", "patient-comprehension", options=options)
