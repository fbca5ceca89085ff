"""Requests and replies, through the real SDKs."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from typing import get_args

import pytest

from jurat.models.protocol import Usage
from jurat.models.providers.claude import Claude
from jurat.models.providers.openai import OpenAI
from tests.support.providers import REQUEST, ask, both_protocols, fault, run_with
from tests.support.service import DUMMY_KEY, Answer, FakeService

SCHEMA = {"type": "object", "properties": {}, "required": [], "additionalProperties": False}


@both_protocols
def test_the_prompt_arrives_as_written_and_the_reply_comes_back_whole(name):
    prompt = 'سكر 血糖 {braces} "quotes" \u2028 \x00 🙂'
    with FakeService(Answer(" 好 <a>\n", input_tokens=900, output_tokens=7, cached_tokens=600)) as service:
        reply = ask(name, service, prompt=prompt)
    [call] = service.calls
    assert (call.model, call.system, call.prompt) == (REQUEST.model, REQUEST.system, prompt)
    assert DUMMY_KEY in " ".join(call.headers.values())
    assert "temperature" not in call.body
    assert (reply.text, reply.ending, reply.model) == (" 好 <a>\n", "complete", REQUEST.model)
    assert reply.usage == Usage(input_tokens=900, output_tokens=7, cache_read_tokens=600)


def test_claude_is_sent_a_cacheable_system_prompt_a_schema_and_a_temperature():
    with FakeService("{}") as service:
        ask("claude", service, schema=SCHEMA, temperature=0)
    body = service.calls[0].body
    assert body["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert body["output_config"] == {"format": {"type": "json_schema", "schema": SCHEMA}}
    assert body["temperature"] == 0


def test_openai_is_sent_a_strict_schema_and_a_temperature():
    with FakeService("{}") as service:
        ask("openai", service, schema=SCHEMA, temperature=0)
    body = service.calls[0].body
    assert body["response_format"]["json_schema"] == {"name": "judgment", "strict": True, "schema": SCHEMA}
    assert body["temperature"] == 0


@pytest.mark.parametrize(
    ("address", "model", "field"),
    [
        (None, "any", "max_completion_tokens"),
        ("https://team.openai.azure.com/openai/v1", "judge", "max_completion_tokens"),
        ("http://localhost:4000/v1", "openai/gpt-5.4-mini", "max_completion_tokens"),
        ("http://localhost:11434/v1", "gpt-oss:20b", "max_tokens"),
    ],
)
def test_the_token_limit_goes_under_the_name_that_the_server_knows(address, model, field):
    body = OpenAI(address, 1).body_for(replace(REQUEST, model=model, max_tokens=77))
    assert {name: value for name, value in body.items() if name.startswith("max_")} == {field: 77}


def test_the_default_models_are_ones_that_the_sdks_list():
    from anthropic.types import Model
    from openai.types import ChatModel

    assert OpenAI.default_model in get_args(ChatModel)
    assert repr(Claude.default_model) in repr(Model)


@both_protocols
@pytest.mark.parametrize(
    ("stop_reason", "ending"),
    [
        ("max_tokens", "cut_off"),
        ("model_context_window_exceeded", "cut_off"),
        ("refusal", "refused"),
        ("schema_enforcement_failed", "malformed"),
        ("a_reason_from_next_year", "malformed"),
        (None, "complete"),
    ],
)
def test_only_a_natural_stop_is_complete(name, stop_reason, ending):
    with FakeService(Answer("Some text", stop_reason=stop_reason)) as service:
        reply = ask(name, service)
    assert (reply.text, reply.ending) == ("Some text", ending)


def test_openais_refusal_field_is_a_refusal():
    body = {"choices": [{"message": {"content": None, "refusal": "I cannot."}, "finish_reason": "stop"}]}
    with FakeService(Answer(body=body)) as service:
        reply = ask("openai", service)
    assert (reply.text, reply.ending) == ("I cannot.", "refused")


@both_protocols
def test_thinking_is_not_part_of_the_reply(name):
    with FakeService(Answer("Final.", thinking="A draft.")) as service:
        assert ask(name, service).text == "Final."


@both_protocols
def test_null_content_is_an_empty_reply(name):
    with FakeService(Answer(null_content=True)) as service:
        assert ask(name, service).text == ""


@both_protocols
@pytest.mark.parametrize("usage", [{"no_usage": True}, {"output_tokens": "many"}, {"output_tokens": -1}])
def test_missing_usage_is_unknown_and_not_zero(name, usage):
    counts = dict.fromkeys(("input_tokens", "prompt_tokens"), 5)
    counts |= dict.fromkeys(("output_tokens", "completion_tokens"), usage.get("output_tokens"))
    body = {"content": "Fine.", "choices": [{"message": {"content": "Fine."}}], "usage": counts}
    with FakeService(Answer("Fine.", no_usage=True) if "no_usage" in usage else Answer(body=body)) as service:
        reply = ask(name, service)
    assert (reply.text, reply.usage) == ("Fine.", None)


@both_protocols
def test_half_a_character_in_a_reply_can_still_be_written(name):
    with FakeService("Cut \ud83d") as service:
        assert ask(name, service).text.encode() == b"Cut ?"


@both_protocols
@pytest.mark.parametrize("tokens", [1026, 1538, 2048, 2050, 2502, 4096])
def test_a_prompt_that_the_server_cut_in_silence_is_reported(name, tokens):
    with FakeService(Answer("Fine.", input_tokens=tokens)) as service:
        error = fault(name, service, prompt="word " * 10_000)
    assert (error.kind, error.retryable, error.fatal) == ("prompt_too_long", False, False)
    assert f"{tokens:,} tokens" in error.cause


@pytest.mark.parametrize(
    ("prompt", "tokens"),
    [
        pytest.param("word " * 10_000, 100, id="a made-up count"),
        pytest.param("word " * 10_000, 512, id="below any context"),
        pytest.param("word " * 10_000, 9000, id="not a context size"),
        pytest.param("слово " * 2000, 2048, id="few tokens for its bytes"),
        pytest.param(("word " + "=" * 60) * 1000, 2048, id="rules"),
        pytest.param("word " * 2000, 2048, id="it just fits"),
        pytest.param("word " * 2000 + " " * 50_000, 2048, id="padding"),
    ],
)
def test_other_token_counts_are_not_taken_for_a_cut(prompt, tokens):
    with FakeService(Answer("Fine.", input_tokens=tokens)) as service:
        assert ask("openai", service, prompt=prompt).text == "Fine."


def test_a_cut_prompt_in_chinese_is_reported():
    with FakeService(Answer("Fine.", input_tokens=2050)) as service:
        assert fault("openai", service, prompt="血糖正在下降" * 1000).kind == "prompt_too_long"


@both_protocols
def test_no_connection_pool_holds_calls_back(name):
    async def flood(provider):
        calls = [asyncio.create_task(provider.complete(REQUEST)) for _ in range(150)]
        while service.peak_concurrency < len(calls) and not any(call.done() for call in calls):
            await asyncio.sleep(0.02)
        for call in calls:
            call.cancel()
        await asyncio.wait(calls)

    with FakeService(Answer(hang=True)) as service:
        run_with(name, service, flood)
    assert service.peak_concurrency == 150


def test_a_local_server_needs_no_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "")
    with FakeService("Fine.") as service:
        assert ask("openai", service).text == "Fine."


def test_claude_takes_a_gateways_token(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", " dummy-token\n")
    with FakeService("Fine.") as service:
        ask("claude", service)
    assert service.calls[0].headers["authorization"] == "Bearer dummy-token"


@pytest.mark.parametrize(("provider", "variable"), [(Claude, "ANTHROPIC_API_KEY"), (OpenAI, "OPENAI_API_KEY")])
def test_a_missing_or_damaged_key_is_named_and_not_shown(provider, variable, monkeypatch):
    assert f"{variable} is not set" in provider(None, 1).unusable_because()
    monkeypatch.setenv(variable, f"“{DUMMY_KEY}”")
    reason = provider(None, 1).unusable_because()
    assert variable in reason
    assert DUMMY_KEY not in reason


@pytest.mark.parametrize("address", ["localhost:8080/v1", "ftp://host", "http://", "http://host:port", "http://[::1"])
def test_an_address_that_is_no_url_is_refused(address):
    assert "is not a URL" in OpenAI(address, 1).unusable_because()


def test_no_sdk_is_imported_before_the_first_call():
    program = """
