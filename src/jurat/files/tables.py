"""Read CSV files and workbooks as people save them, and write CSV so that a spreadsheet runs nothing."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO

from jurat import limits
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold, trim
from jurat.files.headers import Header, doubt_about, extent, find_header
from jurat.files.text import is_fence, lines_in, opened

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")
_DELIMITERS = (",", ";", "\t", "|")
_SNIFFED_LINES = 60
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_LONG = f"a cell is longer than the limit of {limits.TEXT_CHARACTERS:,} characters."
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class BadRowError(InputError):
    """`cells` are those at its start that can still be told apart."""

    def __init__(self, message: str, cells: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.cells = cells


Rows = Iterator[tuple[int, list[str] | BadRowError]]


class Table:
    """A CSV file, streamed, or one sheet of a workbook. `header` holds the folded column names.

    The header is the row with the `required` columns, or with the `sought` ones if a row has them.
    `file` is the file at `path`, where that is open already.
    """

    def __init__(
        self, path: Path, required: Sequence[str] = (), sought: Sequence[str] = (), file: IO[bytes] | None = None
    ) -> None:
        self.path = path
        self.delimiter = ","
        self.sheet: str | None = None
        self._needed = required or sought
        self._records = self._read(file)
        # The lines above the header that are not blank.
        self.titles: list[int] = []
        # What else of the file is not read.
        self.notes: list[str] = []
        # What the header may be instead, when nothing shows it to be one.
        self.doubt: str | None = None
        self.header_line, cells = next(self._records)
        if isinstance(cells, InputError):
            raise cells
        self.written_header = [trim(cell) for cell in cells]
        self.header = [fold(cell) for cell in cells]
        if not set(required) <= set(self.header):
            raise InputError(f"{path}: no header row with the columns {', '.join(required)}. Add one.")
        if repeated := [name for name, count in Counter(self.header).items() if name and count > 1]:
            raise InputError(f"{path}: the column {excerpt(repeated[0])} is repeated. Keep one.")

    @property
    def decimal_comma(self) -> bool:
        """Whether 1,250 is one and a quarter here: semicolons mark a locale that writes it so."""
        return self.delimiter == ";"

    def where(self, line: int) -> str:
        return f"{self.path}, {'line' if self.sheet is None else 'row'} {line}"

    def rows(self) -> Rows:
        """Each row's last line and its cells, as many as the header has. A bad row comes as its error."""
        width = len(self.header)
        named_width = extent(self.header) if self.sheet is None else width
        unnamed = next((index for index, name in enumerate(self.header) if name), 0)
        for line, cells in self._records:
            if isinstance(cells, InputError):
                yield line, cells
                continue
            joined = "".join(cells)
            if joined.strip() in ("", "```") or not (joined.isascii() or trim(joined)):
                continue
            if len(cells) != width or width != named_width:
                if extent(cells) > named_width:
                    problem = f"has more cells than the header. Put quotes around text that holds {self.delimiter!r}."
                    yield line, BadRowError(f"{self.where(line)}: the row {problem}", cells[: unnamed + 1])
                    continue
                cells = (cells + [""] * width)[:width]
            yield line, [_unguard(cell) for cell in cells] if "'" in joined else cells

    def _read(self, given: IO[bytes] | None) -> Rows:
        """The header, then each record below it."""
        with nullcontext(given) if given else opened(self.path) as file:
            yield from self._from_workbook(file) if is_workbook(file, self.path) else self._from_csv(file)

    def _from_workbook(self, file: IO[bytes]) -> Rows:
        from jurat.files.workbooks import read_sheets

        sheets = read_sheets(file, self.path, self.notes)
        found = {name: it for name, rows in sheets.items() if (it := find_header(rows[:_SNIFFED_LINES], self._needed))}
        if not found:
            raise InputError(f"{self.path} is empty.")

        def fitness(name: str) -> tuple[bool, ...]:
            header = found[name]
            return set(self._needed) <= {*map(fold, sheets[name][header.row])}, header.known, header.rows_alike > 1

        self.sheet = max(found, key=fitness)
        if others := [excerpt(name) for name in found if name != self.sheet]:
            self.notes.append(f"{self.path}: only the sheet {excerpt(self.sheet)} is read, not {', '.join(others)}.")
        rows, header = sheets[self.sheet], found[self.sheet]
        self._note([rows[:_SNIFFED_LINES]], rows, header)
        for number, cells in islice(enumerate(rows, start=1), header.row, None):
            if max(map(len, cells)) > limits.TEXT_CHARACTERS:
                yield number, BadRowError(f"{self.where(number)}: {_TOO_LONG}", cells[:1])
            else:
                yield number, cells

    def _from_csv(self, file: IO[bytes]) -> Rows:
        csv.field_size_limit(limits.TEXT_CHARACTERS)
        lines = lines_in(file, self.path)
        head = list(islice(lines, _SNIFFED_LINES))
        first = next((index for index, line in enumerate(head) if not isinstance(line, str) or line.strip()), None)
        if first is not None:
            if isinstance(line := head[first], InputError):
                raise line
            if line.lower().startswith("sep=") or is_fence(line):
                head[first] = "\n"
        samples = {delimiter: _sample_rows(head, delimiter) for delimiter in _DELIMITERS}
        found = {delimiter: it for delimiter, rows in samples.items() if (it := find_header(rows, self._needed))}
        # A single column is read as any other CSV is.
        found = {delimiter: it for delimiter, it in found.items() if delimiter == "," or it.width > 1}
        self.delimiter = max(found, key=lambda delimiter: found[delimiter][:-1], default=",")
        records = _Records(chain(head, lines), self.delimiter, self.path).read()
        if not found:
            raise next((it for _, it in records if isinstance(it, InputError)), InputError(f"{self.path} is empty."))
        header = found[self.delimiter]
        self._note(samples.values(), samples[self.delimiter], header)
        for index, (number, cells) in enumerate(records):
            if index >= header.row or isinstance(cells, InputError):
                yield number, cells

    def _note(self, readings: Iterable[list[list[str]]], rows: list[list[str]], header: Header) -> None:
        self.titles = [index + 1 for index, row in enumerate(rows[: header.row]) if extent(row)]
        if not header.known:
            # One column may only seem so because of a title, above rows that another delimiter would split.
            doubts = (doubt_about(it, header) for it in (readings if header.width == 1 else [rows]) if it[header.row :])
            self.doubt = next(filter(None, doubts), None)


