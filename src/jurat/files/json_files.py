"""Read JSON and JSON Lines, refusing whatever leaves the meaning in doubt."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from jurat import limits
from jurat.errors import InputError, excerpt
from jurat.files.text import is_fence, read_lines, read_text, without_fence

Model = TypeVar("Model", bound=BaseModel)
Shape = TypeVar("Shape")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)

_CONTAINERS = (dict, list, tuple)
_SURROGATE = re.compile("[\ud800-\udfff]")
# Anything that needs a look at each value: a non-number, an overflow, or half of a character.
# Each starts with a fixed character, which is many times faster to search for than one pattern with choices.
_SUSPECTS = tuple(map(re.compile, ("NaN", "Infinity", r'e\+?\d{3,}+(?![\w"])', r"E\+?\d{3}", r"\\u[dD][89a-fA-F]")))


class _RepeatedKeyError(ValueError):
    pass


def read_json(path: Path, limit: int = limits.FILE_BYTES, gaps_allowed: bool = False) -> Any:
    """With `gaps_allowed`, NaN and Infinity are read as null."""
    return parse_document(read_text(path, limit), str(path), limit, gaps_allowed)


def parse_document(text: str, where: str, limit: int, gaps_allowed: bool = False) -> Any:
    return parse_json(without_fence(text), where, max(limits.JSON_VALUES, limit // 20), gaps_allowed)


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each line's number and value. A bad line's value is its InputError; blank lines are skipped."""
    for number, line in filled_lines(read_lines(path)):
        try:
            yield number, line if isinstance(line, InputError) else parse_json(line, f"{path}, line {number}")
        except InputError as error:
            yield number, error


def filled_lines(lines: Iterable[str | InputError]) -> Iterator[tuple[int, str | InputError]]:
    for number, line in enumerate(lines, start=1):
        if isinstance(line, InputError) or (line.strip() and not is_fence(line)):
            yield number, line


def parse_json(text: str, where: str, max_values: int = limits.JSON_VALUES, gaps_allowed: bool = False) -> Any:
    containers = text.count("[") + text.count("{")
    if containers + text.count(",") > max_values:
        raise InputError(f"{where} holds more than the limit of {max_values:,} values. Split it.")
    try:
        value = (_GAP_DECODER if gaps_allowed else _DECODER).decode(text.rstrip())
    except json.JSONDecodeError as error:
        raise InputError(_explain(error, where)) from error
    except _RepeatedKeyError as error:
        raise InputError(f"{where}: the key {error} is repeated. Keep one.") from error
    except RecursionError as error:
        raise _too_deep(where) from error
    except ValueError as error:
        raise InputError(f"{where}: a number has too many digits.") from error
    if containers > limits.NESTING or len(text) > limits.TEXT_CHARACTERS or any(it.search(text) for it in _SUSPECTS):
        require_sound(value, where)
    return value


def require_sound(value: Any, where: str) -> None:
    """Refuse a value that is past a limit, or that JSON in UTF-8 cannot hold."""
    if fault := _first_fault(value, where, depth=0):
        place, problem = fault
        raise InputError(f"{where}: {place.lstrip('.')[:200] or 'the value'} {problem}")


def _first_fault(value: Any, where: str, depth: int) -> tuple[str, str] | None:
    """The place and the problem. The place is put together only on the way back from a fault."""
    if not isinstance(value, _CONTAINERS):
        problem = _scalar_problem(value)
        return ("", problem) if problem else None
    if depth >= limits.NESTING:
        raise _too_deep(where)
    named = isinstance(value, dict)
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if named and (problem := _scalar_problem(key)):
            return "", f"has a key that {problem}"
        if fault := _first_fault(inner, where, depth + 1):
            return (f".{key}" if named else f"[{key}]") + fault[0], fault[1]
    return None


def _scalar_problem(value: Any) -> str | None:
    if isinstance(value, str):
        if len(value) > limits.TEXT_CHARACTERS:
            return f"is longer than the limit of {limits.TEXT_CHARACTERS:,} characters."
        if not value.isascii() and _SURROGATE.search(value):
            return "holds half of a character, as in a cut-off emoji. Remove it."
    elif isinstance(value, float):
        if not math.isfinite(value):
            return f"is {json.dumps(value)}, which is not a number. Give a number."
    elif value is not None and not isinstance(value, int):
        return f"is a {type(value).__name__}, which JSON cannot hold."
    return None


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _RepeatedKeyError(excerpt(Counter(key for key, _ in pairs).most_common(1)[0][0]))
    return mapping


# strict=False lets a raw tab or line break stand inside a string, where it has one meaning.
_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, strict=False)
_GAP_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, strict=False, parse_constant=lambda _: None)


def _explain(error: json.JSONDecodeError, where: str) -> str:
    if not error.doc:
        return f"{where} is empty."
    place = f"line {error.lineno}, column {error.colno}" if "\n" in error.doc else f"column {error.colno}"
    if error.pos >= len(error.doc) or error.msg.startswith("Unterminated"):
        return f"{where} is cut off: the JSON ends early, at {place}. Write it again."
    return f"{where} is not valid JSON at {place}: {error.msg.lower()}. Correct it there."


def _too_deep(where: str) -> InputError:
    return InputError(f"{where} is nested deeper than the limit of {limits.NESTING} levels.")


def load_stored(model: type[Model], data: object, where: str) -> Model:
    """Open what jurat itself wrote, by its format version."""
    with explain_invalid(where):
        return model.model_validate(data)


@contextmanager
def explain_invalid(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        problems = error.errors(include_url=False)
        for problem in problems:
            if problem["loc"][-1:] in (("format_version",), ("schema_version",)) and problem["type"] != "missing":
                raise InputError(
                    f"{where} has format version {excerpt(problem['input'])}, which this jurat does not know. "
                    "Upgrade jurat."
                ) from error
        place = ".".join(map(str, problems[0]["loc"])) or "the content"
        raise InputError(f"{where} is not as jurat writes it: {place}: {problems[0]['msg'].lower()}.") from error


def read_checked(path: Path, shape: type[Shape]) -> Shape:
    """What jurat stored, as the dictionaries that it was written from."""
    content: Shape = read_json(path, limits.STORED_BYTES)
    with explain_invalid(str(path)):
        _adapter(shape).validate_python(content, strict=True)
    return content
