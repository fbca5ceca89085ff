"""A real llama-server, which .ci/llama.sh starts. Its model is too weak to judge: this proves the wire, not quality."""

import asyncio
import json
import os

import pytest

from jurat.core.judgment import Judgment
from jurat.models.protocol import Request, ServiceError
from jurat.models.providers import local_servers
from jurat.models.providers.claude import Claude
from jurat.models.providers.openai import OpenAI
from tests.support.plain_report import make_report_and_persona

URL = os.environ.get("JURAT_TEST_LLAMA_URL", "")
# The server answers one call at a time, on one core.
SECONDS = 900

pytestmark = pytest.mark.skipif(not URL, reason="no llama-server: source .ci/llama.sh")
both_protocols = pytest.mark.parametrize(
    ("kind", "address"), [(OpenAI, URL), (Claude, URL.removesuffix("/v1"))], ids=["openai", "claude"]
)


@pytest.fixture
def judge(jurat, tmp_path):
    report, persona = make_report_and_persona(tmp_path)
    server = ("--provider", "openai", "--base-url", URL, "--model", "smollm", "--timeout", SECONDS, "--temperature", 0)
    return lambda *flags: (
        jurat("judge", "--report-dir", report, "--persona", persona, *server, *flags),
        report / "judge_plain",
    )


@pytest.fixture
def complete(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "none")

    async def call(kind, address, prompt):
        provider = kind(address, SECONDS)
        try:
            return await provider.complete(Request("smollm", "Be brief.", prompt, max_tokens=12, temperature=0))
        finally:
            await provider.close()

    return lambda *arguments: asyncio.run(call(*arguments))


def test_structured_yields_a_valid_judgment(judge, monkeypatch):
    # The model fills whatever room it has, at a few tokens a second.
    monkeypatch.setattr(local_servers, "_LONGEST_TEXT", 12)
    monkeypatch.setattr(local_servers, "_LONGEST_LIST", 1)
    ran, results = judge("--structured", "--retries", 0)
    assert ran.code == 0, ran.err
    judgment = Judgment.model_validate_json((results / "judgment.json").read_bytes())
    assert list(judgment.rubric_dimensions) == ["accuracy", "tone"]
    assert json.loads((results / "meta.json").read_bytes())["telemetry"]["usage"]["output_tokens"] > 0


def test_free_text_yields_a_judgment_or_a_clean_failure(judge):
    ran, results = judge("--max-tokens", 12, "--retries", 0)
    written = {path.name for path in results.iterdir()}
    assert (ran.code, written - {"meta.json", "response.xml"}) in [(0, {"judgment.json"}), (3, {"error.json"})]
    assert (results / "response.xml").read_text().strip()
    if ran.code:
        assert json.loads((results / "error.json").read_bytes())["kind"] in ("unreadable_reply", "cut_off")


@both_protocols
def test_the_model_answers_and_its_token_limit_is_noticed(complete, kind, address):
    reply = complete(kind, address, "Name the capital of France, then describe it at length.")
    assert "Paris" in reply.text
    assert (reply.ending, reply.usage.output_tokens) == ("cut_off", 12)


@both_protocols
def test_a_prompt_beyond_the_context_is_reported(complete, kind, address):
    with pytest.raises(ServiceError) as raised:
        complete(kind, address, "word " * 6000)
    assert raised.value.kind == "prompt_too_long"
