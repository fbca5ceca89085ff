"""The verdict rule. Checks and the model can each make a verdict stricter, never milder."""

from collections.abc import Iterable, Mapping

from jurat.engine.judgment import DimensionScore, Issue, Verdict, strictest
from jurat.engine.persona import Persona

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


def _by_score(score: float, fail_below: float, warn_below: float) -> Verdict:
    if score < fail_below:
        return "fail"
    return "warn" if score < warn_below else "pass"
