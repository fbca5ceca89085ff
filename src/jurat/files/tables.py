"""Read CSV as spreadsheets save it, and write it so that a spreadsheet runs nothing."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from jurat import limits
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold, trim
from jurat.files.text import read_lines

_DELIMITERS = (",", ";", "\t", "|")
_SNIFFED_LINES = 60
_USUAL_COLUMNS = frozenset({"id", "item", "text", "nl"})
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class Table:
    """A CSV file, streamed. `header` holds the folded column names, and must include the `required` ones."""

    def __init__(self, path: Path, required: Sequence[str] = ()) -> None:
        csv.field_size_limit(limits.TEXT_CHARACTERS)
        self.path = path
        lines = _strict_lines(path)
        head = list(islice(lines, _SNIFFED_LINES))
        if head and head[0].lower().startswith("sep="):
            head[0] = "\n"
        self.delimiter, header_row = _find_header(head, required, path)
        self._reader = csv.reader(chain(head, lines), delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(islice(self._reader, header_row, None))
        except csv.Error as error:
            raise self._malformed(error) from error
        self.header = [fold(cell) for cell in cells]
        repeated = [name for name, count in Counter(self.header).items() if name and count > 1]
        if repeated:
            raise InputError(f"{path}: the column {excerpt(repeated[0])} is repeated. Keep one.")

    @property
    def decimal_comma(self) -> bool:
        """Whether 1,250 is one and a quarter here: semicolons mark a locale that writes it so."""
        return self.delimiter == ";"

    def rows(self) -> Iterator[tuple[int, list[str] | InputError]]:
        """Each row's line number and cells, as many as the header has. A bad row comes as its error."""
        width = len(self.header)
        named_width = len(_without_blank_tail(self.header))
        while True:
            try:
                cells = next(self._reader, None)
            except csv.Error as error:
                yield self._reader.line_num, self._malformed(error)
                continue
            if cells is None:
                return
            joined = "".join(cells)
            if joined.strip() in ("", "```"):
                continue
            line = self._reader.line_num
            if len(cells) != width or width != named_width:
                if len(_without_blank_tail(cells)) > named_width:
                    problem = f"has more cells than the header. Put quotes around text that holds '{self.delimiter}'."
                    yield line, InputError(f"{self.path}, line {line}: the row {problem}")
                    continue
                cells = (cells + [""] * width)[:width]
            yield line, [_unguard(cell) for cell in cells] if "'" in joined else cells

    def _malformed(self, error: csv.Error) -> InputError:
        where = f"{self.path}, line {self._reader.line_num}"
        if "field limit" in str(error):
            return InputError(f"{where}: a cell is longer than the limit of {limits.TEXT_CHARACTERS:,} characters.")
        return InputError(f"{where}: a quote is not closed, or the file is cut off ({error}).")


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe, which Table removes."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return buffer.getvalue()


def _looks_like_formula(cell: str) -> bool:
    bare = cell.lstrip("'")
    return bare.startswith(("\t", "\r")) or bare.lstrip().startswith(_FORMULA_STARTS)


def _guard(cell: str) -> str:
    return f"'{cell}" if _looks_like_formula(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _looks_like_formula(cell) else cell


def _strict_lines(path: Path) -> Iterator[str]:
    for line in read_lines(path):
        if isinstance(line, InputError):
            raise line
        yield line


def _without_blank_tail(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not trim(cells[end - 1]):
        end -= 1
    return cells[:end]


def _sample_rows(head: list[str], delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(head, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return rows  # Reading the rows reports it, with its line.
    return rows


def _find_header(head: list[str], required: Sequence[str], path: Path) -> tuple[str, int]:
    """The delimiter, and the index of the header among the rows, below any title."""
    samples = {delimiter: _sample_rows(head, delimiter) for delimiter in _DELIMITERS}
    if required:
        for delimiter, rows in samples.items():
            for index, row in enumerate(rows):
                if set(required) <= {fold(cell) for cell in row}:
                    return delimiter, index
        raise InputError(f"{path}: no header row with the columns {', '.join(required)}. Add one.")
    filled = [(index, row) for index, row in enumerate(samples[","]) if _without_blank_tail(row)]
    if not filled:
        raise InputError(f"{path} is empty.")
    first_index, first_row = filled[0]
    guesses = [(*guess, delimiter) for delimiter, rows in samples.items() if (guess := _guess_header(rows))]
    if not guesses or (len(first_row) == 1 and fold(first_row[0]) in _USUAL_COLUMNS):
        return ",", first_index  # The table has one column.
    _, index, delimiter = max(guesses, key=lambda guess: (guess[0], -guess[1]))
    return delimiter, index


def _guess_header(rows: list[list[str]]) -> tuple[int, int] | None:
    """How many rows share the table's usual width, and the first of them that names its columns."""
    filled = [(index, row) for index, row in enumerate(rows) if _without_blank_tail(row)]
    widths = Counter(len(row) for _, row in filled if len(row) > 1)
    if not widths:
        return None
    width, agreeing = widths.most_common(1)[0]
    table = [(index, row) for index, row in filled if len(row) == width]
    used = max(len(_without_blank_tail(row)) for _, row in table)
    # A title fills one or two cells, and prose that happens to hold the delimiter is too long for a name.
    named = [(index, [fold(cell) for cell in row if trim(cell)]) for index, row in table]
    plausible = [
        (index, names) for index, names in named if len(names) >= max(used - 1, 2) and max(map(len, names)) <= 60
    ]
    if not plausible:
        return None
    # A title with a comma in it can be as wide as the table. The row below it then shows itself by its names.
    index = next((index for index, names in plausible[:2] if not _USUAL_COLUMNS.isdisjoint(names)), plausible[0][0])
    rows_from_header = sum(other >= index for other, _ in filled)
    return (agreeing, index) if rows_from_header == len(filled) or agreeing * 2 >= rows_from_header > 1 else None
