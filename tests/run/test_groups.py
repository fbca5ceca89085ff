import json

import pytest

import jurat as library
from tests.support.rubrics import MODEL_FLAGS, lines_of, scripted, write_rows
from tests.support.service import Answer, judgment_xml

ROWS = [
    {"answer": "Good.", "note": "private-0"},
    {"answer": "Good, too.", "Model": "private-a", "note": "private-1"},
    {"answer": "Bad.", "Model": "private-a "},
    {"answer": "Down.", "Model": 7},
]


def respond(call):
    return Answer(status=500) if "Down" in call.prompt else judgment_xml({"rubric": 5 if "Good" in call.prompt else 1})


@pytest.fixture
def batch(jurat, tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", ROWS)
    return lambda *flags: jurat("batch", rows, "--rubric", "Kind.", *MODEL_FLAGS, "-o", tmp_path / "r.jsonl", *flags)


def test_a_summary_is_split_by_metadata_that_no_request_holds(batch, tmp_path, monkeypatch):
    with scripted(monkeypatch, respond) as service:
        ran = batch("--item-fields", "answer", "--group-by", "model", "--json", "--markdown", tmp_path / "s.md")
    groups = ran.json["personas"]["rubric"]["groups"]
    assert {name: (*it["counts"].values(), it["mean_score"]) for name, it in groups.items()} == {
        "(none)": (1, 0, 0, 0, 5),
        "7": (0, 0, 0, 1, None),
        "private-a": (1, 0, 1, 0, 3),
    }
    assert "| private-a | 2 | 1 | 0 | 1 | 0 | 50.0% | 3.00 |" in (tmp_path / "s.md").read_text()
    assert lines_of(tmp_path / "r.jsonl")[1]["metadata"] == {"Model": "private-a", "note": "private-1"}
    assert len(service.calls) == 4 and "private" not in json.dumps([call.body for call in service.calls])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--item-fields", "answer", "--group-by", "nte"), "Did you mean 'note'"),
        (("--group-by", "note"), "--item-fields"),
    ],
)
def test_a_column_that_is_no_metadata_is_refused_before_any_call(batch, monkeypatch, flags, message):
    with scripted(monkeypatch, respond) as service:
        ran = batch(*flags)
    assert (ran.code, message in ran.err, service.calls) == (2, True, [])


def test_a_nested_column_and_a_rubric_from_python(tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", [{"item": "Soon.", "run": {"model": "a"}}])
    given = {"rubric": "Kind.", "options": library.Options(provider="mock")}
    summary = library.batch(rows, output=tmp_path / "r.jsonl", group_by="run.model", **given)
    assert (list(summary.personas["rubric"].groups), library.estimate_batch(rows, **given).calls) == (["a"], 1)
