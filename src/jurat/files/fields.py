"""Read typed fields from parsed input as people write them, and name the place when one is wrong."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from jurat.errors import InputError, excerpt, suggest

Label = TypeVar("Label", bound=str)

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d{1,3})?")
# 1,250 is a thousand and a quarter in one country and one and a quarter in another.
_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


def trim(text: str) -> str:
    """Text without invisible marks, and with each run of any white space as one plain space."""
    return " ".join((text if text.isascii() else text.translate(_INVISIBLE)).split())


@lru_cache(maxsize=4096)
def _fold_short(text: str) -> str:
    return _SEPARATORS.sub("_", trim(unicodedata.normalize("NFKC", text))).casefold()


def fold(text: str) -> str:
    """A key or label in one spelling: " Hypo-Risk " becomes hypo_risk."""
    return _fold_short(text) if len(text) < 100 else _fold_short.__wrapped__(text)


def parse_number(value: object, decimal_comma: bool = False) -> float | None:
    """The finite number that a value spells, or None. `decimal_comma` settles what 1,250 means."""
    if isinstance(value, str):
        text = trim(value).replace("\u2212", "-")
        if not _NUMBER.fullmatch(text) or (not decimal_comma and _AMBIGUOUS_COMMA.fullmatch(text)):
            return None
        value = float(text.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if abs(value) < 1e300 and math.isfinite(value) else None


class Fields:
    """One object of the input. Keys match in any letter case, and null or a blank counts as absent."""

    def __init__(self, data: object, source: str, place: str = "") -> None:
        self.source = source
        self.place = place
        if not isinstance(data, Mapping):
            raise InputError(
                f"{source}: {place or 'the content'} must be an object with named fields, not {excerpt(data)}."
            )
        self.raw: Mapping[Any, Any] = data
        self.values: dict[str, Any] = {fold(str(key)): value for key, value in data.items()}
        if len(self.values) < len(data):
            names = [fold(str(key)) for key in data]
            repeated = next(name for index, name in enumerate(names) if names.index(name) < index)
            raise self.error(repeated, "is repeated, in two spellings. Keep one.")

    def __contains__(self, name: str) -> bool:
        value = self.values.get(name)
        if isinstance(value, str):
            return bool(value.strip() if value.isascii() else trim(value))
        return value is not None

    def path(self, name: str) -> str:
        return f"{self.place}.{name}" if self.place else name

    def error(self, name: str, problem: str) -> InputError:
        return InputError(f"{self.source}: {self.path(name)} {problem}")

    def require(self, *names: str) -> None:
        for name in names:
            if name not in self:
                raise self.error(name, "is missing. Add it.")

    def refuse_unknown(self, known: Iterable[str]) -> None:
        names = list(known)
        for name in self.values:
            if name not in names:
                raise self.error(name, f"is not a known setting. {suggest(name, names) if names else 'Remove it.'}")

    def text(self, name: str, default: str = "") -> str:
        """The text as written."""
        return self._as_text(name, self.values[name]) if name in self else default

    def texts(self, name: str) -> list[str]:
        """A list of texts. One text is a list of one."""
        return [self._as_text(f"{name}[{i}]", entry) for i, entry in enumerate(self.entries(name)) if entry is not None]

    def entries(self, name: str) -> list[Any]:
        if name not in self:
            return []
        value = self.values[name]
        return list(value) if isinstance(value, list | tuple) else [value]

    def number(self, name: str, low: float = -math.inf, high: float = math.inf) -> float | None:
        if name not in self:
            return None
        number = parse_number(self.values[name])
        if number is None:
            raise self.error(name, f"must be a number, such as 12.5, not {excerpt(self.values[name])}.")
        if not low <= number <= high:
            bounds = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
            raise self.error(name, f"must be {bounds}, not {number:g}.")
        return number

    def whole_number(self, name: str, low: float = -math.inf, high: float = math.inf) -> int | None:
        number = self.number(name, low, high)
        if number is not None and not number.is_integer():
            raise self.error(name, f"must be a whole number, not {number:g}.")
        return None if number is None else int(number)

    def flag(self, name: str, default: bool = False) -> bool:
        if name not in self:
            return default
        truth = _TRUTH.get(fold(str(self.values[name])))
        if truth is None:
            raise self.error(name, f"must be true or false, not {excerpt(self.values[name])}.")
        return truth

    def label(self, name: str, choices: Iterable[Label]) -> Label | None:
        if name not in self:
            return None
        written = fold(self.text(name))
        by_spelling = {fold(choice): choice for choice in choices}
        if written not in by_spelling:
            raise self.error(
                name, f"cannot be {excerpt(self.values[name])}. Use one of: {', '.join(by_spelling.values())}."
            )
        return by_spelling[written]

    def section(self, name: str) -> "Fields":
        """A nested object, empty when absent."""
        return Fields(self.values[name] if name in self else {}, self.source, self.path(name))

    def _as_text(self, name: str, value: object) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.error(name, f"must be text, not {excerpt(value)}.")
        return str(value)
