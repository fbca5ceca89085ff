"""Typed fields of parsed input. pydantic reads them; this adds the spellings that people use, and names the place."""

import dataclasses
import math
import os
import re
import types
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from jurat.errors import InputError, excerpt, suggest

Label = TypeVar("Label", bound=str)
Record = TypeVar("Record")

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d{1,3})?")
# 1,250 is a thousand and a quarter in one country and one and a quarter in another.
_AMBIGUOUS_COMMA = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_LARGEST = 1e300
_QUOTED = re.compile("'(.*?)'")
# By the first word of pydantic's name for an error.
_EXPECTED = {
    "string": "text",
    "int": "a whole number",
    "bool": "true or false",
    "dict": "an object with named fields",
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
    return float(value) if abs(value) < _LARGEST and math.isfinite(value) else None


class Fields:
    """One object of the input. Keys match in any letter case, and null or a blank counts as absent."""

    def __init__(self, data: object, source: str, place: str = "") -> None:
        self.source = source
        self.place = place
        if type(data) is not dict and not isinstance(data, Mapping):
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
        return _is_given(self.values.get(name))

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

    def read(self, name: str, hint: Any, default: Any = None, low: float = -math.inf, high: float = math.inf) -> Any:
        """The field as the type `hint`, which may nest lists, mappings and dataclasses. The bounds are for numbers."""
        if name not in self:
            return default
        try:
            return _adapter(hint, low, high).validate_python(self.values[name])
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
            raise self.error(name + place, _problem(fault, low, high)) from error

    def text(self, name: str, default: str = "") -> str:
        """The text as written."""
        if type(value := self.values.get(name)) is str and _is_given(value):
            return value
        return cast(str, self.read(name, _Verbatim, default))

    def texts(self, name: str) -> list[str]:
        """A list of texts. One text is a list of one."""
        if type(value := self.values.get(name)) is list and {*map(type, value)} <= {str}:
            return [*value]
        return [text for text in self.read(name, _VerbatimLines, []) if text is not None]

    def entries(self, name: str) -> list[Any]:
        return _listed(self.values[name]) if name in self else []

    def number(self, name: str, low: float = -math.inf, high: float = math.inf) -> float | None:
        # Nearly all input is already as wanted, and pydantic's way to say so takes five calls.
        value: Any = self.values.get(name)
        if type(value) in (float, int) and low <= value <= high and abs(value) < _LARGEST:
            return float(value)
        return cast(float | None, self.read(name, float, None, low, high))

    def whole_number(self, name: str, low: float = -math.inf, high: float = math.inf) -> int | None:
        return cast(int | None, self.read(name, int, None, low, high))

    def flag(self, name: str, default: bool = False) -> bool:
        return cast(bool, self.read(name, bool, default))

    def label(self, name: str, choices: Iterable[Label]) -> Label | None:
        if (value := self.values.get(name)) in (choices := tuple(choices)):
            return choices[choices.index(value)]
        return cast(Label | None, self.read(name, cast(Any, Literal)[choices]))

    def section(self, name: str) -> "Fields":
        """A nested object, empty when absent."""
        return Fields(self.values[name] if name in self else {}, self.source, self.path(name))


def bounded(default: Any, low: float = 0, high: float = math.inf) -> Any:
    """A numeric field whose value, when it comes from input, must lie in a range."""
    return dataclasses.field(default=default, metadata={"low": low, "high": high})


def build_record(kind: type[Record], fields: Fields, besides: tuple[str, ...] = ()) -> Record:
    """An instance from `fields`. A key that is neither a field of `kind` nor in `besides` is refused."""
    try:
        return kind(**read_values(kind, fields, besides))
    except (TypeError, ValueError) as error:
        raise InputError(f"{fields.source}: {fields.place or 'settings'}: {error}") from error


def read_values(kind: type, fields: Fields, besides: tuple[str, ...] = ()) -> dict[str, Any]:
    """The typed value of each field of `kind` that `fields` gives."""
    declared = [field for field in dataclasses.fields(kind) if field.init] if dataclasses.is_dataclass(kind) else []
    fields.refuse_unknown([*(field.name for field in declared), *besides])
    given = [field for field in declared if field.name in fields]
    hints = get_type_hints(kind) if given else {}
    return {field.name: fields.read(field.name, hints[field.name], **_bounds_of(field)) for field in given}


def _is_given(value: object) -> bool:
    if isinstance(value, str):
        return bool(value.strip() if value.isascii() else trim(value))
    return value is not None


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | set | frozenset) else [value]


