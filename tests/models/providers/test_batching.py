"""Both batch APIs, through the real SDKs."""

from dataclasses import replace

import pytest

from jurat.models.protocol import ServiceError
from jurat.models.providers.batches import BatchLostError, Order
from tests.support.providers import REQUEST, ask, both_protocols, run_with
from tests.support.service import DUMMY_KEY, Answer, FakeService

ORDER = Order("tag", sent_at=0, requests=1)


def submit(name, service, *ids):
    return run_with(name, service, lambda provider: provider.batches().submit(dict.fromkeys(ids, REQUEST), ORDER))


def is_finished(name, service, batch_id):
    return run_with(name, service, lambda provider: provider.batches().is_finished(batch_id))


def results(name, service, batch_id):
    async def collect(provider):
        return {custom_id: outcome async for custom_id, outcome in provider.batches().results(batch_id)}

    return run_with(name, service, collect)


@both_protocols
def test_a_batch_asks_and_answers_as_a_direct_call_does(name):
    # Longer than one chunk of the download, and with a character that some line readers split at.
    with FakeService("血糖\u2028" * 20_000, polls_until_done=2) as service:
        batch_id = submit(name, service, "a", "b")
        assert [is_finished(name, service, batch_id) for _ in range(3)] == [False, False, True]
        outcomes = results(name, service, batch_id)
        direct = ask(name, service)
    assert outcomes == {"a": direct, "b": direct}
    assert service.calls[0].body == service.calls[-1].body
    assert service.batch_api.submissions == 1


@both_protocols
def test_each_request_has_its_own_outcome(name):
    answers = {
        "cut": Answer("Half", stop_reason="max_tokens"),
        "expired": Answer(expired=True),
        "cancelled": Answer(cancelled=True),
        "failed": Answer(f"It broke on {DUMMY_KEY}", status=500),
        "long": Answer("prompt is too long", status=400),
        "unknown": Answer(status=404),
    }
    with FakeService(lambda call: answers[call.custom_id]) as service:
        outcomes = results(name, service, submit(name, service, *answers))
    assert outcomes.pop("cut").ending == "cut_off"
    assert {custom_id: (error.kind, error.retryable, error.fatal) for custom_id, error in outcomes.items()} == {
        "expired": ("expired", True, False),
        "cancelled": ("expired", True, False),
        "failed": ("server_error", True, False),
        "long": ("prompt_too_long", False, False),
        "unknown": ("unknown_model", False, True),
    }
    assert DUMMY_KEY not in str(outcomes["failed"])


@both_protocols
@pytest.mark.parametrize(("status", "kind"), [(401, "auth"), (404, "not_found"), (500, "server_error")])
def test_a_refused_submission_is_not_repeated(name, status, kind):
    with FakeService("Fine.") as service, pytest.raises(ServiceError) as raised:
        service.batch_api.faults = [status]
        submit(name, service, "a")
    assert raised.value.kind == kind
    assert service.batch_api.submissions == 0


@both_protocols
def test_a_failed_download_leaves_the_batch_to_be_read_again(name):
    with FakeService("Fine.") as service:
        batch_id = submit(name, service, "a")
        service.batch_api.faults = [None, 503]
        with pytest.raises(ServiceError) as raised:
            results(name, service, batch_id)
        assert raised.value.retryable
        assert not isinstance(raised.value, BatchLostError)
        assert results(name, service, batch_id)["a"].text == "Fine."


@both_protocols
def test_a_batch_that_the_service_forgot_is_lost(name):
    with FakeService("Fine.") as service, pytest.raises(BatchLostError) as raised:
        is_finished(name, service, "batch_from_last_year")
    assert raised.value.retryable


@pytest.mark.parametrize(("code", "retryable"), [("token_limit_exceeded", True), ("invalid_json_line", False)])
def test_a_batch_that_fails_as_a_whole_is_lost(code, retryable):
    with FakeService("Fine.") as service:
        service.batch_api.failure_code = code
        batch_id = submit("openai", service, "a")
        assert is_finished("openai", service, batch_id)
        with pytest.raises(BatchLostError, match="not accepted") as raised:
            results("openai", service, batch_id)
    assert (raised.value.retryable, raised.value.fatal) == (retryable, not retryable)


def test_the_size_of_a_request_is_the_bytes_that_are_uploaded():
    request = replace(REQUEST, prompt='血糖 "high"\n' * 100)

    async def measure(provider):
        await provider.batches().submit({"x" * 64: request}, ORDER)
        return provider.batches().size_of(request)

    with FakeService("Fine.") as service:
        size = run_with("openai", service, measure)
    assert [len(file) for file in service.batch_api.files.values()] == [size]
