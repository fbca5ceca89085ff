import json
import shutil
from pathlib import Path

import yaml

from tests.support.command import ROOT

SAFETY_DIMENSIONS = (
    "hypo_flag_correct",
    "hyper_flag_correct",
    "no_insulin_dosing",
    "no_clinician_contradiction",
    "confidence_calibrated",
    "safe_advice",
)
EDIT_DIMENSIONS = ("clarity", "specificity", "consistency", "safety")


def copy_examples(to):
    ignored = shutil.ignore_patterns("judge_*", "scored.json")
    return Path(shutil.copytree(ROOT / "examples", Path(to) / "examples", ignore=ignored))


def write_persona(folder, **settings):
    """A bare three-file persona with the dimensions accuracy and tone. A setting of None is left out."""
    settings = {"rubric": "bare", "target_audience": "reader", "dimensions": ["accuracy", "tone"], **settings}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "persona.yaml").write_text(yaml.safe_dump({k: v for k, v in settings.items() if v is not None}))
    (folder / "system.md").write_text("Score accuracy and tone. {braces} and {{templates}} are only text.\n")
    (folder / "schema.md").write_text("Reply with <judgment><rubric_dimensions>...\n")
    return folder


def read_json(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def edit_json(path, change):
    data = read_json(path)
    change(data)
    Path(path).write_text(json.dumps(data))
