"""Read the sheets of an .xlsx workbook as text."""

import re
import zipfile
import zlib
from collections import Counter
from datetime import date, datetime, time
from functools import lru_cache
from pathlib import Path
from typing import IO
from xml.parsers import expat

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from jurat import limits
from jurat.errors import InputError
from jurat.files.text import megabytes

_ADDRESS = re.compile(r"([A-Za-z]+)([0-9]+)")


def read_sheets(file: IO[bytes], path: Path, notes: list[str]) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, from its first row. What the user should know is added to `notes`."""
    try:
        if broken := _surveyed(file, path).first_error:
            notes.append(f"{path}: a cell that shows an error, as {broken} does, is read as blank.")
        file.seek(0)
        workbook = CalamineWorkbook.from_filelike(file)
        return {
            sheet.name: _rows_of(workbook.get_sheet_by_name(sheet.name))
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise InputError(
            f"{path} is not a sound .xlsx workbook ({error}). Save it again as .xlsx with no password, or as CSV."
        ) from error


def _rows_of(sheet: CalamineSheet) -> list[list[str]]:
    rows = [[_as_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # A cell that is merged down a column stands for each of its rows.
    filled_to: dict[int, int] = {}
    for (top, column), (bottom, last_column) in sorted(sheet.merged_cell_ranges or ()):
        if column == last_column and filled_to.get(column, -1) < top < len(rows) and column < len(rows[top]):
            filled_to[column] = bottom
            for row in rows[top + 1 : bottom + 1]:
                row[column] = rows[top][column]
    return rows


def _as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(cell, float):
        # A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3 there.
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e21 else f"{cell:.15g}"
    if isinstance(cell, bool):
        return str(cell).upper()
    return cell.isoformat() if isinstance(cell, date | time | datetime) else str(cell)


def _surveyed(file: IO[bytes], path: Path) -> "_Survey":
    """Measure a workbook before calamine, which lays out a sheet's whole rectangle and copies each shared text."""
    survey = _Survey(path)
    with zipfile.ZipFile(file) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise ValueError("it is another kind of archive")
        survey.require(size=sum(part.file_size for part in archive.infolist()))
        for part in archive.infolist():
            if part.filename.lower().endswith(".xml"):
                with archive.open(part) as stream:
                    survey.measure(stream)
    survey.require(size=sum(length * survey.shared_uses[index] for index, length in enumerate(survey.shared_lengths)))
    return survey


class _Survey:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.shared_lengths: list[int] = []
        self.shared_uses: Counter[int] = Counter()
        self.first_error = ""
        self._rectangles = self._values = 0

    def require(self, size: int = 0, cells: int = 0) -> None:
        if size > limits.WORKBOOK_BYTES:
            limit = f"{megabytes(limits.WORKBOOK_BYTES)} unpacked"
        elif cells > limits.WORKBOOK_CELLS:
            limit = f"{limits.WORKBOOK_CELLS:,} cells, counting from A1 to each sheet's last row and column"
        else:
            return
        raise InputError(f"{self._path} is past the limit of {limit}. Save the sheet as CSV.")

    def measure(self, stream: IO[bytes]) -> None:
        self._row = self._column = self._height = self._width = 0
        self._tag = self._value = ""
        self._cell: dict[str, str] = {}
        self._is_formula = self._in_shared = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.ParseFile(stream)
        self._rectangles += self._height * self._width

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag = tag.rpartition(":")[2]
        if tag == "c":
            self._cell, self._value, self._is_formula = attributes, "", False
            if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                self._row, self._column = int(address[2]), _column_number(address[1])
            else:
                self._column += 1
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "f":
            self._is_formula = True
        elif tag == "si":
            self._in_shared = True
            self.shared_lengths.append(0)

    def _text(self, text: str) -> None:
        if self._in_shared:
            self.shared_lengths[-1] += len(text)
        elif self._tag in ("v", "t"):
            self._value = (self._value + text)[:20]

    def _end(self, tag: str) -> None:
        self._tag = ""
        if tag != "c" and not tag.endswith(":c"):
            return
        kind = self._cell.get("t")
        # A cell with only a style takes no room.
        if self._value or kind in ("s", "str", "inlineStr"):
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self._values += 1
            self.require(cells=max(self._values, self._rectangles + self._height * self._width))
            if kind == "s":
                self.shared_uses[int(self._value or 0)] += 1
            elif kind == "e":
                self.first_error = self.first_error or self._cell.get("r", "one")[:12]
        elif self._is_formula:
            raise InputError(
                f"{self._path}: the formula in cell {self._cell.get('r', '')[:12]} has no saved value. "
                "Open the workbook in a spreadsheet and save it, or store the cell as text."
            )


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
