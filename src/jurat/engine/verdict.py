"""The verdict rule. Checks and the model can each make a verdict stricter, never milder."""

from collections.abc import Iterable, Mapping, Sequence

from jurat.engine.check import Checked
from jurat.engine.judgment import SEVERITIES, DimensionScore, Issue, Judgment, Verdict, strictest
from jurat.engine.persona import Persona
from jurat.settings import RULES

_BY_SEVERITY: dict[str, Verdict] = {"info": "pass", "warning": "warn", "critical": "fail"}


def overall_score(dimensions: Mapping[str, DimensionScore], persona: Persona) -> float:
    """The weighted mean. A dimension that the model made up does not count, so it cannot dilute a low score."""
    counted = persona.dimensions if persona.require_dimensions else dimensions
    weights = {name: persona.weight(name) for name in counted}
    return round(sum(dimensions[name].score * weight for name, weight in weights.items()) / sum(weights.values()), 4)


def apply_rule(dimensions: Mapping[str, DimensionScore], issues: Iterable[Issue], persona: Persona) -> Verdict:
    thresholds = persona.thresholds
    return strictest(
        _by_score(overall_score(dimensions, persona), thresholds.fail_below, thresholds.warn_below),
        *(_by_score(scored.score, *thresholds.for_dimension(name)) for name, scored in dimensions.items()),
        *(_BY_SEVERITY[issue.severity] for issue in issues),
    )


def judgment_from_checks(checked: Checked, persona: Persona) -> Judgment:
    dimensions = {name: checked.dimensions[name] for name in persona.dimensions or checked.dimensions}
    return Judgment(
        judge_persona=persona.name,
        rubric_dimensions=dimensions,
        issues=worst_first(checked.issues),
        overall_verdict=apply_rule(dimensions, checked.issues, persona),
        overall_score=overall_score(dimensions, persona),
        summary=f"{checks_summary(checked) or 'The checks found no problem.'} No model read this.",
        judged_by=RULES,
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
