"""The files that a cohort's run writes. Each takes its place only when the run ends."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from jurat.core.item import Item
from jurat.core.judgment import Stored, Verdict
from jurat.core.persona import Persona
from jurat.core.result import JudgedInput, Result
from jurat.files.tables import csv_text
from jurat.files.writing import explain_write_errors, replacing
from jurat.run.junit import Suites
from jurat.run.run import Entry
from jurat.run.summary import Summary
from jurat.run.tables import markdown_text, spreadsheet_header, spreadsheet_row
from jurat.settings import StrPath

# JSON allows these raw, and many readers would end the line there.
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def result_line(result: Stored) -> str:
    try:
        line = result.model_dump_json()
    except ValueError:
        # Half of a character, as from a file name that is not text, which only the slower encoder takes.
        return json.dumps(result.to_json())
    return line if line.isascii() else _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


class Outputs:
    """`paths` has a path or None for each flag. The files take their places when `drafts` ends without an error."""

    def __init__(
        self, drafts: ExitStack, paths: Mapping[str, StrPath | None], personas: Sequence[Persona], fail_on: Verdict
    ) -> None:
        self._paths = {flag: Path(path) for flag, path in paths.items() if path}
        self._files = {flag: drafts.enter_context(replacing(path, long_run=True)) for flag, path in self._paths.items()}
        self._dimensions = list(dict.fromkeys(name for persona in personas for name in persona.dimensions))
        self._suites = Suites(drafts, personas, fail_on) if "--junit" in self._files else None
        if "--csv" in self._files:
            self._write("--csv", csv_text([spreadsheet_header(self._dimensions)]))

    def add(self, entry: Entry, results: Sequence[Result]) -> None:
        item = entry.item
        judged = JudgedInput(item=item.content, context=item.context) if isinstance(item, Item) else None
        for result in results:
            self._write("--output", result_line(result.model_copy(update={"input": judged})) + "\n")
            if "--csv" in self._files:
                self._write("--csv", csv_text([spreadsheet_row(result, self._dimensions)]))
            if self._suites:
                self._suites.add(result)

    def finish(self, summary: Summary) -> None:
        if "--markdown" in self._files:
            self._write("--markdown", markdown_text(summary))
        for line in self._suites.lines() if self._suites else ():
            self._write("--junit", line)
        # A full disk must show before the first of the files takes its place.
        for flag, file in self._files.items():
            with explain_write_errors(self._paths[flag]):
                file.flush()

    def _write(self, flag: str, text: str) -> None:
        with explain_write_errors(self._paths[flag]):
            self._files[flag].write(text)
