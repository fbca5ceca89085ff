"""The index of a source. It is read a little at a time, so that a page need not wait for the whole."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from jurat.errors import InputError
from jurat.measure.ratings.table import item_id
from jurat.review.cases import Entry, Standing
from jurat.review.folders import folder_entries
from jurat.review.rows import Row
from jurat.review.sources import file_stamp, find_source, line_entries
from jurat.review.totals import Totals

if TYPE_CHECKING:
    from jurat.review.edits import Decisions
    from jurat.review.versions import Versions


class SourceIndex:
    def __init__(self, source: Path, base: Path | None = None) -> None:
        self.source = find_source(source, base)
        self.path, self.kind = self.source.path, self.source.kind
        self.name = self.path.resolve().name
        self._stamp = file_stamp(self.path)
        self.rows: dict[str, Row] = {}
        self.totals = Totals()
        self.unjudged = 0
        self.loading = True
        # Why reading stopped before the end.
        self.broken = ""
        self.decisions: Decisions | None = None
        self.versions: Versions | None = None
        self._queue: list[Row] | None = None
        self._entries = self._open_results() if self.kind == "results" else self._open_edits()

    def _open_results(self) -> Iterator[Entry]:
        entries = folder_entries(self.path) if self.path.is_dir() else line_entries(self.path)
        if not self.source.base:
            return entries
        from jurat.measure.comparison.compare import compare
        from jurat.review.versions import Versions

        comparison, base = compare(self.source.base, self.path), SourceIndex(self.source.base)
        base.start()
        self.versions = Versions(comparison, {row.id: row for row in base.rows.values()})
        return chain(entries, self.versions.absent())

    def _open_edits(self) -> Iterator[Entry]:
        from jurat.domains.skill_edits.ranking.stored import read_scored
        from jurat.domains.skill_edits.repository.report import read_diff
        from jurat.review.edits import Decisions, candidate_entries, change_entries

        if self.kind == "diff":
            report = read_diff(self.path)
            if not report["changes"]:
                raise InputError(f"{self.path} holds no changed skill, so there is nothing to review.")
            entries, cost, count = change_entries(report), report["cost_usd_equiv"], len(report["changes"])
        else:
            ranking = read_scored(self.path)
            self.decisions = Decisions(ranking, self.path)
            entries = candidate_entries(ranking, self.path)
            cost, count = ranking.get("cost_usd_equiv"), len(ranking["scored_candidates"])
        self.totals.cost, self.totals.unpriced = cost or 0, count if cost is None else 0
        return entries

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
        if case is None:
            self.unjudged += 1
            return
        row = self.rows.setdefault(case.judged.key, Row(case.id, item_id(case.id), case.judged))
        row.parts += (read,)
        row.add(case)
        if self.versions:
            row.tags.update(f"flag={kind}" for kind, _ in self.versions.of(case.id))
        self.totals.add(case)

    @property
    def rewritten(self) -> bool:
        """Whether the source is a file that has changed since it was opened."""
        return not self.path.is_dir() and file_stamp(self.path) != self._stamp

    def follow_ranking(self) -> None:
        """Open a ranking again once it has been rewritten, as the command that the page gives will do."""
        if self.kind != "scored" or self.loading or not self.rewritten:
            return
        with suppress(InputError):
            fresh = SourceIndex(self.path)
            fresh.start()
            if fresh.kind == self.kind:
                kept = {key: self.rows[key].become(row) for key, row in fresh.rows.items() if key in self.rows}
                vars(self).update(vars(fresh), rows=fresh.rows | kept)

    def follow_folders(self, rows: Iterable[Row]) -> bool:
        """Read these items again, so that none is listed with a verdict on other content. True if any had changed."""
        changed = False
        for row in rows if self.path.is_dir() else ():
            before = row.judged
            with suppress(InputError):
                row.read()
            changed |= row.judged != before
        return changed

    @property
    def verdicts(self) -> dict[str, Counter[Standing]]:
        """By persona or reviewer."""
        verdicts: dict[str, Counter[Standing]] = defaultdict(Counter)
        for (voter, vote), count in Counter(vote for row in self.rows.values() for vote in row.votes).items():
            verdicts[voter][vote] = count
        return verdicts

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