import sys
from jurat.plugins import load_plugin
for name in ("claude", "openai", "claude-agent"):
    load_plugin("provider", name)(None, 1).unusable_because()
print(*{"anthropic", "openai", "claude_agent_sdk", "aiohttp", "httpx2"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


@pytest.mark.parametrize(
    ("address", "model", "bounded"),
    [
        ("http://localhost:11434/v1", "llama3:8b", True),
        ("http://192.168.1.9:8080/v1", "llama3:8b", True),
        ("http://localhost:4000/v1", "gpt-5.4-mini", False),
        ("https://models.example.com/v1", "llama3:8b", False),
    ],
)
def test_only_a_local_models_texts_and_lists_are_bounded(address, model, bounded):
    schema = {"type": "object", "properties": {"notes": {"type": "array", "items": {"type": "string"}}}}
    body = OpenAI(address, 1).body_for(replace(REQUEST, model=model, schema=schema))
    notes = body["response_format"]["json_schema"]["schema"]["properties"]["notes"]
    assert ("maxItems" in notes, "maxLength" in notes["items"]) == (bounded, bounded)


@both_protocols
def test_text_for_this_machine_goes_through_no_proxy(name, monkeypatch):
    for variable in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    with FakeService("From the proxy.") as proxy, FakeService("From the server.") as service:
        monkeypatch.setenv("http_proxy", proxy.url)
        assert ask(name, service).text == "From the server."
    assert proxy.calls == []
