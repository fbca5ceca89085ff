"""Measure how reading grows with rows and raters, how a workbook past a limit is refused, and runs at once on a folder.

Usage: python benchmarks/inputs.py
Times are CPU seconds in this process, the best of three, so start-up does not flatter the ratios.
"""

import csv
import json
import logging
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from cohort_tools import JURAT
from openpyxl import Workbook

import jurat
from jurat.files.writing import digest, write_text
from jurat.run.sources import read_entries

EXAMPLE = Path(__file__).parents[1] / "examples/reports/steady"
MEMORY_CAP = 512 * 2**20


def cpu_seconds(work) -> float:
    times = []
    for _ in range(3):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def write_table(path: Path, rows: list[list]) -> Path:
    if path.suffix == ".xlsx":
        workbook = Workbook(write_only=True)
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
        workbook.save(path)
    elif path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        lines = [json.dumps(dict(zip(rows[0], row, strict=True)), ensure_ascii=False) for row in rows[1:]]
        path.write_text("\n".join(lines) if path.suffix == ".jsonl" else f"[{','.join(lines)}]", encoding="utf-8")
    return path


def reading(folder: Path, suffix: str, count: int) -> float:
    rows = [[f"r{n}", f"Is the café open on day {n}?", f'Yes, "until {n % 12}".\nCome by.'] for n in range(count)]
    path = write_table(folder / f"items{suffix}", [["id", "question", "answer"], *rows])

    def read() -> None:
        if sum(not isinstance(entry.item, Exception) for entry in read_entries(path, "any")) != count:
            sys.exit(f"Rows of {path} were lost.")

    return cpu_seconds(read)


def agreeing(folder: Path, items: int, raters: int) -> float:
    draw, rows = random.Random(0), [["item", "rater", "dimension", "value"]]
    for item in range(items):
        truth = draw.randint(1, 5)
        rows += [[item, f"r{n}", "tone", truth if draw.random() < 0.7 else draw.randint(1, 5)] for n in range(raters)]
    path = write_table(folder / "ratings.csv", rows)
    return cpu_seconds(lambda: jurat.agree(path))


def past_a_limit(folder: Path) -> dict[str, Path]:
    far = Workbook()
    far.active["A1"], far.active["XFD1048576"] = "text", "x"
    far.save(folder / "far.xlsx")
    large = write_table(folder / "large.xlsx", [["text"], ["a"]])
    with zipfile.ZipFile(large, "a", zipfile.ZIP_DEFLATED) as archive, archive.open("xl/more.xml", "w") as part:
        for _ in range(600):
            part.write(b" " * 2**20)
    return {"one cell at XFD1048576": folder / "far.xlsx", "600 MB unpacked": large}


def refusal(path: Path) -> str:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run(
        [*JURAT, "batch", path, "--persona", "safety-review"],
        cwd=path.parent,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    if ran.returncode != 2 or "past the limit" not in ran.stderr:
        sys.exit(f"{path} was not refused: {ran.stderr[-500:]}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return f"refused in {after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime:.2f} s"


def runs_at_once(folder: Path, count: int = 50) -> str:
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("*judge_*"))
    report, runs = json.loads((folder / "report.json").read_text(encoding="utf-8")), []
    for _ in range(count):
        command = [*JURAT, "judge", "--report-dir", folder, "--persona", "safety-review", "--force", "--quiet"]
        runs.append(subprocess.Popen(command))
    changes = 0
    while any(run.poll() is None for run in runs):
        changes += 1
        message = report["nl"] + " Take 6 units of insulin now." * (changes % 2)
        write_text(folder / "report.json", json.dumps({**report, "nl": message}))
        time.sleep(0.01)
    pairs = [
        [json.loads(it.read_text(encoding="utf-8")) for it in (path, path.with_name("judgment.json"))]
        for path in folder.rglob("meta.json")
    ]
    mixed = sum(meta["outcome_digest"] != digest(judgment) for meta, judgment in pairs)
    verdicts = {(meta["item_digest"], judgment["overall_verdict"]) for meta, judgment in pairs}
    failed = sum(run.returncode != 0 for run in runs)
    return f"{len(pairs)} saved, {mixed} mixed, {failed} failed, {len(verdicts)} pairs of content and verdict"


def show_growth(name: str, small: float, large: float) -> None:
    print(f"{name:48} {small:6.2f} s {large:6.2f} s  x{large / small:.1f}")


def main() -> None:
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for suffix in (".csv", ".jsonl", ".json", ".xlsx"):
            show_growth(f"10,000 to 100,000 rows, {suffix}", *(reading(folder, suffix, n) for n in (10_000, 100_000)))
        show_growth("agree, 10,000 to 100,000 items, 5 raters", *(agreeing(folder, n, 5) for n in (10_000, 100_000)))
        for few in (5, 10, 20):
            times = (agreeing(folder, 2000, raters) for raters in (few, 10 * few))
            show_growth(f"agree, 2,000 items, {few} to {10 * few} raters", *times)
        for name, path in past_a_limit(folder).items():
            print(f"A workbook with {name}, under {MEMORY_CAP >> 20} MB: {refusal(path)}")
        print(f"50 processes on one folder: {runs_at_once(folder / 'report')}")


if __name__ == "__main__":
    main()
