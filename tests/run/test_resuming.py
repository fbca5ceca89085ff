"""Real processes that are killed, interrupted, short of disk, or sharing a cache."""

import json
import os
import random
import signal
from pathlib import Path

from tests.support.cohort import (
    GOOD,
    batch_of,
    drafts,
    finish,
    lines_in,
    outcomes_in,
    start,
    wait_until,
    write_items,
    write_reports,
)
from tests.support.forked import Forked
from tests.support.samples import write_persona
from tests.support.service import Answer, FakeService

AT_ONCE = 4


def test_killed_at_random_while_a_tenth_of_the_calls_fail(jurat, monkeypatch):
    chance, moments, answered = random.Random(1), random.Random(2), []

    def respond(call):
        if chance.random() < 0.1:
            return chance.choice([Answer(status=500), Answer(status=429), Answer(drop=True), "No judgment here."])
        answered.append(call)
        return Answer(GOOD, delay=chance.uniform(0, 0.03))

    cohort, kills = write_reports(60), 4
    command = batch_of(cohort, "--persona", write_persona(Path("other"), rubric="other"), "--concurrency", AT_ONCE)
    Path("other/system.md").write_text("Another rubric.")
    with FakeService(respond) as service:
        service.use(monkeypatch)
        for _ in range(kills):
            process, moment = Forked(command), len(service.calls) + moments.randint(5, 25)
            wait_until(lambda moment=moment: len(service.calls) >= moment, process)
            process.kill()
            assert finish(process)[0] == -signal.SIGKILL
            assert not Path("results.jsonl").exists()
            assert all(json.loads(path.read_text()) for path in cohort.rglob("judge_*/*.json"))
        assert drafts()
        assert jurat(*command).code == 0
    assert [(it["item"], it["persona"]) for it in lines_in()] == [
        (str(n), p) for n in range(60) for p in ("bare", "other")
    ]
    assert len(list(cohort.glob("*/judge_*/judgment.json"))) == 120 and not drafts()
    assert len(answered) <= 120 + kills * AT_ONCE


def test_a_draft_beside_an_unchanged_result_is_removed(jurat):
    cohort, ended = write_reports(1), start(["--version"])
    finish(ended)
    jurat("batch", cohort)
    (cohort / f"0/judge_patient-comprehension/.meta.json.{ended.pid}-0123abcd.tmp").touch()
    jurat("batch", cohort)
    assert not drafts()


def test_ctrl_c_keeps_the_old_results_and_the_same_command_continues(jurat, monkeypatch):
    Path("results.jsonl").write_text("earlier")
    command = batch_of(write_items(30), "--concurrency", AT_ONCE, "--junit", "junit.xml")
    with FakeService([GOOD] * 10 + [Answer(hang=True)] * AT_ONCE + [GOOD]) as service:
        service.use(monkeypatch)
        process = start(command)
        wait_until(lambda: len(service.calls) == 10 + AT_ONCE, process)
        process.send_signal(signal.SIGINT)
        code, errors = finish(process)
        assert (code, errors.strip()) == (130, "Interrupted. Run the same command to continue.")
        assert Path("results.jsonl").read_text() == "earlier" and not drafts()
        assert (jurat(*command).code, len(service.calls)) == (0, 30 + AT_ONCE)


def test_a_disk_too_full_for_the_cache_stops_the_run_which_then_continues(jurat, monkeypatch):
    command = batch_of(write_items(100), "--concurrency", AT_ONCE)
    with FakeService(GOOD) as service:
        service.use(monkeypatch)
        code, errors = finish(Forked(command, largest_file=200_000))
        assert code == 2 and "Cannot use the cache" in errors and "Traceback" not in errors
        assert 0 < len(service.calls) < 100 and not Path("results.jsonl").exists() and not drafts()
        assert jurat(*command).code == 0
    assert len(service.calls) <= 100 + 2 * AT_ONCE


def test_a_disk_too_full_for_the_results_keeps_the_old_ones():
    Path("results.jsonl").write_text("earlier")
    command = batch_of(write_items(100), "--csv", "rows.csv", provider="mock")
    code, errors = finish(Forked(command, largest_file=20_000))
    assert code == 2 and errors.startswith("Cannot write results.jsonl")
    assert sorted(os.listdir()) == ["bare", "items.jsonl", "results.jsonl"]
    assert Path("results.jsonl").read_text() == "earlier"


def test_two_runs_share_a_new_cache(jurat, monkeypatch):
    command = batch_of(write_items(100))
    with FakeService(Answer(GOOD, delay=0.02)) as service:
        service.use(monkeypatch)
        processes = [Forked([*command, "--quiet", "--output", name]) for name in ("a.jsonl", "b.jsonl")]
        assert [finish(process) for process in processes] == [(0, "")] * 2
        assert outcomes_in("a.jsonl") == outcomes_in("b.jsonl") == ["pass"] * 100
        assert jurat(*command, "--json").json["calls"] == 0
