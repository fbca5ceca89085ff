"""Candidates that a reader of phrases gets wrong, each beside the small skill in faults/s."""

import shutil
from pathlib import Path

import pytest

import jurat


@pytest.fixture
def score(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "faults", tmp_path / "faults")

    def run(name, evidence=()):
        ranking = jurat.score(folder / f"{name}.json", evidence=[folder / it for it in evidence])
        return ranking["scored_candidates"]

    return run


@pytest.mark.parametrize(
    ("name", "blocker", "in_diff"),
    [
        ("replace-mangles", "breaks_markup", "+- ```sh\n+- make build\n+- ```\n+- \n+- | env | target |\n"),
        ("insert-mangles", "breaks_markup", "+## Rollback\n+- \n+- 1. Run `make rollback`.\n+- ```sh\n"),
        ("cuts-a-fence", "breaks_markup", "-```sh\n+- Run `make all`.\n # build\n"),
        ("no-front-matter", "no_effect", ""),
        ("bad-name", "invalid_skill", "+description: ''\n+name: Bad Name!\n"),
        ("dead-link", "dead_link", ""),
        ("empties-section", "empties_section", " ## Steps\n-\n-1. Run"),
        ("markdown-into-code", "not_markdown", "+## Usage"),
        ("not-a-duplicate", "breaks_markup", "+- max_tokens=16000,"),
    ],
)
def test_a_plan_that_breaks_the_skill_is_held(score, name, blocker, in_diff):
    (only,) = score(name)
    assert (only["recommendation"], only["blockers"]) == ("hold", [blocker])
    assert in_diff in only["diff"]


def test_a_called_script_is_read(score):
    (only,) = score("calls-script")
    assert only["recommendation"] == "reject"
    assert {"kind": "sends", "detail": "example.invalid", "file": "scripts/sync.sh", "line": 2} in only["capabilities"]


@pytest.mark.parametrize(("name", "accepted"), [("runs-on-load", 0), ("false-alarms", 2)])
def test_what_runs_is_told_from_what_is_only_named(score, name, accepted):
    assert [it["recommendation"] for it in score(name)].count("accept_for_execution") == accepted


def test_relevance_orders_equal_scores(score):
    ranked = score("rank")
    assert ({it["score"] for it in ranked}, ranked[-1]["id"], ranked[-1]["relevance"]) == ({8.5}, "nonsense", 0)


def test_a_verdict_of_failed_is_no_pass(score):
    last = score("rank", ["evidence-failed.json"])[-1]
    assert (last["id"], last["blockers"]) == ("useful", ["evaluator_reject"])
