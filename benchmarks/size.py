"""The source's lines, and the modules that `jurat judge` goes through for one report."""

import argparse
import contextlib
import inspect
import io
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

REPORT = Path(__file__).parents[1] / "examples/reports/missed-low"
SOURCE = Path(find_spec("jurat").origin).parent


def modules_that_run(arguments: list[str]) -> set[str]:
    """Those with a function that is called, other than while a module is being imported."""
    from jurat.cli.main import main

    ran, importing = set(), 0

    def watch(frame, event, _):
        nonlocal importing
        code = frame.f_code
        if code.co_name == "<module>":
            importing += {"call": 1, "return": -1}.get(event, 0)
        elif event == "call" and not importing and code.co_flags & inspect.CO_OPTIMIZED:
            ran.add(frame.f_globals.get("__name__", ""))

    sys.setprofile(watch)
    with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()):
        main(arguments)
    sys.setprofile(None)
    return {name for name in ran if name.startswith("jurat.")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--persona", default="patient-comprehension")
    parser.add_argument("--names", action="store_true", help="list the modules")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        report = shutil.copytree(REPORT, Path(scratch) / "report", ignore=shutil.ignore_patterns("judge_*"))
        ran = modules_that_run(["judge", "--report-dir", str(report), "--persona", options.persona])
    imported = {name for name in sys.modules if name.startswith("jurat.")}
    for pattern in ("*.py", "*.yaml"):
        print(f"{sum(len(path.read_bytes().splitlines()) for path in SOURCE.rglob(pattern)):,} lines in {pattern}")
    print(f"{len(ran)} modules run, of {len(imported)} imported")
    for name in sorted(imported) if options.names else ():
        print(" ", "runs" if name in ran else "    ", name)


if __name__ == "__main__":
    main()
