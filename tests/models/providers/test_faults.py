"""Each way that a service fails, through the real SDKs."""

import socket
import traceback
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from tests.support.providers import ask, both_protocols, fault
from tests.support.service import DUMMY_KEY, Answer, FakeService

STOP, SKIP, RETRY = (False, True), (False, False), (True, False)
SPEND_LIMIT = {"type": "rate_limit_error", "message": "No.", "details": {"error_code": "enforced_spend_limit_reached"}}
FAULTS = [
    (Answer(status=401), "auth", STOP),
    (Answer(status=403), "auth", STOP),
    (Answer(status=402), "no_credit", STOP),
    (Answer("Your credit balance is too low.", status=400), "no_credit", STOP),
    (Answer(status=429, error_type="insufficient_quota"), "no_credit", STOP),
    (Answer(status=429, body={"type": "error", "error": SPEND_LIMIT}), "no_credit", STOP),
    (Answer(status=404), "unknown_model", STOP),
    (Answer("The model `judge-1` has been decommissioned.", status=400), "unknown_model", STOP),
    (Answer("'temperature' is not supported with this model.", status=400), "bad_setting", STOP),
    (Answer("Something else is wrong.", status=400), "bad_request", SKIP),
    (Answer("prompt is too long: 250000 tokens > 200000 maximum", status=400), "prompt_too_long", SKIP),
    (Answer(status=400, error_type="context_length_exceeded"), "prompt_too_long", SKIP),
    (Answer("the request exceeds the available context size", status=500), "prompt_too_long", SKIP),
    (Answer("Request too large for judge-1 on tokens per min", status=429), "prompt_too_long", SKIP),
    (Answer(status=413), "prompt_too_long", SKIP),
    (Answer("Rate limit reached. See your quota and billing page.", status=429), "rate_limited", RETRY),
    (Answer(status=408), "timeout", RETRY),
    (Answer(status=409), "server_error", RETRY),
    (Answer(status=500), "server_error", RETRY),
    (Answer(status=502, body="<html>Bad gateway</html>"), "server_error", RETRY),
    (Answer(status=529), "overloaded", RETRY),
    (Answer(drop=True), "connection", RETRY),
    (Answer(body="<html>Sign in to the hotel's network</html>"), "bad_response", RETRY),
    (Answer(body=""), "bad_response", RETRY),
    (Answer(body=[1]), "bad_response", RETRY),
    (Answer(body={"choices": []}), "bad_response", RETRY),
    (Answer(body={"choices": [None]}), "bad_response", RETRY),
    (Answer(body="[" * 100_000), "bad_response", RETRY),
    (Answer(body={"error": {"code": 429, "message": "Slow down."}}), "rate_limited", RETRY),
]


@both_protocols
@pytest.mark.parametrize(("answer", "kind", "action"), FAULTS, ids=[kind for _, kind, _ in FAULTS])
def test_a_fault_is_classified_after_one_request(name, answer, kind, action):
    with FakeService(answer) as service:
        error = fault(name, service)
    assert (error.kind, (error.retryable, error.fatal)) == (kind, action)
    assert len(service.calls) == 1
    assert len(str(error)) < 700


@both_protocols
def test_an_unknown_model_is_named_and_may_be_retired(name):
    with FakeService(Answer(status=404)) as service:
        error = fault(name, service, model="claude-sonnet-4-20250514")
    assert "'claude-sonnet-4-20250514'" in error.cause
    assert "retired" in error.cause


@both_protocols
@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "7", "retry-after-ms": "1500"}, 1.5),
        ({"retry-after": "-3"}, 0),
        ({"retry-after": "soon"}, None),
        ({"retry-after": "inf"}, None),
        ({}, None),
    ],
)
def test_retry_after_is_read(name, headers, seconds):
    with FakeService(Answer(status=429, headers=headers)) as service:
        assert fault(name, service).retry_after == seconds


def test_retry_after_may_be_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    with FakeService(Answer(status=429, headers={"retry-after": date})) as service:
        assert fault("openai", service).retry_after == pytest.approx(3600, abs=120)


@both_protocols
@pytest.mark.parametrize("answer", [Answer(hang=True), Answer(trickle=True)], ids=["hang", "trickle"])
def test_the_time_out_bounds_the_whole_call(name, answer):
    with FakeService(answer) as service:
        error = fault(name, service, timeout=0.15)
    assert (error.kind, error.retryable) == ("timeout", True)


@both_protocols
def test_a_server_that_is_down_is_named(name):
    with FakeService("") as service, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}"
        error = fault(name, service, address=address)
    assert (error.kind, error.retryable) == ("connection", True)
    assert address in error.cause


@both_protocols
def test_a_redirect_does_not_take_the_text_elsewhere(name):
    with FakeService("Fine.") as other:
        moved = Answer(status=307, headers={"location": f"{other.url}/v1/messages"})
        with FakeService(moved) as service:
            error = fault(name, service)
    assert (error.kind, error.fatal) == ("bad_address", True)
    assert other.url in error.cause
    assert other.calls == []


@both_protocols
@pytest.mark.parametrize(
    "answer",
    [
        Answer(f"Incorrect key: {DUMMY_KEY}", status=401),
        Answer(f"{'x' * 375} {DUMMY_KEY}", status=500),
        Answer(body=f"<pre>Authorization: Bearer {DUMMY_KEY}</pre>"),
        Answer(body={"echo": DUMMY_KEY}),
    ],
)
def test_an_echoed_key_is_hidden_even_in_a_traceback(name, answer):
    with FakeService(answer) as service:
        error = fault(name, service)
    assert "[hidden]" in error.cause
    assert DUMMY_KEY[:10] not in "".join(traceback.format_exception(error))


@both_protocols
def test_a_key_is_hidden_in_a_reply_but_a_word_used_as_one_is_not(name, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "anything")
    with FakeService(f"Say anything but {DUMMY_KEY}") as service:
        assert ask(name, service).text == "Say anything but [hidden]"


@both_protocols
def test_credentials_in_the_address_are_sent_and_never_shown(name):
    login = b64encode(b"me:pass@word").decode()
    with FakeService(Answer(f"No: {login}, pass@word, query-secret", status=401)) as service:
        base = service.url if name == "claude" else service.openai_url
        error = fault(name, service, address=base.replace("//", "//me:pass%40word@") + "?key=query-secret")
    assert service.calls[0].headers["authorization"] == f"Basic {login}"
    assert error.cause.startswith(f"The service at {base} ")
    assert error.cause.endswith("No: [hidden], [hidden], [hidden]).")
