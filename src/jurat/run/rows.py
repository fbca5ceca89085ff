"""Stream the rows of a JSONL, JSON or CSV file of items."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jurat import limits
from jurat.core.domain import domains
from jurat.errors import InputError
from jurat.files.json_files import parse_json, read_json, read_json_lines
from jurat.files.tables import Table
from jurat.files.text import read_lines


def read_rows(path: Path) -> Iterator[tuple[str, Any]]:
    """Each row's place, for messages, and its value. A bad row's value is its InputError."""
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        return _table_rows(path)
    if _first_line(path) == "[" or _first_line(path).startswith("[{"):
        rows = read_json(path, limits.CANDIDATES_BYTES)
        return ((f"{path}, row {number}", row) for number, row in enumerate(rows, start=1))
    if suffix in (".jsonl", ".ndjson") or _first_line(path).startswith("{"):
        return ((f"{path}, line {number}", row) for number, row in read_json_lines(path))
    raise InputError(f"{path} is not a folder of reports, a .jsonl file or a .csv file. Give one of those.")


def _first_line(path: Path) -> str:
    return next((line.strip() for line in read_lines(path) if isinstance(line, str) and line.strip()), "")


def _table_rows(path: Path) -> Iterator[tuple[str, Any]]:
    table = Table(path)
    # In any other column, a cell that starts with a bracket is only text.
    json_columns = {"item", "context"}.union(*(domain.json_columns for domain in domains()))
    for number, cells in table.rows():
        where = f"{path}, line {number}"
        try:
            yield (
                where,
                cells if isinstance(cells, InputError) else _as_object(table.header, cells, json_columns, where),
            )
        except InputError as error:
            yield where, error


def _as_object(header: list[str], cells: list[str], json_columns: set[str], where: str) -> dict[str, Any]:
    """A column such as interpretation.verdict fills a nested object."""
    row: dict[str, Any] = {}
    for name, cell in zip(header, cells, strict=True):
        value: Any = cell.strip()
        if name in json_columns and value.startswith(("{", "[")):
            value = _json_or_text(value, f"{where}, column {name}")
        outer, _, inner = name.partition(".")
        if inner and outer and outer not in header:
            row.setdefault(outer, {})[inner] = value
        elif name:
            row[name] = value
    return row


def _json_or_text(cell: str, where: str) -> Any:
    try:
        return parse_json(cell, where)
    except InputError:
        if cell.lstrip("{[ ").startswith('"'):
            raise
        return cell
