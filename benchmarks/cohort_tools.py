"""What throughput.py and scale.py share: a cohort to judge, and the time and memory of a whole process."""

import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

JURAT = [sys.executable, "-m", "jurat"]
_OWN_SETTINGS = ("JURAT_", "ANTHROPIC_", "OPENAI_", "LOGFIRE_", "OTEL_", "INSPECT_")


class Measured(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def _cohort(shared: Path, count: int) -> Iterator[tuple]:
    """With ids and dates withheld, some reports would make the same request. A serial number keeps them apart."""
    reports = runpy.run_path(str(shared / "tools/make_reports.py"))["cohort"](count)
    for serial, (name, kind, report, forecast) in enumerate(reports):
        yield name, kind, report | {"serial": serial}, forecast


def write_folders(shared: Path, count: int, to: Path) -> Path:
    runpy.run_path(str(shared / "tools/make_reports.py"))["write"](to, _cohort(shared, count))
    return to


def write_lines(shared: Path, count: int, to: Path) -> Path:
    with to.open("w") as file:
        for name, _, report, forecast in _cohort(shared, count):
            file.write(json.dumps({"id": name, "item": report, "context": forecast}) + "\n")
    return to


def measure(command: list, folder: Path, **variables: str) -> Measured:
    """Run a command in `folder`, with none of the user's keys or settings. It must succeed."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_OWN_SETTINGS) and "proxy" not in k.lower()}
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=inherited | variables, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(map(str, command))} exited with {process.returncode}:\n{log.read()[-3000:]}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Measured(seconds, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def require_judged(results: Path, expected: int) -> None:
    with results.open(encoding="utf-8") as file:
        statuses = Counter(json.loads(line)["status"] for line in file)
    if statuses != {"ok": expected}:
        sys.exit(f"Expected {expected} judgments, and found {dict(statuses)}.")
