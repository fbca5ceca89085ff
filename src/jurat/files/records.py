"""Fill a dataclass from input, by the types of its fields: checks' settings and jurat.toml both use this."""

import dataclasses
import math
from typing import Any, TypeVar, get_type_hints

from jurat.errors import InputError
from jurat.files.fields import Fields, bounds_of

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
    return {field.name: fields.read(field.name, hints[field.name], **bounds_of(field)) for field in given}
