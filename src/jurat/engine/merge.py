"""Make one Judgment from what the checks found and what each model said."""

from collections.abc import Mapping, Sequence

from jurat.engine.check import Checked
from jurat.engine.confidence import confidence_of
from jurat.engine.judgment import (
    HIGHEST_SCORE,
    DimensionScore,
    Judgment,
    MemberReview,
    Verdict,
    strictest,
)
from jurat.engine.persona import Persona
from jurat.engine.reply.parse import Opinion
from jurat.engine.verdict import apply_rule, checks_summary, overall_score, worst_first
from jurat.engine.votes import cognitive_label, jury_verdict
from jurat.errors import excerpt


def review_from_opinion(reviewer: str, opinion: Opinion, persona: Persona) -> MemberReview:
    by_rule = apply_rule(opinion.dimensions, opinion.issues, persona)
    return MemberReview(
        reviewer=reviewer,
        status="ok",
        overall_verdict=strictest(by_rule, opinion.verdict or by_rule),
        overall_score=overall_score(opinion.dimensions, persona),
        rubric_dimensions=opinion.dimensions,
        issues=opinion.issues,
        summary=opinion.summary,
    )


def judgment_from_reviews(reviews: Sequence[MemberReview], checked: Checked, persona: Persona) -> Judgment:
    """One model is a jury of one. At least one member must have answered."""
    reviews = sorted(reviews, key=lambda review: review.reviewer)
    answered = {review.reviewer: review for review in reviews if review.overall_verdict}
    votes = {review.reviewer: review.overall_verdict for review in reviews if review.overall_verdict}
    is_jury = len(reviews) > 1

    dimensions = _capped(_lower_medians(list(answered.values())), checked)
    issues = checked.issues + [
        issue.model_copy(update={"raised_by": name}) if is_jury else issue
        for name, review in answered.items()
        for issue in review.issues
    ]
    verdict = jury_verdict([_with_checks(votes[name], review, checked, persona) for name, review in answered.items()])
    if any(issue.severity == "critical" for issue in issues):
        verdict = "fail"
    elif len(answered) < len(reviews) or apply_rule(dimensions, issues, persona) != "pass":
        verdict = strictest(verdict, "warn")

    confidence, basis = confidence_of(reviews, persona)
    unlisted = [name for name in dimensions if persona.dimensions and name not in persona.dimensions]
    sternest = max(
        answered.values(), key=lambda review: (votes[review.reviewer] == verdict, -(review.overall_score or 0))
    )
    summary = [_tally(reviews) if is_jury else "", checks_summary(checked), sternest.summary]
    return Judgment(
        judge_persona=persona.name,
        rubric_dimensions=dimensions,
        issues=worst_first(issues),
        overall_verdict=verdict,
        overall_score=overall_score(dimensions, persona),
        summary=" ".join(filter(None, summary)),
        judged_by=" + ".join(review.reviewer for review in reviews),
        confidence=confidence,
        confidence_basis=basis,
        panel_reviews=list(reviews) if is_jury else None,
        cognitive_label=cognitive_label(votes.values()) if is_jury else None,
        warnings=[f"The model scored {excerpt(name)}, which the persona does not list." for name in unlisted] or None,
    )


def _with_checks(vote: Verdict, review: MemberReview, checked: Checked, persona: Persona) -> Verdict:
    return strictest(vote, apply_rule(_capped(review.rubric_dimensions, checked), checked.issues, persona))


def _lower_medians(reviews: Sequence[MemberReview]) -> dict[str, DimensionScore]:
    by_name: dict[str, list[DimensionScore]] = {}
    for review in reviews:
        for name, scored in review.rubric_dimensions.items():
            by_name.setdefault(name, []).append(scored)
    return {name: sorted(all_, key=lambda scored: scored.score)[(len(all_) - 1) // 2] for name, all_ in by_name.items()}


def _capped(dimensions: Mapping[str, DimensionScore], checked: Checked) -> dict[str, DimensionScore]:
    capped = dict(dimensions)
    for name, cap in checked.dimensions.items():
        own = dimensions.get(name)
        if cap.score < (own.score if own else HIGHEST_SCORE):
            overruled = f" The model gave {own.score}: {own.reasoning}" if own else ""
            capped[name] = DimensionScore(score=cap.score, reasoning=f"Capped by a check: {cap.reasoning}{overruled}")
    return capped


def _tally(reviews: Sequence[MemberReview]) -> str:
    outcomes = [review.overall_verdict or "no answer" for review in reviews]
    return f"Jury: {', '.join(f'{outcomes.count(outcome)} {outcome}' for outcome in sorted(set(outcomes)))}."
