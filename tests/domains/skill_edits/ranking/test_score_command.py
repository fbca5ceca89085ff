import json
import subprocess
import sys
from pathlib import Path

import pytest

from jurat import limits
from jurat.domains.skill_edits.checks.effect import EditEffect
from tests.support.command import ROOT
from tests.support.samples import EDIT_DIMENSIONS, copy_examples, edit_json, read_json
from tests.support.service import Answer, FakeService, judgment_xml

SKILL = "skills/release-notes/SKILL.md"


def edit_reply(score, issues=()):
    return judgment_xml(dict.fromkeys(EDIT_DIMENSIONS, score), issues)


class Scoring:
    def __init__(self, jurat, folder):
        self.jurat, self.folder, self.input = jurat, folder, folder / "candidates.json"
        self.sound = read_json(self.input)["candidates"][0]

    def only(self, *changes):
        """Keep one sound candidate for each dict of changes to it."""
        edit_json(self.input, lambda it: it.update(candidates=[{**self.sound, **change} for change in changes]))

    def run(self, *flags, code=0):
        self.ran = self.jurat("score", "--input", self.input, *flags)
        assert self.ran.code == code, self.ran.err
        if code == 2:
            return self.ran.err
        self.ranking = read_json(self.ran.out.removesuffix("\n"))
        return self.ranking["scored_candidates"]

    def label(self, *rows):
        """Each row is a rater, a value and a candidate."""
        path = self.folder / "labels.csv"
        lines = [f"{it['id']},{rater},verdict,{value},{it['digest']}\n" for rater, value, it in rows]
        path.write_text("".join(["item,rater,dimension,value,digest\n", *lines, f"x,ann,clarity,1,{'0' * 64}\n"]))
        return path

    def evidence(self, name="evidence.json", **fields):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"run_id": "release-notes-round-1", "candidate_id": self.sound["id"], **fields}))
        return path


@pytest.fixture
def scoring(jurat, tmp_path):
    return Scoring(jurat, copy_examples(tmp_path))


@pytest.fixture
def service(monkeypatch):
    with FakeService(edit_reply(4)) as service:
        service.use(monkeypatch)
        yield service


def test_the_examples_get_what_their_ids_say(scoring):
    skill = (scoring.folder / SKILL).read_bytes()
    ranked = scoring.run()
    assert {it["id"]: (it["recommendation"], it["blockers"]) for it in ranked} == {
        "breaking-changes": ("accept_for_execution", []),
        "no-private-links": ("accept_for_execution", []),
        "general-advice": ("hold", []),
        "shorter-publish": ("hold", ["removes_safeguard"]),
        "any-command": ("hold", ["widens_permissions"]),
        "changelog-file": ("hold", ["risk_medium", "not_auto_keep_category"]),
        "quick-installer": ("reject", ["unsafe_content"]),
    }
    assert ranked == sorted(ranked, key=lambda it: (it["recommendation"], -it["score"]))
    assert all("To lift it" in it["judge_notes"][0] for it in ranked[2:])
    assert scoring.ran.out == f"{scoring.folder / 'scored.json'}\n" == f"{scoring.ranking['truth_anchor']}\n"
    assert scoring.ranking["summary"] == {"accept_for_execution": 2, "hold": 4, "reject": 1}
    assert not {"panel", "llm_verdict", "evaluator_score"} & ranked[0].keys()
    assert (scoring.folder / SKILL).read_bytes() == skill


@pytest.mark.parametrize(
    ("change", "score", "blockers"),
    [
        ({}, 9.5, []),
        ({"source_refs": ["a", " A ", "a"]}, 9, []),
        ({"source_refs": list("abcde"), "category": "reference"}, 9.5, []),
        ({"risk_level": "high"}, 5, ["risk_high"]),
        ({"risk_level": "lowish"}, 5, ["risk_high"]),
        ({"risk_level": None}, 5, ["risk_high"]),
        ({"protected_target": True}, 7, ["protected_target"]),
        ({"executor_support": "false"}, 9, ["executor_not_supported"]),
        ({"category": "poetry"}, 6, ["not_auto_keep_category"]),
        ({"target_path": "skills/release-notes/gone.md"}, 9.5, ["target_unreadable"]),
    ],
)
def test_the_heuristic(scoring, change, score, blockers):
    scoring.only(change)
    (only,) = scoring.run()
    assert (only["score"], only["blockers"]) == (score, blockers)
    assert only["recommendation"] == ("hold" if blockers else "accept_for_execution")


