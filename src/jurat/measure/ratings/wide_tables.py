"""Turn a wide ratings table, with a column for each rater or for each dimension, into one row for each rating."""

import logging
from collections.abc import Callable, Iterator, Sequence

from jurat.core.calibration.raters import VERDICT
from jurat.core.judgment import VERDICTS
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold
from jurat.files.tables import Table

logger = logging.getLogger(__name__)

# The dimension of a table that names none, unless its values are verdicts.
RATING = "rating"
_ITEM_COLUMNS = ("id", "item", "item_id")
_NO_RATINGS = (*_ITEM_COLUMNS, "rater", "dimension", "text", "notes", "comment", "comments", "")
_SUMS = ("total", "sum", "mean", "average", "median")

# A cell's value as a verdict, a number or a label, and None where it is missing.
ReadCell = Callable[[str], float | str | None]


def lengthened(table: Table, carried: Sequence[str], read: ReadCell) -> Iterator[tuple[int, list[str]]]:
    """Each rating's line, and its item, rater, dimension and value, followed by the row's `carried` cells."""
    header = table.header
    item_at = next((header.index(name) for name in _ITEM_COLUMNS if name in header), None)
    rated_at = [at for at, name in enumerate(header) if name not in (*_NO_RATINGS, *carried)]
    if item_at is None or not rated_at or "value" in header or {"rater", "dimension"} <= set(header):
        raise InputError(
            f"{table.path}: no header row with the columns item, rater, dimension, value, "
            "or with item and a column for each rater. Add one."
        )
    rows = []
    for line, cells in table.rows():
        if isinstance(cells, InputError):
            raise cells
        if cells != table.written_header:
            rows.append((line, cells))
    while rows and fold(rows[-1][1][item_at]).rstrip(":s") in _SUMS:
        logger.warning("%s sums up the others, and is left out.", table.where(rows.pop()[0]))
    values = {at: [value for _, cells in rows if (value := read(cells[at])) is not None] for at in rated_at}
    rated_at = _without_free_text(table, values)
    unnamed = VERDICT if all(set(values[at]) <= {*VERDICTS} for at in rated_at) else RATING
    rater_at, dimension_at = (header.index(name) if name in header else None for name in ("rater", "dimension"))
    carried_at = [header.index(name) for name in carried]
    for line, cells in rows:
        others = [cells[at] for at in carried_at]
        for at in rated_at:
            if rater_at is not None:
                rater, dimension = cells[rater_at], table.written_header[at]
            else:
                rater, dimension = table.written_header[at], unnamed if dimension_at is None else cells[dimension_at]
            yield line, [cells[item_at], rater, dimension, cells[at], *others]


def _without_free_text(table: Table, values: dict[int, list[float | str]]) -> list[int]:
    """The columns of ratings. Labels recur, and the judged text or a remark beside them does not."""
    distinct = {at: set(column) for at, column in values.items()}
    has_numbers = any(not isinstance(value, str) for own in distinct.values() for value in own)
    kept = []
    for at, own in distinct.items():
        words = sum(isinstance(value, str) and value not in VERDICTS for value in own)
        shared = words and any(not own.isdisjoint(other) for other in distinct.values() if other is not own)
        # Raters of one dimension give one kind of value.
        among_numbers = has_numbers and words == len(own) > 0 and {"rater", "dimension"}.isdisjoint(table.header)
        if among_numbers or (words > max(2, len(values[at]) / 2) and not shared):
            logger.warning("%s: the column %s is text, not ratings.", table.path, excerpt(table.written_header[at]))
        else:
            kept.append(at)
    return kept
