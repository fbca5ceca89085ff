"""Find a location, such as `interpretation.actions[2]`, in an item, and make a copy that differs there."""

from collections.abc import Iterator
from typing import Any

from jurat.core.item import Item
from jurat.files.fields import fold

# The keys and indexes that lead to a value. A plain text's own is empty.
Steps = tuple[str | int, ...]

WHOLE_TEXT = "text"
# In place of a new value: take the field or the entry out.
REMOVED: Any = object()


def find(item: Item, location: str) -> Steps | None:
    """Keys match in any letter case, as they do everywhere else."""
    return item.view(_steps_by_location).get(fold(location))


def value_at(content: Any, steps: Steps) -> Any:
    for step in steps:
        content = content[step]
    return content


def with_value(content: Any, steps: Steps, value: Any) -> Any:
    """A copy of `content` with `value` at `steps`. What is not on the way there is shared, and never changed."""
    if not steps:
        return "" if value is REMOVED else value
    copy: Any = dict(content) if isinstance(content, dict) else list(content)
    if len(steps) == 1 and value is REMOVED:
        del copy[steps[0]]
    else:
        copy[steps[0]] = with_value(content[steps[0]], steps[1:], value)
    return copy


def _steps_by_location(item: Item) -> dict[str, Steps]:
    if isinstance(item.content, str):
        return {WHOLE_TEXT: ()}
    return {fold(location): steps for location, steps in _walk(item.content, "", ())}


def _walk(value: Any, location: str, steps: Steps) -> Iterator[tuple[str, Steps]]:
    if steps:
        yield location, steps
    if isinstance(value, dict):
        for key, inner in value.items():
            name = str(key).strip()
            yield from _walk(inner, f"{location}.{name}" if location else name, (*steps, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _walk(inner, f"{location}[{index}]", (*steps, index))
