"""The index of a source. It is read a little at a time, so that a page need not wait for the whole."""

import math
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from jurat.core.domain import Display
from jurat.errors import InputError
from jurat.measure.ratings.table import item_id
from jurat.review.cases import NOBODY, Case, joined
from jurat.review.rows import Row
from jurat.review.sources import open_source
from jurat.review.totals import Totals


class SourceIndex:
    def __init__(self, source: Path, base: Path | None = None) -> None:
        self.source = open_source(source, base)
        self.rows: dict[str, Row] = {}
        self.unjudged = 0
        self.loading = True
        # Why reading stopped before the end.
        self.broken = ""
        self._has_result = False
        # By persona, how its domain lays out the first item that it judged.
        self._displays: dict[str, Display | None] = {}

    def start(self, seconds: float = math.inf) -> None:
        """Read for a while, and at least to the first sound result. A source with none is an error."""
        self.read(seconds)
        while self.loading and not self._has_result:
            self.read(0)
        if not self._has_result:
            cause = next((row.headline for row in self.rows.values()), self.broken)
            cause = cause or f"{self.source.path} holds no results."
            raise InputError(f"{cause} Review what `jurat batch`, `judge` or `score` wrote.")

    def read(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        try:
            for case in self.source.cases:
                if case.outcomes[0].persona == NOBODY:
                    self.unjudged += 1
                else:
                    self._add(case)
                if time.monotonic() >= deadline:
                    return
        except InputError as error:
            if seconds == math.inf:
                raise
            self.broken = str(error)
        self.loading = False

    def _add(self, case: Case) -> None:
        row = self.rows.setdefault(case.judged.key, Row(case.id, item_id(case.id), case.judged))
        row.add(case)
        if self.source.versions:
            row.tags.update(f"flag={kind}" for kind, _ in self.source.versions.of(case.id))
        for outcome in case.outcomes:
            self._has_result |= bool(outcome.judged_by)
            if outcome.persona not in self._displays and case.results and case.content is not None:
                self._displays[outcome.persona] = case.display
        for outdated in ("queue", "totals"):
            vars(self).pop(outdated, None)

    def open(self, row: Row) -> tuple[Row, Case]:
        """The item as it is now. If it has changed since it was listed, a new row takes the old one's place."""
        parts = [read() for read in row.parts]
        case = joined(parts)
        if row.stale or (case.judged, case.standing) != (row.judged, row.standing):
            self.rows[row.key] = Row(row.id, row.label_id, case.judged)
            for part in parts:
                self._add(part)
        return self.rows[row.key], case

    def follow_folders(self) -> None:
        """Read again each item whose files have changed, so that none is counted with a verdict on other content."""
        for row in [row for row in self.rows.values() if row.stale]:
            self.open(row)

    def follow_ranking(self) -> None:
        """Open a ranking again once it has been rewritten, as the command that the page gives will do."""
        if self.source.kind == "scored" and not self.loading and self.source.rewritten:
            with suppress(InputError):
                source = open_source(self.source.path)
                if source.kind == "scored" and (cases := list(source.cases)):
                    self.source, self.rows, self.broken = source, {}, ""
                    for case in cases:
                        self._add(case)

    @property
    def whole(self) -> bool:
        return not (self.loading or self.broken)

    @cached_property
    def queue(self) -> list[Row]:
        """Every row, most urgent first."""
        return sorted(self.rows.values(), key=lambda row: row.place)

    @cached_property
    def totals(self) -> Totals:
        return Totals(self.rows.values())

    @property
    def notices(self) -> list[str]:
        return list(dict.fromkeys(display.notice for display in self._displays.values() if display and display.notice))
