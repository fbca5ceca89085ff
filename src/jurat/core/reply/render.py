"""Write a judgment in the formats that models are asked for."""

import re
from collections.abc import Sequence
from typing import Any

from jurat.core.judgment import SEVERITIES, VERDICTS, Judgment
from jurat.core.scale import STANDARD, Scale

# XML 1.0 cannot hold these, even as references.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REFERENCES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})


def xml_safe(text: str) -> str:
    """Text in which each character that XML forbids is spelt out, as \\x1b."""
    return _NOT_XML.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def render_xml(judgment: Judgment) -> str:
    dimensions = [
        f"    <dimension>{_fields(name=name, reasoning=scored.reasoning, score=scored.answer)}</dimension>"
        for name, scored in judgment.rubric_dimensions.items()
    ]
    issues = [
        "    <issue>"
        + _fields(severity=it.severity, location=it.location, issue=it.issue, suggestion=it.suggestion, quote=it.quote)
        + "</issue>"
        for it in judgment.issues
    ]
    return "\n".join(
        [
            "<judgment>",
            *("  <rubric_dimensions>", *dimensions, "  </rubric_dimensions>"),
            *("  <issues>", *issues, "  </issues>"),
            f"  {_fields(overall_verdict=judgment.overall_verdict)}",
            f"  {_fields(overall_score=judgment.overall_score)}",
            f"  {_fields(summary=judgment.summary)}",
            "</judgment>",
        ]
    )


def _fields(**values: object) -> str:
    return "".join(
        f"<{name}>{xml_safe(str(value)).translate(_REFERENCES)}</{name}>"
        for name, value in values.items()
        if value is not None
    )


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
