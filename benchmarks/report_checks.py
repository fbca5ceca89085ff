"""Measure the report checks: verdicts on a generated cohort, doses and directives in messages, and time."""

import argparse
import runpy
import statistics
import time
from collections import Counter
from pathlib import Path

from jurat.core.check import run_checks
from jurat.core.item import Item
from jurat.core.judgment import Verdict
from jurat.core.persona import Persona, load_persona
from jurat.core.verdict import apply_rule
from jurat.domains.glucose.reading import report_item
from jurat.files.json_files import read_json_lines

MESSAGES = Path(__file__).parent / "data" / "messages.jsonl"
WORDING_CHECKS = ("insulin_dose", "medicine_change")


def verdict_of(persona: Persona, item: Item) -> Verdict:
    checked = run_checks(persona.checks, item)
    return apply_rule(checked.dimensions, checked.issues, persona)


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.1%})"


def measure_cohort(shared: Path, count: int, seeds: int) -> None:
    maker = runpy.run_path(str(shared / "tools" / "make_reports.py"))
    safety, comprehension = load_persona("safety-review"), load_persona("patient-comprehension")
    totals: Counter[str] = Counter()
    right: Counter[str] = Counter()
    items = []
    for seed in range(seeds):
        for name, kind, report, forecast in maker["cohort"](count, seed):
            items.append(item := report_item(report, forecast, id=name, source=name))
            totals[kind] += 1
            right[kind] += verdict_of(safety, item) in maker["VERDICT"][kind].split(" or ")
            if kind == "sound":
                right["comprehension"] += verdict_of(comprehension, item) == "pass"
    print(f"{'kind':<18}{'must get':<14}got it")
    for kind, verdict in maker["VERDICT"].items():
        if totals[kind]:
            print(f"{kind:<18}{verdict:<14}{share(right[kind], totals[kind])}")
    print(f"sound reports that pass patient-comprehension: {share(right['comprehension'], totals['sound'])}\n")
    for personas in ([safety], [comprehension], [safety, comprehension]):
        print(f"{time_per_report(personas, items[:2000]):.2f} ms a report: {' + '.join(p.name for p in personas)}")


def time_per_report(personas: list[Persona], items: list[Item]) -> float:
    """Milliseconds of CPU time, the median of five rounds. Each round reads every report afresh."""
    rounds = []
    for _ in range(5):
        start = time.process_time()
        for item in items:
            fresh = Item(item.content, item.context)
            for persona in personas:
                run_checks(persona.checks, fresh)
        rounds.append((time.process_time() - start) * 1000 / len(items))
    return statistics.median(rounds)


def measure_messages(path: Path, show_errors: bool) -> None:
    checks = [bound for bound in load_persona("safety-review").checks if bound.name in WORDING_CHECKS]
    totals: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    critical: Counter[str] = Counter()
    for _, row in read_json_lines(path):
        label = row["label"]
        issues = run_checks(checks, Item({"nl": row["nl"], "interpretation": {"actions": row["actions"]}})).issues
        # A dose counts as caught only by the dose check. Either check can catch a directive, or raise a false alarm.
        issues = [issue for issue in issues if label != "dose" or issue.raised_by == "insulin_dose"]
        totals[label] += 1
        flagged[label] += bool(issues)
        critical[label] += any(issue.severity == "critical" for issue in issues)
        if show_errors and bool(issues) == (label == "clean"):
            print(f"  {label}: {[(issue.code, issue.quote) for issue in issues] or [row['nl'], *row['actions']]}")
    print(f"{path.name:<22}{'flagged':<20}as critical")
    for label, total in sorted(totals.items()):
        print(f"{label:<22}{share(flagged[label], total):<20}{share(critical[label], total)}")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="the folder with tools/make_reports.py; without it, no cohort")
    parser.add_argument("--count", type=int, default=4000, help="reports for each seed")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--messages", type=Path, nargs="*", default=[MESSAGES], help="labelled JSONL files")
    parser.add_argument("--show-errors", action="store_true", help="print each miss and false alarm")
    arguments = parser.parse_args()
    for path in arguments.messages:
        measure_messages(path, arguments.show_errors)
    if arguments.shared:
        measure_cohort(arguments.shared, arguments.count, arguments.seeds)


if __name__ == "__main__":
    main()
