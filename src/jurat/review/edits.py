"""Changes to skills as cases: the candidates of a scored.json, and the changes that `jurat diff` judged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from jurat.core.calibration.raters import JudgeIdentity
from jurat.core.judgment import Failure, Issue, as_verdict
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.ranking.llm import UNAVAILABLE
from jurat.domains.skill_edits.ranking.scored import RESULT_FIELDS, PanelReview, Ranking, Reason, ScoredCandidate
from jurat.domains.skill_edits.repository.report import DiffReport, FileIssue, SkillReport
from jurat.files.json_files import load_stored
from jurat.measure.labels.judged_item import JudgedItem, key_of
from jurat.measure.ratings.ranking import judge_of, llm_failed, rubric_scores
from jurat.review.cases import Case, Outcome, Problem, Score, Standing, words_of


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


def candidate_cases(ranking: Ranking, where: str) -> Iterator[Case]:
    judge, target, candidates = (
        judge_of(ranking),
        ranking.get("target", {}).get("path", ""),
        ranking["scored_candidates"],
    )
    for candidate in candidates:
        cost = _equal_share(ranking.get("cost_usd_equiv"), len(candidates))
        yield _case_of(candidate, _edit_of(candidate, target, where), judge, cost)


def _equal_share(cost: float | None, count: int) -> float | None:
    """Only the whole run's cost is stored, and only the sum is shown."""
    return None if cost is None else cost / count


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


def _case_of(candidate: ScoredCandidate, edit: Edit, judge: JudgeIdentity, cost: float | None) -> Case:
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
        cost,
        [
            (review["reviewer"], "error" if llm_failed(review) else _standing(review["recommendation"]))
            for review in candidate.get("panel_reviews", ())
        ],
    )
    reasoning = [view["llm_verdict"]["reasoning"] for view in _views(candidate) if "llm_verdict" in view]
    words = [judge.persona, *edit.words, *reasoning, *dict(outcome.reviewers)]
    # The queue shows the id and the title beside the verdict, so a blind rater must see neither.
    left_out = {*RESULT_FIELDS, "id", "title"}
    proposed = {name: value for name, value in candidate.items() if name not in left_out}
    judged, title = JudgedItem.of_candidate(candidate), candidate.get("title", "")
    return Case(str(candidate["id"]), [outcome], judged, proposed, title=title, edit=edit, words=words)


def _standing(recommendation: str) -> Standing:
    return as_verdict(recommendation) or "error"


def change_cases(report: DiffReport) -> Iterator[Case]:
    cost = _equal_share(report["cost_usd_equiv"], len(report["changes"]))
    return (_case_of_change(it, report["judge_persona"], report["judged_by"], cost) for it in report["changes"])


def _case_of_change(change: SkillReport, persona: str, judged_by: str, cost: float | None) -> Case:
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
        cost=cost,
    )
    judged = JudgedItem(key_of(change["skill"]), change["digest"], as_verdict(change["verdict"]), drawable=True)
    content = {name: change.get(name) for name in ("status", "renamed_from", "files") if name in change}
    return Case(change["skill"], [outcome], judged, content, edit=edit, words=[persona, *edit.words])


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
