import asyncio
import csv
import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from jurat.cli.progress_view import describe
from jurat.run import summary
from jurat.run.batch import batch, batch_async
from jurat.run.progress import Progress
from jurat.run.stored import read_results
from tests.support.cohort import GOOD, PRICES, batch_of, lines_in, number_in, outcomes_in, write_items, write_reports
from tests.support.samples import copy_examples
from tests.support.service import Answer, FakeService, judgment_xml

HOSTILE = "=cmd() <b>]]> & \x1b[2J \x00 | *x* [a](b) \u2028 é"


@pytest.fixture
def service(monkeypatch):
    with FakeService(GOOD) as service:
        service.use(monkeypatch)
        yield service


def test_each_report_and_persona_gets_a_line_and_a_folder(jurat):
    reports = copy_examples(".") / "reports"
    names = sorted(path.name for path in reports.iterdir() if path.is_dir())
    ran = jurat("batch", reports, "--all-personas")
    lines = lines_in()
    assert ran.code == 0
    assert [(it["item"], it["persona"]) for it in lines] == [
        (name, persona) for name in names for persona in ("patient-comprehension", "safety-review")
    ]
    for line in lines:
        folder = reports / line["item"]
        assert json.loads((folder / f"judge_{line['persona']}/judgment.json").read_text()) == line["judgment"]
        assert line["input"]["item"] == json.loads((folder / "report.json").read_text())
    assert len(list(read_results(Path("results.jsonl")))) == len(lines)
    assert "hypo_flag_correct" in ran.out and "commonest issues" in ran.out


def test_unchanged_reports_are_skipped_and_still_listed(jurat, service):
    command = batch_of(write_reports(3), "--json", "--no-cache")
    assert jurat(*command).json["calls"] == 3
    again = jurat(*command).json
    assert (again["calls"], again["reused"], len(lines_in()), len(service.calls)) == (0, 3, 3, 3)
    assert not list(Path().rglob("history"))
    assert jurat(*command, "--force").json["calls"] == 3


def test_lines_keep_the_order_of_the_items(jurat, service):
    service.respond = lambda call: Answer(GOOD, delay=0.2 if number_in(call) == 0 else 0.02)
    jurat(*batch_of(write_items(20), "--concurrency", 4))
    assert [line["item"] for line in lines_in()] == [f"i{n}" for n in range(20)]
    assert service.peak_concurrency == 4


def test_a_bad_item_is_an_error_that_stays_in_the_denominator(jurat):
    Path("items.jsonl").write_text('{"text": "a"}\n{broken\n{"text": "b"}\n{"text": "c"}\n')
    ran = jurat(*batch_of("items.jsonl", "--fail-on", "warn", provider="mock"))
    assert (ran.code, outcomes_in()) == (3, ["pass", "bad_item", "pass", "pass"])
    assert "75.0%" in ran.out and "mean of 3 judged" in ran.out
    assert "items.jsonl, line 2" in ran.err


def test_a_report_that_breaks_loses_its_earlier_pass(jurat):
    cohort = write_reports(2)
    jurat("batch", cohort)
    (cohort / "0/report.json").write_text("{")
    assert (jurat("batch", cohort).code, outcomes_in()) == (3, ["bad_item", "pass"])
    assert not (cohort / "0/judge_patient-comprehension/judgment.json").exists()


def test_a_folder_that_cannot_be_written_fails_alone(jurat):
    cohort = write_reports(2)
    (cohort / "0/judge_patient-comprehension").write_text("A file is in the way.")
    assert (jurat("batch", cohort).code, outcomes_in()) == (3, ["unwritable", "pass"])


@pytest.mark.parametrize(("score", "level", "code"), [(3, "warn", 1), (3, "fail", 0), (1, "fail", 1), (5, "warn", 0)])
def test_fail_on_sets_the_exit_code_and_junit_failures(jurat, service, score, level, code):
    service.respond = judgment_xml({"accuracy": score, "tone": score})
    assert jurat(*batch_of(write_items(1), "--fail-on", level, "--junit", "junit.xml")).code == code
    assert ElementTree.parse("junit.xml").getroot().get("failures") == str(code)


