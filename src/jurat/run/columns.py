"""Split a row into what is judged, its ground truth, and the metadata that is only carried along."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from jurat.core.domain import recognising
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, trim
from jurat.settings import one_or_many

logger = logging.getLogger(__name__)

FieldNames = Iterable[str] | str | None

ID, ITEM, CONTEXT = "id", "item", "context"
_MOST_WARNINGS = 20
_OF_A_RESULT = frozenset((ITEM, "persona", "persona_fingerprint", "telemetry"))


@dataclass(frozen=True)
class Columns:
    """What --item-fields and --context-fields name, folded. A name such as `a.b` reaches into an object."""

    item: tuple[str, ...] = ()
    context: tuple[str, ...] = ()

    @classmethod
    def named(cls, item_fields: FieldNames = None, context_fields: FieldNames = None) -> Self:
        """Each is a list of names, or one text with commas between them."""
        item, context = _names(item_fields, "--item-fields"), _names(context_fields, "--context-fields")
        if both := [name for name in item if name in context]:
            raise InputError(f"{excerpt(both[0])} is in both --item-fields and --context-fields. Keep it in one.")
        return cls(item, context)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.item, *self.context)


def _names(given: FieldNames, flag: str) -> tuple[str, ...]:
    written = given.split(",") if isinstance(given, str) else one_or_many(given or ())
    names = tuple(dict.fromkeys(fold(str(name)) for name in written if trim(str(name))))
    if written and not names:
        # Such as an unset shell variable. Taken as no flag, it would send every column.
        raise InputError(f"{flag} names no field. Give names with commas between them, such as question,answer.")
    return names


class Parts(NamedTuple):
    content: Any
    context: Any = None
    metadata: dict[str, Any] | None = None


class Splitter:
    """Splits the rows of one source, and says each thing about it once."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._warned: set[str] = set()

    def split(self, fields: Fields, unnamed: Mapping[str, str] | None = None) -> Parts:
        """`unnamed` holds the cells that no header names."""
        if not self._columns.item and fields.values.keys() >= _OF_A_RESULT:
            raise InputError(
                f"{fields.source} is one of jurat's results, and its `item` is only an id. Give the file that was "
                "judged, or name its stored text with --item-fields input.item --context-fields input.context."
            )
        content, context, unjudged = self._split(fields)
        metadata = {**(unjudged or {}), **(unnamed or {})}
        if not self._columns.item:
            # A column of numbers with no name is an index, such as pandas writes.
            lost = [*(unjudged or ()), *(name for name, cell in (unnamed or {}).items() if not cell.isdigit())]
            self._warn_unjudged(lost, fields.source)
        return Parts(content, context, metadata or None)

    def _split(self, fields: Fields) -> Parts:
        columns, rest = self._columns, dict(fields.raw)
        content = self._take(rest, columns.item, fields.source)
        if columns.item and not content:
            raise InputError(
                f"{fields.source}: the row has no {' or '.join(columns.item)}, which --item-fields names. "
                f"It has: {', '.join(list(fields.values)[:20])}."
            )
        context = _bare(self._take(rest, columns.context, fields.source), CONTEXT)
        # The id is in no part, since it often gives the answer away.
        _pop(rest, ID)
        if columns.item:
            return Parts(_bare(content, ITEM), context, rest)
        has_item = ITEM in fields.values and ITEM not in columns.context
        if not columns.context and CONTEXT in fields.values and (has_item or recognising(rest)):
            written = _pop(rest, CONTEXT)
            context = written if CONTEXT in fields else None
        if not has_item:
            return Parts(rest, context)
        return Parts(_pop(rest, ITEM), context, rest)

    def _warn_unjudged(self, names: Iterable[str], where: str) -> None:
        if new := [excerpt(name) for name in names if self._is_news(f"unjudged {name}")]:
            logger.warning(
                "%s: %s %s not judged, only kept as metadata. Name what is judged with --item-fields.",
                *(where, ", ".join(new), "is" if len(new) == 1 else "are"),
            )

    def _take(self, row: dict[str, Any], names: Iterable[str], where: str) -> dict[str, Any]:
        """Move the named fields out of the row. One that the row lacks is also looked for inside its `item`."""
        taken: dict[str, Any] = {}
        for name in names:
            value = _pop(row, name)
            value = _pop(row, f"{ITEM}.{name}") if value is None else value
            if value is not None:
                put_nested(taken, name, value)
            elif self._is_news(f"absent {name}"):
                logger.warning("%s has no %s. Such rows are judged without it.", where, excerpt(name))
        return taken

    def _is_news(self, subject: str) -> bool:
        if subject in self._warned or len(self._warned) >= _MOST_WARNINGS:
            return False
        self._warned.add(subject)
        return True


def put_nested(row: dict[str, Any], name: str, value: Any) -> None:
    """A name such as interpretation.verdict fills a nested object."""
    outer, _, inner = name.partition(".")
    if outer and inner and isinstance(row.setdefault(outer, {}), dict):
        row[outer][inner] = value
    else:
        row[name] = value


def _pop(row: dict[str, Any], name: str) -> Any:
    keys = {fold(key): key for key in row}
    if name in keys:
        return row.pop(keys[name])
    outer, _, inner = name.partition(".")
    if not (inner and outer in keys and isinstance(row[keys[outer]], Mapping)):
        return None
    remaining = row[keys[outer]] = dict(row[keys[outer]])
    value = _pop(remaining, inner)
    if not remaining:
        del row[keys[outer]]
    return value


def _bare(taken: dict[str, Any], name: str) -> Any:
    """A lone `item` or `context` is the thing itself, as it is with no flag."""
    return taken[name] if taken.keys() == {name} else taken or None
