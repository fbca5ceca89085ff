"""Split a summary by a column of the rows' metadata."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from pydantic import Field

from jurat.core.judgment import VERDICTS, Stored
from jurat.core.result import Result
from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import fold, trim
from jurat.files.writing import json_text
from jurat.run.run import Entry

NONE, OTHERS = "(none)", "(others)"
_MOST_GROUPS = 200
_LONGEST_NAME = 200
_ROWS_SEARCHED = 10_000


class Group(Stored):
    items: int
    counts: dict[str, int] = Field(description="pass, warn, fail and error. They add up to `items`.")
    mean_score: float | None = Field(description="Over the items that have a verdict.")


class Groups:
    """One persona's totals for each value of the column."""

    def __init__(self, column: str) -> None:
        self._column = column
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._score_sums: dict[str, float] = defaultdict(float)

    def add(self, result: Result) -> None:
        value = _value_in(result.metadata, self._column)
        name = NONE if value is None else trim(value if isinstance(value, str) else json_text(value)) or NONE
        name = name[:_LONGEST_NAME]
        if name not in self._counts and len(self._counts) >= _MOST_GROUPS:
            name = OTHERS
        self._counts[name][result.verdict or "error"] += 1
        self._score_sums[name] += result.judgment.overall_score if result.judgment else 0

    def summary(self) -> dict[str, Group]:
        return {
            name: Group(
                items=counts.total(),
                counts={outcome: counts[outcome] for outcome in (*VERDICTS, "error")},
                mean_score=round(self._score_sums[name] / n, 3) if (n := counts.total() - counts["error"]) else None,
            )
            for name, counts in sorted(self._counts.items())
        }


def requiring_column(entries: Iterator[Entry], column: str) -> Iterator[Entry]:
    """The same entries. Raises InputError at once, before anything is paid for, if none has the column as metadata."""
    seen = []
    for entry in islice(entries, _ROWS_SEARCHED):
        seen.append(entry)
        if _value_in(entry.metadata, column) is not None:
            return chain(seen, entries)
    if all(isinstance(entry.item, InputError) for entry in seen):
        raise InputError(str(seen[0].item))
    known = list(dict.fromkeys(str(name) for entry in seen for name in entry.metadata or ()))[:20]
    raise InputError(
        f"--group-by {excerpt(column)} is not in the rows' metadata, which is the columns that --item-fields and "
        f"--context-fields leave. {suggest(column, known) if known else 'Name what is judged with --item-fields.'}"
    )


def _value_in(metadata: Any, column: str) -> Any:
    """A name such as `a.b` reaches into an object."""
    if not isinstance(metadata, Mapping):
        return None
    values = {fold(str(key)): value for key, value in metadata.items()}
    outer, _, inner = fold(column).partition(".")
    return values.get(fold(column), _value_in(values.get(outer), inner))
