"""--max-cost against a service that keeps its own bill, and does not always own up to it."""

import random
import socket
from dataclasses import replace

import pytest

from jurat.models import retry
from jurat.models.prices import price_of
from jurat.models.protocol import Usage
from jurat.run.batch_api import submitter
from jurat.settings import Options
from tests.support.cohort import GOOD, PRICES, batch_of, lines_in, outcomes_in, write_items
from tests.support.providers import ask, both_protocols
from tests.support.service import Answer, FakeService

EACH_TOKEN = 0.001
# What the service does with a call that it has run, and so bills.
BILLED = {
    "honest": lambda answer: answer,
    "no usage": lambda answer: replace(answer, no_usage=True),
    "a usage of 0": lambda answer: replace(answer, input_tokens=0, output_tokens=0),
    "no output counted": lambda answer: replace(answer, output_tokens=0),
    "a usage of 1": lambda answer: replace(answer, input_tokens=1, output_tokens=1),
    "reasoning only in the total": lambda answer: replace(answer, fields={"usage": _total_only(answer)}),
    "unreadable": lambda answer: replace(answer, text="Hm."),
    "cut off": lambda answer: replace(answer, stop_reason="max_tokens"),
    "an error in a 200": lambda _: Answer(body={"error": {"code": 502, "message": "Upstream failed."}}),
    "a proxy's page": lambda _: Answer(body="<html>Try later</html>"),
    "dropped": lambda _: Answer(drop=True),
    "a gateway's time-out": lambda _: Answer(status=504),
    "a time-out": lambda _: Answer(hang=True),
}
FREE = [Answer(status=429, headers={"retry-after-ms": "1"}), Answer(status=500), Answer(status=529)]


def _total_only(answer):
    total = answer.input_tokens + answer.output_tokens
    return {"prompt_tokens": answer.input_tokens, "completion_tokens": 10, "total_tokens": total}


class Till:
    """Each call uses nearly all that it may: a token a byte, and most of the room for its reply."""

    def __init__(self, ways, seed=0, free_share=0):
        self.bill, self.ways, self.chance, self.free_share = 0, ways, random.Random(seed), free_share

    def __call__(self, call):
        if self.chance.random() < self.free_share:
            return self.chance.choice(FREE)
        room = call.body.get("max_tokens") or call.body["max_completion_tokens"]
        read, written = len(call.system + call.prompt), self.chance.randint(room * 9 // 10, room)
        self.bill += (read + written) * EACH_TOKEN * (0.5 if call.custom_id else 1)
        return BILLED[self.chance.choice(self.ways)](Answer(GOOD, input_tokens=read, output_tokens=written))


@pytest.fixture
def run(jurat, monkeypatch):
    monkeypatch.setattr(retry, "_FIRST_WAIT", 0.0001)
    monkeypatch.setattr(submitter, "_FIRST_POLL_SECONDS", 0.001)

    def run(respond, items, *flags, provider="openai", lost_acknowledgements=0):
        with FakeService(respond) as service:
            service.use(monkeypatch)
            service.batch_api.lost_acknowledgements = lost_acknowledgements
            return jurat(*batch_of(write_items(items), *flags, provider=provider))

    return run


@pytest.mark.parametrize("way", BILLED)
def test_no_kind_of_call_takes_the_bill_past_the_cap(run, way):
    till = Till([way])
    run(till, 12, "--max-cost", 20, "--timeout", 0.2 if way == "a time-out" else 60, *PRICES)
    assert 5 < till.bill <= 20 and "budget" in outcomes_in()


@both_protocols
@pytest.mark.parametrize("seed", range(4))
def test_random_faults_never_take_the_bill_past_the_cap(run, name, seed):
    till = Till(list(BILLED), seed, free_share=0.2)
    cap = till.chance.uniform(60, 150)
    run(till, 50, "--max-cost", cap, "--timeout", 0.25, "--concurrency", 16, *PRICES, provider=name)
    assert cap / 5 < till.bill <= cap and "budget" in outcomes_in()


@both_protocols
@pytest.mark.parametrize("seed", range(2))
def test_nor_do_they_in_batches_that_go_unacknowledged(run, name, seed):
    till = Till(list(BILLED)[:10], seed, free_share=0.2)
    run(till, 30, "--max-cost", 40, "--batch-api", *PRICES, provider=name, lost_acknowledgements=2)
    assert 25 < till.bill <= 40 and "budget" in outcomes_in()


def test_a_call_that_was_refused_costs_nothing(run):
    assert run([*FREE, *FREE, GOOD], 1, "--max-cost", 6, "--retries", 6, *PRICES).code == 0


def test_nor_does_one_that_never_connected(run):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        run(GOOD, 3, "--max-cost", 6, "--base-url", f"http://127.0.0.1:{closed.getsockname()[1]}/v1", *PRICES)
    assert outcomes_in() == ["connection"] * 3


def test_a_usage_of_0_is_an_unknown_cost(run):
    run(Answer(GOOD, input_tokens=0, output_tokens=0), 1, *PRICES)
    assert lines_in()[0]["telemetry"]["cost_usd_equiv"] is None


@pytest.mark.parametrize(
    ("more", "usage"),
    [
        ({"total_tokens": 1000}, Usage(100, 900)),
        ({"completion_tokens_details": {"reasoning_tokens": 300}}, Usage(100, 320)),
        ({"total_tokens": 120, "completion_tokens_details": {"reasoning_tokens": 15}}, Usage(100, 20)),
        ({"prompt_tokens_details": {"cached_tokens": 10, "cache_write_tokens": 80}}, Usage(100, 20, 10, 80)),
    ],
)
def test_reasoning_and_cache_writes_are_counted_once(more, usage):
    with FakeService(Answer(fields={"usage": {"prompt_tokens": 100, "completion_tokens": 20, **more}})) as service:
        assert ask("openai", service).usage == usage


def test_a_cache_write_costs_more_than_the_users_price_for_input(run):
    usage = {"input_tokens": 200, "output_tokens": 100, "cache_creation_input_tokens": 400}
    run(Answer(GOOD, fields={"usage": usage}), 1, *PRICES, provider="claude")
    assert lines_in()[0]["telemetry"]["cost_usd_equiv"] == pytest.approx(0.2 + 0.1 + 0.4 * 1.25)


@pytest.mark.parametrize("read", [5000, 200_000, 200_001, 900_000])
@pytest.mark.parametrize(("provider", "model"), [("claude", "claude-sonnet-4-5"), ("openai", "gpt-5.6-sol")])
def test_a_long_prompt_has_the_price_that_the_list_gives(provider, model, read):
    import genai_prices

    tokens = {"input_tokens": read, "output_tokens": 700, "cache_read_tokens": 1000, "cache_write_tokens": 2000}
    listed = float(genai_prices.calc_price(genai_prices.Usage(**tokens), model).total_price)
    price = price_of(provider, model, Options())
    assert price.of(Usage(**tokens)) == pytest.approx(listed) and price.at_most(read, 700) > listed
