"""The manual's lines from a table to a comparison, with a model that knows the two wrong answers."""

import re

from tests.support.command import ROOT
from tests.support.samples import copy_examples
from tests.support.service import FakeService, judgment_xml
from tests.support.shell import run_script

WRONG = ("for a full refund", "We always pay it")


def test_under_ten_lines_find_the_regression_and_the_fix(jurat, tmp_path, monkeypatch):
    pages = "".join((ROOT / page).read_text(encoding="utf-8") for page in ("README.md", "docs/comparing.md"))
    lines = next(block for block in re.findall(r"```bash\n(.*?)```", pages, re.DOTALL) if "jurat compare" in block)
    copy_examples(tmp_path)
    with FakeService(
        lambda call: judgment_xml({"rubric": 1 if any(it in call.prompt for it in WRONG) else 5})
    ) as model:
        model.use(monkeypatch)
        ran = run_script(jurat, lines.replace("=mock", "=openai"), tmp_path)
    assert (lines.count("\n") < 10, ran.code, len(model.calls)) == (True, 0, 12), ran.err
    assert re.search(r"postage +rubric +pass +fail", ran.out) and re.search(r"sale-items +rubric +fail +pass", ran.out)
    assert not any("topic" in call.prompt for call in model.calls)
