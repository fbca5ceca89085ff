"""Read a judgment written as JSON, in the shape of judgment.json."""

import json
from typing import Any

from jurat.core.judgment import Judgment
from jurat.core.reply.draft import (
    DENIAL,
    DENIED,
    DIMENSION_FIELDS,
    ISSUE_FIELDS,
    OVERALL_FIELDS,
    Draft,
    UnreadableReplyError,
    field_name,
    put_once,
    skip_unknown,
)
from jurat.files.text import whole_characters

OBJECT_START = r'\{\s*+"'


class _Pairs(list[tuple[str, Any]]):
    """An object's entries in order, so that a repeated key is seen and not overwritten."""


# Numbers stay as written, so that one rule reads the scores of both formats.
_DECODER = json.JSONDecoder(object_pairs_hook=_Pairs, strict=False, parse_int=str, parse_float=str, parse_constant=str)


def read_object(text: str, start: int) -> tuple[Draft | None, int]:
    """The judgment in the object at `start`, or None for another object, and its end. Raises JSONDecodeError."""
    try:
        pairs, end = _DECODER.raw_decode(text, start)
        draft = _draft(pairs)
    except RecursionError as error:
        raise UnreadableReplyError("the JSON is nested too deeply") from error
    if draft is None and DENIAL.search(text, start, end):
        raise UnreadableReplyError("a verdict stands outside the judgment")
    return draft, end


def _draft(pairs: _Pairs) -> Draft | None:
    if len(pairs) == 1 and field_name(pairs[0][0]) == "judgment" and isinstance(pairs[0][1], _Pairs):
        pairs = pairs[0][1]
    if not {"rubric_dimensions", "issues", "overall_verdict"} & {field_name(key) for key, _ in pairs}:
        return None
    draft = Draft(overall=_record(pairs, OVERALL_FIELDS))
    for key, value in pairs:
        if field_name(key) == "rubric_dimensions":
            draft.dimensions += _dimensions(value)
        elif field_name(key) == "issues" and value:
            draft.issues += [_record(issue, ISSUE_FIELDS) for issue in _as_list(value)]
        elif value and field_name(key) not in Judgment.model_fields:
            skip_unknown(f"{key} {value}", "the JSON object")
    return draft


def _dimensions(value: Any) -> list[dict[str, str]]:
    if not isinstance(value, _Pairs):
        return [_record(entry, DIMENSION_FIELDS) for entry in _as_list(value)]
    return [
        {
            **_record(entry if isinstance(entry, _Pairs) else _Pairs([("score", entry)]), DIMENSION_FIELDS),
            "name": whole_characters(name),
        }
        for name, entry in value
    ]


def _as_list(value: Any) -> list[Any]:
    return value if type(value) is list else [value]


def _record(pairs: Any, names: tuple[str, ...]) -> dict[str, str]:
    if not isinstance(pairs, _Pairs):
        raise UnreadableReplyError(f"an object with {', '.join(names)} was expected")
    fields: dict[str, str] = {}
    for key, value in pairs:
        name = field_name(key)
        if isinstance(value, bool | str) and DENIAL.fullmatch(f"{name}: {value}"):
            fields[DENIED] = "false"
        if name == "evidence" and isinstance(value, list | bool):
            value = " ".join(map(str, _as_list(value)))
        if name in names and value is not None:
            if not isinstance(value, str):
                raise UnreadableReplyError(f"'{name}' must be text or a number")
            put_once(fields, name, whole_characters(value.strip()))
    if pairs and not fields and names is not OVERALL_FIELDS:
        raise UnreadableReplyError(f"an object with {', '.join(names)} was expected")
    return fields
