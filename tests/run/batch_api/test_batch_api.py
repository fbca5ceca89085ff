"""--batch-api, through the real SDKs against the loopback service."""

import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from jurat.models import retry
from jurat.models.cache import cache_path
from jurat.models.providers.claude_batches import ClaudeBatches
from jurat.models.providers.openai_batches import OpenAIBatches
from jurat.run.batch_api import submitter
from tests.support.cohort import (
    GOOD,
    PRICES,
    batch_of,
    finish,
    lines_in,
    number_in,
    outcomes_in,
    wait_until,
    write_items,
    write_reports,
)
from tests.support.forked import Forked
from tests.support.service import Answer, FakeService

# $0.70 at the listed price.
PAID = Answer(GOOD, input_tokens=600, output_tokens=100)
both_services = pytest.mark.parametrize("provider", ["claude", "openai"])


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(submitter, "_FIRST_POLL_SECONDS", 0.001)
    monkeypatch.setattr(retry, "_FIRST_WAIT", 0.001)
    with FakeService(PAID, polls_until_done=2) as service:
        service.use(monkeypatch)
        yield service


def batch_sizes(service):
    return [len(batch.answered) for batch in service.batch_api.batches.values()]


def rows_in_ledger():
    with closing(sqlite3.connect(cache_path())) as database:
        return database.execute("SELECT COUNT(*) FROM submitted").fetchone()[0]


@both_services
def test_one_batch_at_half_price_fills_the_cache(jurat, service, provider):
    command = batch_of(write_items(5), "--json", *PRICES, provider=provider)
    ran = jurat(*command, "--batch-api")
    assert (ran.code, batch_sizes(service), ran.json["calls"], rows_in_ledger()) == (0, [5], 5, 0)
    assert [line["telemetry"]["cost_usd_equiv"] for line in lines_in()] == [0.35] * 5
    assert jurat(*command).json["reused"] == jurat(*command, "--batch-api").json["reused"] == len(service.calls) == 5


@both_services
def test_a_killed_run_collects_its_batch_without_resubmitting(jurat, service, provider):
    service.batch_api.polls_until_done = 10**6
    command = batch_of(write_reports(4), "--batch-api", provider=provider)
    process = Forked(command)
    wait_until(lambda: any(batch.polls for batch in list(service.batch_api.batches.values())), process)
    process.kill()
    finish(process)
    assert jurat("cache", "--json").json["open_batches"] == ["batch_0"]
    service.batch_api.polls_until_done = 0
    assert (jurat(*command).code, outcomes_in(), batch_sizes(service)) == (0, ["pass"] * 4, [4])


@both_services
def test_expired_and_unreadable_are_asked_again_within_the_retries(jurat, service, provider):
    expired, seen = Answer(expired=True), Counter()
    scripts = [[PAID], [expired, PAID], ["Hm.", "Hm.", PAID], [expired] * 4, ["Hm."] * 3, [Answer(status=400)]]

    def respond(call):
        seen[number_in(call)] += 1
        return scripts[number_in(call)][seen[number_in(call)] - 1]

    service.respond = respond
    command = batch_of(write_items(6), "--batch-api", "--retries", 3, provider=provider)
    assert jurat(*command).code == 3
    assert outcomes_in() == ["pass", "pass", "pass", "expired", "unreadable_reply", "bad_request"]
    assert batch_sizes(service) == [6, 4, 3, 1]
    service.respond = PAID
    assert (jurat(*command).code, batch_sizes(service)[4:]) == (0, [3])


@pytest.mark.parametrize(("provider", "kind"), [("claude", ClaudeBatches), ("openai", OpenAIBatches)])
@pytest.mark.parametrize(("limit", "value"), [("max_requests", 3), ("max_bytes", 3500)])
def test_batches_split_at_the_limits(jurat, service, monkeypatch, provider, kind, limit, value):
    monkeypatch.setattr(kind, limit, value)
    monkeypatch.setattr(kind, "size_of", lambda *_: 1000)
    assert jurat(*batch_of(write_items(7), "--batch-api", provider=provider)).code == 0
    assert batch_sizes(service) == [3, 3, 1]


def test_each_model_of_a_jury_has_its_own_batch(jurat, service):
    jury = ("--model", "openai:a", "--model", "openai:b", "--model", "claude:c", "--samples", 2)
    assert (jurat(*batch_of(write_items(2), "--batch-api", *jury)).code, batch_sizes(service)) == (0, [4, 4, 4])


