"""The ratings table that holds people's labels. Whatever else stands in it is written back as it was."""

import csv
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from operator import itemgetter
from pathlib import Path

from jurat.errors import InputError
from jurat.files.fields import fold
from jurat.files.tables import Table, guard_formula
from jurat.files.text import read_lines
from jurat.files.writing import replacing
from jurat.measure.labels.rating import Rating, ratings_in
from jurat.measure.ratings.table import COLUMNS, Ratings, Value, item_id, read_ratings
from jurat.review.cases import file_stamp

HEADER = (*COLUMNS, "sampled", "note", "ts", "digest", "blind")


class LabelFile:
    """The file as it was when read."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() == ".xlsx" or zipfile.is_zipfile(path):
            raise InputError(f"The review page keeps labels in a CSV file, and {path} is a workbook. Save it as CSV.")
        self.path, self.stamp = path, file_stamp(path)
        self._is_new = not path.exists() or (path.is_file() and not path.stat().st_size)
        # These refuse a damaged file, which must not be written over.
        self._delimiter = "," if self._is_new else Table(path, COLUMNS).delimiter
        self.ratings = Ratings(has_sampled_column=True, tables=[path]) if self._is_new else read_ratings(path)
        # By item, then by rater and folded dimension.
        self.by_item: dict[str, dict[tuple[str, str], Rating]] = {}
        for key, dimension in self.ratings.dimensions.items():
            for (item, rater), rating in ratings_in(dimension).items():
                self.by_item.setdefault(item, {})[rater, key] = rating

    def _place(self, item: str, rater: str, dimension: str) -> tuple[str, str, str]:
        return item_id(item), self.ratings.rater_named(rater), fold(dimension)

    def rating(self, item: str, rater: str, dimension: str) -> Rating:
        item, rater, dimension = self._place(item, rater, dimension)
        return self.by_item.get(item, {}).get((rater, dimension), Rating())

    def _records(self, place: tuple[str, str, str]) -> tuple[dict[int, list[str]], int, list[int]]:
        """Every record as it was written, by its last line; the header's line; and those of one rating."""
        if self._is_new:
            return {1: list(HEADER)}, 1, []
        table = Table(self.path, COLUMNS)
        names = itemgetter(*map(table.header.index, COLUMNS[:3]))
        lines = [
            line for line, cells in table.rows() if isinstance(cells, list) and self._place(*names(cells)) == place
        ]
        reader = csv.reader(map(str, read_lines(self.path)), delimiter=self._delimiter, skipinitialspace=True)
        records = {}
        for record in reader:
            records[reader.line_num] = record
        return records, table.header_line, lines

    def write_with(self, item: str, rater: str, dimension: str, rating: Rating) -> None:
        """Write the file with one rating replaced or added; or removed, when it has nothing left to say."""
        records, header_line, lines = self._records(self._place(item, rater, dimension))
        present = [*map(fold, records[header_line])]
        records[header_line] += [name for name in HEADER if name not in present]
        header = [*map(fold, records[header_line])]

        line, *repeats = lines or [max(records) + 1]
        for repeat in repeats:
            del records[repeat]
        old = [*records.get(line, ()), *[""] * len(header)]
        changed = _cells({"item": item, "rater": rater, "dimension": dimension, **rating._asdict()})
        records[line] = [changed.get(name, cell) for name, cell in zip(header, old, strict=False)]
        named = zip(header, records[line], strict=True)
        if not any(cell for name, cell in named if name in ("value", "note", "blind") or name not in HEADER):
            del records[line]

        with replacing(self.path) as file:
            file.write("" if self._is_new else _mark_for(self.path))
            csv.writer(file, delimiter=self._delimiter).writerows(
                cells + [""] * (len(header) - len(cells)) if cells and number > header_line else cells
                for number, cells in records.items()
            )
            file.flush()
            os.fsync(file.fileno())
        _sync_folder(self.path.parent)


def _cells(values: Mapping[str, Value | None]) -> dict[str, str]:
    """As text that a spreadsheet does not run. A number stays one, with its minus sign."""
    return {name: guard_formula(it) if isinstance(it, str) else spelt(it) for name, it in values.items()}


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
