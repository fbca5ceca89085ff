"""An output never replaces an input."""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.cohort import write_items, write_reports
from tests.support.tables import STARTER


@pytest.mark.parametrize("flag", ["--output", "--csv", "--junit", "--markdown"])
@pytest.mark.parametrize(
    ("target", "role"),
    [
        ("p/system.md", "persona 'p'"),
        ("p/../p/persona.yaml", "persona 'p'"),
        ("link", "persona 'p'"),
        ("hard-link", "the source"),
        ("other.toml", "the settings"),
        ("items.labels.csv", "the labels"),
    ],
)
def test_batch_refuses_each_input(jurat, flag, target, role):
    shutil.copytree(STARTER, "p")
    os.link(write_items(1), "hard-link")
    Path("link").symlink_to("p/system.md")
    Path("other.toml").write_text("retries = 1")
    Path("items.labels.csv").write_text("item,rater,dimension,value\n")
    before = Path(target).read_bytes()
    ran = jurat("batch", "items.jsonl", "--persona", "p", "--config", "other.toml", flag, target)
    assert (ran.code, role in ran.err, Path(target).read_bytes()) == (2, True, before)


@pytest.mark.parametrize("target", ["0/forecast.json", "0/judge_patient-comprehension/judgment.json", "labels.csv"])
def test_a_cohort_keeps_its_parts_and_takes_other_files(jurat, target):
    cohort = write_reports(1)
    (cohort / "labels.csv").touch()
    assert [jurat("batch", cohort, "-o", cohort / name).code for name in ("r.jsonl", "r.jsonl", target)] == [0, 0, 2]


def test_results_can_be_kept_in_the_personas_folder(jurat):
    shutil.copytree(STARTER, "p")
    assert [jurat("batch", write_items(1), "--persona", "p", "-o", "p/results.jsonl").code for _ in "12"] == [0, 0]
