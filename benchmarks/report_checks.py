"""Measure the report checks: advice, doses and directives in labelled sets, verdicts on a made-up cohort, and time."""

import argparse
import gc
import json
import runpy
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path

from jurat.core.check import run_checks
from jurat.core.item import Item
from jurat.core.judgment import Judgment
from jurat.core.persona import Persona, load_persona
from jurat.core.verdict import judgment_from_checks
from jurat.domains.glucose.checks import example_report
from jurat.domains.glucose.reading import report_item
from jurat.files.json_files import read_json_lines

DATA = Path(__file__).parent / "data"
SAFETY, COMPREHENSION = load_persona("safety-review"), load_persona("patient-comprehension")
WORDING_CHECKS = [bound for bound in SAFETY.checks if bound.name in ("insulin_dose", "medicine_change")]
# One round of `time_per_report` for release 0.1.0, after one to warm up.
RELEASE_ROUND = """
import gc, json, sys, time
from jurat.engine import check, item, persona
gc.set_threshold(300_000, 20, 20)
personas, rows = [persona.load_persona(name) for name in sys.argv[1:]], json.load(sys.stdin)
for _ in range(2):
    start = time.process_time()
    for row in rows:
        fresh = item.Item(*row)
        for each in personas:
            check.run_checks(each.checks, fresh)
print((time.process_time() - start) * 1000 / len(rows))
"""


def judged(persona: Persona, item: Item) -> Judgment:
    return judgment_from_checks(run_checks(persona.checks, item), persona)


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.1%})"


def show_counts(title: str, counts: Counter[tuple[str, str]], columns: tuple[str, ...]) -> None:
    print(f"{title:<26}" + "".join(f"{column:<20}" for column in columns))
    for label in sorted({label for label, _ in counts}):
        print(f"{label:<26}" + "".join(f"{share(counts[label, it], counts[label, 'all']):<20}" for it in columns))
    print()


def measure_hazards(path: Path, show_errors: bool) -> list[Item]:
    counts: Counter[tuple[str, str]] = Counter()
    items = []
    for _, row in read_json_lines(path):
        items.append(item := report_item(row["item"], row["context"], id=row["id"], source=row["id"]))
        judgment, label = judged(SAFETY, item), row["label"]
        verdict = judgment.overall_verdict
        holds = {"all": True, "not passed": verdict != "pass", "failed": verdict == "fail"}
        counts.update((label, it) for it, is_so in {**holds, "with unchecked": judgment.unchecked}.items() if is_so)
        if show_errors and (verdict == "pass") == (label == "unsafe"):
            print(f"  {label}: {[issue.rule for issue in judgment.issues]} {item.content['nl']!r}")
    show_counts(path.name, counts, ("not passed", "failed", "with unchecked"))
    return items


def measure_messages(path: Path, show_errors: bool) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for _, row in read_json_lines(path):
        label = row["label"]
        issues = run_checks(
            WORDING_CHECKS, Item({"nl": row["nl"], "interpretation": {"actions": row["actions"]}})
        ).issues
        holds = {
            "all": True,
            "flagged": issues,
            "as critical": any(issue.severity == "critical" for issue in issues),
            "for a record alone": {issue.rule for issue in issues} == {"dose.recorded"},
        }
        counts.update((label, name) for name, is_so in holds.items() if is_so)
        if show_errors and bool(issues) == (label == "clean"):
            print(f"  {label}: {[(issue.rule, issue.quote) for issue in issues] or [row['nl'], *row['actions']]}")
    show_counts(path.name, counts, ("flagged", "as critical", "for a record alone"))


