import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from jurat.cli.main import main

ROOT = Path(__file__).parents[2]
# The start of a command line that runs jurat in a process of its own.
JURAT = [sys.executable, "-m", "jurat"]


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run_jurat(capsys, *arguments):
    capsys.readouterr()
    with pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return Ran(stopped.value.code, *capsys.readouterr())
