"""Changes to skills as cases: the candidates of a scored.json, and the changes that `jurat diff` judged."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

from jurat.core.calibration.raters import JudgeIdentity
from jurat.core.judgment import Failure, Issue, Verdict, as_verdict, strictest
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.ranking.decisions import decided
from jurat.domains.skill_edits.ranking.llm import UNAVAILABLE
from jurat.domains.skill_edits.ranking.scored import RESULT_FIELDS, PanelReview, Ranking, Reason, ScoredCandidate
from jurat.domains.skill_edits.repository.report import DiffReport, FileIssue, SkillReport
from jurat.files.fields import fold
from jurat.files.json_files import load_stored
from jurat.measure.labels.judged_item import JudgedItem, key_of
from jurat.measure.ratings.ranking import judge_of, llm_failed, rubric_scores
from jurat.review.cases import Case, Entry, Outcome, Problem, Score, Standing, words_of
from jurat.review.item_labels import ItemLabels
from jurat.review.rows import Row
from jurat.settings import RULES


@dataclass
class Edit:
    diff: str
    # The file that a candidate changes, or the folder of a changed skill.
    path: str
    issues: list[Issue]
    capabilities: Sequence[Mapping[str, Any]] = ()
    unread: Sequence[Mapping[str, Any]] = ()
    # What holds or rejects it, apart from the issues. And for the code of an issue that does, what would lift that.
    reasons: list[Reason] = field(default_factory=list)
    lifts: dict[str | None, str] = field(default_factory=dict)
    candidate: ScoredCandidate | None = None
    failures: Sequence[Failure] = ()

    def lifts_of(self, issues: Sequence[Issue]) -> list[str]:
        return list(dict.fromkeys(self.lifts[issue.code] for issue in issues if issue.code in self.lifts))

    @property
    def words(self) -> list[str | None]:
        found = [str(value) for it in (*self.capabilities, *self.unread) for value in it.values()]
        return [*found, *(it["lift"] for it in self.reasons), *words_of(self.issues), self.path, self.diff]


def candidate_entries(ranking: Ranking, path: Path) -> Iterator[Entry]:
    judge = judge_of(ranking)
    for candidate in ranking["scored_candidates"]:
        read = partial(_case_of, candidate, judge, ranking.get("target", {}).get("path", ""), str(path))
        yield read(), read


def _edit_of(candidate: ScoredCandidate, target: str, where: str) -> Edit:
    issues = [load_stored(Issue, issue, where) for issue in candidate.get("check_issues", ())]
    for view in _views(candidate):
        for written in view["llm_verdict"].get("issues", ()) if "llm_verdict" in view else ():
            issue = load_stored(Issue, written, where)
            names = filter(None, (view.get("reviewer"), issue.raised_by))
            issues.append(issue.model_copy(update={"raised_by": ", ".join(map(str, names)) or None}))
    reasons = candidate.get("reasons") or [
        Reason(code=code, why=f"{code.replace('_', ' ').capitalize()}.", lift="") for code in candidate["blockers"]
    ]
    codes = {issue.code for issue in issues}
    return Edit(
        candidate.get("diff", ""),
        str(candidate.get("target_path") or target or ""),
        issues,
        candidate.get("capabilities", ()),
        candidate.get("unread", ()),
        [reason for reason in reasons if reason["code"] not in codes],
        {reason["code"]: reason["lift"] for reason in reasons if reason["code"] in codes},
        candidate,
    )


def _views(candidate: ScoredCandidate) -> Sequence[PanelReview | ScoredCandidate]:
    reviews: Sequence[PanelReview | ScoredCandidate] = candidate.get("panel_reviews", ())
    return reviews or [candidate]


def _case_of(candidate: ScoredCandidate, judge: JudgeIdentity, target: str, where: str) -> Case:
    edit = _edit_of(candidate, target, where)
    scores = [Score("By the checks", name, STANDARD, it) for name, it in candidate.get("check_scores", {}).items()]
    if llm := candidate.get("llm_verdict"):
        scores += [Score("By the model", name, STANDARD, round(it)) for name, it in rubric_scores(llm).items()]
    causes = [reason["why"] for reason in edit.reasons if reason["code"] == UNAVAILABLE]
    failure = partial(Failure, judge_persona=judge.persona, judged_by=judge.judged_by, kind=UNAVAILABLE, remedy="")
    flags = {"needs_person": candidate.get("needs_person"), "disputed": candidate.get("cognitive_label") == "DISPUTED"}
    outcome = Outcome(
        judge.persona,
        judge.judged_by,
        _standing(candidate["recommendation"]),
        candidate["score"],
        scores,
        [*map(Problem.of, edit.issues), *(Problem(it["code"], "blocker", "warning", it["why"]) for it in edit.reasons)],
        [failure(cause=cause) for cause in causes[:1]],
        [flag for flag, holds in flags.items() if holds],
        reviewers=[
            (review["reviewer"], "error" if llm_failed(review) else _standing(review["recommendation"]))
            for review in candidate.get("panel_reviews", ())
        ],
        words=[*edit.words, *(view["llm_verdict"]["reasoning"] for view in _views(candidate) if "llm_verdict" in view)],
    )
    # The queue shows the id and the title beside the verdict, so a blind rater must see neither.
    left_out = {*RESULT_FIELDS, "id", "title"}
    proposed = {name: value for name, value in candidate.items() if name not in left_out}
    judged = JudgedItem.of_candidate(candidate)
    return Case(str(candidate["id"]), [outcome], judged, proposed, title=candidate.get("title", ""), edit=edit)


def _standing(recommendation: str) -> Standing:
    return as_verdict(recommendation) or "error"


def change_entries(report: DiffReport) -> Iterator[Entry]:
    for change in report["changes"]:
        read = partial(_case_of_change, change, report["judge_persona"], report["judged_by"])
        yield read(), read


def _case_of_change(change: SkillReport, persona: str, judged_by: str) -> Case:
    issues = [_as_issue(issue, change["diff"]) for issue in change["issues"]]
    edit = Edit(change["diff"], change["skill"], issues, change["capabilities"], change["unread"])
    if error := change.get("error"):
        said = {name: str(error.get(name, "")) for name in ("kind", "cause", "remedy")}
        edit.failures = [Failure.model_validate({**said, "judge_persona": persona, "judged_by": judged_by})]
    scores = {name: STANDARD.nearest(score) for name, score in change["scores"].items()}
    outcome = Outcome(
        persona,
        judged_by,
        change["verdict"],
        min(scores.values(), default=None),
        [Score(persona, name, STANDARD, score) for name, score in scores.items()],
        [*map(Problem.of, issues)],
        edit.failures,
        words=edit.words,
    )
    judged = JudgedItem(key_of(change["skill"]), change["digest"], as_verdict(change["verdict"]), drawable=True)
    content = {name: change.get(name) for name in ("status", "renamed_from", "files") if name in change}
    return Case(change["skill"], [outcome], judged, content, edit=edit)


def _as_issue(issue: FileIssue, diff: str) -> Issue:
    waived = "waived" in issue
    return Issue(
        severity="info" if waived else issue["severity"],
        location=f"{issue['file']}, line {issue['line']}" if issue["line"] else issue["file"],
        issue=f"{issue['issue']} Waived: {issue.get('waiver_reason', '')}" if waived else issue["issue"],
        suggestion=None if waived else issue["suggestion"],
        source=issue["source"],
        quote=issue["quote"],
        # A check may quote a file that the change calls and does not alter.
        verified=issue["source"] == "check" or (issue["quote"] or "") in diff,
        code=issue["code"],
        rule=issue["rule"] if issue["source"] == "check" else None,
    )


@dataclass
class Decisions:
    """What `jurat score --decisions` will make of people's labels on a ranking."""

    ranking: Ranking
    path: Path

    def __post_init__(self) -> None:
        self._candidates = {str(it["id"]): it for it in self.ranking["scored_candidates"]}

    def outcome(self, row: Row, labels: ItemLabels | None, *more: Verdict) -> Verdict:
        judged = as_verdict(self._candidates[row.id]["recommendation"]) or "warn"
        given = [as_verdict(str(label.verdict)) for label in labels.by_rater.values()] if labels else []
        given += more
        if not (row.judged.digest and any(given)):
            return judged
        return decided(judged, self._candidates[row.id]["blockers"], strictest(*filter(None, given)))

    def clashes(self, rows: Sequence[Row], labels: Mapping[Row, ItemLabels]) -> dict[tuple[str, str], list[Row]]:
        """By file and section, the candidates that would all be applied there."""
        touching: dict[tuple[str, str], list[Row]] = {}
        names: dict[tuple[str, str], tuple[str, str]] = {}
        for row in rows:
            candidate = cast(dict[str, Any], self._candidates[row.id])
            for section in _sections(candidate.get("execution_plan")):
                if self.outcome(row, labels.get(row)) == "pass":
                    file = str(candidate.get("target_path", ""))
                    place = names.setdefault((file, section.casefold()), (file, section))
                    touching.setdefault(place, []).append(row)
        return {place: rows for place, rows in touching.items() if len(rows) > 1}

    def command(self, labels: Path) -> str:
        """It scores the same candidates in the same way, and writes this ranking again."""
        ranking, candidates = self.ranking, self._candidates.values()
        words = ["jurat", "score", "--input", ranking.get("source_candidate_artifact", "candidates.json")]
        path = self.path.absolute()
        in_state_root = path.parent.name == "rankings" and (path.parents[1] / "state").is_dir()
        words += ["--state-root", str(path.parents[1])] if in_state_root else ["--output", str(path)]
        if any("panel_reviews" in it for it in candidates):
            words.append("--panel")
        asked = Counter(member.partition("#")[0] for member in ranking.get("judged_by", RULES).split(" + "))
        for model in sorted(asked.keys() - {RULES}):
            words += ["--model" if ":" in model else "--llm-judge", model]
        if (samples := max(asked.values())) > 1:
            words += ["--samples", str(samples)]
        evidence = [it["evaluator_evidence"] for it in candidates if "evaluator_evidence" in it]
        if evidence:
            words.append("--use-evaluator-evidence")
        for file in sorted({it["file"] for it in evidence if "file" in it}):
            words += ["--evidence", file]
        if "calibration" in ranking:
            # The ranking does not record the file, so the page asks for it to be filled in.
            words += ["--calibration", "CALIBRATION.json"]
        return shlex.join([*words, "--decisions", str(labels)])


def _sections(plan: object) -> list[str]:
    if not isinstance(plan, dict):
        return []
    if fold(str(plan.get("action"))) == "update_yaml_frontmatter":
        updates = plan.get("frontmatter_updates")
        return [f"{key}, in the front matter" for key in updates] if isinstance(updates, dict) else []
    return [heading] if (heading := str(plan.get("section_heading") or "").strip("# \t")) else []
