"""Tables as users bring them."""

from pathlib import Path

from openpyxl import Workbook

# Files that version 0.1.0 misread.
FAULTS = Path(__file__).parents[1] / "run/tables"
# It warns on "stupid" and "obviously".
STARTER = Path(__file__).parents[2] / "src/jurat/core/starter"


def write_workbook(path, change=None, **sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(workbook.worksheets[0])
    workbook.save(path)
    return Path(path)
