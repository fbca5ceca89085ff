"""The four ways to change a value. Each gives the value back as it was where it does not apply."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from jurat.files.fields import fold
from jurat.files.writing import json_text
from jurat.measure.audit.locations import REMOVED


class Change(Protocol):
    def apply(self, value: Any) -> Any: ...

    def describe(self, value: Any) -> str:
        """What `apply` does to this value, for a person."""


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
        return value if value in (None, "", [], {}) else REMOVED

    def describe(self, value: Any) -> str:
        return f"removed {json_text(value)}"