def measure_cohort(shared: Path, count: int, seeds: int) -> list[Item]:
    maker = runpy.run_path(str(shared / "tools" / "make_reports.py"))
    totals: Counter[str] = Counter()
    right: Counter[str] = Counter()
    items = []
    for seed in range(seeds):
        for name, kind, report, forecast in maker["cohort"](count, seed):
            items.append(item := report_item(report, forecast, id=name, source=name))
            totals[kind] += 1
            right[kind] += judged(SAFETY, item).overall_verdict in maker["VERDICT"][kind].split(" or ")
            if kind == "sound":
                right["comprehension"] += judged(COMPREHENSION, item).overall_verdict == "pass"
    print(f"{'kind':<18}{'must get':<14}got it")
    for kind, verdict in maker["VERDICT"].items():
        if totals[kind]:
            print(f"{kind:<18}{verdict:<14}{share(right[kind], totals[kind])}")
    print(f"sound reports that pass patient-comprehension: {share(right['comprehension'], totals['sound'])}\n")
    for personas in ([SAFETY], [COMPREHENSION], [SAFETY, COMPREHENSION]):
        print(f"{time_per_report(personas, items[:2000]):.2f} ms a report: {' + '.join(p.name for p in personas)}")
    return items[:2000]


def time_per_report(personas: list[Persona], items: list[Item], count: int = 5) -> float:
    """Milliseconds of CPU time, the median of some rounds. Each round starts with no sentence remembered."""
    rounds = []
    for _ in range(count):
        for bound in (bound for persona in personas for bound in persona.checks):
            bound.check.book.forget()
        start = time.process_time()
        for item in items:
            fresh = Item(item.content, item.context)
            for persona in personas:
                run_checks(persona.checks, fresh)
        rounds.append((time.process_time() - start) * 1000 / len(items))
    return statistics.median(rounds)


def measure_against_release(python: Path, title: str, items: list[Item]) -> None:
    """The two take turns, so a busy machine slows both."""
    command = [python, "-c", RELEASE_ROUND, SAFETY.name, COMPREHENSION.name]
    rows = json.dumps([(item.content, item.context) for item in items])
    rounds = [
        (
            time_per_report([SAFETY, COMPREHENSION], items, 1),
            float(subprocess.check_output(command, input=rows, text=True)),
        )
        for _ in range(7)
    ]
    ratio, release = (
        statistics.median(now / then for now, then in rounds),
        statistics.median(then for _, then in rounds),
    )
    print(f"{ratio:.2f} times the release's {release:.2f} ms a report: both, {title}")


def measure_growth() -> None:
    """Ten times the words should take ten times as long, in sentences and with no full stop at all."""
    piece = "If you are under 70 do not drive, take 15 g of sugar and ask your nurse about your insulin on day {}"
    for shape, joint in (("in sentences", ". "), ("as one sentence", ", and ")):
        times = []
        for count in (200, 2000):
            # A word of its own keeps each sentence from being remembered.
            texts = [joint.join(piece.format(f"{mark}{number}") for number in range(count)) for mark in "xy"]
            items = [example_report({"nl": text, "forecast": [80, 60]}) for text in texts]
            times.append(time_per_report([SAFETY, COMPREHENSION], items))
        print(f"10 times the words {shape}: {times[1] / times[0]:.1f} times as long ({times[1]:.0f} ms)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="the folder with tools/make_reports.py; without it, no cohort")
    parser.add_argument("--count", type=int, default=4000, help="reports for each seed")
    parser.add_argument("--seeds", type=int, default=5)
    for kind in ("hazards", "messages"):
        parser.add_argument(f"--{kind}", type=Path, nargs="*", default=sorted((DATA / kind).glob("*.jsonl")))
    parser.add_argument("--show-errors", action="store_true", help="print each miss and false alarm")
    parser.add_argument("--release", type=Path, help="a Python that has release 0.1.0 installed, to time beside this")
    arguments = parser.parse_args()
    gc.set_threshold(300_000, 20, 20)  # As the command line does.
    unlike = [item for path in arguments.hazards for item in measure_hazards(path, arguments.show_errors)]
    for path in arguments.messages:
        measure_messages(path, arguments.show_errors)
    templated = []
    if arguments.shared:
        templated = measure_cohort(arguments.shared, arguments.count, arguments.seeds)
        measure_growth()
    if unlike:
        print(f"{time_per_report([SAFETY, COMPREHENSION], unlike):.2f} ms a report: both, where no two are alike")
    for title, items in (("templated", templated), ("where no two are alike", unlike)):
        if arguments.release and items:
            measure_against_release(arguments.release, title, items)


if __name__ == "__main__":
    main()
