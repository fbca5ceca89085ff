from pathlib import Path

import pytest

from jurat import InputError, Options, load_persona
from jurat.core.members import choose_members
from jurat.models.client import address_of


def test_a_flag_then_the_environment_then_the_file_then_the_default(monkeypatch):
    Path("jurat.toml").write_text('Retries = "1"\ntimeout = 1\nsamples = 2\ncache = "false"\n', encoding="utf-8-sig")
    monkeypatch.setenv("JURAT_RETRIES", "2")
    monkeypatch.setenv("JURAT_TIMEOUT", "2")
    options = Options.load(retries=0, timeout=None)
    assert (options.retries, options.timeout, options.samples, options.cache, options.concurrency) == (
        0,
        2,
        2,
        False,
        8,
    )


def test_the_address_follows_the_same_order(monkeypatch):
    Path("jurat.toml").write_text('base_url = "file"')
    assert address_of("openai", Options.load()) == "file"
    monkeypatch.setenv("OPENAI_BASE_URL", "environment")
    assert address_of("openai", Options.load()) == "environment"
    assert address_of("openai", Options.load(base_url="flag")) == "flag"
    assert address_of("claude", Options.load(provider="openai", base_url="flag")) is None


@pytest.mark.parametrize(
    ("provider", "members"), [("rules", []), ("mock", ["mock"]), ("claude", ["claude:big"]), (None, ["claude:big"])]
)
def test_naming_another_provider_drops_the_files_model(provider, members):
    Path("jurat.toml").write_text('model = "claude:big"')
    assert [it.name for it in choose_members(Options.load(provider=provider), load_persona("skill-edit"))] == members


def test_the_personas_model_is_for_claude_only():
    persona = load_persona("safety-review")
    claude, openai = (choose_members(Options(provider=name), persona)[0].model for name in ("claude", "openai"))
    assert claude == persona.model != openai


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("concurency = 4", "Did you mean 'concurrency'"),
        ("concurrency = 0", "concurrency must be from 1"),
        ("retries = 1.5", "whole number"),
        ("timeout = nan", "not a number"),
        ("retries = 1\nretries = 2", "repeated.*line 2"),
        ('provider = "gpt"', "provider cannot be 'gpt'"),
    ],
)
def test_a_wrong_setting_is_named(text, message):
    Path("other.toml").write_text(text)
    with pytest.raises(InputError, match=rf"other\.toml.*{message}"):
        Options.load("other.toml")


def test_options_given_as_text_are_read():
    options = Options(samples="2", cache="false", structured=" Yes", timeout="1,5", retries=None, model="mock")
    assert options == Options(samples=2, cache=False, structured=True, timeout=1.5, model="mock")
    assert (type(options.samples), options.cache, options.retries, options.model) == (int, False, 5, "mock")


@pytest.mark.parametrize(
    "wrong",
    [
        {"samples": 0},
        {"samples": "two"},
        {"samples": True},
        {"cache": "maybe"},
        {"model": [{"name": "a"}]},
        {"max_cost": float("nan")},
        {"input_price": 1},
        {"provider": "gpt"},
    ],
)
def test_options_made_in_code_are_checked_too(wrong):
    with pytest.raises(InputError):
        Options(**wrong)
