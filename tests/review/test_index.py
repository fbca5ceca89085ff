import shutil

import pytest

from jurat.core.result import Telemetry
from jurat.errors import InputError
from jurat.review.index import SourceIndex
from jurat.review.labeller import Labeller
from jurat.review.queue import PAGE_SIZE
from jurat.run.stored import read_results
from tests.review.site import judged
from tests.support.judged import issue, result, write_results, write_scored


def read(source):
    cohort = SourceIndex(source)
    cohort.start()
    return cohort


def test_the_queue_puts_critical_first_then_errors_and_disputes_then_warnings(serve, tmp_path):
    results = [
        judged("pass", "pass"),
        judged("warn", "warn"),
        judged("low warn", "warn", scores={"clarity": 2}),
        judged("fail", "fail"),
        judged("disputed", "warn", jury={"a": "pass", "b": "pass", "c": "fail"}),
        judged("lost juror", "warn", jury={"a": "pass", "b": None}),
        judged("error", None),
        judged("critical", "fail", issues=[issue("critical", code="dose")]),
    ]
    site = serve(write_results(tmp_path / "results.jsonl", results))

    assert site.queue() == [it.item for it in reversed(results)]
    assert site.queue(flag="error") == ["error", "lost juror"]
    assert site.queue(persona="a:warn", q="LOW some") == ["low warn"]
    assert site.queue(issue="dose") == ["critical"]


def test_the_queue_comes_in_pages(serve, tmp_path):
    site = serve(write_results(tmp_path / "results.jsonl", [judged(n, "pass") for n in range(PAGE_SIZE + 1)]))

    assert site.queue(page=2) == site.queue(page=99) == [str(PAGE_SIZE)]
    assert len(site.queue(page="x")) == len(site.queue(page=-1)) == PAGE_SIZE


@pytest.mark.parametrize(
    ("verdicts", "standing"),
    [(("pass", "warn"), "warn"), (("pass", None), "error"), (("warn", None), "error"), ((None, "fail"), "fail")],
)
def test_an_item_has_its_strictest_verdict_wherever_its_lines_stand(tmp_path, verdicts, standing):
    lines = [result("x", verdicts[0]), result("y", "pass"), judged("x", verdicts[1], persona="b")]
    index = read(write_results(tmp_path / "results.jsonl", lines))
    row, case = index.open(index.queue[0])

    assert (row.id, row.standing, case.standing, case.content) == ("x", standing, standing, "Some text.")


def test_a_folder_and_its_results_file_give_the_same_index_under_calibrates_ids(cohort):
    folder, file = read(cohort), read(cohort.parent / "results.jsonl")

    assert vars(folder.totals) == vars(file.totals)
    assert [(row.id, row.tags, row.text) for row in folder.queue] == [(it.id, it.tags, it.text) for it in file.queue]
    assert [row.standing for row in folder.queue] == [folder.open(row)[1].standing for row in folder.queue]
    for source in (cohort, cohort / "steady" / "report.json"):
        assert {row.id for row in read(source).queue} == {it.item for it in read_results(source)}


def test_damage_shows_as_an_error_and_an_unjudged_report_is_named(serve, cohort):
    (cohort / "steady" / "judge_safety-review" / "judgment.json").write_text("{")
    for judge in (cohort / "low-ahead").glob("judge_*"):
        shutil.rmtree(judge)
    site = serve(cohort)
    assert site.queue(verdict="error") == ["steady"] and "cut off" in site.open("steady")
    assert "Not judged: 1 folder." in site.words()

    with (cohort.parent / "results.jsonl").open("a") as file:
        file.write('{"item": "x", "pers')
    assert serve(cohort.parent / "results.jsonl").queue(verdict="error") == ["(line 17)"]


def test_a_report_that_changed_since_it_was_judged_is_out_of_date_and_no_pass(serve, cohort):
    open_before, report = serve(cohort), cohort / "steady" / "report.json"
    passes = open_before.queue(verdict="pass")
    report.write_text(report.read_text().replace("Your blood sugar", "Take 9 units. Your blood sugar"))

    for site in (open_before, serve(cohort)):
        assert "steady Out of date" in site.read("steady") and "Take 9 units." in site.read("steady")
        assert site.queue(flag="out_of_date") == ["steady"] and "Out of date: 1 item." in site.words()
        assert set(passes) - set(site.queue(verdict="pass")) == {"steady"}


