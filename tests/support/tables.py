"""Tables as users bring them."""

import zipfile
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


def write_shared_texts(path, texts, rows):
    """A workbook as Excel saves it, with each text stored once. `rows` holds the texts' numbers."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    cells = "".join("<row>" + "".join(f'<c t="s"><v>{at}</v></c>' for at in row) + "</row>" for row in rows)
    with zipfile.ZipFile(write_workbook(path, one=[])) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet {space}><sheetData>{cells}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst {space}>{''.join(f'<si><t>{text}</t></si>' for text in texts)}</sst>"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return Path(path)