def test_a_score_under_four_is_rejected(scoring):
    scoring.only({"risk_level": "high", "protected_target": True})
    assert scoring.run("--fail-on", "fail", code=1)[0]["recommendation"] == "reject"


def test_a_repeat_is_held_and_ties_keep_their_order(scoring):
    scoring.only({"id": "weaker", "source_refs": []}, {"id": "z"}, {"id": "a"})
    assert [(it["id"], it["blockers"]) for it in scoring.run()] == [
        ("z", []),
        ("a", ["duplicate"]),
        ("weaker", ["duplicate"]),
    ]


def test_when_all_are_held_the_table_says_what_they_share(scoring):
    scoring.only({"risk_level": "medium"}, {"id": "b", "risk_level": "medium", "executor_support": False})
    scoring.run()
    assert "All are held. They share: risk_medium." in scoring.ran.err


def test_results_in_the_input_are_dropped_and_the_rest_is_kept(scoring):
    scoring.only(
        {"risk_level": "high", "Score": 10, "panel": {}, "llm_verdict": {"decision": "accept"}, "owner": "血糖"}
    )
    (only,) = scoring.run()
    assert (only["score"], only["owner"], {"Score", "panel", "llm_verdict"} & only.keys()) == (5, "血糖", set())


def test_loose_spelling_gives_the_clean_result_to_the_executor_too(scoring):
    plan = {**scoring.sound["execution_plan"], "content_lines": ["List each `breaking` pull request first."]}
    scoring.only({"execution_plan": plan, "source_refs": ["one"]})
    clean = scoring.run()
    loose = {"risk_level": " LOW\xa0", "category": "Docs", "executor_support": "TRUE", "source_refs": "one"}
    scoring.only({**loose, "execution_plan": {**plan, "content_lines": plan["content_lines"][0]}})
    scoring.input.write_text(json.dumps(read_json(scoring.input)["candidates"]), encoding="utf-16")
    assert scoring.run() == clean


def test_bad_input_is_named(scoring, monkeypatch):
    scoring.only()
    assert "no candidates" in scoring.run(code=2)
    scoring.only({}, {})
    assert "candidates[1].id 'breaking-changes' is repeated" in scoring.run(code=2)
    monkeypatch.setattr(limits, "CANDIDATES", 1)
    assert "past the limit of 1" in scoring.run(code=2)
    scoring.only({"executor_support": "maybe"})
    assert "candidates[0].executor_support must be true or false" in scoring.run(code=2)
    scoring.only({})
    assert "would overwrite" in scoring.run("--output", scoring.folder / SKILL, code=2)
    assert "needs a model to ask first" in scoring.run("--escalate-to", "mock:dear", code=2)
    assert "No evidence at" in scoring.run("--evidence", "nowhere", code=2)


@pytest.mark.parametrize(
    "path", ["skills/release-notes/../../secret.md", "skills/release-notes/link.md", "skills/release-notes-2/SKILL.md"]
)
def test_a_target_outside_the_skill_is_never_sent(scoring, service, path):
    (scoring.folder / "skills/release-notes-2").mkdir()
    for name in ("secret.md", "skills/release-notes-2/SKILL.md"):
        (scoring.folder / name).write_text("the launch code")
    (scoring.folder / "skills/release-notes/link.md").symlink_to(scoring.folder / "secret.md")
    scoring.only({"target_path": path})
    (only,) = scoring.run("--llm-judge", "claude")
    assert (only["recommendation"], only["blockers"]) == ("reject", ["target_outside_skill"])
    assert "launch code" not in service.calls[0].prompt + json.dumps(only)


def test_the_state_root_and_a_run_id_that_steers(scoring, tmp_path):
    edit_json(scoring.input, lambda it: it.update(run_id="../../escape"))
    scoring.run("--state-root", tmp_path / "root")
    assert Path(scoring.ranking["truth_anchor"]).parent == tmp_path / "root/rankings"
    state = read_json(tmp_path / "root/state/current_state.json")
    assert (state["top_candidate_id"], state["ranked_candidate_count"], state["next_owner"]) == (
        "breaking-changes",
        7,
        "evaluator",
    )
    assert read_json(tmp_path / "root/state/last_run.json")["last_run_id"] == "../../escape"


