"""The index of a source. It is read a little at a time, so that a page need not wait for the whole."""

import math
import time
from collections.abc import Iterator
from pathlib import Path

from jurat.errors import InputError
from jurat.measure.ratings import item_id
from jurat.review.cases import Entry
from jurat.review.folders import folder_entries
from jurat.review.rows import Row, key_of
from jurat.review.sources import find_source, line_entries
from jurat.review.totals import Totals


class SourceIndex:
    def __init__(self, source: Path) -> None:
        self.path, kind = find_source(source)
        self.of_candidates = kind == "scored"
        self.name = self.path.resolve().name
        self.rows: dict[str, Row] = {}
        self.totals = Totals()
        self.unjudged = 0
        self.loading = True
        # Why reading stopped before the end.
        self.broken = ""
        self._queue: list[Row] | None = None
        self._entries = self._open()

    def _open(self) -> Iterator[Entry]:
        if not self.of_candidates:
            return folder_entries(self.path) if self.path.is_dir() else line_entries(self.path)
        from jurat.domains.skill_edits.stored import read_scored
        from jurat.review.candidates import candidate_entries

        ranking = read_scored(self.path)
        cost = ranking.get("cost_usd_equiv")
        self.totals.cost, self.totals.unpriced = cost or 0, len(ranking["scored_candidates"]) if cost is None else 0
        return candidate_entries(ranking, self.path)

    def start(self, seconds: float = math.inf) -> None:
        """Read for a while, and at least to the first sound result. A source with none is an error."""
        self.read(seconds)
        while self.loading and not self.totals.judges:
            self.read(0)
        if not self.totals.judges:
            cause = next((failure.cause for failure in self.totals.first_errors.values()), self.broken)
            raise InputError(
                f"{cause or f'{self.path} holds no results.'} Review what `jurat batch`, `judge` or `score` wrote."
            )

    def read(self, seconds: float) -> None:
        self._queue = None
        deadline = time.monotonic() + seconds
        try:
            for entry in self._entries:
                self._add(entry)
                if time.monotonic() >= deadline:
                    return
        except InputError as error:
            if seconds == math.inf:
                raise
            self.broken = str(error)
        self.loading = False

    def _add(self, entry: Entry) -> None:
        case, read = entry
        if not case.outcomes:
            self.unjudged += 1
            return
        key = key_of(case.id)
        if key not in self.rows:
            self.rows[key] = Row(case.id, key, item_id(case.id))
        self.rows[key].add(case, read)
        self.totals.add(case)

    @property
    def whole(self) -> bool:
        return not (self.loading or self.broken)

    @property
    def queue(self) -> list[Row]:
        """Every row, most urgent first."""
        if self._queue is None:
            self._queue = sorted(self.rows.values(), key=lambda row: row.place)
        return self._queue

    @property
    def default_labels(self) -> Path:
        # Ids recur between runs, so two files in one folder must not share their labels.
        return self.path / "labels.csv" if self.path.is_dir() else self.path.with_suffix(".labels.csv")
