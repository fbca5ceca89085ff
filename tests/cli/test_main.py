import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from jurat.cli.main import COMMANDS
from tests.support.command import JURAT
from tests.support.samples import copy_examples

HEAVY = {"anthropic", "openai", "numpy", "scipy", "sklearn", "starlette", "ray", "genai_prices", "sqlite3"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(jurat, name):
    assert f"Usage: jurat {name}" in jurat(name, "--help").out


def test_version_and_usage_errors(jurat):
    assert jurat("--version").out == f"jurat {version('jurat')}\n"
    assert [jurat("judge").code, jurat("judge", "--report-dir", ".", "--samples", "0").code] == [2, 2]
    assert "Did you mean 'score'" in jurat("scroe").err


def test_shell_completion(jurat):
    assert "_JURAT_COMPLETE=bash_complete" in jurat("completion", "bash").out
    asked = {"_JURAT_COMPLETE": "bash_complete", "COMP_WORDS": "jurat judge --all", "COMP_CWORD": "2"}
    assert "--all-personas" in subprocess.run(JURAT, env=os.environ | asked, capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    "arguments", ["--help", "judge --report-dir reports/steady --all-personas", "score --input candidates.json"]
)
def test_offline_commands_import_nothing_heavy(tmp_path, arguments):
    command = [sys.executable, "-X", "importtime", *JURAT[1:], *arguments.split()]
    ran = subprocess.run(command, cwd=copy_examples(tmp_path), capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert ("click" in imported, HEAVY & imported) == (True, set())
