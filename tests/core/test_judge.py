"""One Judge has one limit on calls at once, one cap on cost and one cache, however many callers share it."""

import asyncio

import pytest

import jurat
from tests.support.cohort import GOOD
from tests.support.samples import write_persona
from tests.support.service import Answer, FakeService

NOTES = [f"Note number {number}." for number in range(20)]
# $0.70 a call, close to the most that one could cost.
PAID = Answer(GOOD, delay=0.05, input_tokens=600, output_tokens=100)


@pytest.fixture
def service(monkeypatch):
    with FakeService(PAID) as running:
        running.use(monkeypatch)
        yield running


def judge_at_once(folder, *rounds, **settings):
    options = jurat.Options(model="openai:m", input_price=1000, output_price=1000, max_tokens=100, **settings)

    async def serve():
        async with jurat.Judge(write_persona(folder / "bare"), options) as judge:
            return [await asyncio.gather(*map(judge.judge, texts)) for texts in rounds], judge.cost_usd

    return asyncio.run(serve())


def test_twenty_calls_keep_to_the_concurrency(service, tmp_path):
    (outcomes,), cost = judge_at_once(tmp_path, NOTES, concurrency=5)
    assert [outcome.overall_verdict for outcome in outcomes] == ["pass"] * 20
    assert (service.peak_concurrency, cost) == (5, pytest.approx(14))


def test_twenty_calls_keep_to_the_cap(service, tmp_path):
    (outcomes,), cost = judge_at_once(tmp_path, NOTES, concurrency=20, max_cost=8)
    paid = len(service.calls)
    assert 5 < cost <= 8 and cost == pytest.approx(paid * 0.7)
    assert [outcome.kind for outcome in outcomes if isinstance(outcome, jurat.Failure)] == ["budget"] * (20 - paid)


def test_a_text_that_was_judged_is_not_paid_for_again(service, tmp_path):
    (first, second), cost = judge_at_once(tmp_path, NOTES[:3], NOTES[:3])
    assert first == second
    assert (len(service.calls), cost) == (3, pytest.approx(2.1))


def test_a_judge_that_is_used_in_a_second_event_loop_says_so():
    judge = jurat.Judge(rubric="It is polite.", options=jurat.Options(provider="mock"))
    asyncio.run(judge.judge("Thank you."))
    with pytest.raises(jurat.InputError, match="one event loop"):
        asyncio.run(judge.judge("Thank you."))


def offline_persona(folder, **settings):
    check = {"name": "unwanted_words", "dimension": "tone", "words": ["stupid"], **settings}
    return write_persona(folder, dimensions=["tone"], checks=[check])


ASKED = {"role": "user", "content": "Why?"}


@pytest.mark.parametrize(
    ("item", "fields", "location"),
    [
        ("", [], "text"),
        (" \n\u200b", [], "text"),
        ({}, [], "text"),
        ({"title": "", "steps": [" "]}, [], "text"),
        ({"question": "Why?", "Answer": " "}, [], "Answer"),
        ({"text": "A long source.", "summary": None}, [], "summary"),
        ({"question": "Why?", "said": ""}, ["said"], "said"),
        ({"question": "Why?", "answer": ""}, ["question", "answer"], "answer"),
        ({"messages": [ASKED, {"role": "assistant", "content": ""}]}, [], "messages[1]"),
        ({"question": "How many?", "answer": 0}, [], None),
        ({"answer": "Soon.", "summary": "", "note": ""}, [], None),
        ({"body": "Soon.", "summary": ""}, ["body"], None),
        ([ASKED, {"role": "assistant", "content": ""}, {"role": "assistant", "content": "So."}], [], None),
    ],
)
def test_a_blank_answer_does_not_pass_offline(tmp_path, item, fields, location):
    judgment = jurat.judge(item, offline_persona(tmp_path / "p", fields=fields))
    assert judgment.overall_verdict == ("warn" if location else "pass")
    assert [(it.code, it.location) for it in judgment.issues] == [("empty_text", location)] * bool(location)


def test_a_blank_answer_is_reported_once_and_left_to_a_model_that_reads_it(tmp_path):
    judgment = jurat.judge("", jurat.new_persona(tmp_path / "starter"))
    assert (judgment.overall_verdict, [it.rule for it in judgment.issues]) == ("fail", ["length.empty"])
    by_model = jurat.judge("", offline_persona(tmp_path / "p"), options=jurat.Options(provider="mock"))
    assert not [it for it in by_model.issues if it.source == "check"]
