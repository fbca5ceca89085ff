import signal
import socket
import subprocess
from urllib.request import urlopen

import pytest

from tests.support.command import JURAT


def test_it_prints_its_address_once_it_listens_and_stops_on_an_interrupt(cohort):
    # A test run in the background of a shell would hand down an ignored interrupt.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*JURAT, "review", cohort], **pipes) as it:
        try:
            address = it.stdout.readline().strip()
            with urlopen(address) as response:
                assert "Verdicts by persona" in response.read().decode()
            it.send_signal(signal.SIGINT)
            out, err = it.communicate(timeout=30)
        finally:
            it.kill()

    assert (it.returncode, out) == (0, "")
    assert str(cohort / "labels.csv") in err and "Traceback" not in err and "token" not in err


def test_a_busy_port_is_a_plain_error(jurat, cohort):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = jurat("review", cohort, "--port", taken.getsockname()[1])
    assert (ran.code, ran.out) == (2, "") and "is in use" in ran.err


def test_html_writes_one_file_and_leaves_the_source_alone(jurat, cohort, tmp_path):
    before = set(cohort.rglob("*"))
    assert jurat("review", cohort, "--html", tmp_path / "review.html").code == 0

    page = (tmp_path / "review.html").read_text()
    assert 'http-equiv="Content-Security-Policy"' in page and "Enjoy your afternoon" in page
    assert "http://" not in page and "https://" not in page and set(cohort.rglob("*")) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing"], "No file or folder at nothing"),
        (["skills"], "holds no results"),
        (["empty.jsonl"], "holds no results"),
        (["items.jsonl"], "items.jsonl, line 1 is not as jurat writes it"),
        (["candidates.json"], "candidates.json is not as jurat writes it"),
        (["table.csv"], "holds no judgments"),
        (["reports", "--labels", "table.csv"], "no header row"),
        (["results.jsonl", "--labels", "results.jsonl"], "would overwrite"),
        (["reports", "--labels", "table.csv/labels.csv"], "--labels"),
        (["reports", "--labels", "labels.xlsx"], "is a workbook"),
        (["reports", "--base", "nothing"], "No file at nothing"),
        (["candidates.json", "--base", "reports"], "--base goes with"),
        (["reports", "--rater", " "], "cannot name a rater"),
        (["results.jsonl", "--html", "results.jsonl"], "would overwrite"),
        (["reports", "--html", "reports/labels.csv"], "would overwrite"),
        (["reports", "--html", "reports/steady/report.json"], "would overwrite"),
        (["reports", "--html", "a.html", "--labels", "typo.csv"], "No file at typo.csv"),
        (["reports", "--html", "a.html", "--port", "8000"], "takes no --port"),
    ],
)
def test_bad_input_is_explained(jurat, cohort, monkeypatch, arguments, message):
    monkeypatch.chdir(cohort.parent)
    for name, text in {"empty.jsonl": "", "items.jsonl": '{"nl": "Hi."}', "table.csv": "a,b\n1,2"}.items():
        (cohort.parent / name).write_text(text)
    ran = jurat("review", *arguments)

    assert (ran.code, ran.out) == (2, "") and message in ran.err