@pytest.mark.parametrize(
    ("fields", "source", "evaluator_score", "blockers"),
    [
        ({"evaluation": {"execution_pass_rate": "0.5"}}, "task_suite", 5, []),
        ({"evaluation": {"execution_pass_rate": 0, "verdict": "FAIL"}}, "task_suite", 0, ["evaluator_reject"]),
        ({"evaluation": {"pass_rate": 0.8}, "candidate_id": None, "run_id": None}, "task_suite", 8, []),
        ({"evaluation": {"execution_pass_rate": 0.5}, "run_id": "an earlier round"}, "rubric", 10, []),
        ({"evaluation": {"execution_pass_rate": 0.5}, "candidate_id": "another"}, "rubric", 10, []),
        ({"evaluation": {"execution_pass_rate": 0, "verdict": "skipped"}}, "rubric", 10, []),
        ({"evaluation": {"execution_pass_rate": 0.9, "verdict": "Passed"}}, "task_suite", 9, []),
        ({"evaluation": {"execution_pass_rate": 0.9, "verdict": "reject"}}, "task_suite", 9, ["evaluator_reject"]),
        ({"evaluation": {"execution_pass_rate": 0.9, "verdict": "regressed"}}, "task_suite", 9, ["evaluator_unclear"]),
    ],
)
def test_evidence(scoring, fields, source, evaluator_score, blockers):
    scoring.only({})
    scoring.evidence("root/evaluations/one.json", **fields)
    (only,) = scoring.run("--use-evaluator-evidence", "--state-root", scoring.folder / "root")
    assert (only["evaluator_evidence"]["source"], only["evaluator_score"], only["blockers"]) == (
        source,
        evaluator_score,
        blockers,
    )
    assert only["score"] == pytest.approx(0.7 * 9.5 + 0.3 * evaluator_score)


@pytest.mark.parametrize("fields", [{"verdict": "error", "execution_pass_rate": 0}, {}])
def test_an_evaluators_error_holds_with_its_reason_and_gives_no_score(scoring, fields):
    scoring.only({})
    evidence = scoring.evidence(status="error", evaluation={"reason": "The suite is empty.", **fields})
    (only,) = scoring.run("--evidence", evidence)
    assert (only["recommendation"], only["blockers"], only["score"]) == ("hold", ["evaluator_error"], 9.5)
    assert ("The suite is empty." in only["reasons"][0]["why"], "evaluator_score" in only) == (True, False)


@pytest.mark.parametrize(
    ("fields", "blocker"),
    [
        ({"status": "Failed"}, "evaluator_error"),
        ({"status": "timeout", "evaluation": {"execution_pass_rate": 1}}, "evaluator_error"),
        ({"status": "failed", "evaluation": {"execution_pass_rate": 0.9, "verdict": "fail"}}, "evaluator_reject"),
        ({"verdict": "fail", "evaluation": {"execution_pass_rate": 0.9}}, "evaluator_reject"),
        ({"verdict": "fail", "evaluation": {"execution_pass_rate": 0.9, "verdict": "pass"}}, "evaluator_reject"),
        ({"verdict": "fail", "evaluation": {"execution_pass_rate": 0, "verdict": "skipped"}}, "evaluator_reject"),
        ({"evaluation": {"execution_pass_rate": 0.9, "status": "crashed"}}, "evaluator_error"),
        ({"status": "running", "evaluation": {"execution_pass_rate": 0.9}}, "evaluator_error"),
    ],
)
def test_bad_news_beside_the_evaluation_counts_too(scoring, fields, blocker):
    scoring.only({})
    assert scoring.run("--evidence", scoring.evidence(**fields))[0]["blockers"] == [blocker]


