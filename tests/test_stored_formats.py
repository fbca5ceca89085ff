"""What each release stored must open whole. Add a folder to tests/stored for each new version, and change none."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter

from jurat import Options, agree, calibrate, judge, load_persona, trends, write_review_page
from jurat.core.calibration.saved import load_calibration
from jurat.domains.skill_edits.ranking.stored import read_scored
from jurat.files.writing import digest
from jurat.files.yaml_files import read_yaml
from jurat.measure.labels.judged_item import key_of
from jurat.measure.labels.view_log import open_view_log
from jurat.models.cache import cache_path
from jurat.run.stored import read_results
from jurat.run.summary import Summary
from jurat.schemas.catalogue import _FORMATS, schema
from tests.support.command import ROOT
from tests.support.rubrics import lines_of
from tests.support.samples import edit_json, read_json

STORED = ROOT / "tests/stored"
# A sample of each format that carries a version, by the name of its schema.
SAMPLES = {
    "judgment": "0.1.0/report/judge_patient-comprehension/judgment.json",
    "meta": "0.1.0/report/judge_patient-comprehension/meta.json",
    "error": "0.1.0/report/judge_safety-review/error.json",
    "scored": "0.1.0/scored.json",
    "result": "comparing/results.jsonl",
    "batch": "0.1.0/summary.json",
    "estimate": "batch/estimate.json",
    "agree": "measuring/agree.json",
    "trends": "measuring/trends.json",
    "compare": "comparing/compare.json",
    "prefer": "comparing/prefer.json",
    "preference": "comparing/preferences.jsonl",
    "audit": "audit/audit.json",
    "diff": "diff/diff.json",
    "learned_persona": "personas/learned_persona.json",
    "prompts": "personas/prompts.json",
    "rules": "rules/rules.json",
    "rule_file": "rules/rules.yaml",
    "calibration": "spending/calibration.json",
    "calibration_report": "spending/calibration_report.json",
    "miss": "spending/misses.jsonl",
    "route": "spending/routes.jsonl",
}


@pytest.fixture(params=sorted(path.name for path in STORED.glob("[0-9]*")))
def stored(request, tmp_path):
    return shutil.copytree(STORED / request.param, tmp_path / "stored")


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


def test_every_format_with_a_version_has_a_sample():
    versions = {"format_version", "schema_version"}
    assert {name for name in _FORMATS if versions & schema(name).get("properties", {}).keys()} == SAMPLES.keys()


def sample_of(name):
    path = STORED / SAMPLES[name]
    if path.suffix == ".yaml":
        return [read_yaml(path)]
    return lines_of(path) if path.suffix == ".jsonl" else [read_json(path)]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_fits_todays_schema(name):
    validator = Draft202012Validator(schema(name))
    assert [error.message for document in sample_of(name) for error in validator.iter_errors(document)] == []


# A ranking and a rule file have readers of their own, and nothing reads a calibration's report back.
@pytest.mark.parametrize("name", [it for it in SAMPLES if it not in ("scored", "rule_file", "calibration_report")])
def test_a_sample_opens_whole(name):
    model, written = TypeAdapter(_FORMATS[name]), sample_of(name)
    assert holds([model.dump_python(model.validate_python(it), mode="json", by_alias=True) for it in written], written)


def test_a_stored_plan_still_routes():
    calibration = load_calibration(STORED / "spending/calibration.json")
    votes = {"verdict": dict.fromkeys(calibration.raters, "pass")}
    assert (calibration.plan.follow(votes)[0], calibration.settles(votes)) == (["careful"], True)


def test_personas_with_a_scale_learned_examples_and_a_checklist():
    learned, checklist = (load_persona(STORED / "personas" / name) for name in ("learned", "checklist"))
    (example,) = learned.examples
    assert (learned.scale.lowest, learned.scale.highest, learned.withhold) == (0, 10, ("customer",))
    assert example.item == {"answer": "No refunds."} and example.digest.startswith("5aa87827")
    assert example.judged == {"verdict": "fail", "scores": {"helpful": 2}, "why": "The policy allows 30 days."}
    assert [(it.name, it.points) for it in checklist.checklist] == [("days", 3), ("fee", -2)]
