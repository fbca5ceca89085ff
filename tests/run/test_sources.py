import json

import pytest

from jurat import InputError
from jurat.files.tables import csv_text
from jurat.run.sources import read_entries
from tests.support.command import ROOT
from tests.support.samples import copy_examples, read_json

REPORT = read_json(ROOT / "examples/reports/steady/report.json")
FORECAST = read_json(ROOT / "examples/reports/steady/forecast.json")
LAST_WINDOW = FORECAST["models"][0]["forecast"][-1]["y_pred_h24"]


def entries(path, text, kind="any"):
    path.write_text(text)
    return {entry.id: entry.item for entry in read_entries(path, kind)}


def test_rows_of_every_shape(tmp_path):
    rows = [
        {"id": 7, "text": "a"},
        {"item": "b", "context": "truth"},
        "c",
        {"item": "tea", "price": 3},
        {"id": "7"},
        [1],
    ]
    items = entries(tmp_path / "items.jsonl", "\n\n".join(map(json.dumps, rows)) + "\n{")
    assert list(items) == ["7", "2", "3", "4", "7 (row 5)", "6", "7 (row 7)"]
    assert [(it.content, it.context) for it in list(items.values())[:4]] == [
        ({"text": "a"}, None),
        ("b", "truth"),
        ("c", None),
        ("tea", None),
    ]
    assert ["repeated" in str(items["7 (row 5)"]), "cut off" in str(items["7 (row 7)"])] == [True, True]


def test_a_report_gets_only_its_last_window_in_any_container(tmp_path):
    row = {"id": "r", "item": REPORT, "context": FORECAST}
    for name, text in [
        ("a.jsonl", json.dumps(row)),
        ("a.json", json.dumps([row], indent=2)),
        ("a.csv", csv_text([list(row), ["r", json.dumps(REPORT), json.dumps(FORECAST)]])),
    ]:
        item = entries(tmp_path / name, text)["r"]
        assert (item.content, item.context["forecast_mg_dl"]) == (REPORT, LAST_WINDOW)


def test_dotted_columns_nest_and_brackets_stay_text(tmp_path):
    items = entries(tmp_path / "a.csv", "text,a.b,a.c\n[draft] Hello,1,2\n")
    assert items["1"].content == {"text": "[draft] Hello", "a": {"b": "1", "c": "2"}}


def test_folders_in_natural_order_without_judge_folders_or_loops(tmp_path):
    for name in ("10", "9/a b", "9/a b/judge_x/history"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "report.json").write_text(json.dumps(REPORT))
    (tmp_path / "9/loop").symlink_to(tmp_path)
    assert [entry.id for entry in read_entries(tmp_path, "report")] == ["9/a b", "10"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("skills", "No report.json"), ("gone.csv", "No file"), ("skills/release-notes/SKILL.md", "not a folder")],
)
def test_a_source_with_no_items_is_an_error(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        list(read_entries(copy_examples(tmp_path) / name, "any"))
