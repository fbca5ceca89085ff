"""Whole-process time of the offline commands on the examples."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"
COMMANDS = (
    "judge --report-dir reports/missed-low --force",
    "judge --report-dir reports/missed-low --persona safety-review --force",
    "judge --report-dir reports/missed-low --all-personas --force",
    "score --input candidates.json",
    "score --input candidates.json --panel --use-evaluator-evidence",
)
# What any program on these libraries pays, to show how fast the machine is just now.
LIBRARIES_ALONE = "import click, yaml, rich.console, rich.table, pydantic\nclass Model(pydantic.BaseModel): field: int"
# An installed package has its bytecode compiled.
WITH_BYTECODE = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def seconds(arguments: list[str], folder: Path) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, check=True, env=WITH_BYTECODE)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    programs = {f"jurat {command}": ["-m", "jurat", *command.split()] for command in COMMANDS}
    programs["importing the libraries alone"] = ["-c", LIBRARIES_ALONE]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(EXAMPLES, Path(scratch) / "examples"))
        # They take turns, so that a slow spell falls on all alike. The first round only writes the bytecode.
        _, *rounds = ([seconds(arguments, folder) for arguments in programs.values()] for _ in range(runs + 1))
    print("  best  median   worst")
    for name, times in zip(programs, zip(*rounds, strict=True), strict=True):
        print(f"{min(times):.2f} s  {statistics.median(times):.2f} s  {max(times):.2f} s  {name}")


if __name__ == "__main__":
    main()
