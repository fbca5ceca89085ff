"""The ratings table that holds people's labels. Whatever else stands in it is written back as it was."""

import csv
import io
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from jurat.files.fields import fold, trim
from jurat.files.tables import Table, csv_text
from jurat.files.text import read_lines
from jurat.files.writing import replacing
from jurat.measure.ratings import COLUMNS, Ratings, item_id, read_ratings

HEADER = (*COLUMNS, "sampled", "note", "ts")

# The item, and the folded rater and dimension.
Place = tuple[str, str, str]


def place_of(item: str, rater: str, dimension: str) -> Place:
    return item_id(item), fold(rater), fold(dimension)


@dataclass
class LabelFile:
    """The file as it was when read."""

    path: Path
    ratings: Ratings = field(default_factory=Ratings)
    # The cells of each rating by column, and the lines that give it: a row may be repeated.
    rows: dict[Place, dict[str, str]] = field(default_factory=dict)
    _lines: dict[Place, list[int]] = field(default_factory=dict)
    # Every record as it was written, by its last line: titles and the header too.
    _records: dict[int, list[str]] = field(default_factory=lambda: {1: list(HEADER)})
    _header_line: int = 1
    _delimiter: str = ","

    @classmethod
    def read(cls, path: Path) -> "LabelFile":
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            return cls(path)
        # This refuses a damaged file, which must not be written over.
        file = cls(path, read_ratings(path))
        table = Table(path, COLUMNS)
        reader = csv.reader(map(str, read_lines(path)), delimiter=table.delimiter, skipinitialspace=True)
        file._delimiter = table.delimiter
        file._records.clear()
        for record in reader:
            file._records[reader.line_num] = record
        file._header_line = next(line for line, cells in file._records.items() if [*map(fold, cells)] == table.header)
        for line, cells in table.rows():
            if isinstance(cells, list):
                row = dict(zip(table.header, cells, strict=True))
                place = place_of(row["item"], row["rater"], row["dimension"])
                file._lines.setdefault(place, []).append(line)
                if place not in file.rows or trim(row["value"]):
                    file.rows[place] = row
        return file

    def write_with(self, changed: Mapping[str, str]) -> None:
        """Write the file with one rating replaced or added; or removed, when it has nothing left to say."""
        records = dict(self._records)
        written = records[self._header_line]
        present = [*map(fold, written)]
        records[self._header_line] = [*written, *(name for name in HEADER if name not in present)]
        header = [*map(fold, records[self._header_line])]

        place = place_of(changed["item"], changed["rater"], changed["dimension"])
        line, *repeats = self._lines.get(place, [max(records) + 1])
        for repeat in repeats:
            del records[repeat]
        old = [*records.get(line, ()), *[""] * len(header)]
        guarded = dict(zip(changed, next(csv.reader(io.StringIO(csv_text([[*changed.values()]])))), strict=True))
        records[line] = [guarded.get(name, cell) for name, cell in zip(header, old, strict=False)]
        named = zip(header, records[line], strict=True)
        if not any(cell for name, cell in named if name in ("value", "note") or name not in HEADER):
            del records[line]

        with replacing(self.path) as file:
            csv.writer(file, delimiter=self._delimiter).writerows(
                cells + [""] * (len(header) - len(cells)) if cells and number > self._header_line else cells
                for number, cells in records.items()
            )
            file.flush()
            os.fsync(file.fileno())
        _sync_folder(self.path.parent)


def _sync_folder(folder: Path) -> None:
    """Make the renaming last through a power cut, on systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
