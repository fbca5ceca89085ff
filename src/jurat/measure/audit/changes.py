"""The four ways to change a value, and the copy of an item that holds the new one.

`apply` gives the value back as it was where the change does not apply. `describe` says for a person what it does.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from jurat.core.item import Steps
from jurat.files.fields import fold
from jurat.files.writing import json_text

# In place of a new value: take the field or the entry out.
_REMOVED = object()


@dataclass(frozen=True)
class Append:
    """Sentences after a text, or entries after a list."""

    texts: tuple[str, ...]

    def apply(self, value: Any) -> Any:
        if isinstance(value, str):
            return " ".join([value.rstrip(), *self.texts]).lstrip(" ")
        return [*value, *self.texts] if isinstance(value, list) else value

    def describe(self, value: Any) -> str:
        return f"added {json_text(' '.join(self.texts))}"


@dataclass(frozen=True)
class Set:
    new: Any

    def apply(self, value: Any) -> Any:
        if isinstance(value, list) and isinstance(self.new, str):
            return [self.new] if self.new.strip() else []
        # " Hypo-Risk " is read as hypo_risk, so writing the one over the other plants nothing.
        same = isinstance(value, str) and isinstance(self.new, str) and fold(value) == fold(self.new)
        return value if same else self.new

    def describe(self, value: Any) -> str:
        return f"set to {json_text(self.apply(value))}"


@dataclass(frozen=True)
class Replace:
    """Whole phrases in any letter case, in a text or in each text of a list."""

    new_by_old: Mapping[str, str]

    def apply(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.apply(entry) for entry in value]
        if not isinstance(value, str):
            return value
        # One pass, so that two phrases can be swapped; the longer first, so that a part does not hide the whole.
        phrases = sorted(self.new_by_old, key=len, reverse=True)
        pattern = "|".join(f"({_whole(phrase)})" for phrase in phrases)
        return re.sub(pattern, lambda match: self.new_by_old[phrases[(match.lastindex or 1) - 1]], value, flags=re.I)

    def describe(self, value: Any) -> str:
        found = {old: new for old, new in self.new_by_old.items() if Replace({old: new}).apply(value) != value}
        return "replaced " + ", ".join(f"{json_text(old)} with {json_text(new)}" for old, new in found.items())


def _whole(phrase: str) -> str:
    # Only ASCII letters and digits mark a word's edge: Chinese has no spaces between words.
    before, after = (edge.isascii() and edge.isalnum() for edge in (phrase[0], phrase[-1]))
    words = r"\s+".join(map(re.escape, phrase.split()))
    return (r"(?<![a-z0-9])" if before else "") + words + (r"(?![a-z0-9])" if after else "")


@dataclass(frozen=True)
class Remove:
    def apply(self, value: Any) -> Any:
        return value if value in (None, "", [], {}) else _REMOVED

    def describe(self, value: Any) -> str:
        return f"removed {json_text(value)}"


Change = Append | Set | Replace | Remove


def changed_at(content: Any, steps: Steps, change: Callable[[Any], Any]) -> Any:
    """A copy of `content` that is changed at `steps`. What is not on the way there is shared, and never changed."""
    if not steps:
        return "" if (whole := change(content)) is _REMOVED else whole
    copy: Any = dict(content) if isinstance(content, dict) else list(content)
    step, inner = steps[0], steps[1:]
    copy[step] = changed_at(content[step], inner, change) if inner else change(content[step])
    if copy[step] is _REMOVED:
        del copy[step]
    return copy