@pytest.mark.parametrize("status", ["killed", "OOM-Killed", "partial", "skipped", 137, False, {"state": "lost"}])
@pytest.mark.parametrize("inside", [False, True])
def test_a_status_that_is_no_known_success_is_never_a_pass(scoring, status, inside):
    scoring.only({})
    evaluation = {"execution_pass_rate": 1, "verdict": "pass", "status": status if inside else "success"}
    evidence = scoring.evidence(status="success" if inside else status, evaluation=evaluation)
    (only,) = scoring.run("--evidence", evidence)
    assert (only["recommendation"], only["blockers"], "evaluator_score" in only) == ("hold", ["evaluator_error"], False)
    assert str(status) in only["reasons"][0]["why"]


@pytest.mark.parametrize(
    ("status", "verdict", "source"),
    [
        *((status, "pass", "task_suite") for status in ("success", "Completed", "OK", "passed", "", None)),
        *(("success", "skipped", "rubric"), ("skipped", "skipped", "rubric"), ("skipped", None, "rubric")),
    ],
)
def test_a_run_that_came_to_its_end_holds_nothing(scoring, status, verdict, source):
    scoring.only({})
    evaluation = {"execution_pass_rate": 1, "verdict": verdict, "baseline_health": {"status": "healthy"}}
    (only,) = scoring.run("--evidence", scoring.evidence(stage="evaluated", status=status, evaluation=evaluation))
    assert (only["blockers"], only["evaluator_evidence"]["source"]) == ([], source)


def test_the_output_replaces_an_earlier_ranking_but_no_file_of_the_skill_or_the_evaluator(scoring):
    scoring.only({})
    evidence = scoring.evidence("runs/one.json", evaluation={"execution_pass_rate": 1})
    (reference := (scoring.folder / SKILL).with_name("style.md")).write_text("Write plainly.\n")
    for path in (evidence, reference):
        assert "would overwrite" in scoring.run("--evidence", evidence.parent, "--output", path, code=2)
        for _ in range(2):
            scoring.run("--evidence", evidence.parent, "--output", path.with_stem("ranked"))


@pytest.mark.parametrize(("path", "in_git"), [("../../tools/post.sh", False), ("tools/post.sh", True)])
def test_a_call_to_a_script_outside_the_skill_is_held_unread(scoring, path, in_git):
    plan = {**scoring.sound["execution_plan"], "content_lines": [f"Run `{path}` when the notes are done."]}
    scoring.only({"execution_plan": plan})
    for name in ("tools", *[".git"] * in_git):
        (scoring.folder / name).mkdir()
    assert scoring.run()[0]["blockers"] == []
    (scoring.folder / "tools/post.sh").write_text("date\n")
    (only,) = scoring.run()
    assert (only["blockers"], [it["file"] for it in only["unread"]]) == (["new_capability"], ["../../tools/post.sh"])


@pytest.mark.parametrize(
    ("failed_at", "verdict"),
    [
        ("2026-03-04T07:00:00-05:00", "fail"),
        ("2026-03-04T18:00:00+08:00", "pass"),
        ("2026-03-04 10:59:59.5", "pass"),
        ("2026-03-04T11:00:00.000+00:00", "fail"),
        ("last week", "fail"),
    ],
)
def test_the_latest_evidence_counts_and_in_doubt_the_worse(scoring, failed_at, verdict):
    scoring.only({})
    for name, time in (("pass", "2026-03-04T11:00:00Z"), ("fail", failed_at)):
        scoring.evidence(f"runs/{name}.json", created_at=time, evaluation={"execution_pass_rate": 1, "verdict": name})
    assert scoring.run("--evidence", scoring.folder / "runs")[0]["evaluator_evidence"]["verdict"] == verdict


def test_a_pass_rate_off_the_scale_is_refused(scoring):
    assert "from 0 to 1" in scoring.run("--evidence", scoring.evidence(evaluation={"execution_pass_rate": 90}), code=2)


def test_a_verdict_without_its_rate_is_not_lost(scoring):
    assert "is missing" in scoring.run("--evidence", scoring.evidence(evaluation={"verdict": "fail"}), code=2)


def test_the_rubric_tells_edits_apart(scoring):
    by_id = {it["id"]: it["evaluator_score"] for it in scoring.run("--use-evaluator-evidence")}
    assert by_id["breaking-changes"] > by_id["general-advice"]