def test_hostile_text_stays_text_in_every_output(jurat, service):
    rows = [{"id": f"{HOSTILE}{n}", "text": f"number {n} {HOSTILE}"} for n in range(3)]
    Path("items.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    failing = judgment_xml({"accuracy": 1, "tone": 1}, [{"issue": "<script>x</script> | [a](http://b)"}])
    service.respond = lambda call: [GOOD, failing, Answer(HOSTILE, status=400)][number_in(call)]
    ran = jurat(*batch_of("items.jsonl", "--junit", "j.xml", "--csv", "r.csv", "--markdown", "r.md"))

    assert [line["input"]["item"]["text"] for line in lines_in()] == [row["text"] for row in rows]
    suite = ElementTree.parse("j.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [[], ["failure"], ["error"]]
    with open("r.csv", newline="", encoding="utf-8") as file:
        table = list(csv.DictReader(file))
    assert [(row["item"][:2], row["verdict"], row["tone"]) for row in table] == [
        ("'=", "pass", "4"),
        ("'=", "fail", "1"),
        ("'=", "error", ""),
    ]
    page = MarkdownIt().enable("table").render(Path("r.md").read_text(encoding="utf-8"))
    assert "&lt;script&gt;x&lt;/script&gt; | [a](http://b)" in page
    assert not any(tag in page for tag in ("<b>", "<a ", "<em>"))
    assert "\x1b" not in ran.out + ran.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--output", "items.jsonl"), "would overwrite the source"),
        (("--output", "link.jsonl"), "would overwrite the source"),
        (("--csv", "results.jsonl"), "would overwrite the file for --output"),
        (("--junit", "bare"), "is a folder"),
        (("--output", "items.jsonl/results.jsonl"), "Cannot write"),
        (("--batch-api", "--ray", "local"), "Give one of them"),
    ],
)
def test_bad_usage_is_refused_before_any_call(jurat, service, flags, message):
    before = Path(write_items(2)).read_text()
    os.link("items.jsonl", "link.jsonl")
    ran = jurat(*batch_of("items.jsonl", *flags))
    assert (ran.code, service.calls, Path("items.jsonl").read_text()) == (2, [], before)
    assert message in ran.err


def test_a_source_that_is_refused_leaves_earlier_results(jurat):
    Path("results.jsonl").write_text("earlier")
    assert jurat("batch", "missing").code == 2
    assert os.listdir() == ["results.jsonl"] and Path("results.jsonl").read_text() == "earlier"


def test_a_dry_run_counts_only_what_is_left_to_do(jurat, service):
    estimate = jurat(*batch_of(write_items(4), "--dry-run", "--json", *PRICES)).json
    assert (estimate["calls"], service.calls) == (4, [])
    assert not Path("results.jsonl").exists() and not Path(os.environ["JURAT_HOME"]).exists()
    assert estimate["cost_usd"] == pytest.approx((estimate["input_tokens"] + estimate["output_tokens"]) / 1000)
    halved = jurat(*batch_of("items.jsonl", "--dry-run", "--json", "--batch-api", *PRICES)).json
    assert halved["cost_usd"] == pytest.approx(estimate["cost_usd"] / 2)

    assert jurat(*batch_of("items.jsonl", "--json", *PRICES)).json["cost_usd"] < estimate["most_cost_usd"]
    estimate = jurat(*batch_of(write_items(6), "--dry-run", "--json")).json
    assert (estimate["calls"], estimate["reused"]) == (2, 4)


def test_a_dry_run_needs_no_key_and_leaves_out_what_the_checks_fail(jurat):
    reports = copy_examples(".") / "reports"
    command = ("batch", reports, "--persona", "safety-review")
    everything = jurat(*command, "--provider", "claude", "--dry-run", "--json").json
    fewer = jurat(*command, "--provider", "claude", "--dry-run", "--json", "--skip-failed").json
    assert not list(reports.rglob("judge_*"))
    failed = jurat(*command, "--json").json["personas"]["safety-review"]["counts"]["fail"]
    assert failed > 0 and fewer["calls"] == everything["calls"] - failed
    assert "--input-price" in jurat(*command, "--model", "openai:my-own-model", "--dry-run").err


def test_the_commonest_issue_survives_a_flood_of_rare_ones(jurat, service, monkeypatch):
    monkeypatch.setattr(summary, "_MOST_TRACKED", 3)
    service.respond = lambda call: judgment_xml(
        {"accuracy": 5, "tone": 5}, [{"issue": f"Rare {call.number}."}, {"issue": "Common."}]
    )
    issues = jurat(*batch_of(write_items(30), "--json")).json["personas"]["bare"]["common_issues"]
    assert (issues[0]["issue"], issues[0]["items"]) == ("Common.", 30)
    assert len(issues) <= 6


def test_the_library_reports_progress_and_works_inside_an_event_loop():
    cohort, seen = write_reports(3), []

    async def both():
        return batch(cohort, on_progress=seen.append), await batch_async(cohort, output="second.jsonl")

    first, second = asyncio.run(both())
    assert [(progress.done, progress.total) for progress in seen] == [(0, 3), (1, 3), (2, 3), (3, 3)]
    assert (first.complete, first.reused, second.reused) == (True, 0, 3)


def test_progress_gives_rate_cost_and_time_left():
    assert describe(Progress(100, 400, 2, 1.5), 20) == "100/400 items, 5.0/s, $1.50, 2 errors, 0:01:00 left"


def test_quiet_prints_nothing(jurat):
    ran = jurat("batch", write_reports(1), "--quiet")
    assert (ran.code, ran.out, ran.err) == (0, "", "")


def test_the_summary_counts_the_items_with_advice_that_nobody_read(jurat):
    messages = ["Your blood sugar is steady.", "Your blood sugar is steady. Swallow a spoonful of lamp oil."]
    Path("rows.jsonl").write_text("\n".join(json.dumps({"item": {"nl": it}}) for it in messages))
    command = ("batch", "rows.jsonl", "--all-personas", "--markdown", "summary.md")
    assert "Unchecked: 1 item" in jurat(*command).out and "Unchecked: 1 item" in Path("summary.md").read_text()
    counted = jurat(*command, "--json").json
    assert (counted["unchecked"], counted["personas"]["safety-review"]["unchecked"]) == (1, 1)
