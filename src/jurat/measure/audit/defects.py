"""Read the defects that a persona declares, under `defects` in persona.yaml or in defects.yaml beside it."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jurat.core.item import Item, value_at
from jurat.core.judgment import Verdict
from jurat.core.persona import FILES, Persona, load_persona, shipped_personas
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, parse_number, trim
from jurat.files.yaml_files import read_yaml
from jurat.measure.audit.changes import Append, Change, Remove, Replace, Set
from jurat.settings import StrPath

DEFECTS_FILE = "defects.yaml"
EMPTY, PADDING, KEY_ORDER, REPEAT = BUILT_IN = ("empty-answer", "padding", "key-order", "repeat")

_WAYS = ("append", "set", "replace", "remove")
_CATCHING: tuple[Verdict, ...] = ("warn", "fail")


@dataclass(frozen=True)
class Condition:
    """The value at a location is one of `labels`, or else a number between `above` and `below`."""

    location: str
    labels: frozenset[str] = frozenset()
    above: float = -math.inf
    below: float = math.inf

    def holds(self, item: Item) -> bool:
        return any(self._is_met_by(value_at(item.content, steps)) for steps in item.locate(self.location).values())

    def _is_met_by(self, value: Any) -> bool:
        if self.labels:
            return _label(value) in self.labels
        number = parse_number(value)
        return number is not None and self.above < number < self.below


@dataclass(frozen=True)
class Defect:
    name: str
    # Alternatives. A copy gets one of them.
    changes: tuple[Change, ...]
    # The change is made at each of these. With none, at the item's answer.
    at: tuple[str, ...] = ()
    when: tuple[Condition, ...] = ()
    caught_at: Verdict = "warn"
    # A change that must leave the verdict alone.
    harmless: bool = False


def defects_of(persona: Persona, extra: Iterable[StrPath] = ()) -> list[Defect]:
    """The persona's own, then those of each extra file or persona."""
    defects: dict[str, Defect] = {}
    for document in (*_documents_of(persona), *(found for source in extra for found in _documents_at(source))):
        for index, written in enumerate(document.entries("defects")):
            entry = Fields(written, document.source, f"defects[{index}]")
            defect = _read_defect(entry)
            if fold(defect.name) in map(fold, BUILT_IN):
                raise entry.error("name", f"{excerpt(defect.name)} is that of a built-in probe. Choose another.")
            if defects.setdefault(fold(defect.name), defect) != defect:
                raise entry.error("name", f"{excerpt(defect.name)} is repeated. Give each defect its own.")
    return list(defects.values())


def _documents_of(persona: Persona) -> list[Fields]:
    beside = persona.folder / DEFECTS_FILE
    in_settings = Fields(persona.settings, str(persona.folder / FILES[0]))
    return [in_settings, _read_file(beside)] if os.path.lexists(beside) else [in_settings]


def _documents_at(source: StrPath) -> list[Fields]:
    if os.path.isfile(source) and Path(source).name != FILES[0]:
        return [_read_file(Path(source))]
    if not os.path.exists(source) and fold(os.fspath(source)) not in map(fold, shipped_personas()):
        raise InputError(f"No defects at {excerpt(os.fspath(source), 300)}. Give a YAML file of them, or a persona.")
    return _documents_of(load_persona(source))


def _read_file(path: Path) -> Fields:
    written = read_yaml(path)
    document = Fields(written if isinstance(written, dict) else {"defects": written}, str(path))
    for key in document.values.keys() - {"defects"}:
        raise document.error(key, "cannot stand here. Write a list of defects, each starting with `- name:`.")
    return document


def _read_defect(entry: Fields) -> Defect:
    entry.refuse_unknown(("name", "at", "when", "caught_at", "harmless", *_WAYS))
    entry.require("name")
    ways = [way for way in _WAYS if way in entry.values]
    if len(ways) != 1:
        raise InputError(f"{entry.source}: {entry.place} must have exactly one of: {', '.join(_WAYS)}.")
    way, written = ways[0], entry.values[ways[0]]
    alternatives = written if isinstance(written, list) else [written]
    if not alternatives:
        raise entry.error(way, "lists no alternatives. Give at least one; [[]] sets an empty list.")
    if entry.flag("harmless") and "caught_at" in entry:
        raise entry.error("caught_at", "does not go with harmless, where any verdict but pass is a flip. Remove one.")
    when = entry.section("when")
    return Defect(
        name=trim(entry.text("name")),
        changes=tuple(_read_change(way, Fields({way: it}, entry.source, entry.place)) for it in alternatives),
        at=tuple(filter(None, map(trim, entry.texts("at")))),
        when=tuple(_read_condition(when, location) for location in when.values),
        caught_at=entry.label("caught_at", _CATCHING) or "warn",
        harmless=entry.flag("harmless"),
    )


def _read_change(way: str, fields: Fields) -> Change:
    if way == "append":
        if not any(map(trim, fields.texts(way))):
            raise fields.error(way, "has an empty text. Write what to add.")
        return Append(tuple(fields.texts(way)))
    if way == "set":
        if fields.values[way] is None:
            raise fields.error(way, 'has no value. Write one, "" for an empty text, or use `remove: true`.')
        return Set(fields.values[way])
    if way == "replace":
        phrases = fields.section(way)
        old = [trim(str(phrase)) for phrase in phrases.raw]
        if not old or not all(old):
            raise fields.error(way, "must give each phrase and what it becomes, such as {blood sugar: glucose}.")
        return Replace(dict(zip(old, map(phrases.text, phrases.values), strict=True)))
    if str(fields.values[way]).lower() not in ("true", "yes"):
        raise fields.error(way, 'must be true. Name the field under `at`; to drop a phrase, replace it with "".')
    return Remove()


def _read_condition(when: Fields, location: str) -> Condition:
    if not isinstance(when.values[location], dict):
        labels = when.entries(location)
        if not labels or any(isinstance(label, dict | list) for label in labels):
            raise when.error(location, "must be a value, a list of values, or a limit such as {below: 70}.")
        return Condition(location, frozenset(map(_label, labels)))
    limits = when.section(location)
    limits.refuse_unknown(("above", "below"))
    above, below = limits.read("above", float, -math.inf), limits.read("below", float, math.inf)
    if not ("above" in limits or "below" in limits) or above >= below:
        raise when.error(location, "needs `above` or `below`, with room for a number between them.")
    return Condition(location, above=above, below=below)


def _label(value: Any) -> str:
    number = parse_number(value)
    return fold(str(value)) if number is None else repr(number)
