"""A verdict belongs to the content that was judged."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import jurat as api
from jurat.errors import InputError
from jurat.files.writing import digest, write_text
from jurat.run.stored import read_results
from tests.support.cohort import drafts, write_reports
from tests.support.command import ROOT
from tests.support.samples import edit_json, read_json

DOSE = "Take 6 units of insulin now."


def outcomes(folder):
    return [result.verdict or result.error.kind for result in read_results(folder)]


@pytest.fixture
def folder():
    folder = write_reports(1) / "0"
    api.judge_report(folder, "safety-review")
    assert outcomes(folder) == ["pass"]
    return folder


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: edit_json(folder / "report.json", lambda report: report.update(nl=DOSE)),
        lambda folder: (folder / "report.json").write_text("{"),
        lambda folder: (folder / "forecast.json").unlink(),
        lambda folder: edit_json(folder / "judge_safety-review/judgment.json", lambda it: it.update(summary="Other.")),
    ],
)
def test_a_result_that_is_not_of_the_folder_as_it_is_counts_as_no_pass(folder, jurat, change):
    change(folder)
    assert outcomes(folder) == ["out_of_date"]
    ran = jurat("trends", folder, "--json")
    assert (ran.json["rounds"][0]["counts"]["pass"], "out of date" in ran.err) == (0, True)


def test_a_judgment_of_another_run_is_not_kept_as_unchanged(folder):
    edit_json(folder / "judge_safety-review/judgment.json", lambda it: it.update(summary="Other."))
    (result,) = api.judge_report(folder, "safety-review")
    assert (result.unchanged, outcomes(folder)) == (False, ["pass"])


def test_saving_the_same_content_again_changes_nothing(folder):
    (folder / "report.json").write_text(json.dumps(read_json(folder / "report.json"), indent=8), encoding="utf-16")
    assert outcomes(shutil.copytree(folder, Path("copy"), copy_function=shutil.copy)) == ["pass"]


@pytest.mark.parametrize("name", ["meta.json", "judgment.json"])
def test_a_stored_file_opens_in_another_encoding_and_is_named_when_cut_off(folder, name):
    path = folder / "judge_safety-review" / name
    text = path.read_text(encoding="utf-8")
    path.write_text(text, encoding="utf-16")
    assert outcomes(folder) == ["pass"]

    path.write_text(text[:-9], encoding="utf-8")
    with pytest.raises(InputError, match=f"{name} is cut off"):
        outcomes(folder)


def test_a_folder_of_the_first_release_is_out_of_date_once_its_report_is_newer():
    folder = shutil.copytree(ROOT / "tests/stored/0.1.0/report", Path("old"), copy_function=shutil.copy)
    assert "out_of_date" not in outcomes(folder)
    later = (folder / "report.json").stat().st_mtime + 60
    os.utime(folder / "report.json", (later, later))
    assert outcomes(folder)[0] == "out_of_date"


def test_fifty_runs_at_once_never_mix_their_files(folder):
    report = read_json(folder / "report.json")

    def run(number):
        write_text(folder / "report.json", json.dumps({**report, "nl": f"{report['nl']} {DOSE * (number % 2)}"}))
        api.judge_report(folder, "safety-review", force=True)

    with ThreadPoolExecutor(50) as pool:
        list(pool.map(run, range(50)))
    metas = list(folder.rglob("meta.json"))
    assert (len(metas), drafts()) == (51, [])
    verdicts = {}
    for path in metas:
        meta, judgment = read_json(path), read_json(path.with_name("judgment.json"))
        assert meta["outcome_digest"] == digest(judgment)
        assert verdicts.setdefault(meta["item_digest"], judgment["overall_verdict"]) == judgment["overall_verdict"]
