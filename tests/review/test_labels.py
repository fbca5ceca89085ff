import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from jurat.measure.judged_item import key_of
from jurat.measure.ratings import read_ratings
from tests.review.site import judged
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
