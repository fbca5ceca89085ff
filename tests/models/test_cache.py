import os
import sqlite3
import stat
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from jurat.models.cache import Cache, cache_path
from jurat.models.client import ModelClient
from jurat.models.protocol import Reply, Usage
from jurat.settings import Options
from tests.support.cohort import GOOD, batch_of, lines_in, outcomes_in, write_items
from tests.support.providers import REQUEST
from tests.support.samples import write_persona
from tests.support.service import Answer, FakeService

REPLY = Reply("A patient's words, é", usage=Usage(10, 5), cost_usd=0.1)


@pytest.fixture
def service(monkeypatch):
    with FakeService(GOOD) as service:
        service.use(monkeypatch)
        yield service


def fill(count=1):
    with closing(Cache()) as cache:
        for number in range(count):
            cache.put(f"key{number}", "openai:a", REPLY)


def execute(statement):
    with closing(sqlite3.connect(cache_path(), isolation_level=None)) as database:
        database.execute(statement)


def test_the_key_changes_with_everything_that_shapes_a_reply():
    def key(provider="openai", address=None, **changes):
        options = Options(base_url=address, cache=False)
        return ModelClient(options).cache_key(provider, replace(REQUEST, **changes))

    changes = {"provider": "claude", "address": "http://127.0.0.1:1", "model": "b", "system": "b", "prompt": "b"}
    changes |= {"max_tokens": 9, "temperature": 0.0, "schema": {"type": "object"}, "sample": 1}
    assert len({key(), key(), *(key(**{name: value}) for name, value in changes.items())}) == len(changes) + 1


@pytest.mark.parametrize("failure", ["No judgment.", Answer(GOOD, stop_reason="max_tokens"), Answer(status=500)])
def test_a_failure_is_never_cached(jurat, service, failure):
    service.respond = [failure, GOOD]
    command = batch_of(write_items(1), "--retries", 0)
    assert [jurat(*command).code for _ in range(3)] == [3, 0, 0]
    assert len(service.calls) == 2


def test_every_file_is_private_whatever_the_umask():
    previous = os.umask(0)
    try:
        with closing(Cache()) as cache:
            cache.put("key", "model", REPLY)
            modes = [
                stat.S_IMODE(path.stat().st_mode) for path in (cache_path().parent, *cache_path().parent.iterdir())
            ]
    finally:
        os.umask(previous)
    assert modes == [0o700, 0o600, 0o600, 0o600]


def test_a_file_that_others_could_read_is_made_private():
    fill()
    cache_path().chmod(0o644)
    fill()
    assert stat.S_IMODE(cache_path().stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database" * 100,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
        lambda whole: whole.replace(b"CREATE TABLE replies", b"CREATE \xff\xfeBLE replies"),
    ],
)
def test_a_corrupt_cache_is_set_aside_with_a_warning(jurat, service, damage):
    fill(100)
    cache_path().write_bytes(damage(cache_path().read_bytes()))
    ran = jurat(*batch_of(write_items(3)))
    assert (ran.code, ran.err.count("The cache was corrupt")) == (0, 1)
    assert list(cache_path().parent.glob("*.corrupt-*"))
    assert jurat(*batch_of("items.jsonl", "--json")).json["calls"] == 0


def test_a_run_that_meets_old_damage_leaves_the_new_file_alone():
    fill()
    with closing(Cache()) as first, closing(Cache()) as second:
        assert first.get("key0") == second.get("key0") == REPLY
        execute("DROP TABLE replies")
        first.put("new", "model", REPLY)
        assert second.get("new") == REPLY


@pytest.mark.parametrize("row", ["'{'", "'[1]'", '\'{"text": 1, "usage": null}\'', "CAST(x'fffe' AS TEXT)"])
def test_a_damaged_row_is_a_miss(row):
    fill()
    execute(f"UPDATE replies SET reply = {row}")
    with closing(Cache()) as cache:
        assert cache.get("key0") is None


def test_a_cache_from_a_newer_jurat_is_left_alone(jurat, service):
    fill()
    execute("PRAGMA user_version = 999")
    ran = jurat(*batch_of(write_items(1)))
    assert ran.code == 2 and "newer jurat" in ran.err


def test_a_cache_that_cannot_be_made_is_found_before_any_call(jurat, service, monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("JURAT_HOME", "file/home")
    ran = jurat(*batch_of(write_items(3)))
    assert (ran.code, service.calls) == (2, []) and "--no-cache" in ran.err
    assert jurat(*batch_of("items.jsonl", "--no-cache")).code == 0


def test_the_command_shows_and_clears_it(jurat):
    assert jurat("cache", "--json").json["replies"] == 0 and not cache_path().parent.exists()
    fill(3)
    Path(f"{cache_path()}.corrupt-1").write_text(REPLY.text)
    assert jurat("cache", "show", "--json").json["replies_by_model"] == {"openai:a": 3}
    assert str(cache_path()) in jurat("cache").out
    assert jurat("cache", "clear", "--json").json["cleared"] == 3
    assert not any(b"patient" in path.read_bytes() for path in cache_path().parent.iterdir())


def test_a_finished_row_is_reused_until_anything_that_decides_it_changes(jurat, service):
    command = batch_of(write_items(3), "--json")
    jurat(*command)
    first = lines_in()
    execute("DELETE FROM replies")
    Path("items.jsonl").write_text(Path("items.jsonl").read_text().replace('"i0"', '"renamed"'))
    assert jurat(*command).json["reused"] == 3
    assert [(it["item"], it["judgment"]) for it in lines_in()] == [
        (name, it["judgment"]) for name, it in zip(("renamed", "i1", "i2"), first, strict=True)
    ]
    assert jurat(*command, "--force").json["calls"] == 3
    write_persona(Path("bare"), thresholds={"warn_below": 5})
    assert (jurat(*command).json["calls"], outcomes_in()) == (0, ["warn"] * 3)
    jurat("cache", "clear")
    assert jurat(*command).json["calls"] == 3
