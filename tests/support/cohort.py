"""Small cohorts, and `jurat batch` in a process of its own."""

import json
import re
import shutil
import subprocess
import time
from pathlib import Path

from tests.support.command import JURAT, ROOT
from tests.support.samples import write_persona
from tests.support.service import judgment_xml

GOOD = judgment_xml({"accuracy": 5, "tone": 4})
# A dollar for a thousand tokens, of either kind.
PRICES = ("--input-price", 1000, "--output-price", 1000)


def write_items(count, path="items.jsonl"):
    Path(path).write_text(
        "".join(json.dumps({"id": f"i{n}", "text": f"Note number {n}."}) + "\n" for n in range(count))
    )
    return path


def write_reports(count, folder="cohort"):
    for n in range(count):
        copy = shutil.copytree(
            ROOT / "examples/reports/steady", f"{folder}/{n}", ignore=shutil.ignore_patterns("judge_*")
        )
        report = json.loads(Path(copy, "report.json").read_text())
        report["note"] = f"number {n}"
        Path(copy, "report.json").write_text(json.dumps(report))
    return Path(folder)


def number_in(call):
    return int(re.search(r"number (\d+)", call.prompt)[1])


def batch_of(source, *flags, provider="openai"):
    """The arguments that judge a source with a persona that has no checks."""
    return ("batch", source, "--persona", write_persona(Path("bare")), "--provider", provider, *flags)


def lines_in(path="results.jsonl"):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def outcomes_in(path="results.jsonl"):
    """Each line's verdict, or its kind of error."""
    return [it["judgment"]["overall_verdict"] if it["status"] == "ok" else it["error"]["kind"] for it in lines_in(path)]


def start(arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*JURAT, *map(str, arguments)], **pipes)


def finish(process):
    """Its exit code and stderr."""
    try:
        _, errors = process.communicate(timeout=240)
    finally:
        process.kill()
    return process.returncode, errors


def wait_until(happened, process):
    deadline = time.monotonic() + 240
    while not happened():
        if process.poll() is not None or time.monotonic() > deadline:
            process.kill()
            raise AssertionError(f"It never happened: {finish(process)}")
        time.sleep(0.002)


def drafts():
    return list(Path().rglob("*.tmp"))