def _as_text(value: object) -> object:
    return str(value) if type(value) in (int, float) or isinstance(value, os.PathLike) else value


def _as_number(value: object) -> object:
    if (number := parse_number(value)) is None:
        raise ValueError(f"must be a number, such as 12.5, not {excerpt(value)}.")
    return number


_Verbatim = Annotated[str, BeforeValidator(_as_text)]
_VerbatimLines = Annotated[list[_Verbatim | None], BeforeValidator(_listed)]


@cache
def _adapter(hint: Any, low: float, high: float) -> TypeAdapter[Any]:
    return TypeAdapter(_as_written(hint, low, high))


def _as_written(hint: Any, low: float = -math.inf, high: float = math.inf) -> Any:
    """`hint`, widened to what people write for it: "4,5" for a number, "High" for high, one entry for a list."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return hint
    if origin in (Union, types.UnionType):
        return _as_written(arguments[0], low, high)
    if origin is Literal:
        by_spelling = {fold(str(choice)): choice for choice in arguments}
        return Annotated[hint, BeforeValidator(lambda value: by_spelling.get(fold(str(value)), value))]
    if origin is not None and issubclass(origin, Mapping):
        mapping = cast(Any, dict)[_as_written(str), _as_written(arguments[1], low, high)]
        return Annotated[mapping, BeforeValidator(_as_word_list)] if arguments[1] is str else mapping
    if origin is not None:
        collection = cast(Any, list)[_as_written(arguments[0], low, high)]
        present = BeforeValidator(lambda value: [entry for entry in _listed(value) if _is_given(entry)])
        return Annotated[collection, present, AfterValidator(origin if origin in (list, set, frozenset) else tuple)]
    if hint is bool:
        return Annotated[bool, BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)]
    if hint in (int, float):
        bounds = Field(ge=low if low > -math.inf else None, le=high if high < math.inf else None)
        return Annotated[hint, bounds, BeforeValidator(_as_number)]
    if hint is str:
        return Annotated[_Verbatim, AfterValidator(lambda text: text.strip())]
    return _as_record(hint) if isinstance(hint, type) and dataclasses.is_dataclass(hint) else Any


def _as_word_list(value: Any) -> dict[Any, Any]:
    """Words, each with what to say in its place, or with nothing."""
    if isinstance(value, Mapping):
        return {word: "" if instead is None else instead for word, instead in value.items()}
    return {
        _as_text(word) if not isinstance(word, list | dict) else None: "" for word in _listed(value) if _is_given(word)
    }


def _as_record(kind: type) -> Any:
    hints = get_type_hints(kind)
    declared = {it.name: _as_written(hints[it.name], **_bounds_of(it)) for it in dataclasses.fields(kind) if it.init}

    def given(value: object) -> object:
        if not isinstance(value, Mapping):
            return value
        values = {fold(str(key)): inner for key, inner in value.items()}
        if len(values) < len(value):
            raise ValueError("holds a key in two spellings. Keep one.")
        for name in values.keys() - declared.keys():
            raise ValueError(f"holds {name}, which is not a known setting. {suggest(name, declared)}")
        return {name: inner for name, inner in values.items() if _is_given(inner)}

    def build(values: dict[str, Any]) -> object:
        for it in dataclasses.fields(kind):
            if it.init and it.name not in values and it.default is it.default_factory is dataclasses.MISSING:
                raise ValueError(f"has no {it.name}. Add it.")
        try:
            return kind(**values)
        except (TypeError, ValueError) as error:
            raise ValueError(f"is wrong: {error}") from error

    shape = cast(Any, TypedDict)(kind.__name__, declared, total=False)
    return Annotated[shape, BeforeValidator(given), AfterValidator(build)]


def _bounds_of(field: dataclasses.Field[Any]) -> dict[str, float]:
    return {end: field.metadata[end] for end in ("low", "high") if end in field.metadata}


def _problem(fault: Mapping[str, Any], low: float, high: float) -> str:
    kind, written, details = fault["type"], excerpt(fault["input"]), fault.get("ctx", {})
    if kind == "value_error":
        return str(details["error"])
    if kind == "literal_error":
        return f"cannot be {written}. Use one of: {', '.join(re.findall(_QUOTED, details['expected']))}."
    if "ge" in details or "le" in details:
        low, high = details.get("ge", low), details.get("le", high)
        bounds = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        return f"must be {bounds.replace('from -inf to', 'at most')}, not {written}."
    expected = _EXPECTED.get(kind.partition("_")[0])
    return f"must be {expected}, not {written}." if expected else f"is wrong: {fault['msg'].lower()}."
