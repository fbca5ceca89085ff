import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from jurat.measure.labels import view_log
from jurat.measure.labels.judged_item import key_of
from jurat.measure.ratings.table import read_ratings
from tests.review.site import judged
from tests.support.command import ROOT
from tests.support.judged import write_results

ITEMS = [f"n{number}" for number in range(20)]


@pytest.fixture
def source(tmp_path):
    return write_results(tmp_path / "results.jsonl", [judged(item, "pass") for item in [*ITEMS, "=1+1"]])


def test_a_change_of_mind_replaces_the_row_and_a_withdrawal_removes_it(serve, source):
    site = serve(source)
    for item, value in [("n0", "pass"), ("n1", "warn"), ("n0", "fail"), ("n2", "pass"), ("n2", "")]:
        assert site.label(item, value).status == 200

    assert site.server.labels.name == "results.labels.csv"
    assert site.server.labels.read_text().startswith("item,rater,dimension,value,sampled,note,ts,digest,blind\n")
    assert site.saved("item", "value") == [("n0", "fail"), ("n1", "warn")]
    assert site.queue(label="differs") == ["n0", "n1"] and len(site.queue(label="no")) == 19


def test_a_note_alone_is_no_verdict(serve, source):
    site = serve(source)
    site.note("n0", 'Two lines,\n"quoted".\0')

    assert site.saved("value", "note") == [("", 'Two lines,\n"quoted".')]
    assert site.queue(label="yes") == []


def test_what_others_put_in_the_file_is_kept(serve, source, tmp_path):
    labels = tmp_path / "shared.csv"
    lines = ["Ward 3", "Value;Item;Rater;Dimension;Site Name", "4,5;n0;bo;clarity;Köln", "PASS;n0;Ada;Verdict;Bonn"]
    labels.write_text("\n".join([*lines, "-1;gone;bo;mood", lines[-1]]), encoding="cp1252")
    site = serve(source, labels=labels)
    site.label("n0", "fail")

    *kept, own, foreign = labels.read_text(encoding="utf-8-sig").splitlines()
    assert kept == [lines[0], f"{lines[1]};sampled;note;ts;digest;blind", f"{lines[2]};;;;;"]
    assert own.startswith("fail;n0;ada;verdict;Bonn;false;;20") and foreign == "-1;gone;bo;mood;;;;;;"
    assert "Clarity 4.5" in site.open("n0")


def test_a_spreadsheet_is_given_no_formula(serve, source):
    site = serve(source, rater="@ada")
    for value in ("pass", "fail"):
        site.label("=1+1", value)
        site.note("=1+1", "=SUM(A1:A9)")

    assert site.saved("item", "rater", "note") == [("'=1+1", "'@ada", "'=SUM(A1:A9)")]
    assert read_ratings(site.server.labels).dimensions["verdict"].by_rater == {"@ada": {"=1+1": "fail"}}
    assert ">=SUM(A1:A9)</textarea>" in site.open("=1+1")


def test_two_servers_lose_none_of_each_others_labels(serve, source, tmp_path):
    first = serve(source)
    (tmp_path / "link.csv").symlink_to(first.server.labels)
    sites = [first, serve(source, rater="bo", labels=tmp_path / "link.csv")]
    with ThreadPoolExecutor(4) as pool:
        replies = [pool.submit(site.label, item, "warn") for item in ITEMS for site in sites]

    assert {reply.result().status for reply in replies} == {200}
    assert sorted(first.saved("item", "rater")) == sorted((item, rater) for item in ITEMS for rater in ("ada", "bo"))


