"""Find a location, such as `interpretation.actions[2]`, in an item, and make a copy that differs there."""

from typing import Any

from jurat.core.item import Item, Steps

WHOLE_TEXT = "text"
# In place of a new value: take the field or the entry out.
REMOVED: Any = object()


def find(item: Item, location: str) -> Steps | None:
    """The first place that the location stands for."""
    return next(iter(item.locate(location).values()), None)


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
