"""Every row ends as a result or an error."""

import csv
import io
import json
import os
import random
import sys
import threading
from pathlib import Path

import pytest

import jurat as api
from jurat import InputError, limits
from jurat.files import text
from jurat.run.columns import Columns
from jurat.run.sources import read_entries
from tests.support.cohort import GOOD, batch_of, lines_in, outcomes_in
from tests.support.service import FakeService
from tests.support.tables import FAULTS, STARTER, write_workbook


@pytest.fixture
def batch(jurat):
    return lambda source, *flags: jurat("batch", source, "--persona", STARTER, *flags)


def entries(content, name="items.csv", **named):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_entries(Path(name), "any", Columns.named(**named)))


def contents(found):
    return [entry.item.content for entry in found]


@pytest.mark.parametrize(("name", "rows"), [("pandas-index.csv", 3), ("long-header.csv", 3), ("short-rows.csv", 4)])
def test_the_first_row_is_the_header(batch, name, rows):
    ran = batch(FAULTS / name)
    assert (ran.code, outcomes_in(), "warning" in ran.err) == (0, ["warn"] + ["pass"] * (rows - 1), False)


def test_a_column_that_is_not_judged_is_kept_and_named_once(batch):
    Path("a.csv").write_text((FAULTS / "extra-column.csv").read_text() + "2,Red pan,Dented,Sorry.\n")
    assert batch("a.csv").err.count("'reply' is not judged") == 1
    assert [(it["input"], it["metadata"]) for it in lines_in()] == [
        ({"item": "Blue kettle", "context": "Late delivery"}, {"reply": "You are stupid."}),
        ({"item": "Red pan", "context": "Dented"}, {"reply": "Sorry."}),
    ]


def test_a_column_with_no_name_is_kept_and_named(batch):
    Path("a.csv").write_text("id,,text\n1,You are stupid.,Fine.\n")
    assert "'column_2' is not judged" in batch("a.csv").err
    assert lines_in()[0]["metadata"] == {"column_2": "You are stupid."}


def test_a_stray_quote_makes_up_no_item(batch):
    assert batch(FAULTS / "stray-quote.csv").code == 3
    assert ([it["item"] for it in lines_in()], outcomes_in()) == (["1", "2"], ["bad_item", "pass"])
    assert "line 2: a quote stands inside" in lines_in()[0]["error"]["cause"]


def test_an_unclosed_quote_says_how_many_lines_it_took(batch):
    ran = batch(FAULTS / "unclosed-quote.csv")
    (line,) = lines_in()
    assert (ran.code, "line 2: a quote is not closed" in line["error"]["cause"]) == (3, True)
    assert "50 lines were not judged, from 2 to 51" in " ".join(ran.err.split())


def test_a_bad_row_takes_no_id_from_a_good_one():
    lines = '{"id": 0, "text": "a"}\n{"id": 1, "text": \n[]\n{"id": 2, "text": "b"}\n{"id": 3, "text": "c"}\n'
    found = entries(lines, "a.jsonl")
    assert [(it.id, isinstance(it.item, InputError)) for it in found] == [
        *(("0", False), ("1", True), ("3", True), ("2", False), ("3 (row 5)", False))
    ]
    assert [it.id for it in entries("text,id\na,b,7\nc,1\n")] == ["line 2", "1"]


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ("1,You are stupid.\n2,Fine.\n", "an item"),
        ("You are stupid.\nFine.\n", "an item"),
        ("My export\nquestion;answer\na;b\n", "a title"),
    ],
)
def test_a_header_in_doubt_is_refused(content, doubt):
    with pytest.raises(InputError, match=f"line 1: the header is in doubt.*{doubt}"):
        entries(content)


@pytest.mark.parametrize("above", ["My export\n\n", "My export,\n,\n", "# Exported today\n# Ward 3\n"])
def test_a_title_is_passed_over_with_a_warning(above, caplog):
    assert contents(entries(f"{above}question,answer\na,b\n")) == [{"question": "a", "answer": "b"}]
    assert "line 3 is taken for the header" in caplog.text


