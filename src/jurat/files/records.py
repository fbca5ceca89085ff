"""Fill a dataclass from input, by the types of its fields: checks' settings and jurat.toml both use this."""

import dataclasses
import math
import types
from collections.abc import Mapping
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from jurat.errors import InputError
from jurat.files.fields import Fields

Record = TypeVar("Record")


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
    return {field.name: _read(fields, field.name, hints[field.name], field.metadata) for field in given}


def _read(fields: Fields, name: str, hint: Any, bounds: Mapping[str, float]) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return _read(fields, name, arguments[0], bounds)
    if origin is Literal:
        return fields.label(name, arguments)
    if origin is not None and issubclass(origin, Mapping):
        return _read_mapping(fields, name, arguments[1], bounds)
    if origin is not None:
        entries = Fields(dict(enumerate(fields.entries(name))), fields.source, fields.path(name))
        values = [_read(entries, key, arguments[0], bounds) for key in entries.values if key in entries]
        return origin(values) if origin in (list, set, frozenset) else tuple(values)
    if hint is bool:
        return fields.flag(name)
    if hint in (int, float):
        return (fields.whole_number if hint is int else fields.number)(name, **bounds)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return build_record(hint, fields.section(name))
    return fields.text(name).strip() if hint is str else fields.values[name]


def _read_mapping(fields: Fields, name: str, hint: Any, bounds: Mapping[str, float]) -> dict[str, Any]:
    written = fields.values[name]
    if hint is str and not isinstance(written, Mapping):
        # A word list with no replacements.
        return dict.fromkeys(fields.texts(name), "")
    section = fields.section(name)
    if hint is not str:
        section.require(*section.values)
    return {
        str(key).strip(): _read(section, folded, hint, bounds)
        for key, folded in zip(section.raw, section.values, strict=True)
    }