def test_a_save_that_does_not_reach_the_disk_is_reported_and_leaves_the_file_whole(serve, source, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    site = serve(source)
    site.label("n0", "pass")
    monkeypatch.setattr(os, "fsync", fail)
    reply = site.label("n0", "fail")

    assert reply.status == 500 and "No space left" in reply.text
    assert site.saved("value") == [("pass",)]


def test_a_file_that_is_damaged_meanwhile_is_not_written_over(serve, source):
    site = serve(source)
    site.server.labels.write_text("no table")

    assert "no header row" in site.label("n0", "pass").text and "no header row" in site.request("/queue").text
    assert site.server.labels.read_text() == "no table"


@pytest.mark.parametrize(
    "body",
    [
        '{"dimension": "verdict", "value": "maybe"}',
        '{"dimension": "clarity", "value": 6}',
        '{"dimension": "other", "value": 3}',
        '{"dimension": "verdict", "value": "pass", "sampled": true}',
        '{"note": "' + "x" * 10_001 + '"}',
        "[",
    ],
    ids=range(6),
)
def test_a_bad_label_is_refused(serve, source, body):
    site = serve(source)
    assert site.request(f"/label/{key_of('n0')}", body).status == 400
    assert not site.server.labels.exists()


@pytest.mark.parametrize(
    ("encoding", "marked"), [("utf-8-sig", True), ("utf-16", True), ("cp1252", True), ("utf-8", False)]
)
def test_excel_can_still_read_the_file_after_a_save(serve, source, encoding, marked):
    labels = source.with_suffix(".labels.csv")
    labels.write_text("item,rater,dimension,value\nn1,Zoë,verdict,pass\n", encoding=encoding)
    site = serve(source)
    for value in ("pass", "fail"):
        site.label("n0", value)

    assert labels.read_bytes().startswith(b"\xef\xbb\xbfitem," if marked else b"item,")
    assert site.saved("rater", "value") == [("Zoë", "pass"), ("ada", "fail")]


def test_a_label_on_text_that_has_changed_is_out_of_date(serve, source, jurat):
    site = serve(source)
    digest = site.label("n0", "fail").json["digest"]
    site.note("n0", "Rude.")
    site.label("n1", "pass")
    write_results(source, [judged("n0", "pass", "Other text."), judged("n1", "pass")])
    site = serve(source)

    assert site.queue(label="out_of_date") == site.queue(label="no") == ["n0"]
    assert "ada Not blind 1 of 1" in site.words() and "1 item can still be drawn" in site.words("/blind")
    assert "Your label is out of date" in site.read("n0")
    calibrated = jurat("calibrate", source, "--labels", site.server.labels, "--json")
    assert calibrated.json["dimensions"]["verdict"]["labelled"] == 1 and "content has changed" in calibrated.err
    assert "Reload it" in site.label("n0", "pass", digest=digest).text
    assert site.note("n0", "Still rude?").json["verdict"] is None
    assert site.label("n0", "fail").json["verdict"] == "fail" and site.queue(label="out_of_date") == []


def test_a_label_counts_for_a_folder_and_for_its_results_file_alike(serve, cohort):
    site = serve(cohort)
    site.label("steady", "pass")
    assert serve(cohort.parent / "results.jsonl", labels=site.server.labels).queue(label="yes") == ["steady"]


def test_a_change_that_would_replace_something_unseen_is_refused(serve, source):
    site = serve(source)
    site.label("n0", "fail")
    site.note("n0", "Newer.")
    verdict, note = site.label("n0", "pass", was=""), site.note("n0", "Older.", was="")

    assert (verdict.status, note.status) == (409, 409) and "Newer." in note.json["error"]
    assert site.saved("value", "note") == [("fail", "Newer.")]
    assert site.label("n0", "pass", was="fail").status == 200


def test_changes_are_undone_from_the_last_and_a_note_as_a_whole(serve, source):
    site = serve(source)
    first = site.label("n0", "fail").json["last"]["id"]
    site.label("n0", "pass")
    for typed in ("Wro", "Wrong."):
        last = site.note("n1", typed).json["last"]["id"]
    assert site.change("n1", undo=first).status == 409

    for left in ([("n0", "pass")], [("n0", "fail")], []):
        last = (site.change("n1", undo=last).json["last"] or {}).get("id")
        assert site.saved("item", "value") == left


def test_a_folder_that_turns_read_only_stays_readable_and_says_so(serve, source, monkeypatch):
    site, connect = serve(source), sqlite3.connect
    site.label("n0", "pass")
    # Permissions do not bind root, so the database is opened as a read-only folder would have it.
    with monkeypatch.context() as patch:
        patch.setattr(view_log.sqlite3, "connect", lambda path, _: connect(f"file:{path}?mode=ro", uri=True))
        assert "Labels cannot be saved" in site.read("n1") and "Some text." in site.read("n1")
        assert site.label("n1", "fail").status == 500 and site.queue(label="yes") == ["n0"]

    assert "Labels cannot be saved" not in site.read("n2")
    assert "18 items can still be drawn" in serve(source).words("/blind")


KILLED = """
import os, signal, sys
from pathlib import Path
from jurat.review.index import SourceIndex
from jurat.review.labeller import Labeller

index = SourceIndex(Path(sys.argv[1]))
index.start()
for step, row in zip(("fsync", "replace", "open"), index.queue[1:]):
    if not os.fork():
        setattr(os, step, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
        Labeller(index, None, "ada").rate(row, "verdict", "fail")
        os._exit(0)
    print(os.wait()[1])
"""


def test_a_server_that_is_killed_at_any_step_of_a_save_loses_no_earlier_label(serve, source):
    site = serve(source)
    site.label("n0", "pass")
    endings = subprocess.run([sys.executable, "-c", KILLED, source], capture_output=True, text=True, check=True)

    assert endings.stdout.split() == [str(signal.SIGKILL.value)] * 3
    assert site.label("n9", "warn").status == 200
    assert site.saved("item", "value") == [("n0", "pass"), ("n3", "fail"), ("n9", "warn")]


@pytest.mark.parametrize(
    ("version", "said"), [("0.1.0", "Blind Names a dose."), ("review", "Blind: warn Names a dose.")]
)
def test_stored_labels_and_their_log_open_and_take_more(serve, cohort, version, said):
    stored = ROOT / "tests/stored" / version
    shutil.copy(stored / "labels.csv", cohort)
    with closing(sqlite3.connect(cohort / ".labels.csv.ledger")) as database:
        database.executescript((stored / "ledger.sql").read_text(encoding="utf-8"))
    source, labels = ROOT / "tests/stored/0.1.0/results.jsonl", cohort / "labels.csv"
    site = serve(source, rater="rater-2", labels=labels)

    assert "Random item 1" in site.words("/blind") and site.label("names-a-dose", "pass").json["sampled"]
    assert f"rater-1 Fail {said}" in site.read("names-a-dose")


@pytest.mark.parametrize("name", ["verdict", "Verdict", "settled_verdict"])
def test_a_dimension_named_like_the_verdict_is_scored_beside_it(serve, tmp_path, jurat, name):
    results = [judged(item, "pass", scores={name: 4 + number % 2}) for number, item in enumerate(ITEMS)]
    source = write_results(tmp_path / "results.jsonl", results)
    site, rated = serve(source), f"{name} (dimension)"
    assert f'type="radio" name="{rated}"' in site.open("n0")
    for item in ITEMS:
        assert (site.label(item, "2", rated).status, site.label(item, "fail").status) == (200, 200)

    assert site.saved("dimension", "value")[:2] == [(rated, "2"), ("verdict", "fail")]
    agreed = jurat("agree", source, site.server.labels, "--json").json["dimensions"]
    assert {key.lower(): it["items"] for key, it in agreed.items()} == {"verdict": 20, rated.lower(): 20}
