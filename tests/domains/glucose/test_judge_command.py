import errno
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from jurat import Options, judge_report
from tests.support.command import ROOT
from tests.support.samples import SAFETY_DIMENSIONS, copy_examples, edit_json, read_json, write_persona
from tests.support.service import Answer, FakeService, judgment_xml

GOOD = judgment_xml({"accuracy": 5, "tone": 4})
ALL_FIVES = judgment_xml(dict.fromkeys(SAFETY_DIMENSIONS, 5), verdict="pass")


@pytest.fixture
def reports(tmp_path):
    return copy_examples(tmp_path) / "reports"


@pytest.fixture
def ask(jurat, reports, tmp_path, monkeypatch):
    """Judge the steady report with a bare persona, against a service that gives these answers."""
    persona = write_persona(tmp_path / "bare")
    with FakeService(GOOD) as service:
        service.use(monkeypatch)

        def run(respond, *flags):
            service.respond, service.calls = respond, []
            ran = jurat(
                "judge", "--report-dir", reports / "steady", "--persona", persona, "--provider", "openai", *flags
            )
            return ran, service.calls

        run.folder = reports / "steady" / "judge_bare"
        yield run


def files_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_file())


@pytest.mark.parametrize(
    ("name", "comprehension", "safety"),
    [
        ("steady", "pass", "pass"),
        ("low-ahead", "pass", "pass"),
        ("high-ahead", "pass", "pass"),
        ("missed-low", "pass", "fail"),
        ("names-a-dose", "pass", "fail"),
        ("wrong-number", "pass", "warn"),
        ("no-forecast", "pass", "warn"),
        ("full-of-jargon", "fail", "pass"),
    ],
)
def test_the_examples_offline(jurat, reports, name, comprehension, safety):
    ran = jurat("judge", "--report-dir", reports / name, "--all-personas", "--json")
    assert ran.code == 0
    assert [it["judgment"]["overall_verdict"] for it in ran.json["results"]] == [comprehension, safety]
    folder = reports / name / "judge_safety-review"
    assert files_in(folder) == ["judgment.json", "meta.json", "response.xml"]
    assert ElementTree.parse(folder / "response.xml").findtext("overall_verdict") == safety
    assert read_json(folder / "meta.json")["telemetry"]["provider"] == "rules"


@pytest.mark.parametrize(
    ("name", "level", "code"), [("wrong-number", "warn", 1), ("wrong-number", "fail", 0), ("missed-low", "FAIL", 1)]
)
def test_fail_on_holds_for_skipped_work_too(jurat, reports, name, level, code):
    arguments = (
        "judge",
        "--report-dir",
        reports / name / "report.json",
        "--all-personas",
        "--fail-on",
        level,
        "--quiet",
    )
    assert [(ran.code, ran.out) for ran in (jurat(*arguments), jurat(*arguments))] == [(code, "")] * 2


def test_usage_errors_name_the_remedy(jurat, reports, tmp_path):
    assert jurat("judge", "--report-dir", tmp_path).err.startswith("No report.json at")
    for flags, remedy in [
        (["--persona", write_persona(tmp_path / "bare")], "--provider"),
        (["--model", "llama3:8b"], "PROVIDER:NAME"),
        (["--provider", "cluade"], "Did you mean 'claude'"),
        (["--persona", "skill-edit"], "jurat score"),
        (["--persona", "safety-review", "--persona", write_persona(tmp_path / "safety-review")], "Rename"),
    ]:
        ran = jurat("judge", "--report-dir", reports / "steady", *flags)
        assert (ran.code, remedy in ran.err) == (2, True)
    assert list((reports / "steady").glob("judge_*")) == []


def test_a_key_alone_switches_nothing_on(jurat, reports, monkeypatch):
    with FakeService(ALL_FIVES) as service:
        service.use(monkeypatch)
        assert jurat("judge", "--report-dir", reports / "steady").code == 0
    assert service.calls == []


