"""What jurat tells a model from persona.yaml: the checklist, the reply's shape in words and as a schema, the scale."""

import json
from collections.abc import Sequence
from html import escape
from typing import Any

from jurat.core.judgment import SEVERITIES, VERDICTS
from jurat.core.persona import Question
from jurat.core.scale import STANDARD, Scale

_SHAPE = """\
Reply with one block of this shape, and nothing else.

<judgment>
  <rubric_dimensions>
{dimensions}
  </rubric_dimensions>
  <issues>
    <issue>
      <severity>info|warning|critical</severity>
      <location>the field that holds the problem</location>
      <issue>what is wrong</issue>
      <suggestion>how to put it right</suggestion>
      <quote>the exact words, unbroken, with no ellipsis</quote>
    </issue>
  </issues>
  <summary>one or two sentences</summary>
</judgment>

Write one `dimension` element for each {each}.
Write one `issue` element for each problem. With none, leave `issues` empty. An issue is critical when the item must not
be used with it, a warning when a person should look first, and info when it needs no change."""
_DIMENSION = """\
    <dimension>
      <name>{name}</name>
      <evidence>what in the item decides this, in a sentence or two</evidence>
      <score>{score}</score>
    </dimension>"""


def system_prompt(
    system: str, schema: str | None, dimensions: Sequence[str], scale: Scale, checklist: Sequence[Question]
) -> str:
    """system.md, then schema.md. It adds nothing to a persona that has both and no scale: replies are cached by it."""
    parts = [system.rstrip()] if system else []
    if checklist:
        parts.append(_checklist_text(checklist))
    parts.append(_reply_shape(dimensions, scale) if schema is None else schema.rstrip())
    if schema is None or scale != STANDARD:
        parts.append(_scale_text(scale, checklist))
    return "\n\n".join(parts) + "\n"


def criteria(system: str, checklist: Sequence[Question]) -> str:
    worth = "\n".join(f"- {question.points:+g} points: {question.ask}" for question in checklist)
    return f"{system.rstrip()}\n\nEach yes to these is worth:\n{worth}".lstrip() if checklist else system.rstrip()


def _checklist_text(checklist: Sequence[Question]) -> str:
    """The points are left out: a model that knew them might answer toward a total."""
    questions = "\n".join(f"- {question.name}: {question.ask}" for question in checklist)
    return (
        "## Checklist\n\nAnswer each of these about the item, by itself, as the dimension of that name. "
        f"Say yes when it is true of the item, whether that is good or bad, and otherwise no.\n\n{questions}"
    )


def _reply_shape(dimensions: Sequence[str], scale: Scale) -> str:
    """What stands in for a schema.md. It asks for no verdict, since the model is not told the thresholds."""
    score = "|".join(scale.labels) or f"{scale.lowest} to {scale.highest}"
    names = [escape(name, quote=False) for name in dimensions] or ["the dimension's name"]
    return _SHAPE.format(
        dimensions="\n".join(_DIMENSION.format(name=name, score=score) for name in names),
        each="dimension above, under its exact name" if dimensions else "dimension of the rubric",
    )


def _scale_text(scale: Scale, checklist: Sequence[Question]) -> str:
    if checklist:
        return "Each `score` is the one word yes or no."
    if scale.labels:
        return f"Each `score` is exactly {scale}. They run from the worst to the best."
    decimals = " Decimals are allowed." if scale.decimals else ""
    return f"Each `score` is {scale}, where {scale.highest} is the best.{decimals}"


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


def stand_in_replies(dimensions: Sequence[str], scale: Scale) -> tuple[str, ...]:
    """What the mock says off the standard scale, which it cannot read from the prompt: top marks, or nearly."""
    if scale == STANDARD:
        return ()

    def reply(score: float) -> str:
        why = "A mock score: no model read this."
        scores = {it: {"evidence": why, "score": scale.of(it).value_at(score)} for it in dimensions or ("overall",)}
        return json.dumps({"rubric_dimensions": scores, "summary": "A mock judgment: no model read this."})

    return reply(STANDARD.highest), reply(STANDARD.highest - 0.25)
