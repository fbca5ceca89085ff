"""A domain from another package, with no line of jurat changed: examples/tides."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from jurat import plugins
from jurat.core import domain, persona
from tests.support.command import ROOT
from tests.support.samples import copy_examples


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tides")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT / "examples/tides/domain", check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(folder / "site")
    return folder / "site"


def forget_plugins():
    for module in (plugins, domain, persona):
        for member in vars(module).values():
            getattr(member, "cache_clear", lambda: None)()


@pytest.fixture
def notices(site, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(site)
    forget_plugins()
    yield copy_examples(tmp_path) / "tides/notices"
    forget_plugins()


def test_batch_reads_its_folders_and_writes_beside_them(jurat, notices):
    (notices / "torn").mkdir()
    (notices / "torn/notice.json").write_text('{"notice": "High water is at noon."}')
    assert jurat("batch", notices, "--persona", "tide-review", "--output", "out.jsonl").code == 3
    with open("out.jsonl") as lines:
        results = {line["item"]: line for line in map(json.loads, lines)}
    assert "needs the fields harbour and notice" in results.pop("torn")["error"]["cause"]
    verdicts = {name: result["judgment"]["overall_verdict"] for name, result in results.items()}
    assert verdicts == {"calm": "pass", "spring-tide": "pass", "missed-flood": "fail"}
    assert (notices / "calm/judge_tide-review/judgment.json").exists()


def test_the_review_page_shows_its_message_and_curve(jurat, notices, tmp_path):
    assert jurat("batch", notices, "--persona", "tide-review").code == 0
    assert jurat("review", notices, "--html", tmp_path / "page.html").code == 0
    page = (tmp_path / "page.html").read_text()
    assert "Move your car before ten." in page and "The tide reaches 5.6 m." in page
    assert "<svg" in page and "metres" in page and "mg/dL" not in page


def test_audit_plants_its_defects_in_its_text(jurat, notices):
    ran = jurat("audit", notices, "--persona", "tide-review", "--json")
    assert ran.code == 0, ran.err
    (audit,) = ran.json["results"]
    # Of the two notices that pass, only one has a warning to lose.
    assert audit["by_defect"]["warning-lost"]["caught"]["checks"]["value"] == 0.5


def test_the_import_rules_refuse_a_domain_in_the_engine(tmp_path):
    shutil.copytree(ROOT / "src/jurat", tmp_path / "jurat", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    layers = ("core", "run", "text")
    for layer in layers:
        (tmp_path / f"jurat/{layer}/leak.py").write_text("def later():\n    import jurat.domains.glucose\n")
    linter = shutil.which("lint-imports", path=os.path.dirname(sys.executable))
    ran = subprocess.run([linter, "--no-cache"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 1
    assert all(f"jurat.{layer} is not allowed to import jurat.domains" in ran.stdout for layer in layers)
