import zipfile
from datetime import datetime
from pathlib import Path

import pytest

from jurat import InputError, limits
from jurat.files.tables import Table
from tests.support.tables import write_shared_texts, write_workbook


def cells_in(path):
    return [cells for _, cells in Table(Path(path)).rows()]


def test_cells_read_as_a_spreadsheet_shows_them():
    row = [7, 0.1 + 0.2, True, datetime(2026, 1, 2, 3, 4), "007", None]
    assert cells_in(write_workbook("a.xlsx", one=[list("abcdef"), row])) == [
        ["7", "0.3", "TRUE", "2026-01-02T03:04:00", "007", ""]
    ]


def test_a_cell_merged_down_stands_for_each_row():
    path = write_workbook("a.xlsx", lambda it: it.merge_cells("A2:A3"), one=[["id", "b"], ["x", 1], [None, 2]])
    assert cells_in(path) == [["x", "1"], ["x", "2"]]


def test_a_formula_with_no_saved_value_is_not_taken_for_a_blank():
    with pytest.raises(InputError, match="formula in cell B2 has no saved value"):
        cells_in(write_workbook("a.xlsx", one=[["id", "text"], [1, "=A2"]]))


def test_a_cell_that_shows_an_error_is_named():
    assert "as B2 does" in Table(write_workbook("a.xlsx", one=[["id", "text"], [1, "#NAME?"]])).notes[0]


def test_a_far_cell_is_refused_and_a_far_style_is_not():
    def style(sheet):
        sheet["XFD1048576"].number_format = "0.0"

    assert cells_in(write_workbook("a.xlsx", style, one=[["id"], [1]])) == [["1"]]
    with pytest.raises(InputError, match="limit of 2,000,000 cells"):
        cells_in(write_workbook("a.xlsx", lambda it: it.cell(1048576, 16384, "x"), one=[["id"], [1]]))


def test_the_limit_on_size(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 200_000)
    with pytest.raises(InputError, match="MB unpacked"):
        cells_in(write_workbook("a.xlsx", one=[["text"], *[["a" * 30_000]] * 9]))


def test_a_shared_text_counts_each_time_that_it_is_used():
    texts = ["id", "text", "a" * 30_000]
    assert cells_in(write_shared_texts("a.xlsx", texts, [[0, 1], [1, 2]])) == [texts[1:]]
    with pytest.raises(InputError, match="limit of 128 MB"):
        cells_in(write_shared_texts("a.xlsx", texts, [[0, 1], *[[2] * 100] * 50]))


def test_what_is_no_sound_workbook_is_named():
    Path("cut.xlsx").write_bytes(write_workbook("a.xlsx", one=[["id"], [1]]).read_bytes()[:-200])
    Path("old.xlsx").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
    with zipfile.ZipFile("other.xlsx", "w") as archive:
        archive.writestr("content.xml", "<a/>")
    write_workbook("empty.xlsx", one=[])
    for name, cause in [("cut", "not a sound"), ("old", "password"), ("other", "another kind"), ("empty", "is empty")]:
        with pytest.raises(InputError, match=cause):
            cells_in(f"{name}.xlsx")
