"""Time and peak memory of `jurat batch` on JSONL reports under `rules`, at two sizes ten times apart.

    python benchmarks/scale.py --shared DIR

DIR holds tools/make_reports.py and its data. Exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from cohort_tools import JURAT, measure, require_judged, write_lines

MOST_SECONDS_FOR_100_000 = 150
MOST_MEGABYTES = 200
MOST_GROWTH = 11


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, metavar="DIR")
    parser.add_argument("--reports", type=int, default=100_000, help="the larger size (default: 100000)")
    parser.add_argument("--persona", action="append", help="repeatable (default: each report persona in its own run)")
    arguments = parser.parse_args()
    runs = [arguments.persona] if arguments.persona else [["patient-comprehension"], ["safety-review"]]
    sizes = (arguments.reports // 10, arguments.reports)
    most_seconds = MOST_SECONDS_FOR_100_000 * arguments.reports / 100_000

    met = True
    print(f"{'personas':<38}{'reports':>9}{'seconds':>9}{'CPU s':>8}{'MB':>6}{'growth':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        sources = [write_lines(arguments.shared, size, folder / f"{size}.jsonl") for size in sizes]
        for personas in runs:
            flags = [f"--persona={persona}" for persona in personas]
            first = None
            for size, source in zip(sizes, sources, strict=True):
                run = measure([*JURAT, "batch", source, *flags], folder, JURAT_HOME=scratch)
                require_judged(folder / "results.jsonl", size * len(personas))
                first = first or run
                growth = run.seconds / first.seconds
                figures = f"{size:>9,}{run.seconds:>9.1f}{run.cpu_seconds:>8.1f}{run.megabytes:>6.0f}{growth:>8.1f}"
                print(f"{' + '.join(personas):<38}{figures}", flush=True)
            met &= run.seconds < most_seconds and run.megabytes < MOST_MEGABYTES and growth <= MOST_GROWTH
    targets = f"under {most_seconds:g} s and {MOST_MEGABYTES} MB, with growth of at most {MOST_GROWTH}"
    print(f"Targets ({targets}): {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