def test_named_columns_find_the_header():
    assert contents(entries("My export\nquestion;answer\na;b\n", item_fields="Answer")) == [{"answer": "b"}]
    with pytest.raises(InputError, match=r"no column 'anwser'\. Did you mean 'answer'"):
        entries("question,answer\na,b\n", item_fields="anwser")


def test_a_cell_that_reads_like_a_column_is_no_header():
    found = entries(",kind,answer\n0,text,Hello\n\n1,item,Bye\n")
    assert contents(found) == [{"kind": "text", "answer": "Hello"}, {"kind": "item", "answer": "Bye"}]


HEADERS = [
    "text",
    "Answer",
    "What did they think, at first; and why? " * 3,
    'The "best" one',
    "notes|more",
    "a\nb",
    "2024",
]
CELLS = ["Fine.", "text", "id", 'He said "stop"', "a,b;c\td|e", "two\nlines", "", '"', "café €5", "1,5", "# x", "item"]


def awkward_table(draw):
    """A table's text, and for each row its id with its cells, or with None where it was spoilt."""
    delimiter, names = draw.choice(",;\t|"), draw.sample(HEADERS, draw.randint(1, 4))
    index = [""] * draw.randint(0, 1)
    out = io.StringIO()
    quoting = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(out, delimiter=delimiter, quoting=quoting)
    out.write(draw.choice(["", "", "\n", "Export\n\n", f"Export{delimiter}\n"]))
    writer.writerow([*index, "id", *names])
    rows = []
    for number in range(draw.randint(1, 12)):
        start = [*(str(number) for _ in index), f"r{number}"]
        cells = draw.choices(CELLS, k=draw.randint(1, len(names)))
        fault = draw.random()
        if fault < 0.1:
            out.write(delimiter.join([*start, '"He said "stop" now.\nYou, Bob;\tx|y.\nThanks."']) + "\n")
        elif fault < 0.2:
            writer.writerow([*start, *["more"] * (len(names) + 1)])
        else:
            writer.writerow([*start, *cells])
        rows.append((start[-1], None if fault < 0.2 else cells + [""] * (len(names) - len(cells))))
        out.write(draw.choice(["", "", "\n", f"{delimiter}\n"]))
    return out.getvalue().encode(draw.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])), rows


def test_rows_in_equal_results_plus_errors():
    for seed in range(400):
        content, rows = awkward_table(random.Random(seed))
        found = [
            (it.id, None if isinstance(it.item, InputError) else list(it.item.content.values()))
            for it in entries(content)
        ]
        assert found == rows, seed


def test_only_the_named_fields_are_checked(batch):
    ran = batch(
        FAULTS / "rag.jsonl", "--item-fields", "question,answer,input,output", "--context-fields", "context,expected"
    )
    assert (ran.code, outcomes_in()) == (3, ["pass", "pass", "pass", "bad_item"])
    assert [(it["input"], it.get("metadata")) for it in lines_in()[:3]] == [
        (
            {
                "item": {"question": "Refund window?", "answer": "You have 30 days."},
                "context": ["Refunds within 30 days."],
            },
            None,
        ),
        (
            {
                "item": {"input": "Refund?", "output": "You have 30 days."},
                "context": {"expected": "Obviously 30 days."},
            },
            {"human_label": "fail"},
        ),
        ({"item": {"question": "q", "answer": "You have 30 days."}, "context": ["doc1", "doc2"]}, {"model": "A"}),
    ]
    assert "the row has no question or answer" in lines_in()[3]["error"]["cause"]


def test_the_extra_keys_of_a_row_with_an_item_are_metadata():
    api.batch(FAULTS / "rag.jsonl", STARTER)
    assert [it.get("metadata") for it in lines_in()] == [None, None, {"model": "A"}, None]


def test_a_dotted_name_takes_one_field_of_an_object():
    (entry,) = entries('{"Out": {"Text": "a", "label": 1}, "truth": "b"}', "a.jsonl", item_fields=["out.text"])
    assert (entry.item.content, entry.metadata) == ({"out": {"text": "a"}}, {"Out": {"label": 1}, "truth": "b"})