def test_the_cap_holds_at_half_price_and_across_a_restart(jurat, service):
    command = batch_of(write_items(30), "--batch-api", "--max-tokens", 100, "--max-cost", 5, "--json", *PRICES)
    service.batch_api.faults = [None, None, 401]
    assert jurat(*command).code == 3
    ran = jurat(*command)
    paid = len(service.calls)
    assert 4.5 < paid * 0.35 <= 5 and ran.json["cost_usd"] == pytest.approx(paid * 0.35)
    assert outcomes_in() == ["pass"] * paid + ["budget"] * (30 - paid)


def test_a_batch_that_cannot_be_polled_is_kept_for_the_next_run(jurat, service):
    command = batch_of(write_items(3), "--batch-api", "--retries", 1, provider="claude")
    service.batch_api.faults = [None, 500, 500]
    ran = jurat(*command)
    assert ran.code == 3 and "the same command collects it" in ran.err
    service.batch_api.faults = [500]
    assert (jurat(*command).code, batch_sizes(service)) == (0, [3])


def test_a_batch_that_the_service_has_lost_is_submitted_again(jurat, service):
    service.batch_api.faults = [None, 404]
    assert jurat(*batch_of(write_items(3), "--batch-api", provider="claude")).code == 0
    assert batch_sizes(service) == [3, 3]


@both_services
def test_a_batch_whose_acknowledgement_was_lost_is_found(jurat, service, provider):
    service.batch_api.lost_acknowledgements = 1
    # Three more come after it, so it is not on the list's first page.
    models = [f"--model={name}" for name in "abcd"]
    assert jurat(*batch_of(write_items(2), "--batch-api", *models, provider=provider)).code == 0
    assert (batch_sizes(service), rows_in_ledger()) == ([2, 2, 2, 2], 0)


@pytest.mark.parametrize(("provider", "before"), [("claude", []), ("openai", [None])])
class TestWithoutAnAcknowledgement:
    def test_a_batch_that_never_arrived_is_submitted_again(self, jurat, service, provider, before):
        service.batch_api.faults = [*before, 504]
        assert (jurat(*batch_of(write_items(2), "--batch-api", provider=provider)).code, batch_sizes(service)) == (
            0,
            [2],
        )

    def test_the_next_run_looks_for_it_if_this_one_cannot(self, jurat, service, provider, before):
        service.batch_api.lost_acknowledgements, service.batch_api.faults = 1, [*before, None, 500, 500]
        command = batch_of(write_items(2), "--batch-api", "--retries", 1, provider=provider)
        assert [jurat(*command).code, jurat(*command).code, batch_sizes(service)] == [3, 0, [2]]

    def test_a_service_that_lists_no_batches_gets_no_second_one(self, jurat, service, provider, before):
        service.batch_api.lost_acknowledgements, service.batch_api.faults = 1, [*before, None, 404]
        jurat(*batch_of(write_items(2), "--batch-api", provider=provider))
        assert (outcomes_in(), batch_sizes(service)) == (["unacknowledged"] * 2, [2])


def test_a_full_queue_gives_smaller_batches(jurat, service):
    service.batch_api.failure_code = "token_limit_exceeded"
    assert jurat(*batch_of(write_items(4), "--batch-api", "--retries", 1)).code == 3
    assert (batch_sizes(service), outcomes_in()) == ([4, 2, 2], ["rate_limited"] * 4)


def test_a_refused_submission_gives_error_lines(jurat, service):
    service.batch_api.faults = [401]
    ran = jurat(*batch_of(write_items(3), "--batch-api"))
    assert (ran.code, outcomes_in(), service.calls) == (3, ["auth"] * 3, [])


def test_it_works_without_a_cache_and_says_the_risk(jurat, service):
    ran = jurat(*batch_of(write_items(3), "--batch-api", "--no-cache"))
    assert (ran.code, batch_sizes(service), cache_path().exists()) == (0, [3], False)
    assert "would submit and pay again" in ran.err


@pytest.mark.parametrize("provider", ["rules", "mock", "claude-agent"])
def test_a_provider_without_a_batch_api_is_refused(jurat, provider):
    ran = jurat("batch", write_reports(1), "--batch-api", "--provider", provider)
    assert ran.code == 2 and f"'{provider}' has no batch API" in ran.err
