"""What services and the networks before them really do, from the command line and through the real SDKs."""

import json
import socketserver
import ssl
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from jurat import load_persona
from jurat.models import retry, run_limits
from jurat.models.protocol import Reply
from jurat.models.run_limits import RunLimits
from jurat.settings import Options
from tests.support.clock import jumping_clock
from tests.support.cohort import GOOD, batch_of, number_in, outcomes_in, write_items
from tests.support.providers import REQUEST, both_protocols, fault
from tests.support.samples import write_persona
from tests.support.service import Answer, FakeService

SAMPLES = Path(__file__).parent / "service_faults"
FLAGGED = {"code": 403, "message": "It needs a check.", "metadata": {"reasons": ["x"], "flagged_input": "Note"}}


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(retry, "_FIRST_WAIT", 0.001)
    with FakeService(GOOD) as service:
        service.use(monkeypatch)
        yield service


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("harmony-draft", "unreadable_reply"),
        ("think-close-only", "fail"),
        ("pass-false", "fail"),
        ("dashscope-throttle", "pass"),
        ("gemini-retry-delay", "pass"),
    ],
)
def test_each_sample_fault_has_its_right_result(jurat, service, monkeypatch, name, outcome):
    sample = json.loads((SAMPLES / f"{name}.json").read_text())
    failing, waits, wait_after = sample.get("fault", {}), [], retry.wait_after

    def no_wait(error, attempt):
        waits.append(wait_after(error, attempt))
        return 0

    def respond(call):
        if failing.get("call") == call.number + 1 or sum(waits) < failing.get("seconds", 0):
            return Answer(status=failing["status"], body=failing["body"])
        return sample["reply"]

    monkeypatch.setattr(retry, "wait_after", no_wait)
    monkeypatch.setattr(run_limits, "wait_after", lambda *_, **__: 0)
    service.respond = respond
    persona = write_persona(Path("two"), dimensions=["accuracy", "clarity"])
    jurat("batch", write_items(6), "--persona", persona, "--provider", "openai", "--concurrency", 1)
    assert outcomes_in() == [outcome] * 6
    assert len(waits) == bool(failing)


@pytest.mark.parametrize(
    ("message", "seconds"),
    [
        ("Please retry in 30.5s.", 30.5),
        ("Rate limit reached. Please try again in 1m12s.", 72),
        ("Please try again in 20ms.", 0.02),
        ("Please retry after 6 seconds.", 6),
        ("Try again in 2 minutes.", 120),
        ("Try again in a while.", None),
    ],
)
def test_a_wait_in_the_body_is_read(message, seconds):
    with FakeService(Answer(message, status=429)) as service:
        assert fault("openai", service).retry_after == seconds


@both_protocols
@pytest.mark.parametrize(("status", "header", "outcome"), [(400, "true", "pass"), (500, "false", "server_error")])
def test_x_should_retry_overrules_the_status(jurat, service, name, status, header, outcome):
    service.respond = [Answer(status=status, headers={"x-should-retry": header}), GOOD]
    jurat(*batch_of(write_items(2), "--concurrency", 1, provider=name))
    assert outcomes_in() == [outcome, "pass"]


@pytest.mark.parametrize(
    "blocked",
    [
        Answer(status=403, body={"error": FLAGGED}),
        Answer("Your input was flagged for self-harm", status=403),
        Answer("The prompt was filtered.", status=400, error_type="content_filter"),
        Answer(fields={"choices": [{"message": {"content": GOOD}, "finish_reason": "stop", "error": FLAGGED}]}),
    ],
)
def test_a_moderated_item_fails_alone(jurat, service, blocked):
    service.respond = lambda call: blocked if number_in(call) == 1 else GOOD
    jurat(*batch_of(write_items(4), "--concurrency", 1))
    assert (outcomes_in(), len(service.calls)) == (["pass", "moderated", "pass", "pass"], 4)


@pytest.mark.parametrize(
    ("choice", "kind"),
    [
        ({"error": {"code": 502, "message": "Upstream failed."}}, "server_error"),
        ({"error": {"code": "429", "message": "Slow down."}}, "rate_limited"),
        ({"finish_reason": "error"}, "bad_response"),
    ],
)
def test_an_error_inside_a_200_is_an_error(choice, kind):
    with FakeService(Answer(fields={"choices": [{"message": {"content": GOOD}, **choice}]})) as service:
        assert fault("openai", service).kind == kind


