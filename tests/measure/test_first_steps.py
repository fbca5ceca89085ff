"""The manual's lines from a table to a comparison, with a model that knows the two wrong answers."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.command import ROOT
from tests.support.samples import copy_examples
from tests.support.service import FakeService, judgment_xml

WRONG = ("for a full refund", "We always pay it")


def test_under_ten_lines_find_the_regression_and_the_fix(tmp_path):
    pages = "".join((ROOT / page).read_text(encoding="utf-8") for page in ("README.md", "docs/comparing.md"))
    lines = next(block for block in re.findall(r"```bash\n(.*?)```", pages, re.DOTALL) if "jurat compare" in block)
    copy_examples(tmp_path)
    with FakeService(
        lambda call: judgment_xml({"rubric": 1 if any(it in call.prompt for it in WRONG) else 5})
    ) as model:
        path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        script = ["bash", "-ec", lines.replace("=mock", "=openai")]
        ran = subprocess.run(script, cwd=tmp_path, env=os.environ | model.env | path, capture_output=True, text=True)
    assert (lines.count("\n") < 10, ran.returncode, len(model.calls)) == (True, 0, 12), ran.stderr
    assert re.search(r"postage +rubric +pass +fail", ran.stdout) and re.search(
        r"sale-items +rubric +fail +pass", ran.stdout
    )
    assert not any("topic" in call.prompt for call in model.calls)
