import os
import sys
from pathlib import Path

from tests.support.service import DUMMY_KEY, FakeService


def providers(ran):
    assert ran.code == 0
    return {provider["name"]: provider for provider in ran.json["providers"]}


def test_it_says_what_each_provider_lacks(jurat, monkeypatch):
    monkeypatch.setitem(sys.modules, "claude_agent_sdk", None)
    ran = jurat("doctor", "--json")
    found = providers(ran)
    assert {name for name in found if found[name]["usable"]} == {"rules", "mock"}
    assert "ANTHROPIC_API_KEY" in found["claude"]["reason"]
    assert "OPENAI_API_KEY" in found["openai"]["reason"]
    assert ".[agent]" in found["claude-agent"]["reason"]
    assert ran.json["settings_file"] is None
    assert Path(ran.json["cache"]).parent == Path(os.environ["JURAT_HOME"])
    assert ".[agent]" in jurat("doctor").out


def test_it_shows_no_key_and_calls_nothing(jurat, monkeypatch):
    with FakeService("") as service:
        service.use(monkeypatch)
        monkeypatch.setenv("OPENAI_BASE_URL", service.openai_url.replace("//", "//me:secret@") + "?key=secret")
        as_text, as_json = jurat("doctor"), jurat("doctor", "--json")
    assert providers(as_json)["claude"]["usable"]
    assert providers(as_json)["openai"]["address"] == service.openai_url
    assert service.openai_url in as_text.out
    everything = as_text.out + as_text.err + as_json.out + as_json.err
    assert DUMMY_KEY[-8:] not in everything
    assert "secret" not in everything
    assert service.calls == []


def test_the_settings_address_goes_with_the_settings_provider(jurat):
    Path("jurat.toml").write_text('provider = "openai"\nbase_url = "http://localhost:8080/v1"\n')
    ran = jurat("doctor", "--json")
    assert (ran.json["settings_file"], ran.json["provider_set"]) == (str(Path("jurat.toml").absolute()), "openai")
    assert providers(ran)["openai"]["usable"]
    assert providers(ran)["claude"]["address"] is None


def test_a_broken_settings_file_is_named(jurat):
    Path("jurat.toml").write_text("provider = ")
    ran = jurat("doctor")
    assert ran.code == 2
    assert "jurat.toml" in ran.err
