from jurat.files.tables import csv_text
from tests.support.samples import copy_examples, read_json


def test_judge_applies_a_calibration_and_never_over_a_critical_finding(jurat, tmp_path):
    reports = copy_examples(tmp_path) / "reports"
    for name in ("no-forecast", "names-a-dose", "steady"):
        for number in range(8):
            copy = tmp_path / "cohort" / f"{name}-{number}"
            copy.mkdir(parents=True)
            for path in (reports / name).iterdir():
                (copy / path.name).write_bytes(path.read_bytes())
    # These people fail what the judge passes, and pass what it warns of or fails.
    items = [path.name for path in (tmp_path / "cohort").iterdir()]
    labels = [[item, "rater-1", "verdict", "fail" if item.startswith("steady") else "pass"] for item in items]
    (tmp_path / "labels.csv").write_text(csv_text([["item", "rater", "dimension", "value"], *labels]))
    jurat("batch", tmp_path / "cohort", "--persona", "safety-review")
    jurat("calibrate", "results.jsonl", "--labels", tmp_path / "labels.csv", "--output", "fit.json")

    def judged(name, persona="safety-review"):
        return jurat("judge", "--report-dir", reports / name, "--persona", persona, "--calibration", "fit.json")

    assert "changed the verdict from pass to fail" in judged("steady").out
    judged("names-a-dose")
    judgment = read_json(reports / "names-a-dose/judge_safety-review/judgment.json")
    assert (judgment["overall_verdict"], judgment["calibration"]["learned_verdict"]) == ("fail", "pass")
    assert judged("steady", "patient-comprehension").code == 2
