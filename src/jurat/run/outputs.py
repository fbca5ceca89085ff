"""The files that a cohort's run writes. Each takes its place only when the run ends."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from jurat.core.item import Item
from jurat.core.judgment import Stored, Verdict
from jurat.core.persona import Persona
from jurat.core.result import JudgedInput, Result
from jurat.files.tables import csv_text
from jurat.files.writing import explain_write_errors, replacing
from jurat.run.summary import Summary
from jurat.run.tables import markdown_text, spreadsheet_header, spreadsheet_row

# JSON allows these raw, and many readers would end the line there.
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def result_line(result: Stored) -> str:
    try:
        line = result.model_dump_json()
    except ValueError:
        # Half of a character, as from a file name that is not text, which only the slower encoder takes.
        return json.dumps(result.to_json())
    return line if line.isascii() else _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


@dataclass(frozen=True)
class Destinations:
    """Each field is the flag of the same name."""

    output: Path
    junit: Path | None = None
    csv: Path | None = None
    markdown: Path | None = None

    def named(self) -> dict[str, Path]:
        return {flag: path for flag, path in vars(self).items() if path}

    def by_flag(self) -> dict[str, Path]:
        return {f"--{flag}": path for flag, path in self.named().items()}


class Outputs:
    def __init__(self, stack: ExitStack, paths: Destinations, personas: Sequence[Persona], fail_on: Verdict) -> None:
        self._paths = paths.named()
        self._files: dict[str, TextIO] = {}
        for flag, path in self._paths.items():
            self._files[flag] = stack.enter_context(replacing(path, long_run=True))
        self._dimensions = list(dict.fromkeys(name for persona in personas for name in persona.dimensions))
        self._suites = None
        if paths.junit:
            from jurat.run.junit import junit_suites

            names = [persona.name for persona in personas]
            self._suites = stack.enter_context(junit_suites(self._files["junit"], names, fail_on))
        if paths.csv:
            self._write("csv", csv_text([spreadsheet_header(self._dimensions)]))

    def add(self, item: Item | None, results: Sequence[Result]) -> None:
        """Write one item's results. `item` is None when it could not be read."""
        judged = JudgedInput(item=item.content, context=item.context) if item else None
        for result in results:
            self._write("output", result_line(result.model_copy(update={"input": judged})) + "\n")
            if "csv" in self._files:
                self._write("csv", csv_text([spreadsheet_row(result, self._dimensions)]))
            if self._suites:
                self._suites.add(result)

    def finish(self, summary: Summary) -> None:
        if "markdown" in self._files:
            self._write("markdown", markdown_text(summary))
        # A full disk must show before the first of the files takes its place.
        for flag, file in self._files.items():
            with explain_write_errors(self._paths[flag]):
                file.flush()

    def _write(self, flag: str, text: str) -> None:
        with explain_write_errors(self._paths[flag]):
            self._files[flag].write(text)


@contextmanager
def open_outputs(paths: Destinations, personas: Sequence[Persona], fail_on: Verdict) -> Iterator[Outputs]:
    with ExitStack() as stack:
        yield Outputs(stack, paths, personas, fail_on)