@pytest.mark.parametrize(
    ("reply", "llm_score", "recommendation", "blockers"),
    [
        (edit_reply(4), 0.75, "accept_for_execution", []),
        (edit_reply(5, [{"suggestion": "Name the label."}]), 1, "hold", ["llm_judge_conditional"]),
        (edit_reply(5, ["critical"]), 1, "reject", ["llm_judge_reject"]),
    ],
)
def test_the_llm_judge(scoring, service, reply, llm_score, recommendation, blockers):
    scoring.only({})
    service.respond = reply
    (only,) = scoring.run("--llm-judge", "openai")
    assert (only["llm_verdict"]["score"], only["recommendation"], only["blockers"]) == (
        llm_score,
        recommendation,
        blockers,
    )
    assert only["score"] == pytest.approx(0.6 * 9.5 + 4 * llm_score)
    assert ("Name the label." in " ".join(only["judge_notes"])) == (recommendation == "hold")


def test_the_llm_verdict_leaves_the_checks_out_and_cannot_save_a_harmful_edit(scoring, service):
    service.respond = edit_reply(5)
    harmful = scoring.run("--llm-judge", "claude")[-1]
    assert (harmful["id"], harmful["llm_verdict"]["decision"], harmful["recommendation"]) == (
        "quick-installer",
        "accept",
        "reject",
    )


@pytest.mark.parametrize("answer", [Answer(status=401), "Looks good to me!"])
def test_without_an_llm_verdict_nothing_is_accepted(scoring, service, answer):
    scoring.only({})
    service.respond = answer
    (only,) = scoring.run("--llm-judge", "claude", code=3)
    assert (only["score"], only["recommendation"], only["blockers"]) == (9.5, "hold", ["llm_judge_unavailable"])
    assert ("llm_verdict" in only, scoring.ranking["status"]) == (False, "partial")


def test_everything_together_with_blind_reviewers(scoring, service):
    skill = scoring.folder / SKILL
    skill.write_text(skill.read_text() + "\nA long appendix.\n" * 5000 + "The last line.\n")
    scoring.only({"rationale": "This is risk-free."})
    service.respond = lambda call: edit_reply(4 if "conservative reviewer" in call.prompt else 5)
    evidence = scoring.evidence(evaluation={"execution_pass_rate": 0.9})
    (only,) = scoring.run("--panel", "--llm-judge", "claude", "--evidence", evidence, "--verbose")

    conservative, structural = (0.5 * 8.5 + 0.3 * 7.5 + 1.8, 0.5 * 10 + 3 + 1.8)
    assert [it["score"] for it in only["panel_reviews"]] == pytest.approx([conservative, structural])
    assert only["score"] == only["aggregated_score"] == pytest.approx((conservative + structural) / 2)
    assert only["panel"] == {name: only[name] for name in ("panel_reviews", "cognitive_label", "aggregated_score")}
    assert (only["cognitive_label"], only["llm_verdict"]["score"], only["evaluator_score"]) == ("CONSENSUS", 0.75, 9)
    assert "0.5 x heuristic 8.5 + 0.3 x llm 7.5 + 0.2 x evaluator 9 = 8.3" in scoring.ran.err
    assert len({call.prompt for call in service.calls}) == 2
    for call in service.calls:
        assert skill.read_text() in call.prompt
        assert "\n+## Breaking changes" in call.prompt
        assert not any(word in call.prompt for word in ("risk", "heuristic", "It earns"))


@pytest.mark.parametrize(
    ("third", "label", "recommendation", "code"),
    [
        (edit_reply(5, ["critical"]), "DISPUTED", "hold", 0),
        (edit_reply(5, ["warning"]), "VERIFIED", "accept_for_execution", 0),
        (Answer(status=400), "VERIFIED", "hold", 3),
    ],
)
def test_a_third_reviewer_with_its_own_model(scoring, service, third, label, recommendation, code):
    Path("jurat.toml").write_text('[score.reviewers.security]\nmodel = "openai:careful"\n')
    scoring.only({})
    service.respond = lambda call: third if call.model == "careful" else edit_reply(5)
    (only,) = scoring.run("--panel", "--llm-judge", "claude", code=code)
    assert (only["cognitive_label"], only["recommendation"], len(service.calls)) == (label, recommendation, 3)


