"""The manual's examples run: each page's bash and python blocks, in order, beside a copy of examples/."""

import re
import runpy

import pytest

from tests.support.command import ROOT
from tests.support.samples import copy_examples
from tests.support.shell import run_script

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("skills/*/SKILL.md"))]
BLOCK = re.compile(r"^```(bash|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(text_of(page))], ids=name_of)
def test_the_examples_run(page, jurat, tmp_path, monkeypatch):
    monkeypatch.chdir(copy_examples(tmp_path).parent)
    for language, code in BLOCK.findall(text_of(page)):
        if language == "bash":
            ran = run_script(jurat, code, tmp_path)
            assert ran.code == 0, f"{code}\n{ran.out}\n{ran.err}"
        else:
            (tmp_path / "block.py").write_text(code, encoding="utf-8")
            runpy.run_path("block.py", run_name="__main__")


@pytest.mark.parametrize("command", ["jurat schema judgement", "echo | jurat schema judgement"])
def test_a_failing_command_fails_its_example(jurat, tmp_path, command):
    ran = run_script(jurat, f"jurat --version\n{command}\necho unreached", tmp_path)
    assert (ran.code, ran.out, "Did you mean" in ran.err) == (2, jurat("--version").out, True)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text_of(page)):
        target = page.parent / path if path else page
        headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE) if anchor and target.is_file() else []
        anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
        if not target.exists() or (anchor and anchor not in anchors):
            broken.append(f"{path}#{anchor}")
    assert broken == []
