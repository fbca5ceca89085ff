"""A model's own view of a candidate, for each reviewer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from jurat.core.judge import Judge
from jurat.core.judgment import Judgment
from jurat.core.members import choose_members
from jurat.core.persona import Persona
from jurat.core.result import Result
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.ranking.inspection import describe
from jurat.domains.skill_edits.ranking.policy import Reviewer
from jurat.domains.skill_edits.ranking.scored import DECISIONS, LlmVerdict, Reason
from jurat.settings import Options

UNAVAILABLE = "llm_judge_unavailable"


def seat_reviewers(reviewers: Mapping[str, Reviewer], persona: Persona, options: Options) -> dict[str, Judge]:
    """Each reviewer's judge; none when the run names no model."""
    # The checks already count in the heuristic, and would count twice.
    unchecked = replace(persona, checks=())
    if not choose_members(options, unchecked):
        return {}
    judges = {}
    for position, (name, reviewer) in enumerate(reviewers.items()):
        own = replace(options, model=reviewer.model or options.model, skip_failed=False, calibration=None)
        judge = judges[name] = Judge(unchecked, own)
        judge.brief = reviewer.brief
        # Two reviewers with one brief and one model would share a cached reply, and not be independent.
        twins = sum(other.brief == reviewer.brief for other in list(reviewers.values())[:position])
        judge.members = tuple(replace(it, sample=it.sample + twins * len(judge.members)) for it in judge.members)
    return judges


def llm_verdict(judgment: Judgment, persona: Persona) -> LlmVerdict:
    assert judgment.confidence is not None and judgment.confidence_basis is not None
    scores = judgment.rubric_dimensions
    listed = [name for name in persona.dimensions or scores if name in scores]
    verdict = LlmVerdict(
        score=_from_0_to_1(judgment.overall_score),
        decision=DECISIONS[judgment.overall_verdict],
        dimensions={name: _from_0_to_1(scores[name].score) for name in listed},
        confidence=judgment.confidence,
        confidence_basis=judgment.confidence_basis,
        reasoning="\n".join([judgment.summary, *(f"{name}: {scores[name].reasoning}" for name in listed)]).strip(),
        suggestions=_suggestions(judgment),
        judged_by=judgment.judged_by,
        issues=[issue.to_json() for issue in judgment.issues],
    )
    if judgment.panel_reviews and judgment.cognitive_label:
        verdict["cognitive_label"] = judgment.cognitive_label
        verdict["panel_reviews"] = [review.to_json() for review in judgment.panel_reviews]
    return verdict


def llm_blockers(result: Result) -> Iterator[Reason]:
    judgment = result.judgment
    for failure in [review.error for review in judgment.failed_members] if judgment else [result.error]:
        assert failure is not None
        yield Reason(code=UNAVAILABLE, why=f"{failure.judged_by} gave no verdict. {failure.cause}", lift=failure.remedy)
    if judgment is None or judgment.overall_verdict == "pass":
        return
    problems = [describe(issue) for issue in judgment.issues if issue.severity != "info"] or [
        judgment.summary,
        *(
            f"{name} {it.score}/{STANDARD.highest}: {it.reasoning}"
            for name, it in judgment.rubric_dimensions.items()
            if it.score < 4
        ),
    ]
    rejected = judgment.overall_verdict == "fail"
    yield Reason(
        code="llm_judge_reject" if rejected else "llm_judge_conditional",
        why=f"{judgment.judged_by} {'rejects it' if rejected else 'sets conditions'}: {' '.join(problems)}",
        lift=" ".join(_suggestions(judgment)) or "Answer these points in the edit, and score it again.",
    )


def _suggestions(judgment: Judgment) -> list[str]:
    return list(dict.fromkeys(issue.suggestion for issue in judgment.issues if issue.suggestion))


def _from_0_to_1(score: float) -> float:
    return round(STANDARD.share(score), 4)
