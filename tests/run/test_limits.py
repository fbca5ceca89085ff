"""The cost cap, rate limits and fatal errors, over a whole cohort."""

import pytest

from jurat.models import run_limits
from tests.support.cohort import GOOD, PRICES, batch_of, number_in, outcomes_in, write_items
from tests.support.service import Answer, FakeService

TOO_MANY = Answer(status=429, headers={"retry-after-ms": "10"})


@pytest.mark.parametrize("provider", ["openai", "claude"])
def test_the_cost_cap_holds_with_64_calls_at_once(jurat, monkeypatch, provider):
    def respond(call):
        # Under a cap, the first call goes alone.
        service.hold_until = 64 if call.number else 0
        # Each call costs $0.70, close to the most that it could.
        return Answer(GOOD, delay=0.05, input_tokens=600, output_tokens=100)

    with FakeService(respond) as service:
        service.use(monkeypatch)
        flags = ("--concurrency", 64, "--max-tokens", 100, "--max-cost", 100, "--json", *PRICES)
        command = batch_of(write_items(200), *flags, provider=provider)
        ran = jurat(*command)
        paid = len(service.calls)
        assert 98 < paid * 0.7 <= 100 and service.peak_concurrency == 64
        assert (ran.code, ran.json["cost_usd"]) == (3, pytest.approx(paid * 0.7))
        assert sorted(outcomes_in()) == ["budget"] * (200 - paid) + ["pass"] * paid
        assert ran.err.count("does not cover") == 1
        assert (jurat(*command).code, len(service.calls)) == (0, 200)


def test_a_cap_asks_for_an_unknown_price(jurat):
    ran = jurat(*batch_of(write_items(1), "--model", "my-own-model", "--max-cost", 1))
    assert ran.code == 2 and "--input-price" in ran.err


def test_a_run_backs_off_on_429_recovers_and_drops_nothing(jurat, monkeypatch):
    def respond(call):
        if call.number == 30:
            service.peak_concurrency = 0
        # More refusals than the items under way have retries.
        return TOO_MANY if call.number < 30 else Answer(GOOD, delay=0.2)

    with FakeService(respond) as service:
        service.use(monkeypatch)
        assert jurat(*batch_of(write_items(40), "--concurrency", 8, "--retries", 1)).code == 0
    assert (len(service.calls), service.peak_concurrency) == (70, 8)


def test_an_item_that_keeps_meeting_429_waits_its_turn(jurat, monkeypatch):
    refusals = iter([TOO_MANY] * 8)
    with FakeService(lambda call: next(refusals, GOOD) if number_in(call) == 0 else GOOD) as service:
        service.use(monkeypatch)
        assert jurat(*batch_of(write_items(10), "--retries", 1)).code == 0


@pytest.mark.parametrize("fault", [Answer(status=401), Answer(status=429, error_type="insufficient_quota")])
def test_a_fatal_error_stops_the_calls_and_is_said_once(jurat, monkeypatch, fault):
    with FakeService([GOOD] * 3 + [fault]) as service:
        service.use(monkeypatch)
        ran = jurat(*batch_of(write_items(200), "--concurrency", 4))
    assert (ran.code, len(outcomes_in()), outcomes_in().count("pass")) == (3, 200, 3)
    assert len(service.calls) <= 3 + 4
    assert ran.err.count("could not be judged") == 1 and "197 items" in ran.err


def test_a_service_that_stays_down_is_given_up(jurat, monkeypatch):
    monkeypatch.setattr(run_limits, "_OUTAGE_SECONDS", 0)
    with FakeService(Answer(status=500)) as service:
        service.use(monkeypatch)
        ran = jurat(*batch_of(write_items(300), "--retries", 0))
    assert outcomes_in() == ["server_error"] * 300
    assert len(service.calls) < 120 and "is not called again" in ran.err