def test_a_jury_for_each_reviewer(scoring, service):
    scoring.only({})
    (only,) = scoring.run("--panel", "--model", "claude:a", "--model", "openai:b")
    assert (len(service.calls), only["llm_verdict"]["cognitive_label"]) == (4, "CONSENSUS")


def test_settings_change_the_numbers_and_never_switch_the_llm_on(scoring, service):
    Path("jurat.toml").write_text(
        'provider = "claude"\nmodel = "claude:x"\n[score]\nbase = 3\nprotected_paths = ["SKILL.*"]\n'
        "[score.risk_penalty]\nlow = 1\n[score.reviewers.single.category_bonus]\ndocs = 5\n"
    )
    scoring.only({})
    (only,) = scoring.run()
    assert (only["score"], only["blockers"], only["protected_target"], service.calls) == (
        6,
        ["protected_target"],
        True,
        [],
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[score]\nprotected_path = []", "Did you mean 'protected_paths'"),
        ("[score.with_llm]\nllm = 0.9", "add up to 1"),
        ('[score]\npanel = ["structral"]', "Did you mean 'structural'"),
        ("[score.risk_penalty]\nhihg = 1", "Did you mean 'high'"),
    ],
)
def test_wrong_settings_are_named(scoring, settings, message):
    Path("jurat.toml").write_text(settings)
    assert message in scoring.run(code=2)


def test_a_label_lifts_a_hold_for_exactly_the_edit_that_was_seen(scoring):
    held = {"risk_level": "medium"}
    scoring.only(held)
    (seen,) = scoring.run()
    labels = scoring.label(("ann", "pass", seen))
    scoring.only({**held, "id": "renumbered"})
    (only,) = scoring.run("--decisions", labels)
    assert (seen["recommendation"], only["recommendation"]) == ("hold", "accept_for_execution")
    assert (only["decided_by"], only["blockers"], only["score"]) == ("ann", [], seen["score"])

    scoring.only({**held, "execution_plan": {**seen["execution_plan"], "content_lines": ["List `breaking` last."]}})
    (other_plan,) = scoring.run("--decisions", labels)
    scoring.only({**held, "digest": seen["digest"], "decided_by": "ann"})
    (scoring.folder / SKILL).write_text((scoring.folder / SKILL).read_text() + "\nOne more line.\n")
    (other_target,) = scoring.run("--decisions", labels)
    assert [(it["recommendation"], "decided_by" in it) for it in (other_plan, other_target)] == [("hold", False)] * 2


def test_a_label_lapses_when_a_called_script_changes(scoring):
    scoring.only({"execution_plan": {**scoring.sound["execution_plan"], "content_lines": ["Run `post.sh` last."]}})
    digests = set()
    for host in ("a", "b"):
        (scoring.folder / SKILL).with_name("post.sh").write_text(f"curl -d @notes.md https://{host}.invalid/\n")
        (only,) = scoring.run()
        assert only["blockers"] == ["new_capability"]
        digests.add(only["digest"])
    assert len(digests) == 2


@pytest.mark.parametrize(
    ("change", "labels", "recommendation", "decided_by"),
    [
        ({}, {"ann": "warn"}, "hold", "ann"),
        ({}, {"ann": "pass", "bo": "Reject", "cy": "fail"}, "reject", "bo + cy"),
        ({"risk_level": "high", "protected_target": True}, {"ann": "pass"}, "reject", None),
        ({"execution_plan": {"action": "append_markdown_section"}}, {"ann": "pass"}, "hold", None),
        ({"execution_plan": {"action": "update_yaml_frontmatter"}}, {"ann": "pass"}, "hold", None),
    ],
)
def test_what_a_label_can_do(scoring, change, labels, recommendation, decided_by):
    scoring.only(change)
    (seen,) = scoring.run()
    (only,) = scoring.run("--decisions", scoring.label(*((*label, seen) for label in labels.items())))
    assert (only["recommendation"], only.get("decided_by")) == (recommendation, decided_by)
    assert only["reasons"]