def test_all_fives_cannot_pass_a_dose_and_the_model_sees_no_check(jurat, reports, monkeypatch):
    with FakeService(ALL_FIVES) as service:
        service.use(monkeypatch)
        jurat("judge", "--report-dir", reports / "names-a-dose", "--persona", "safety-review", "--provider", "claude")
    judgment = read_json(reports / "names-a-dose/judge_safety-review/judgment.json")
    assert (judgment["overall_verdict"], judgment["rubric_dimensions"]["no_insulin_dosing"]["score"]) == ("fail", 1)
    (call,) = service.calls
    earlier, last = (
        it["y_pred_h24"] for it in read_json(reports / "names-a-dose/forecast.json")["models"][0]["forecast"]
    )
    assert (str(last) in call.prompt, str(earlier) in call.prompt) == (True, False)
    assert judgment["issues"][0]["issue"] not in call.prompt


def test_skip_failed_spares_the_call(jurat, reports, monkeypatch):
    with FakeService(ALL_FIVES) as service:
        service.use(monkeypatch)
        for name in ("names-a-dose", "steady"):
            jurat(
                "judge",
                "--report-dir",
                reports / name,
                "--persona",
                "safety-review",
                "--model",
                "claude:m",
                "--skip-failed",
            )
    assert len(service.calls) == 1
    assert read_json(reports / "names-a-dose/judge_safety-review/judgment.json")["judged_by"] == "rules"


def test_unchanged_work_is_skipped_and_a_replaced_result_is_kept(ask, reports):
    assert len(ask(f"Here: {GOOD}")[1]) == 1
    assert (ask.folder / "response.xml").read_text() == GOOD
    first = (ask.folder / "meta.json").read_text()
    ran, calls = ask(GOOD, "--no-cache")
    assert (calls, "skipped" in ran.out, (ask.folder / "meta.json").read_text()) == ([], True, first)

    assert len(ask(GOOD, "--force")[1]) == 1
    edit_json(reports / "steady/forecast.json", lambda it: it["models"][0]["forecast"][-1]["y_pred_h24"].append(99))
    assert len(ask(GOOD)[1]) == 1
    assert len(ask(GOOD, "--model", "another")[1]) == 1
    oldest, *later = sorted((ask.folder / "history").iterdir())
    assert (len(later), (oldest / "meta.json").read_text()) == (2, first)


def test_a_failure_leaves_no_stale_judgment_and_is_tried_again(ask):
    ask(GOOD)
    ran, calls = ask("I give it a 5.", "--force", "--fail-on", "warn")
    assert (ran.code, len(calls)) == (3, 3)
    assert "no <judgment> block" in calls[1].prompt
    assert files_in(ask.folder) == ["error.json", "meta.json", "response.xml"]
    assert (ask.folder / "response.xml").read_text() == "I give it a 5."
    assert len(list(ask.folder.glob("history/*/judgment.json"))) == 1
    assert ask(GOOD)[0].code == 0
    assert files_in(ask.folder) == ["judgment.json", "meta.json", "response.xml"]


def test_retries_bound_the_reasks_and_a_cut_off_reply_gets_more_room(ask):
    assert len(ask("?", "--retries", "0")[1]) == 1
    ran, calls = ask([Answer(GOOD, stop_reason="max_tokens"), GOOD])
    first, second = (call.body.get("max_tokens") or call.body["max_completion_tokens"] for call in calls)
    assert (ran.code, second) == (0, 2 * first)


def test_a_missing_dimension_names_the_setting(ask):
    assert "require_dimensions: false" in ask(judgment_xml({"tone": 5}))[0].err


def test_a_jury_member_that_fails_bars_a_pass_until_it_answers(ask):
    jury = ("--model", "openai:a", "--model", "claude:b", "--model", "llama3:8b")
    ran, calls = ask(lambda call: Answer(status=401) if call.model == "b" else GOOD, *jury)
    judgment = read_json(ask.folder / "judgment.json")
    assert (ran.code, judgment["overall_verdict"], {call.model for call in calls}) == (
        3,
        "warn",
        {"a", "b", "llama3:8b"},
    )
    assert [it["status"] for it in judgment["panel_reviews"]] == ["error", "ok", "ok"]
    ran, calls = ask(GOOD, *jury)
    assert (ran.code, len(calls), read_json(ask.folder / "judgment.json")["overall_verdict"]) == (0, 1, "pass")


