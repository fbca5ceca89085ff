"""Stream the rows of a JSONL, JSON or CSV file, a workbook or a pipe."""

import ast
import json
import logging
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from jurat import limits
from jurat.core.domain import domains
from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import fold, trim
from jurat.files.json_files import filled_lines, parse_document, parse_json, require_sound
from jurat.files.tables import SUFFIXES, BadRowError, Table, is_workbook
from jurat.files.text import lines_in, opened, text_in
from jurat.run.columns import CONTEXT, ID, ITEM, Columns, put_nested

logger = logging.getLogger(__name__)

_LINES_SUFFIXES = (".jsonl", ".ndjson")
_LIST_OF_OBJECTS = re.compile(r"\[\s*(\{|$)")
_LEADING_ID = re.compile(r'\s*\{\s*"id"\s*:\s*(?:"([^"\\]{1,200})"|(\d{1,30})\s*,)')


class Row(NamedTuple):
    # Its place, for messages.
    where: str
    # An InputError when it cannot be read.
    value: Any
    # What is left of a bad row's id.
    id: str = ""
    # Cells that no header names.
    unnamed: dict[str, str] | None = None


def read_rows(path: Path, columns: Columns | None = None) -> Iterator[Row]:
    with opened(path) as file:
        suffix = path.suffix.lower()
        start = "" if suffix in SUFFIXES or is_workbook(file, path) else _start_of(file, path)
        if _LIST_OF_OBJECTS.match(start) or (suffix == ".json" and not start.startswith("{")):
            yield from _list_rows(file, path)
        elif start == "{" and suffix not in _LINES_SUFFIXES:
            raise InputError(f"{path} holds one JSON object over many lines. Give a list, or one object a line.")
        elif start.startswith("{") or (start and suffix in _LINES_SUFFIXES):
            yield from _line_rows(file, path)
        elif suffix in SUFFIXES or is_workbook(file, path) or not path.is_file():
            yield from _table_rows(Table(path, sought=(columns or Columns()).names, file=file), columns or Columns())
        elif start or suffix not in _LINES_SUFFIXES:
            raise InputError(
                f"{path} is not a folder of reports, or a .jsonl, .json, .csv or .xlsx file. Give one of those."
            )


def count_rows(path: Path, columns: Columns) -> int:
    with opened(path) as file:
        if path.suffix.lower() in _LINES_SUFFIXES and not _LIST_OF_OBJECTS.match(_start_of(file, path)):
            # Parsing every row twice would slow a large run.
            return sum(1 for _ in filled_lines(lines_in(file, path)))
        if path.suffix.lower() in SUFFIXES:
            return sum(1 for _ in Table(path, sought=columns.names, file=file).rows())
    return sum(1 for _ in read_rows(path, columns))


def _start_of(file: IO[bytes], path: Path) -> str:
    """The start of the first line that is not blank, however long that is."""
    with closing(lines_in(file, path, limits.CANDIDATES_BYTES)) as lines:
        _, first = next(filled_lines(lines), (0, ""))
    if isinstance(first, InputError):
        if path.suffix.lower() in _LINES_SUFFIXES:
            return "{"
        raise first
    return first.strip()[:1000]


def _list_rows(file: IO[bytes], path: Path) -> Iterator[Row]:
    limit = limits.CANDIDATES_BYTES
    rows = parse_document(text_in(file, path, limit), str(path), limit)
    if not isinstance(rows, list):
        raise InputError(f"{path} holds no list. Give a list of items, or one object a line.")
    for number, row in enumerate(rows, start=1):
        yield Row(f"{path}, row {number}", row)


def _line_rows(file: IO[bytes], path: Path) -> Iterator[Row]:
    for number, line in filled_lines(lines_in(file, path)):
        where = f"{path}, line {number}"
        try:
            row = Row(where, line if isinstance(line, InputError) else _parse_row(line, where))
        except InputError as error:
            written = _LEADING_ID.match(str(line))
            row = Row(where, error, trim(written[1] or written[2]) if written else "")
        yield row


def _parse_row(line: str, where: str) -> Any:
    """NaN in the ground truth is read as null, and left for the domain to refuse where it matters."""
    row = parse_json(line, where, gaps_allowed=True)
    if isinstance(row, dict) and ("NaN" in line or "Infinity" in line):
        written = json.loads(line, strict=False)
        require_sound({key: value for key, value in written.items() if fold(key) != CONTEXT}, where)
    return row


def _table_rows(table: Table, columns: Columns) -> Iterator[Row]:
    _require_header(table, columns)
    # In any other column, a cell that starts with a bracket is only text.
    json_columns = {ITEM, CONTEXT}.union(*(domain.json_columns for domain in domains()))
    id_at = table.header.index(ID) if ID in table.header else len(table.header)
    unnamed_at = [index for index, name in enumerate(table.header) if not name]
    for number, cells in table.rows():
        where = table.where(number)
        sound = cells.cells if isinstance(cells, BadRowError) else cells
        # A row's number could be taken for the id of another.
        written_id = "" if ID not in table.header else trim("".join(sound[id_at : id_at + 1])) or f"line {number}"
        if isinstance(cells, BadRowError):
            yield Row(where, cells, written_id)
            continue
        try:
            value = _as_object(table.header, cells, json_columns, where)
        except InputError as error:
            yield Row(where, error, written_id)
            continue
        yield Row(where, value, unnamed={f"column_{at + 1}": cells[at] for at in unnamed_at if trim(cells[at])})


def _require_header(table: Table, columns: Columns) -> None:
    where, names = table.where(table.header_line), [name for name in table.header if name]
    if table.doubt:
        raise InputError(
            f"{where}: the header is in doubt, as {excerpt(table.written_header[0] or names[0])} looks like "
            f"{table.doubt}. Put the columns' names in the first row, or give them with --item-fields."
        )
    reachable = {*names, *(name.partition(".")[0] for name in names)}
    for name in columns.names:
        if name not in reachable and name.partition(".")[0] not in names and ITEM not in reachable:
            raise InputError(f"{where}: there is no column {excerpt(name)}. {suggest(name, names)}")
    for note in table.notes:
        logger.warning("%s", note)
    if table.titles:
        logger.warning("%s is taken for the header, and what stands above it for a title.", where)


def _as_object(header: list[str], cells: list[str], json_columns: set[str], where: str) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for name, cell in zip(header, cells, strict=True):
        value: Any = cell.strip()
        if name in json_columns and value.startswith(("{", "[")):
            value = _json_or_text(value, f"{where}, column {name}", gaps_allowed=name == CONTEXT)
        if "." in name and name.partition(".")[0] not in header:
            put_nested(row, name, value)
        elif name:
            row[name] = value
    return row


def _json_or_text(cell: str, where: str, gaps_allowed: bool) -> Any:
    try:
        return parse_json(cell, where, gaps_allowed=gaps_allowed)
    except InputError:
        if cell.lstrip("{[ ").startswith('"'):
            raise
    # pandas writes a list or a dict as Python spells it.
    with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        if cell.lstrip("{[ ").startswith("'"):
            return parse_json(json.dumps(ast.literal_eval(cell)), where)
    return cell
