"""The ratings table that holds people's labels. Whatever else stands in it is written back as it was."""

import csv
import io
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from jurat.core.calibration.raters import VERDICT
from jurat.errors import InputError
from jurat.files.fields import fold
from jurat.files.tables import Table, csv_text
from jurat.files.text import read_lines
from jurat.files.writing import replacing
from jurat.measure.ratings.table import COLUMNS, Ratings, Value, item_id, parse_value, read_ratings

HEADER = (*COLUMNS, "sampled", "note", "ts", "digest", "blind")


class Rating(NamedTuple):
    """One row, under the names of its columns."""

    value: Value | None = None
    sampled: bool = False
    note: str = ""
    ts: str = ""
    digest: str = ""
    # The answer that was given blind, once it has been changed.
    blind: Value | None = None

    @property
    def blind_answer(self) -> Value | None:
        return self.value if self.sampled and self.blind is None else self.blind


@dataclass
class LabelFile:
    """The file as it was when read."""

    path: Path
    ratings: Ratings = field(default_factory=Ratings)
    # By item, then by rater and folded dimension.
    by_item: dict[str, dict[tuple[str, str], Rating]] = field(default_factory=dict)
    # The lines that give each rating: a row may be repeated.
    _lines: dict[tuple[str, str, str], list[int]] = field(default_factory=dict)
    # Every record as it was written, by its last line: titles and the header too.
    _records: dict[int, list[str]] = field(default_factory=lambda: {1: list(HEADER)})
    _header_line: int = 1
    _delimiter: str = ","
    _byte_order_mark: str = ""

    @classmethod
    def read(cls, path: Path) -> "LabelFile":
        if path.suffix.lower() == ".xlsx" or zipfile.is_zipfile(path):
            raise InputError(f"The review page keeps labels in a CSV file, and {path} is a workbook. Save it as CSV.")
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            return cls(path, Ratings(has_sampled_column=True, tables=[path]))
        # These refuse a damaged file, which must not be written over.
        table = Table(path, COLUMNS)
        file = cls(path, read_ratings(path), _records={}, _delimiter=table.delimiter, _byte_order_mark=_mark_for(path))
        reader = csv.reader(map(str, read_lines(path)), delimiter=table.delimiter, skipinitialspace=True)
        for record in reader:
            file._records[reader.line_num] = record
        file._header_line = next(line for line, cells in file._records.items() if [*map(fold, cells)] == table.header)
        for line, cells in table.rows():
            if isinstance(cells, list):
                row = dict(zip(table.header, cells, strict=True))
                file._lines.setdefault(file._place(row["item"], row["rater"], row["dimension"]), []).append(line)
        file._gather(table.decimal_comma)
        return file

    def _gather(self, decimal_comma: bool) -> None:
        for key, rated in self.ratings.dimensions.items():
            given = [(item, rater) for rater, values in rated.by_rater.items() for item in values]
            for item, rater in (*given, *rated.remarks):
                cells = rated.remarks.get((item, rater), {})
                self.by_item.setdefault(item, {})[rater, key] = Rating(
                    rated.by_rater.get(rater, {}).get(item),
                    (item, rater) in rated.sampled,
                    cells.get("note", ""),
                    cells.get("ts", ""),
                    cells.get("digest", ""),
                    parse_value(cells.get("blind", ""), key == VERDICT, decimal_comma),
                )

    def _place(self, item: str, rater: str, dimension: str) -> tuple[str, str, str]:
        return item_id(item), self.ratings.rater_named(rater), fold(dimension)

    def rating(self, item: str, rater: str, dimension: str) -> Rating:
        item, rater, dimension = self._place(item, rater, dimension)
        return self.by_item.get(item, {}).get((rater, dimension), Rating())

    def write_with(self, item: str, rater: str, dimension: str, rating: Rating) -> None:
        """Write the file with one rating replaced or added; or removed, when it has nothing left to say."""
        records = dict(self._records)
        written = records[self._header_line]
        present = [*map(fold, written)]
        records[self._header_line] = [*written, *(name for name in HEADER if name not in present)]
        header = [*map(fold, records[self._header_line])]

        line, *repeats = self._lines.get(self._place(item, rater, dimension), [max(records) + 1])
        for repeat in repeats:
            del records[repeat]
        old = [*records.get(line, ()), *[""] * len(header)]
        changed = self._cells({"item": item, "rater": rater, "dimension": dimension, **rating._asdict()})
        records[line] = [changed.get(name, cell) for name, cell in zip(header, old, strict=False)]
        named = zip(header, records[line], strict=True)
        if not any(cell for name, cell in named if name in ("value", "note", "blind") or name not in HEADER):
            del records[line]

        with replacing(self.path) as file:
            file.write(self._byte_order_mark)
            csv.writer(file, delimiter=self._delimiter).writerows(
                cells + [""] * (len(header) - len(cells)) if cells and number > self._header_line else cells
                for number, cells in records.items()
            )
            file.flush()
            os.fsync(file.fileno())
        _sync_folder(self.path.parent)

    def _cells(self, values: Mapping[str, Value | None]) -> dict[str, str]:
        """As text that a spreadsheet does not run. A number stays one, with its minus sign."""
        guarded = next(csv.reader(io.StringIO(csv_text([[*values.values()]]))))
        pairs = zip(values.items(), guarded, strict=True)
        return {name: cell if isinstance(value, str) else spelt(value) for (name, value), cell in pairs}


def spelt(value: Value | None) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value or "" if value is None or isinstance(value, str) else f"{value:.15g}"


def _mark_for(path: Path) -> str:
    """The file is saved as UTF-8, which Excel knows only by a mark. So one that was not bare UTF-8 gets it."""
    text = path.read_bytes().decode(errors="replace")
    return "\ufeff" if any(sign in text for sign in "\ufeff\ufffd\0") else ""


def _sync_folder(folder: Path) -> None:
    """Make the renaming last through a power cut, on systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
