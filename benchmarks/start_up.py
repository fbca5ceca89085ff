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
    "judge --report-dir reports/missed-low --all-personas --force",
    "score --input candidates.json",
    "score --input candidates.json --panel --use-evaluator-evidence",
)
# An installed package has its bytecode compiled.
WITH_BYTECODE = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def seconds(command: str, folder: Path) -> float:
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "jurat", *command.split()],
        cwd=folder,
        capture_output=True,
        check=True,
        env=WITH_BYTECODE,
    )
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(EXAMPLES, Path(scratch) / "examples"))
        print("median   worst  command")
        for command in COMMANDS:
            seconds(command, folder)  # Warms the file cache and writes the bytecode.
            times = [seconds(command, folder) for _ in range(runs)]
            print(f"{statistics.median(times):5.2f} s {max(times):5.2f} s  jurat {command}")


if __name__ == "__main__":
    main()