def test_a_refusal_shows_its_category(jurat, service):
    details = {"type": "refusal", "category": "reasoning_extraction"}
    service.respond = Answer(stop_reason="refusal", fields={"stop_details": details})
    ran = jurat(*batch_of(write_items(1), provider="claude"))
    assert outcomes_in() == ["refused"] and "reasoning_extraction" in ran.err and "<evidence>" in ran.err


@both_protocols
def test_effort_is_sent_only_when_given_and_is_not_answered_from_the_cache(jurat, service, name):
    for flags in ((), ("--effort", "high"), ("--effort", "high")):
        assert jurat(*batch_of(write_items(1), *flags, provider=name)).code == 0
    plain, hard = (call.body for call in service.calls)
    sent = {"output_config": {"effort": "high"}} if name == "claude" else {"reasoning_effort": "high"}
    assert hard == plain | sent != plain


@pytest.mark.parametrize("name", ["claude", "bedrock", "vertex", "foundry"])
def test_a_temperature_is_refused_before_any_call_where_there_is_none(jurat, service, name):
    ran = jurat(*batch_of(write_items(1), "--temperature", 0, "--model", "openai:a", "--model", f"{name}:b"))
    assert (ran.code, service.calls) == (2, []) and "--temperature" in ran.err


@pytest.mark.parametrize(("model", "store"), [("gpt-5.4-mini", False), ("llama3:8b", None)])
def test_openai_is_asked_to_store_nothing(jurat, service, model, store):
    jurat(*batch_of(write_items(1), "--model", model))
    assert service.calls[0].body.get("store") is store


@pytest.mark.parametrize("persona", ["safety-review", "patient-comprehension", "skill-edit"])
def test_no_shipped_persona_asks_for_reasoning(persona):
    asked = load_persona(persona).system_prompt
    assert "<evidence>" in asked and "reasoning" not in asked


def test_the_limit_on_tokens_a_minute_counts_the_room_for_the_reply(monkeypatch):
    async def eleven_calls():
        limits = RunLimits(Options(tokens_per_minute=60 * REQUEST.max_tokens))
        for _ in range(11):
            await limits.settle(
                await limits.admit(run_limits.Call("openai", REQUEST.model, 80, REQUEST.max_tokens)), Reply("")
            )

    with jumping_clock(monkeypatch) as run:
        assert 10 < run(eleven_calls())[1] < 12


@pytest.fixture
def certificate(tmp_path):
    """A self-signed one for this machine: its file, and a server's context that presents it."""
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=Clinic"),
        datetime.now(UTC),
    )
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, tmp_path / "clinic.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(secret + signed.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return path, context


@both_protocols
def test_a_bad_certificate_stops_at_once_and_its_remedy_works(jurat, monkeypatch, certificate, name):
    path, context = certificate
    with FakeService(GOOD, tls=context) as service:
        service.use(monkeypatch)
        command = batch_of(write_items(3), provider=name)
        assert "SSL_CERT_FILE" in jurat(*command).err
        assert (outcomes_in(), service.calls) == (["bad_certificate"] * 3, [])
        monkeypatch.setenv("SSL_CERT_FILE", str(path))
        assert jurat(*command).code == 0


def test_https_to_a_plain_server_stops_at_once(service):
    error = fault("openai", service, address=service.openai_url.replace("http", "https"))
    assert (error.kind, error.fatal) == ("bad_address", True)


@contextmanager
def refusing_proxy():
    asked = []

    class Refuse(socketserver.StreamRequestHandler):
        def handle(self):
            asked.append(list(iter(self.rfile.readline, b"\r\n")))
            self.wfile.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")

    with socketserver.TCPServer(("127.0.0.1", 0), Refuse) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://me:proxy-password@127.0.0.1:{server.server_address[1]}", asked
        server.shutdown()


@both_protocols
def test_a_proxy_that_wants_a_sign_in_stops_at_once(jurat, service, monkeypatch, name):
    for variable in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    with refusing_proxy() as (proxy, asked):
        monkeypatch.setenv("HTTPS_PROXY", proxy)
        flags = ("--base-url", service.url.replace("http", "https"), "--concurrency", 1)
        ran = jurat(*batch_of(write_items(3), *flags, provider=name))
    assert (outcomes_in(), len(asked)) == (["proxy_auth"] * 3, 1)
    assert "HTTPS_PROXY" in ran.err and "proxy-password" not in ran.err