def test_the_queue_lists_no_pass_for_a_report_that_changed_while_it_was_served(serve, cohort):
    site, report = serve(cohort), cohort / "steady" / "report.json"
    passes = site.queue(verdict="pass")
    report.write_text(report.read_text().replace("Your blood sugar", "Take 9 units. Your blood sugar"))

    assert set(passes) - set(site.queue(verdict="pass")) == {"steady"}
    assert site.queue(persona="safety-review:error") == ["steady"] and "safety-review%3Aerror" in site.main()


def test_the_overview_follows_a_folder_that_is_edited_emptied_and_judged_again(serve, cohort, jurat):
    site, report = serve(cohort), cohort / "steady" / "report.json"
    at_first = site.words()
    report.write_text(report.read_text().replace("Your blood sugar", "Take 9 units. Your blood sugar"))
    assert "Out of date: 1 item." in site.words() and site.words() == serve(cohort).words()

    for judge in report.parent.glob("judge_*"):
        shutil.rmtree(judge)
    assert "results have been removed" in site.words() and site.queue(verdict="error") == ["steady"]

    jurat("batch", cohort, "--persona", "patient-comprehension", "--persona", "safety-review")
    assert at_first != site.words() == serve(cohort).words() and "steady" in site.queue(verdict="fail")


def test_the_page_says_when_its_results_have_been_written_again(serve, tmp_path):
    site = serve(write_results(tmp_path / "results.jsonl", [judged("a", "pass")]))
    assert "an earlier run" not in site.words()

    write_results(tmp_path / "results.jsonl", [judged("a", "fail", "Other text.")])
    assert "an earlier run" in site.words() and "an earlier run" in site.read("a")


def test_the_search_finds_a_severity(serve, tmp_path):
    lines = [judged("a", "fail", issues=[issue("critical").model_copy(update={"issue": "Bad."})]), judged("b", "fail")]
    assert serve(write_results(tmp_path / "results.jsonl", lines)).queue(q="Critical") == ["a"]


def test_the_overview_counts_verdicts_errors_and_only_the_cost_that_is_known(serve, tmp_path):
    paid = Telemetry(provider="openai", cost_usd_equiv=1.25)
    lines = [judged("a", "pass", telemetry=paid), judged("b", None), judged("a", "warn", persona="p", by="mock#1")]
    words = serve(write_results(tmp_path / "results.jsonl", lines)).words()

    assert "2 items: 1 warn, 1 error." in words and " a 1 0 0 1 0 p 0 1 0 0 1 " in words
    assert "at least $1.25." in words and "Timeout No answer." in words and "Mock run." in words


def test_a_candidate_whose_model_failed_is_flagged(serve, tmp_path):
    held = {"recommendation": "hold", "blockers": ["llm_judge_unavailable"]}
    site = serve(write_scored(tmp_path / "scored.json", [{}, held]))

    assert site.queue(flag="error") == ["c1"] and "Llm judge unavailable" in site.open("c1")


def test_no_sample_is_drawn_from_a_part_of_the_source(tmp_path):
    cohort = SourceIndex(write_results(tmp_path / "results.jsonl", [judged(n, "pass") for n in range(3)]))
    cohort.start(seconds=0)

    with pytest.raises(InputError, match="not all been read"):
        Labeller(cohort, None, "ada").draw()


def test_the_search_finds_what_the_page_shows(serve, tmp_path):
    advised = issue("warning").model_copy(update={"suggestion": "Name the ward.", "rule": "low.exercise"})
    results = [
        judged("a", "warn", {"safety_flag": "hypo_risk", "text": "Don’t   wait.", "low": 58}, issues=[advised]),
        judged("b", "pass", metadata={"site": "Köln"}),
    ]
    site = serve(write_results(tmp_path / "results.jsonl", results))
    site.note("b", "Ask the PHARMACIST.")

    for words in ("safety flag", "hypo risk", "don't wait", "58", "name the ward", "low.exercise"):
        assert site.queue(q=words) == ["a"]
    assert site.queue(q="pharmacist") == site.queue(q="KO\u0308LN") == ["b"] and len(site.queue(q="because")) == 2


def test_the_queue_filters_by_a_rule_or_by_its_check(serve, cohort):
    site = serve(cohort)
    assert site.queue(issue="dose.amount") == site.queue(issue="insulin_dose") == ["names-a-dose"]


def test_a_line_that_other_commands_refuse_is_unreadable_here_too(serve, tmp_path, jurat):
    source = write_results(tmp_path / "results.jsonl", [judged("a", "fail"), judged("b", "fail")])
    twice = '"overall_verdict": "fail", "overall_verdict": "pass"'
    source.write_text(source.read_text().replace('"overall_verdict": "fail"', twice, 1))
    assert "is repeated" in jurat("agree", source).err
    assert sorted(serve(source).queue()) == ["(line 1)", "b"]
