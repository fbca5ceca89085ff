"""The verdict rule. Checks and the model can each make a verdict stricter, never milder."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from jurat.core.check import Checked
from jurat.core.judgment import (
    SEVERITIES,
    DimensionScore,
    Failure,
    Issue,
    Judgment,
    Review,
    Unchecked,
    Verdict,
    strictest,
)
from jurat.core.members import Member, escalation_in, names_of
from jurat.core.persona import Persona
from jurat.core.scale import STANDARD, Scale
from jurat.core.votes import confidence_of, count_votes
from jurat.errors import excerpt
from jurat.settings import RULES

_BY_SEVERITY: dict[str, Verdict] = {"info": "pass", "warning": "warn", "critical": "fail"}


def overall_score(dimensions: Mapping[str, DimensionScore], persona: Persona) -> float:
    """The weighted mean. A dimension that the model made up does not count, so it cannot dilute a low score."""
    if persona.checklist:
        return round(STANDARD.at_share(_share_earned(dimensions, persona)), 4)
    counted = persona.dimensions if persona.require_dimensions else dimensions
    weights = {name: persona.weight(name) for name in counted}
    return round(sum(dimensions[name].score * weight for name, weight in weights.items()) / sum(weights.values()), 4)


def _share_earned(dimensions: Mapping[str, DimensionScore], persona: Persona) -> float:
    earned = sum(it.points for it in persona.checklist if dimensions[it.name].value == "yes")
    return max(earned / sum(max(it.points, 0) for it in persona.checklist), 0)


def apply_rule(dimensions: Mapping[str, DimensionScore], issues: Iterable[Issue], persona: Persona) -> Verdict:
    thresholds = persona.thresholds
    return strictest(
        _by_score(overall_score(dimensions, persona), thresholds.fail_below, thresholds.warn_below),
        *(_by_score(round(it.score, 4), *thresholds.for_dimension(name)) for name, it in dimensions.items()),
        *(_BY_SEVERITY[issue.severity] for issue in issues),
    )


def outcome_of(
    checked: Checked, reviews: Sequence[Review], members: Sequence[Member], persona: Persona
) -> Judgment | Failure:
    """`reviews` holds one for each of the members that was asked. If none of them answered, there is no verdict."""
    if not reviews:
        return judgment_from_checks(checked, persona)
    if all(review.error for review in reviews):
        return _failure_of(reviews, checked, persona, names_of(members))
    escalation = escalation_in(reviews, members)
    # One that failed counts as a failed member of the jury, so there is no pass.
    standing = [escalation] if escalation and not escalation.error else reviews
    judgment = judgment_from_reviews(standing, checked, persona)
    not_asked = sorted({member.name for member in members} - {review.reviewer for review in reviews})
    if not (escalation or not_asked):
        return judgment
    stored = sorted((review.as_stored() for review in reviews), key=lambda review: review.reviewer)
    route = {"escalated": bool(escalation) or None, "not_asked": not_asked or None, "panel_reviews": stored}
    return judgment.model_copy(update=route)


def _failure_of(reviews: Sequence[Review], checked: Checked, persona: Persona, judged_by: str) -> Failure:
    failures = sorted((review.error for review in reviews if review.error), key=lambda it: it.judged_by)
    same_cause = len({failure.cause for failure in failures}) == 1
    return Failure(
        judge_persona=persona.name,
        judged_by=judged_by,
        kind=failures[0].kind,
        cause=failures[0].cause if same_cause else " ".join(f"{it.judged_by}: {it.cause}" for it in failures),
        remedy=" ".join(dict.fromkeys(failure.remedy for failure in failures)),
        issues=worst_first(checked.issues),
        raw_reply=next((it.raw_reply for it in failures if it.raw_reply is not None), None),
    )


def judgment_from_checks(checked: Checked, persona: Persona) -> Judgment:
    dimensions = {name: cap_of(name, checked, persona) for name in persona.dimensions or checked.dimensions}
    if checked.unchecked and persona.unchecked == "warning":
        checked = replace(checked, issues=[*checked.issues, *map(_as_warning, checked.unchecked)])
    return Judgment(
        judge_persona=persona.name,
        rubric_dimensions=dimensions,
        issues=worst_first(checked.issues),
        overall_verdict=apply_rule(dimensions, checked.issues, persona),
        overall_score=overall_score(dimensions, persona),
        summary=f"{checks_summary(checked) or 'The checks found no problem.'} No model read this.",
        judged_by=RULES,
        scale=_stored_scale(persona),
        unchecked=checked.unchecked,
    )


def _as_warning(text: Unchecked) -> Issue:
    return Issue(
        severity="warning",
        location=text.location,
        issue="No rule recognised this advice, and no model read it.",
        suggestion="Have a person or a model read it.",
        source="check",
        quote=text.quote,
        verified=True,
        code="unchecked",
    )


def worst_first(issues: Sequence[Issue]) -> list[Issue]:
    return sorted(issues, key=lambda issue: -SEVERITIES.index(issue.severity))


def checks_summary(checked: Checked) -> str:
    problems = [issue for issue in worst_first(checked.issues) if issue.severity != "info"]
    if not problems:
        return ""
    count = "1 problem:" if len(problems) == 1 else f"{len(problems)} problems. The gravest:"
    return f"The checks found {count} {problems[0].issue}"


def _by_score(score: float, fail_below: float, warn_below: float) -> Verdict:
    if score < fail_below:
        return "fail"
    return "warn" if score < warn_below else "pass"


def judgment_from_reviews(reviews: Sequence[Review], checked: Checked, persona: Persona) -> Judgment:
    """One model is a jury of one. At least one member must have answered."""
    reviews = sorted(reviews, key=lambda review: review.reviewer)
    answered = {review.reviewer: review for review in reviews if review.overall_verdict}
    is_jury = len(reviews) > 1

    dimensions = _capped(_lower_medians(list(answered.values())), checked, persona)
    issues = checked.issues + [
        issue.model_copy(update={"raised_by": name}) if is_jury else issue
        for name, review in answered.items()
        for issue in review.issues
    ]
    bound = [_with_checks(review, checked, persona) for review in reviews]
    verdict = count_votes(bound, half_can_fail=True).verdict
    if any(issue.severity == "critical" for issue in issues):
        verdict = "fail"
    elif apply_rule(dimensions, issues, persona) != "pass":
        verdict = strictest(verdict, "warn")

    confidence, basis = confidence_of(reviews, persona)
    unlisted = [name for name in dimensions if persona.dimensions and name not in persona.dimensions]
    sternest = max(
        answered.values(), key=lambda review: (review.overall_verdict == verdict, -(review.overall_score or 0))
    )
    summary = [_votes_in_words(reviews) if is_jury else "", checks_summary(checked), sternest.summary]
    return Judgment(
        judge_persona=persona.name,
        rubric_dimensions=dimensions,
        issues=worst_first(issues),
        overall_verdict=verdict,
        overall_score=overall_score(dimensions, persona),
        summary=" ".join(filter(None, summary)),
        judged_by=" + ".join(review.reviewer for review in reviews),
        scale=_stored_scale(persona),
        confidence=confidence,
        confidence_basis=basis,
        panel_reviews=[review.as_stored() for review in reviews] if is_jury else None,
        cognitive_label=count_votes(reviews, half_can_fail=True).label if is_jury else None,
        warnings=[f"The model scored {excerpt(name)}, which the persona does not list." for name in unlisted] or None,
    )


def _with_checks(review: Review, checked: Checked, persona: Persona) -> Review:
    if review.overall_verdict is None:
        return review
    by_checks = apply_rule(_capped(review.rubric_dimensions, checked, persona), checked.issues, persona)
    return review.model_copy(update={"overall_verdict": strictest(review.overall_verdict, by_checks)})


def _lower_medians(reviews: Sequence[Review]) -> dict[str, DimensionScore]:
    by_name: dict[str, list[DimensionScore]] = {}
    for review in reviews:
        for name, scored in review.rubric_dimensions.items():
            by_name.setdefault(name, []).append(scored)
    return {name: sorted(all_, key=lambda scored: scored.score)[(len(all_) - 1) // 2] for name, all_ in by_name.items()}


def _stored_scale(persona: Persona) -> Scale | None:
    return None if persona.scale == STANDARD else persona.scale


def cap_of(name: str, checked: Checked, persona: Persona) -> DimensionScore:
    """The best answer on the persona's scale that the checks, which score from 1 to 5, leave a dimension."""
    return _on_scale(checked.dimensions[name], persona.scale.of(name))


@lru_cache(maxsize=256)
def _on_scale(cap: DimensionScore, scale: Scale) -> DimensionScore:
    return DimensionScore.of(scale.value_at(cap.score, at_most=True), scale, cap.reasoning)


def _capped(dimensions: Mapping[str, DimensionScore], checked: Checked, persona: Persona) -> dict[str, DimensionScore]:
    capped = dict(dimensions)
    for name in checked.dimensions:
        own, cap = dimensions.get(name), cap_of(name, checked, persona)
        if cap.score < (own.score if own else STANDARD.highest):
            overruled = f" The model gave {own.answer}: {own.reasoning}" if own else ""
            capped[name] = cap.model_copy(update={"reasoning": f"Capped by a check: {cap.reasoning}{overruled}"})
    return capped


def _votes_in_words(reviews: Sequence[Review]) -> str:
    outcomes = [review.overall_verdict or "no answer" for review in reviews]
    return f"Jury: {', '.join(f'{outcomes.count(outcome)} {outcome}' for outcome in sorted(set(outcomes)))}."
