"""Split a summary by a column of the rows' metadata."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from jurat.core.result import Result
from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import fold, trim
from jurat.files.writing import json_text
from jurat.run.run import Entry

_LONGEST_NAME = 200
_ROWS_SEARCHED = 10_000


def group_of(result: Result, column: str) -> str:
    value = _value_in(result.metadata, column)
    name = "" if value is None else trim(value if isinstance(value, str) else json_text(value))
    return name[:_LONGEST_NAME] or "(none)"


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