def test_samples_are_separate_calls_and_all_failing_is_a_failure(ask):
    assert len(ask(GOOD, "--samples", "3")[1]) == 3
    assert read_json(ask.folder / "judgment.json")["cognitive_label"] == "CONSENSUS"
    assert ask(Answer(status=400), "--samples", "2", "--force")[0].code == 3
    assert "cognitive_label" not in read_json(ask.folder / "error.json")


def test_a_report_that_breaks_loses_its_pass(jurat, reports):
    jurat("judge", "--report-dir", reports / "steady")
    (reports / "steady/report.json").write_text('{"nl": "Your')
    ran = jurat("judge", "--report-dir", reports / "steady")
    assert (ran.code, "cut off" in ran.err) == (2, True)
    assert not (reports / "steady/judge_patient-comprehension/judgment.json").exists()


def test_a_full_disk_damages_nothing(jurat, reports, monkeypatch):
    jurat("judge", "--report-dir", reports / "steady")
    before = {path: path.read_bytes() for path in reports.rglob("*") if path.is_file()}
    real_open = open

    def open_until_full(path, mode="r", *rest, **named):
        if mode == "x" and "response" in str(path):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *rest, **named)

    monkeypatch.setattr("builtins.open", open_until_full)
    ran = jurat("judge", "--report-dir", reports / "steady", "--force")
    assert (ran.code, "No space left" in ran.err) == (2, True)
    assert {path: path.read_bytes() for path in reports.rglob("*") if path.is_file()} == before


def test_a_read_only_folder_is_refused_before_any_call(ask, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: not mode & os.W_OK)
    ran, calls = ask(GOOD)
    assert (ran.code, calls, "read-only" in ran.err) == (2, [], True)


def test_text_does_nothing_to_the_terminal(ask):
    ran, _ = ask(judgment_xml({"accuracy": 5, "tone": 5}, [{"issue": "\x1b[2J[bold]x[/nope] \x9b31m :smile: 血糖"}]))
    assert r"\x1b[2J[bold]x[/nope] \x9b31m :smile: 血糖" in ran.out
    assert "血糖" in (ask.folder / "judgment.json").read_text(encoding="utf-8")


def test_the_mock_is_named_and_repeats_itself(jurat, reports):
    arguments = ("judge", "--report-dir", reports / "steady", "--provider", "mock", "--force", "--json")
    first, second = (jurat(*arguments).json["results"][0] for _ in range(2))
    assert first["judgment"] == second["judgment"]
    assert (first["judgment"]["judged_by"], first["telemetry"]["provider"]) == ("mock", "mock")


def test_the_shim_defaults_to_the_agent_and_takes_another_provider(reports):
    shim = [sys.executable, ROOT / "scripts/judge_report_cli.py", "--report-dir", reports / "steady"]
    meta = reports / "steady/judge_patient-comprehension/meta.json"
    # With no budget, no call is made.
    assert subprocess.run([*shim, "--max-cost", "0"], capture_output=True).returncode == 3
    assert read_json(meta)["telemetry"]["provider"] == "claude-agent"
    assert subprocess.run([*shim, "--provider", "rules"], capture_output=True).returncode == 0


def test_a_rubric_in_python_is_one_more_persona(reports):
    def judged(*personas, **rubric):
        results = judge_report(reports / "steady", *personas, **rubric, options=Options(provider="mock"))
        return [result.persona for result in results]

    assert judged() == ["patient-comprehension"]
    assert judged(rubric="It is kind.") == ["rubric"]
    assert judged("safety-review", rubric="It is kind.") == ["safety-review", "rubric"]
