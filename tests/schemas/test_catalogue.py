import json
import tomllib

import yaml
from jsonschema import Draft202012Validator

from jurat import load_persona
from tests.support.samples import copy_examples, read_json


def test_real_files_fit_their_schemas(jurat, tmp_path):
    examples = copy_examples(tmp_path)
    report = examples / "reports/missed-low"
    jurat("judge", "--report-dir", report, "--provider", "mock", "--samples", "2")
    jurat("judge", "--report-dir", report, "--persona", "safety-review", "--provider", "claude", "--max-cost", "0")
    jurat(
        "score", "--input", examples / "candidates.json", "--panel", "--llm-judge", "mock", "--use-evaluator-evidence"
    )
    batch = ("batch", examples / "reports/steady", "--output", tmp_path / "results.jsonl", "--json")
    documents = {
        "batch": jurat(*batch).json,
        "estimate": jurat(*batch, "--provider", "claude", "--dry-run").json,
        "audit": jurat("audit", examples / "reports/steady", "--persona", "safety-review", "--json").json,
        "report": read_json(report / "report.json"),
        "forecast": read_json(report / "forecast.json"),
        "candidates": read_json(examples / "candidates.json"),
        "evidence": read_json(examples / "evaluation.json"),
        "persona": yaml.safe_load((load_persona("safety-review").folder / "persona.yaml").read_text()),
        "settings": tomllib.loads('model = "mock:a"\n[score.reviewers.mine]\nsensitivity = 2'),
        "judgment": read_json(report / "judge_patient-comprehension/judgment.json"),
        "meta": read_json(report / "judge_patient-comprehension/meta.json"),
        "error": read_json(report / "judge_safety-review/error.json"),
        "scored": read_json(examples / "scored.json"),
        "result": json.loads((tmp_path / "results.jsonl").read_text()),
    }
    schemas = jurat("schema").json
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    for name, document in documents.items():
        Draft202012Validator(schemas[name]).validate(document)
    judgment = Draft202012Validator(jurat("schema", "judgment").json)
    assert not judgment.is_valid({**documents["judgment"], "overall_verdict": "maybe"})


def test_an_unknown_format_suggests_the_near_one(jurat):
    assert "Did you mean 'judgment'" in jurat("schema", "judgement").err