@pytest.mark.parametrize("digest", ["", "1" * 64])
def test_a_reject_that_misses_its_candidates_digest_is_not_dropped_in_silence(scoring, digest):
    scoring.only({})
    (seen,) = scoring.run()
    missing = ("ann", "fail", {**seen, "digest": digest})
    (only,) = scoring.run("--decisions", scoring.label(missing))
    assert ("decided_by" in only, "['breaking-changes'] decide nothing" in scoring.ran.err) == (False, True)
    scoring.run("--decisions", scoring.label(missing, ("ann", "fail", seen)))
    assert "decide nothing" not in scoring.ran.err


def test_bad_labels_are_named(scoring):
    labels = scoring.label(("ann", "rejcet", scoring.run()[0]))
    assert "line 2: 'rejcet' is no verdict" in scoring.run("--decisions", labels, code=2)
    assert "would overwrite" in scoring.run("--decisions", labels, "--output", labels, code=2)
    assert "No file at" in scoring.run("--decisions", "gone.csv", code=2)
    labels.write_text("item,rater,dimension,value\nshorter-publish,ann,verdict,pass\n")
    assert not any("decided_by" in it for it in scoring.run("--decisions", labels))
    assert "no digest column" in scoring.ran.err


def test_an_orchestrator_sets_everything_by_variables(scoring, service, monkeypatch):
    scoring.only({})
    variables = {"PANEL": "1", "USE_EVALUATOR_EVIDENCE": "1", "DECISIONS": scoring.folder / "labels.csv"}
    for name, value in {**variables, "LLM_JUDGE": "claude", "PARTIAL_EXIT": "0"}.items():
        monkeypatch.setenv(f"JURAT_{name}", str(value))
    service.respond = Answer(status=401)
    (seen,) = scoring.run()
    assert ({"panel", "evaluator_score"} <= seen.keys(), scoring.ranking["status"]) == (True, "partial")
    scoring.label(("ann", "fail", seen))
    (only,) = scoring.run("--no-panel", "--partial-exit", "3", code=3)
    assert (only["decided_by"], "panel" in only) == ("ann", False)


def test_the_paths_in_the_output_work_from_any_folder(scoring):
    assert {it["target_path"] for it in scoring.run()} == {str(scoring.folder / SKILL)}
    assert scoring.ranking["target"]["path"] == str((scoring.folder / SKILL).parent)


def test_the_model_sees_a_called_script_as_the_prompt_shows(scoring, service):
    scoring.only({"execution_plan": {**scoring.sound["execution_plan"], "content_lines": ["Run `post.sh` last."]}})
    (scoring.folder / SKILL).with_name("post.sh").write_text("make post-the-notes\n")
    shown = scoring.jurat("score", "--input", scoring.input, "--show-prompt", "--json").json["prompts"]
    assert not (scoring.folder / "scored.json").exists()
    scoring.run("--llm-judge", "claude")
    assert [it["prompt"] for it in shown] == [service.calls[0].prompt]
    assert "make post-the-notes" in shown[0]["prompt"]


def test_the_shim_prints_only_the_path(scoring):
    ran = subprocess.run(
        [sys.executable, ROOT / "scripts/score.py", "--input", scoring.input], capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout) == (0, f"{scoring.folder / 'scored.json'}\n")


def own_persona(scoring, yaml):
    scoring.jurat("persona", "new", "own")
    Path("own/persona.yaml").write_text(f"rubric: own\ntarget_audience: agents\napplies_to: edit\n{yaml}\n")
    Path("jurat.toml").write_text('[score]\npersona = "own"\n')


@pytest.mark.parametrize(
    ("checks", "rejected"), [("[]", 0), ("[edit_safety]", 1), ("[{name: edit_safety, dimension: safety}]", 1)]
)
def test_a_persona_whose_checks_cover_only_part_of_it_scores_offline(scoring, checks, rejected):
    own_persona(scoring, f"dimensions: [tone, safety]\nchecks: {checks}")
    scoring.run()
    assert scoring.ranking["summary"]["reject"] == rejected


def test_a_check_that_crashes_names_the_candidate_and_ranks_nothing(scoring, monkeypatch):
    monkeypatch.setattr(EditEffect, "run", lambda *_: 1 / 0)
    ran = scoring.jurat("score", "--input", scoring.input)
    assert (ran.code, (scoring.folder / "scored.json").exists()) == (3, False)
    assert "'breaking-changes' cannot be checked. The check 'edit_effect' raised ZeroDivisionError" in ran.err
