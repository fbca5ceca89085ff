"""A model's own view of a candidate, from its Judge's result."""

from collections.abc import Iterator

from jurat.core.judgment import Judgment
from jurat.core.persona import Persona
from jurat.core.result import Result
from jurat.core.scale import STANDARD
from jurat.domains.skill_edits.ranking.reasons import describe
from jurat.domains.skill_edits.ranking.scored import DECISIONS, LlmVerdict, Reason

UNAVAILABLE = "llm_judge_unavailable"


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
    for failure in result.failures:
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