class _Records:
    """The records of a CSV file, read strictly. After a fault it goes on only where a record surely starts."""

    def __init__(self, lines: Iterator[str | InputError], delimiter: str, path: Path) -> None:
        self._lines, self._delimiter, self._path = lines, delimiter, path
        self._ends_a_cell = re.compile(f'"(?:[{re.escape(delimiter)}][^"]*)?$|^[^"]*$')
        self._number = self._quotes = 0
        self._first = self._last = ""

    def read(self) -> Rows:
        feed = self._feed()
        reader = csv.reader(feed, delimiter=self._delimiter, skipinitialspace=True, strict=True)
        while True:
            start, self._quotes, self._first = self._number + 1, 0, ""
            try:
                cells = next(reader, None)
            except csv.Error as error:
                # The pieces of a broken cell must not be taken for rows.
                while (self._quotes % 2 or not self._ends_a_cell.search(self._last)) and next(feed, None) is not None:
                    pass
                yield self._number, self._malformed(error, start)
                continue
            if cells is None:
                return
            yield self._number, cells

    def _feed(self) -> Iterator[str]:
        for line in self._lines:
            if isinstance(line, InputError):
                # Its quotes are unknown, and with them where the next row starts.
                raise line
            self._number += 1
            self._quotes += line.count('"')
            self._first, self._last = self._first or line, line
            yield line

    def _malformed(self, error: csv.Error, start: int) -> BadRowError:
        if "field limit" in str(error) and not self._quotes % 2:
            problem = _TOO_LONG
        elif "expected after" in str(error) and not self._quotes % 2:
            problem = 'a quote stands inside a quoted cell. Double it there, as in "He said ""stop"" now".'
        else:
            problem = "a quote is not closed, or the file is cut off. Close it, and double each quote inside a cell."
        if self._number > start:
            problem += f" {self._number - start + 1:,} lines were not judged, from {start} to {self._number}."
        sound = self._first.partition('"')[0].split(self._delimiter)[:-1] or re.findall(
            '^"([^"]*)"[,;\t|]', self._first
        )
        return BadRowError(f"{self._path}, line {start}: {problem}", sound)


def is_workbook(file: IO[bytes], path: Path) -> bool:
    file.seek(0)
    start = file.read(len(_ZIP))
    if start == _OLD_OFFICE:
        raise InputError(f"{path} is an .xls workbook, or has a password. Save it as a plain .xlsx, or as CSV.")
    return start == _ZIP


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Rows as CSV that a spreadsheet does not run."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows([guard_formula(it) if isinstance(it, str) else it for it in row] for row in rows)
    return buffer.getvalue()


def _looks_like_formula(cell: str) -> bool:
    bare = cell.lstrip("'")
    return bare.startswith(("\t", "\r")) or bare.lstrip().startswith(_FORMULA_STARTS)


def guard_formula(cell: str) -> str:
    """Text that a spreadsheet would run gets a leading apostrophe, which Table removes."""
    return f"'{cell}" if _looks_like_formula(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _looks_like_formula(cell) else cell


def _sample_rows(head: list[str | InputError], delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):  # Reading the rows reports it, with its line.
        lines = (line for line in head if isinstance(line, str))
        rows.extend(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    return rows
