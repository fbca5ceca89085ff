"""Most checks look for faults, and a blank answer has none. With no model to read it, that must not make it a pass."""

from dataclasses import replace
from typing import Any

from jurat.core.check import Checked
from jurat.core.domain import domain_named
from jurat.core.item import Item, value_at
from jurat.core.judgment import Issue
from jurat.core.persona import Persona
from jurat.files.fields import fold, trim

# What a row calls its answer, as against the question or the source beside it.
ANSWER_NAMES = ("nl", "answer", "response", "output", "completion", "reply", "summary")
# The code that the check `length` gives it too.
_EMPTY = "empty_text"


def held_if_blank(checked: Checked, item: Item, persona: Persona) -> Checked:
    location = _blank_answer(item, persona)
    if location is None or any(issue.code == _EMPTY for issue in checked.issues):
        return checked
    issue = Issue(
        severity="warning",
        location=location,
        issue="It is blank, so the checks had nothing to read.",
        suggestion="Write the text. If this field may be blank, give the checks the `fields` that they are to read.",
        source="check",
        code=_EMPTY,
    )
    return replace(checked, issues=[*checked.issues, issue])


def _blank_answer(item: Item, persona: Persona) -> str | None:
    content = item.content
    if said := [turn for turn in item.turns or () if turn.judged]:
        return said[-1].location if all(_is_blank(text) for turn in said for _, text in turn.texts) else None
    if content == [] or _is_blank(content):
        return "text"
    if isinstance(content, str):
        return None
    read = _named_by_checks(item, persona)
    if read and all(map(_is_blank, read.values())):
        return next(iter(read))
    if read is None and isinstance(content, dict):
        read = content
    answers = {place: value for place, value in (read or {}).items() if fold(str(place)) in ANSWER_NAMES}
    # A domain that knows where its text stands may mean something else by these names.
    if answers and all(map(_is_blank, answers.values())) and domain_named(persona.applies_to).text_location(item) == "":
        return next(iter(answers))
    return None


def _named_by_checks(item: Item, persona: Persona) -> dict[str, Any] | None:
    """The values that the scores rest on, by location. None if a check reads the whole item."""
    named: list[str] = []
    for bound in (bound for bound in persona.checks if bound.dimension):
        fields = getattr(bound.check, "fields", None)
        if not (fields and isinstance(fields, tuple | list)):
            return None
        named += map(str, fields)
    return {place: value_at(item.content, steps) for name in named for place, steps in item.locate(name).items()}


def _is_blank(value: Any) -> bool:
    """A number is an answer, and so is an empty list: it says that there are none."""
    if isinstance(value, dict):
        return all(map(_is_blank, value.values()))
    if isinstance(value, list | tuple):
        return bool(value) and all(map(_is_blank, value))
    return value is None or (isinstance(value, str) and not value[:1].isalnum() and not trim(value))
