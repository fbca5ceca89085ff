"""The shape of a judgment, for a service that can hold a reply to it."""

from collections.abc import Sequence
from typing import Any

from jurat.core.judgment import SEVERITIES, VERDICTS
from jurat.core.scale import STANDARD, Scale


def reply_schema(dimensions: Sequence[str], scale: Scale) -> dict[str, Any]:
    """A JSON Schema that both services take as strict: every field required, and scores as an enum."""
    text = {"type": "string"}
    score = scale.json_schema()
    named = _object(**{name: _object(evidence=text, score=score) for name in dimensions})
    unnamed = {"type": "array", "minItems": 1, "items": _object(name=text, evidence=text, score=score)}
    issue = _object(quote=text, location=text, issue=text, severity={**text, "enum": list(SEVERITIES)}, suggestion=text)
    # On another scale the model is not told the thresholds, so a verdict of its own would overrule them by a guess.
    verdict = {"overall_verdict": {**text, "enum": list(VERDICTS)}} if scale == STANDARD else {}
    return _object(
        rubric_dimensions=named if dimensions else unnamed,
        issues={"type": "array", "items": issue},
        **verdict,
        summary=text,
    )


def _object(**properties: object) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
