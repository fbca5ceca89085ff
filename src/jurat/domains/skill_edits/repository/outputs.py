"""The files that `jurat diff` is asked to write."""

import os
from pathlib import Path
from typing import NamedTuple

from jurat.domains.skill_edits.contents import read_file
from jurat.domains.skill_edits.repository.markdown import TITLE, as_markdown
from jurat.domains.skill_edits.repository.report import DiffReport
from jurat.domains.skill_edits.repository.sarif import as_sarif
from jurat.files.writing import write_json, write_text
from jurat.settings import StrPath

_OPENINGS = ('{\n  "format_version": 1,\n  "created_at"', '{\n  "$schema": "https://docs.oasis-open.org/sarif/', TITLE)


class Outputs(NamedTuple):
    output: StrPath | None
    sarif: StrPath | None
    markdown: StrPath | None

    def holds_earlier_report(self, on_disk: str) -> bool:
        """A report that was written into a skill's folder, and is about to be replaced, is no part of the change."""
        is_output = any(on_disk == os.path.realpath(path) for path in self if path)
        return is_output and isinstance(text := read_file(Path(on_disk)), str) and text.startswith(_OPENINGS)

    def write(self, report: DiffReport) -> None:
        if self.output:
            write_json(Path(self.output), report)
        if self.sarif:
            write_json(Path(self.sarif), as_sarif(report))
        if self.markdown:
            write_text(Path(self.markdown), as_markdown(report))
