"""The candidates of a scored.json as cases."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from jurat.core.judgment import Failure, Issue
from jurat.core.raters import JudgeIdentity
from jurat.domains.skill_edits.llm import UNAVAILABLE
from jurat.domains.skill_edits.scored import RESULT_FIELDS, PanelReview, Ranking, ScoredCandidate
from jurat.files.json_files import load_stored
from jurat.measure.ranking import judge_of, llm_failed, rubric_scores
from jurat.measure.ratings import as_verdict
from jurat.review.cases import Case, Entry, Outcome, Problem, Standing


def candidate_entries(ranking: Ranking, path: Path) -> Iterator[Entry]:
    judge = judge_of(ranking)
    for candidate in ranking["scored_candidates"]:
        read = partial(_case_of, candidate, judge, str(path))
        yield read(), read


def issues_of(candidate: ScoredCandidate, where: str) -> list[Issue]:
    """What the checks found, then what each reviewer's model found."""
    issues = [load_stored(Issue, issue, where) for issue in candidate.get("check_issues", ())]
    views: Sequence[PanelReview | ScoredCandidate] = candidate.get("panel_reviews", ())
    for view in views or [candidate]:
        for written in view["llm_verdict"].get("issues", ()) if "llm_verdict" in view else ():
            issue = load_stored(Issue, written, where)
            names = filter(None, (view.get("reviewer"), issue.raised_by))
            issues.append(issue.model_copy(update={"raised_by": ", ".join(map(str, names)) or None}))
    return issues


def _case_of(candidate: ScoredCandidate, judge: JudgeIdentity, where: str) -> Case:
    issues = issues_of(candidate, where)
    codes = {issue.code for issue in issues}
    reasons = {reason["code"]: reason["why"] for reason in candidate.get("reasons", ())}
    blockers = {**{code: code for code in candidate["blockers"]}, **reasons}
    scores = [("By the checks", name, score) for name, score in candidate.get("check_scores", {}).items()]
    if llm := candidate.get("llm_verdict"):
        scores += [("By the model", name, round(score)) for name, score in rubric_scores(llm).items()]
    outcome = Outcome(
        judge.persona,
        judge.judged_by,
        _standing(candidate["recommendation"]),
        candidate["score"],
        scores,
        [
            *map(Problem.of, issues),
            *(Problem(code, "blocker", "warning", why) for code, why in blockers.items() if code not in codes),
        ],
        _failures(candidate, judge, blockers),
        candidate.get("cognitive_label") == "DISPUTED",
        reviewers=[
            (review["reviewer"], "error" if llm_failed(review) else _standing(review["recommendation"]))
            for review in candidate.get("panel_reviews", ())
        ],
    )
    # The queue shows the id and the title beside the verdict, so a blind rater must see neither.
    left_out = {*RESULT_FIELDS, "id", "title"}
    proposed = {name: value for name, value in candidate.items() if name not in left_out}
    return Case(str(candidate["id"]), [outcome], proposed, title=candidate.get("title", ""), candidate=candidate)


def _standing(recommendation: str) -> Standing:
    return as_verdict(recommendation) or "error"


def _failures(candidate: ScoredCandidate, judge: JudgeIdentity, blockers: dict[str, str]) -> list[Failure]:
    if not llm_failed(candidate):
        return []
    cause = blockers[UNAVAILABLE]
    return [Failure(judge_persona=judge.persona, judged_by=judge.judged_by, kind=UNAVAILABLE, cause=cause, remedy="")]
