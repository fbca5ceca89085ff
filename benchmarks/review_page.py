"""Time the review page on a large cohort, as a judged folder and as its results.jsonl.

    python benchmarks/review_page.py [--reports 10000] [--keep DIR]

The reports are copies of those in examples/, judged offline by both report personas. The first screen is timed from
starting the command until Chromium, already open, has drawn the overview. Exits 1 if that takes 2 s or more.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright

EXAMPLES = Path(__file__).parents[1] / "examples" / "reports"
JURAT = [sys.executable, "-m", "jurat"]
SOURCES = ("reports", "results.jsonl")
TARGET_SECONDS = 2


def make_cohort(folder: Path, reports: int) -> None:
    examples = sorted(path.parent for path in EXAMPLES.glob("*/report.json"))
    for number in range(reports):
        example, copy = examples[number % len(examples)], folder / "reports" / f"patient-{number}"
        copy.mkdir(parents=True)
        report = json.loads((example / "report.json").read_text(encoding="utf-8"))
        report["basics"]["individual_id"] = copy.name
        (copy / "report.json").write_text(json.dumps(report), encoding="utf-8")
        if (example / "forecast.json").exists():
            shutil.copy(example / "forecast.json", copy)
    judging = ["batch", folder / "reports", "--all-personas", "--quiet", "--output", folder / "results.jsonl"]
    subprocess.run([*JURAT, *judging], check=True)


def seconds_to_show(page: Page, address: str, selector: str) -> float:
    started = time.perf_counter()
    page.goto(address)
    page.locator(selector).first.wait_for()
    return time.perf_counter() - started


def time_server(page: Page, source: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        command = [*JURAT, "review", source, "--labels", Path(scratch) / "labels.csv"]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                address = server.stdout.readline().strip()
                listening = sum(psutil.Process(server.pid).cpu_times()[:2])
                first = page.goto(address).text()
                page.locator(".tiles").wait_for()
                figures = {"first screen, s": time.perf_counter() - started}
                figures["CPU until it listens, s"] = listening
                figures["items on the first screen"] = count_in(first)
                page.locator("body:not(:has(#loading)) .tiles").wait_for(timeout=300_000)
                figures["whole overview, s"] = time.perf_counter() - started
                queue = address.replace("/?", "/queue?")
                figures["queue, s"] = seconds_to_show(page, queue, "a.entry")
                figures["search and filter, s"] = seconds_to_show(page, f"{queue}&q=blood&verdict=fail", "a.entry")
                item = page.locator("a.entry").first.evaluate("link => link.href")
                figures["one report, s"] = seconds_to_show(page, item, ".message")
                return figures
            finally:
                server.terminate()


def count_in(overview: str) -> int:
    return int(overview.partition("</h1>")[2].partition(">")[2].split()[0].replace(",", ""))


def time_file(page: Page, source: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        html = Path(scratch) / "review.html"
        started = time.perf_counter()
        subprocess.run([*JURAT, "review", source, "--html", html], check=True, stderr=subprocess.DEVNULL)
        figures = {"writing, s": time.perf_counter() - started, "size, MB": html.stat().st_size / 1e6}
        figures["first screen, s"] = seconds_to_show(page, html.as_uri(), ".current .tiles")
        figures["search and filter, s"] = seconds_to_show(
            page, f"{html.as_uri()}#queue?q=blood&verdict=pass", ".current a.entry"
        )
        item = page.locator("a.entry").last.evaluate("link => link.href")
        figures["one report, s"] = seconds_to_show(page, item, ".current .message")
        return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reports", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=3, help="The median of so many starts is shown.")
    parser.add_argument("--keep", type=Path, help="Make the cohort in this folder, or use the one that is there.")
    arguments = parser.parse_args()
    if not (chromium := shutil.which("chromium")):
        parser.error("chromium is not on the PATH.")

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = arguments.keep or Path(scratch)
        if not (folder / "results.jsonl").exists():
            make_cohort(folder, arguments.reports)
        page = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-background-networking"]
        ).new_page()
        columns = {}
        for name in SOURCES:
            runs = [time_server(page, folder / name) for _ in range(arguments.runs)]
            columns[name] = {figure: median(run[figure] for run in runs) for figure in runs[0]}
        columns["--html"] = time_file(page, folder / "results.jsonl")

    print(f"{'':28}" + "".join(f"{name:>15}" for name in columns))
    for figure in dict.fromkeys(figure for column in columns.values() for figure in column):
        cells = (f"{round(column[figure], 2):,g}" if figure in column else "-" for column in columns.values())
        print(f"{figure:28}" + "".join(f"{cell:>15}" for cell in cells))
    return int(any(columns[name]["first screen, s"] >= TARGET_SECONDS for name in SOURCES))


if __name__ == "__main__":
    sys.exit(main())
