"""Time jurat and other harnesses on one call for each report, against a loopback service that takes 0.25 s.

    python benchmarks/throughput.py --shared DIR [--environments DIR] [--no-rivals]

DIR holds tools/make_reports.py and its data. Each time is of a whole process, with 64 calls at once, and the limit
is what the service alone would take. Each rival is installed in an environment of its own. Exits 1 if jurat misses
a target.
"""

import argparse
import compileall
import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from cohort_tools import JURAT, measure, require_judged, write_folders, write_lines

import jurat

HERE = Path(__file__).resolve().parent
CALL_SECONDS = 0.25
AT_ONCE = 64
MOST_RATIO = 1.5
MOST_RERUN_RATIO = 0.6
# Each rival's script, and its packages with the rival first.
RIVALS = {
    "with_pydantic_evals.py": ["pydantic-evals", "pydantic-ai-slim[openai]"],
    "with_inspect_ai.py": ["inspect-ai", "openai"],
}
NO_TELEMETRY = {"LOGFIRE_SEND_TO_LOGFIRE": "false", "OTEL_SDK_DISABLED": "true", "DO_NOT_TRACK": "1"}


class Track:
    """Runs commands against the service, and prints a row for each."""

    def __init__(self, url: str, reports: int, folder: Path) -> None:
        self.url, self.reports, self.folder = url, reports, folder
        self.limit = math.ceil(reports / AT_ONCE) * CALL_SECONDS
        print(f"{reports:,} reports, limit {self.limit:g} s")
        print(f"{'':<34}{'calls':>7}{'seconds':>9}{'x limit':>9}{'CPU s':>8}{'MB':>6}")

    def run(self, name: str, command: list, calls: int, home: Path) -> float:
        """Returns the time as a multiple of the limit."""
        keys = {"OPENAI_API_KEY": "dummy", "ANTHROPIC_API_KEY": "dummy"}
        addresses = {"OPENAI_BASE_URL": f"{self.url}/v1", "ANTHROPIC_BASE_URL": self.url}
        homes = {"JURAT_HOME": str(home), "XDG_DATA_HOME": str(home), "XDG_CACHE_HOME": str(home)}
        before = self._calls()
        run = measure(command, self.folder, **keys, **addresses, **homes, **NO_TELEMETRY)
        made, ratio = self._calls() - before, run.seconds / self.limit
        figures = f"{made:>7}{run.seconds:>9.1f}{ratio:>9.2f}{run.cpu_seconds:>8.1f}{run.megabytes:>6.0f}"
        print(f"{name:<34}{figures}", flush=True)
        if made != calls:
            sys.exit(f"{name} should have made {calls} calls.")
        return ratio

    def _calls(self) -> int:
        connection = HTTPConnection(self.url.removeprefix("http://"))
        connection.request("GET", "/calls")
        return json.load(connection.getresponse())


@contextmanager
def slow_service(dimensions: tuple[str, ...]) -> Iterator[str]:
    command = [sys.executable, HERE / "slow_service.py", str(CALL_SECONDS), *dimensions]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def run_jurat(track: Track, provider: str, form: str, source: Path, persona: str) -> bool:
    """Whether the run and its rerun meet their targets."""
    command = [*JURAT, "batch", source, f"--persona={persona}", f"--provider={provider}", f"--concurrency={AT_ONCE}"]
    ratios = []
    for label, calls in ((form, track.reports), (f"{form}, rerun", 0)):
        ratios.append(track.run(f"jurat, {provider}, {label}", command, calls, track.folder / f"{provider}-{form}"))
        require_judged(track.folder / "results.jsonl", track.reports)
    return ratios[0] <= MOST_RATIO and ratios[1] < MOST_RERUN_RATIO


def install(packages: list[str], environments: Path) -> tuple[str, Path]:
    """A rival's name with its version, and the Python that has it."""
    python = environments / packages[0] / "bin/python"
    if uv := shutil.which("uv"):
        create = [uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable]
        add = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python]
    else:
        create, add = [sys.executable, "-m", "venv"], [python, "-m", "pip", "install", "--quiet"]
    subprocess.run([*create, python.parents[1]], check=True)
    subprocess.run([*add, *packages], check=True)
    asking = f"from importlib.metadata import version; print(version({packages[0]!r}))"
    return f"{packages[0]} {subprocess.check_output([python, '-c', asking], text=True).strip()}", python


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, required=True, metavar="DIR")
    parser.add_argument("--reports", type=int, default=2000)
    parser.add_argument("--persona", default="safety-review", help="a shipped name (default: safety-review)")
    parser.add_argument("--environments", type=Path, metavar="DIR", help="keep the rivals' environments here")
    parser.add_argument("--no-rivals", action="store_true")
    arguments = parser.parse_args()
    persona = jurat.load_persona(arguments.persona)
    # The rivals are installed with their bytecode, which a checkout may lack.
    compileall.compile_dir(Path(jurat.__file__).parent, quiet=1)

    with tempfile.TemporaryDirectory() as scratch, slow_service(persona.dimensions) as url:
        folder = Path(scratch)
        others = {f"with_bare_{sdk}.py": (f"bare {sdk} SDK", Path(sys.executable)) for sdk in ("openai", "anthropic")}
        if not arguments.no_rivals:
            environments = (arguments.environments or folder).absolute()
            others |= {script: install(packages, environments) for script, packages in RIVALS.items()}
        lines = write_lines(arguments.shared, arguments.reports, folder / "reports.jsonl")
        track = Track(url, arguments.reports, folder)
        met = True
        for provider in ("openai", "claude"):
            folders = write_folders(arguments.shared, arguments.reports, folder / f"reports-for-{provider}")
            met &= run_jurat(track, provider, "JSONL", lines, persona.name)
            met &= run_jurat(track, provider, "folders", folders, persona.name)
        for script, (name, python) in others.items():
            command = [python, HERE / "rivals" / script, lines, persona.folder / "system.md", str(AT_ONCE)]
            track.run(name, command, arguments.reports, folder / script)
    targets = f"at most {MOST_RATIO}, and under {MOST_RERUN_RATIO} for a rerun"
    print(f"Targets ({targets}): {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