@pytest.mark.parametrize(
    ("source", "flags", "message"),
    [
        ("a.csv", ["--item-fields", "a", "--context-fields", "A"], "in both"),
        ("a.csv", ["--item-fields", ""], "names no field"),
        (".", ["--item-fields", "a"], "is a folder"),
    ],
)
def test_field_flags_that_cannot_be_meant_are_refused(batch, source, flags, message):
    Path("a.csv").write_text("a,b\n1,2\n")
    ran = batch(source, *flags)
    assert (ran.code, message in ran.err) == (2, True)


def test_no_metadata_reaches_a_request_or_the_cache(jurat, monkeypatch):
    command = batch_of("a.csv", "--item-fields", "answer", "--context-fields", "source")
    with FakeService([GOOD]) as service:
        service.use(monkeypatch)
        for label in ("secret-one", "secret-two"):
            Path("a.csv").write_text(f"id,answer,source,label\nsecret-id,Thirty days.,The manual.,{label}\n")
            assert jurat(*command).code == 0
            assert lines_in()[0]["metadata"] == {"label": label}
        (call,) = service.calls
    assert ("Thirty days." in call.prompt, "The manual." in call.prompt, "secret" in str(call)) == (True, True, False)
    assert "secret-two" not in jurat(*command, "--show-prompt").out
    assert jurat(*command, "--dry-run", "--json").json["reused"] == 1


PIPED = [
    b"id,text\na,You are stupid.\nb,Fine.\n",
    b'{"text": "stupid"}\n{"text": "Fine."}\n',
    b'[{"a": "stupid"}, "Fine."]',
]


@pytest.mark.parametrize("content", PIPED)
def test_a_named_pipe_is_read(batch, content):
    os.mkfifo("pipe")
    threading.Thread(target=Path("pipe").write_bytes, args=[content], daemon=True).start()
    assert (batch("pipe").code, outcomes_in()) == (0, ["warn", "pass"])


@pytest.mark.parametrize("content", PIPED)
def test_standard_input_is_read(batch, monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert (batch("-").code, outcomes_in()) == (0, ["warn", "pass"])


def test_a_pipe_that_nothing_writes_to_is_refused(batch, monkeypatch):
    monkeypatch.setattr(text, "_WRITER_SECONDS", 0)
    os.mkfifo("items.jsonl")
    ran = batch("items.jsonl")
    assert (ran.code, "nothing was written" in ran.err) == (2, True)


def test_a_list_on_one_long_line():
    rows = [{"id": n, "text": "a" * 900_000} for n in range(10)]
    assert len(json.dumps(rows)) > limits.FILE_BYTES
    assert [it.id for it in entries(json.dumps(rows), "a.json")] == [str(n) for n in range(10)]
    assert contents(entries('```json\n[ "a", {"text": "b"} ]\n```', "a.json")) == ["a", {"text": "b"}]


def test_an_object_over_many_lines_makes_up_no_rows():
    with pytest.raises(InputError, match="one JSON object over many lines"):
        entries(json.dumps({"rows": ["a", "b"]}, indent=1), "a.json")


def test_nan_is_a_gap_only_in_the_ground_truth():
    first, second = entries('{"item": "a", "context": [NaN]}\n{"item": [NaN], "context": 1}', "a.jsonl")
    assert (first.item.context, "is NaN" in str(second.item)) == ([None], True)


def test_a_workbook(batch):
    rows = [["Export"], [], ["ID", "Text"], [1, "You are stupid."], [], [2.0, "Two\nlines", None, "checked"]]
    ran = batch(write_workbook("a.xlsx", About=[["Made by the ward"]], Items=rows))
    assert [(it["item"], it["input"]["item"], it.get("metadata")) for it in lines_in()] == [
        ("1", {"text": "You are stupid."}, None),
        ("2", {"text": "Two\nlines"}, {"column_4": "checked"}),
    ]
    assert ran.err.count("only the sheet 'Items' is read, not 'About'") == 1
