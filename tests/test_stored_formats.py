"""What each release stored must open whole. Add a folder to tests/stored for each new version, and change none."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from jurat import Options, agree, calibrate, judge, trends, write_review_page
from jurat.core.calibration import load_calibration
from jurat.domains.skill_edits.ranking.stored import read_scored
from jurat.files.writing import digest
from jurat.measure.calibration.misses import Miss
from jurat.measure.calibration.report import Route
from jurat.measure.labels.judged_item import key_of
from jurat.measure.labels.view_log import open_view_log
from jurat.models.cache import cache_path
from jurat.run.stored import read_results
from jurat.run.summary import Summary
from tests.support.command import ROOT
from tests.support.samples import edit_json, read_json


@pytest.fixture(params=sorted(path.name for path in (ROOT / "tests/stored").glob("[0-9]*")))
def stored(request, tmp_path):
    return shutil.copytree(ROOT / "tests/stored" / request.param, tmp_path / "stored")


def holds(now, then):
    """Whether every stored value is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_results_and_judge_folders(stored):
    lines = [json.loads(line) for line in (stored / "results.jsonl").read_text(encoding="utf-8").splitlines()]
    assert holds([result.to_json() for result in read_results(stored / "results.jsonl")], lines)
    files = sorted([*stored.glob("report/judge_*/judgment.json"), *stored.glob("report/judge_*/error.json")])
    assert holds([result.outcome.to_json() for result in read_results(stored / "report")], list(map(read_json, files)))
    assert {path.name for path in files} == {"judgment.json", "error.json"}


def test_a_ranking_and_a_calibration(stored):
    assert holds(read_scored(stored / "scored.json"), read_json(stored / "scored.json"))
    assert holds(load_calibration(stored / "calibration.json").to_json(), read_json(stored / "calibration.json"))


def test_a_calibration_keeps_the_fingerprint_that_its_results_record(stored):
    assert load_calibration(stored / "calibration.json").fingerprint == digest(read_json(stored / "calibration.json"))


def test_a_batch_summary(stored):
    written = read_json(stored / "summary.json")
    assert holds(Summary.model_validate(written).to_json(), written)


def test_a_review_ledger(stored):
    with closing(sqlite3.connect(stored / ".labels.csv.ledger")) as database:
        database.executescript((stored / "ledger.sql").read_text(encoding="utf-8"))
    with open_view_log(stored / "labels.csv", writing=True) as ledger:
        assert [opening[:2] for opening in ledger.openings()] == [("rater_1", key_of("names-a-dose"))]
        assert ledger.drawn("rater-2") == key_of("names-a-dose")


def test_the_commands_that_read_them(stored):
    assert agree(stored / "results.jsonl").dimensions["verdict"].items == 1
    assert len(trends(stored / "scored.json").rounds) == 1
    assert "verdict" in calibrate(stored / "results.jsonl", labels=stored / "labels.csv").dimensions
    write_review_page(stored / "results.jsonl", stored / "page.html", labels=stored / "labels.csv")
    assert "names-a-dose" in (stored / "page.html").read_text(encoding="utf-8")


def test_a_cached_reply_is_still_found(stored):
    cache_path().parent.mkdir(parents=True)
    with closing(sqlite3.connect(cache_path())) as database:
        database.executescript((stored / "cache.sql").read_text(encoding="utf-8"))
    # There is no key, so only the cache can answer.
    judgment = judge({"text": "Stir well."}, stored / "persona", options=Options(model="claude:stored"))
    assert judgment.overall_score == 3.5


def test_a_newer_version_is_refused(stored, jurat):
    edit_json(stored / "scored.json", lambda it: it.update(schema_version="9.0"))
    edit_json(stored / "report/judge_patient-comprehension/judgment.json", lambda it: it.update(format_version=99))
    for source in ("scored.json", "report"):
        ran = jurat("agree", stored / source)
        assert (ran.code, "Upgrade jurat" in ran.err) == (2, True)


def test_a_plan_with_its_routes_and_misses():
    folder = ROOT / "tests/stored/spending"
    calibration = load_calibration(folder / "calibration.json")
    assert holds(calibration.to_json(), read_json(folder / "calibration.json"))
    routes, misses = (
        [json.loads(line) for line in (folder / name).read_text(encoding="utf-8").splitlines()]
        for name in ("routes.jsonl", "misses.jsonl")
    )
    assert holds([Route(**line).to_json() for line in routes], routes)
    assert holds([Miss(**line).to_json() for line in misses], misses)
    votes = {"verdict": dict.fromkeys(calibration.raters, "pass")}
    assert (calibration.plan.follow(votes)[0], calibration.settles(votes)) == (["careful"], True)
