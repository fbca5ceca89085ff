"""Service faults from end to end: `jurat judge` and `jurat score`, through the real SDKs."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from jurat.models import retry
from tests.support.command import JURAT, ROOT
from tests.support.plain_report import PLAIN_PERSONA, make_report_and_persona
from tests.support.providers import both_protocols
from tests.support.service import DUMMY_KEY, Answer, FakeService, judgment_xml

PASSING = judgment_xml({"accuracy": 5, "tone": 5})
FAILING = judgment_xml({"accuracy": 1, "tone": 2})
ECHO = f"Your key was {DUMMY_KEY}"
# With --retries 1: the answer, the failure's kind, and how many requests it takes.
FAULTS = {
    "401": (Answer(ECHO, status=401), "auth", 1),
    "404": (Answer(ECHO, status=404), "unknown_model", 1),
    "no credit": (Answer(ECHO, status=429, error_type="insufficient_quota"), "no_credit", 1),
    "too long": (Answer("prompt is too long", status=400), "prompt_too_long", 1),
    "429": (Answer(ECHO, status=429, headers={"retry-after": "0"}), "rate_limited", 2),
    "500": (Answer(ECHO, status=500), "server_error", 2),
    "529": (Answer(ECHO, status=529), "overloaded", 2),
    "hang": (Answer(hang=True), "timeout", 2),
    "drop": (Answer(drop=True), "connection", 2),
    "refusal": (Answer(PASSING, stop_reason="refusal"), "refused", 2),
    "token limit": (Answer(PASSING, stop_reason="max_tokens"), "cut_off", 2),
    "null content": (Answer(null_content=True), "unreadable_reply", 2),
    "only thinking": (Answer(ECHO, thinking=PASSING), "unreadable_reply", 2),
}
each_fault = pytest.mark.parametrize(("answer", "kind", "requests"), FAULTS.values(), ids=FAULTS)


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(retry, "_FIRST_WAIT", 0.001)
    with FakeService(PASSING) as service:
        service.use(monkeypatch)
        yield service


@pytest.fixture
def judge_arguments():
    report, persona = make_report_and_persona(Path.cwd())
    return ["judge", "--report-dir", report, "--persona", persona]


def result(name):
    return json.loads(Path("report/judge_plain", name).read_bytes())


def limits_for(answer):
    return ("--retries", 1, "--timeout", 0.3 if answer.hang else 60)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_no_key(ran):
    files = [path for folder in (Path.cwd(), Path.home()) for path in folder.rglob("*") if path.is_file()]
    assert [path for path in files if DUMMY_KEY.encode() in path.read_bytes()] == []
    assert DUMMY_KEY not in ran.out + ran.err


@pytest.mark.parametrize("name", ["claude", "openai", "claude-agent"])
def test_a_three_file_persona_is_sent_as_written_and_judged(jurat, judge_arguments, service, name):
    if name == "claude-agent":
        pytest.importorskip("claude_agent_sdk")
    service.respond = Answer(FAILING, thinking=PASSING)
    ran = jurat(*judge_arguments, "--provider", name)
    assert ran.code == 0, ran.err
    [call] = service.calls
    assert call.system.index(PLAIN_PERSONA["system.md"].strip()) < call.system.index(PLAIN_PERSONA["schema.md"].strip())
    assert json.loads(Path("report/report.json").read_bytes())["nl"] in call.prompt
    assert result("judgment.json")["overall_verdict"] == "fail"
    assert Path("report/judge_plain/response.xml").read_text().strip() == FAILING
    telemetry = result("meta.json")["telemetry"]
    assert (telemetry["provider"], telemetry["model"]) == (name, call.model)
    assert telemetry["cost_usd_equiv"] > 0
    assert bool(telemetry["session_id"]) == (name == "claude-agent")


@both_protocols
@each_fault
def test_a_fault_replaces_the_old_judgment_with_a_failure(
    jurat, judge_arguments, service, name, answer, kind, requests
):
    assert jurat(*judge_arguments, "--provider", name).code == 0
    service.respond = answer
    service.calls.clear()

    ran = jurat(*judge_arguments, "--provider", name, "--force", *limits_for(answer))

    assert ran.code == 3
    assert result("error.json")["kind"] == kind
    assert result("error.json")["remedy"] in " ".join(ran.err.split())
    assert len(service.calls) == requests
    [old] = Path("report/judge_plain").rglob("judgment.json")
    assert old.parents[1].name == "history"
    assert_no_key(ran)


@both_protocols
@each_fault
def test_a_fault_accepts_no_candidate(jurat, service, name, answer, kind, requests):
    service.respond = answer
    source = ROOT / "examples/candidates.json"
    ran = jurat("score", "--input", source, "--output", "scored.json", "--llm-judge", name, *limits_for(answer))
    scored = json.loads(Path("scored.json").read_bytes())
    candidates = scored["scored_candidates"]
    assert (ran.code, scored["status"]) == (3, "partial")
    assert not any("llm_verdict" in it or it["recommendation"] == "accept_for_execution" for it in candidates)
    assert candidates[0]["recommendation"] == "hold"
    assert "llm_judge_unavailable" in candidates[0]["blockers"]
    assert 0 < len(service.calls) <= requests * len(candidates)
    assert_no_key(ran)


@both_protocols
def test_passing_faults_are_outlasted(jurat, judge_arguments, service, name):
    cut_off = Answer(PASSING, stop_reason="max_tokens")
    service.respond = [Answer(status=529), Answer(drop=True), cut_off, Answer(FAILING, no_usage=True)]
    assert jurat(*judge_arguments, "--provider", name).code == 0
    assert result("judgment.json")["overall_verdict"] == "fail"
    assert result("meta.json")["telemetry"]["cost_usd_equiv"] is None
    first, *_, last = (call.body.get("max_tokens") or call.body["max_completion_tokens"] for call in service.calls)
    assert last > first


@both_protocols
def test_retry_after_is_waited_out(jurat, judge_arguments, service, name):
    arrivals = []

    def respond(call):
        arrivals.append(time.monotonic())
        return PASSING if call.number else Answer(status=429, headers={"retry-after": "0.2"})

    service.respond = respond
    assert jurat(*judge_arguments, "--provider", name).code == 0
    first, second = arrivals
    assert second - first >= 0.2


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=lambda stop: stop.name)
def test_stopping_jurat_leaves_no_claude_cli_behind(judge_arguments, stop):
    pytest.importorskip("claude_agent_sdk")
    with FakeService(Answer(hang=True)) as service:
        environment = {**service.env, **{name: os.environ[name] for name in ("PATH", "HOME", "JURAT_HOME")}}
        command = [*JURAT, *judge_arguments, "--provider", "claude-agent"]
        with psutil.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
            while not service.calls and process.poll() is None:
                time.sleep(0.02)
            children = process.children(recursive=True)
            process.send_signal(stop)
            _, errors = process.communicate(timeout=60)
    # After Ctrl-C jurat itself waits for the CLI. After a kill, the CLI ends with its call.
    give_up = time.monotonic() + (0 if stop == signal.SIGINT else 30)
    while (left := list(filter(is_alive, children))) and time.monotonic() < give_up:
        time.sleep(0.05)
    for child in left:
        child.kill()
    assert children
    assert left == []
    assert "Traceback" not in errors
