"""A ratings table has a row for each rating, or is wide, with a column for each rater or for each dimension."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter

from jurat.core.calibration.raters import VERDICT
from jurat.core.judgment import VERDICTS
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold, trim
from jurat.files.tables import Table

logger = logging.getLogger(__name__)

# The dimension of a table that names none, unless its values are verdicts.
RATING = "rating"
_ITEM_COLUMNS = ("id", "item", "item_id")
# Optional columns that say something about a row's ratings.
_REMARKS = ("sampled", "note", "ts", "digest", "blind")
_NO_RATINGS = (*_ITEM_COLUMNS, *_REMARKS, "rater", "dimension", "text", "notes", "comment", "comments", "")
_SUMS = ("total", "sum", "mean", "average", "median")

# From a cell and whether it may be a verdict, its value; or None where it is missing.
ReadCell = Callable[[str, bool], float | str | None]


def rating_rows(
    table: Table, columns: tuple[str, ...], read: ReadCell
) -> Iterator[tuple[int, Sequence[str], dict[str, str]]]:
    """Each rating's line; its `columns`, which are item, rater, dimension and value; and its remarks by name."""
    is_long = set(columns) <= set(table.header)
    header = table.header if is_long else [*columns, *table.header]
    pick = itemgetter(*map(header.index, columns))
    remarks_at = [(name, at) for at, name in enumerate(header) if name in _REMARKS]
    filled, folded = cache(trim), cache(fold)
    for line, cells in table.rows() if is_long else _lengthened(table, read):
        if isinstance(cells, InputError):
            raise cells
        item, rater, dimension, _ = rating = pick(cells)
        if not (filled(item) and filled(rater) and filled(dimension)):
            blank = [name for name, cell in zip(columns, rating, strict=True) if not filled(cell)]
            # A row of notes alone is passed over.
            if len(blank) < len(columns):
                raise InputError(f"{table.where(line)}: the {blank[0]} is blank. Fill it in, or remove the row.")
        # So is the header of a second table pasted below.
        elif folded(rater) != "rater" or tuple(map(fold, rating)) != columns:
            yield line, rating, {name: cells[at] for name, at in remarks_at if trim(cells[at])} if remarks_at else {}


def _lengthened(table: Table, read: ReadCell) -> Iterator[tuple[int, list[str]]]:
    """For each rating of a wide table: its item, rater, dimension and value, followed by its whole row."""
    header = table.header
    item_at = next((header.index(name) for name in _ITEM_COLUMNS if name in header), None)
    rated_at = [at for at, name in enumerate(header) if name not in _NO_RATINGS]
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
    values = {at: [value for _, cells in rows if (value := read(cells[at], True)) is not None] for at in rated_at}
    rated_at = _without_free_text(table, values)
    unnamed = VERDICT if all(set(values[at]) <= {*VERDICTS} for at in rated_at) else RATING
    for line, cells in rows:
        row = dict(zip(header, cells, strict=True))
        for at in rated_at:
            column = table.written_header[at]
            rater, dimension = (row["rater"], column) if "rater" in row else (column, row.get("dimension", unnamed))
            yield line, [cells[item_at], rater, dimension, cells[at], *cells]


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
