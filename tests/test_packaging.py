import os
import subprocess
import sys
import zipfile

from tests.support.command import ROOT
from tests.support.samples import copy_examples


def test_the_wheel_holds_all_data_and_runs_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")

    def files_in(package):
        return {path.relative_to(package) for path in package.rglob("*.*") if path.suffix != ".pyc"}

    assert files_in(tmp_path / "site/jurat") == files_in(ROOT / "src/jurat")
    examples = copy_examples(tmp_path)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-m", "jurat", *arguments]
        return subprocess.run(command, cwd=examples, env=environment, capture_output=True, text=True, check=True).stdout

    assert run("score", "--input", "candidates.json").endswith("scored.json\n")
    assert "FAIL" in run("judge", "--report-dir", "reports/missed-low", "--all-personas")
    assert str(tmp_path / "site") in (examples / "reports/missed-low/judge_safety-review/meta.json").read_text()
