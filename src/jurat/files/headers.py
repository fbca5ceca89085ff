"""Find a table's header: by the columns that are needed, and otherwise in the first row."""

from collections.abc import Sequence
from typing import NamedTuple

from jurat.files.fields import fold, trim

USUAL_COLUMNS = frozenset({"id", "item", "text", "nl"})


class Header(NamedTuple):
    """Of two readings of one file, the greater is the likelier."""

    # It has known names, and several of them, or stands first or below a gap.
    certain: bool
    # It has several columns, and a known name or nothing above it.
    likely: bool
    # How many rows are as wide as it is. None are, for a single column.
    rows_alike: int
    known: bool
    width: int
    row: int


def find_header(rows: Sequence[Sequence[str]], needed: Sequence[str]) -> Header | None:
    """None when every row is blank. Rows above the header are passed over only where they look like a title."""
    filled = [index for index, row in enumerate(rows) if extent(row)]
    if not filled:
        return None

    def header(index: int, known: bool, certain: bool = False) -> Header:
        width = len(rows[index])
        alike = sum(len(rows[it]) == width > 1 for it in filled if it >= index)
        return Header(certain, width > 1 and (known or index == filled[0]), alike, known, width, index)

    names = {index: {fold(cell) for cell in rows[index]} for index in filled}
    for index in filled if needed else ():
        if set(needed) <= names[index] and (len(needed) > 1 or _follows_a_title(rows, index, known=True)):
            return header(index, known=True, certain=len(needed) > 1 or index == filled[0])
    for index in filled:
        if not USUAL_COLUMNS.isdisjoint(names[index]) and _follows_a_title(rows, index, known=True):
            return header(index, known=True, certain=(index == filled[0] or not extent(rows[index - 1])) and not needed)
    titled = (header(index, known=False) for index in filled[1:4] if _follows_a_title(rows, index, known=False))
    return next((it for it in titled if it.rows_alike > 1), header(filled[0], known=False))


def _follows_a_title(rows: Sequence[Sequence[str]], index: int, known: bool) -> bool:
    above = [row for row in rows[:index] if extent(row)]
    widest = max(map(extent, above), default=0)
    set_off = not extent(rows[index - 1]) or all(row[0].startswith("#") for row in above)
    if widest < extent(rows[index]):
        return known or set_off
    # A title with a comma in it, or above a single column, is as wide as the table.
    return known and set_off and len(above) <= 3 and (widest == 1 or "id" in map(fold, rows[index]))


def doubt_about(rows: Sequence[Sequence[str]], header: Header) -> str | None:
    """Why a row with no known name in it may be no header."""
    cells = [trim(cell) for cell in rows[header.row] if trim(cell)]
    below = [row for row in rows[header.row + 1 :] if extent(row)]
    if extent(rows[header.row]) == 1 < len(below) and min(map(extent, below)) > 1:
        return "a title"
    sentences = [cell for cell in cells if " " in cell and cell.endswith((".", "!"))]
    if sentences and all(cell in sentences or any(map(str.isdigit, cell)) for cell in cells):
        return "an item"
    return None


def extent(cells: Sequence[str]) -> int:
    """How many cells a row has, up to its last filled one."""
    end = len(cells)
    while end and not trim(cells[end - 1]):
        end -= 1
    return end
