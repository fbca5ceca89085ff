"""A persona is a rubric in a folder: persona.yaml, system.md, and if it likes a schema.md and examples."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from jurat import limits
from jurat.core.check import BoundCheck
from jurat.core.domain import ANY, domain_named, domains
from jurat.core.item import Item
from jurat.core.notes import Notes, read_withhold, without
from jurat.core.scale import STANDARD, Scale
from jurat.errors import InputError, excerpt, nearest, suggest
from jurat.files.fields import Fields, build_record, fold, trim
from jurat.files.text import read_text
from jurat.files.writing import digest
from jurat.files.yaml_files import read_yaml
from jurat.plugins import load_plugin, plugin_names
from jurat.settings import StrPath, one_or_many

if TYPE_CHECKING:
    from jurat.core.examples import Example

FILES = ("persona.yaml", "system.md", "schema.md")
_THRESHOLD_KEYS = ("fail_below", "warn_below", "dimension_fail_below", "dimension_warn_below")
_KEYS = (
    "rubric",
    "target_audience",
    "model",
    "dimensions",
    "require_dimensions",
    "weights",
    "thresholds",
    "checks",
    "applies_to",
    "defects",
)
_MARKING_KEYS = ("scale", "checklist", "examples")
_RULE_KEYS = ("rules", "disable_rules", "unchecked")
_LATER_KEYS = ("withhold", *_RULE_KEYS)
# The key of a dimension threshold that stands for every dimension.
_EVERY = "*"


@dataclass(frozen=True)
class Thresholds:
    """As scores from 1 to 5, whatever the persona's scale."""

    fail_below: float = 3
    warn_below: float = 4
    dimension_fail_below: Mapping[str, float] = field(default_factory=dict)
    dimension_warn_below: Mapping[str, float] = field(default_factory=dict)

    def for_dimension(self, name: str) -> tuple[float, float]:
        """The scores under which this dimension fails and warns; 0 where it has no threshold."""
        fail, warn = (
            table.get(fold(name), table.get(_EVERY, 0))
            for table in (self.dimension_fail_below, self.dimension_warn_below)
        )
        return fail, warn


class Question(NamedTuple):
    """One item of a checklist."""

    name: str
    ask: str
    points: float


class Marking(NamedTuple):
    """What a model is asked, and on what scale. Each is the Persona's field of that name."""

    dimensions: tuple[str, ...]
    system_prompt: str
    criteria: str
    scale: Scale = STANDARD
    checklist: tuple[Question, ...] = ()
    examples: tuple["Example", ...] = ()


@dataclass(frozen=True, eq=False)
class Persona:
    name: str
    folder: Path
    rubric: str
    target_audience: str
    system_prompt: str
    model: str | None
    dimensions: tuple[str, ...]
    require_dimensions: bool
    weights: Mapping[str, float]
    thresholds: Thresholds
    checks: tuple[BoundCheck, ...]
    # The name of a domain.
    applies_to: str
    # All of persona.yaml, unknown keys too.
    settings: Mapping[str, Any]
    # Changes when anything in its files does.
    fingerprint: str
    scale: Scale = STANDARD
    # With a checklist, the dimensions are its items' names.
    checklist: tuple[Question, ...] = ()
    examples: tuple["Example", ...] = ()
    # The rubric without the shape of a reply, for a question of another kind.
    criteria: str = ""
    # What no model is sent.
    withhold: tuple[str, ...] = ()
    # Why it is not clear what to withhold. No model is asked while there is such a doubt.
    withhold_doubt: str = ""
    # What advice that no rule recognised counts as, when no model reads the item.
    unchecked: str = "info"
    # The rule files that it adds, from its folder.
    rule_files: tuple[str, ...] = ()
    # What was said when it was loaded, and the keys of its domain that were passed over.
    warnings: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()

    def fit(self, item: Item) -> Item:
        """The item with the defaults that this persona sets for its domain."""
        domain = domain_named(self.applies_to)
        if self.settings.keys().isdisjoint(domain.persona_keys):
            return item
        fields = Fields(self.settings, str(self.folder / FILES[0]))
        return domain.fit(item, without(fields, *self.passed_over) if self.passed_over else fields)

    def weight(self, dimension: str) -> float:
        return self.weights.get(fold(dimension), 1)

    @property
    def required_dimensions(self) -> tuple[str, ...]:
        return self.dimensions if self.require_dimensions else ()

    @property
    def unchecked_dimensions(self) -> list[str]:
        covered = {bound.dimension for bound in self.checks}
        return [name for name in self.dimensions if name not in covered]

    @property
    def runs_offline(self) -> bool:
        """Whether the checks alone can score it."""
        return not self.unchecked_dimensions and any(self.weight(it.dimension) for it in self.checks if it.dimension)


Personas = Iterable[StrPath | Persona] | StrPath | Persona


def known_keys(applies_to: str) -> tuple[str, ...]:
    return (*_KEYS, *_MARKING_KEYS, *_LATER_KEYS, *domain_named(applies_to).persona_keys)


def shipped_personas(applies_to: str | None = None) -> list[str]:
    """The names of the shipped personas, or of those for one kind of item."""
    return [
        name
        for name, folder in _shipped_folders().items()
        if applies_to is None or read_yaml(folder / FILES[0]).get("applies_to", ANY) == applies_to
    ]


@cache
def _shipped_folders() -> dict[str, Path]:
    files = [path for domain in domains() if domain.personas for path in domain.personas.glob(f"*/{FILES[0]}")]
    return dict(sorted((path.parent.name, path.parent) for path in files))


def load_personas(personas: Personas) -> list[Persona]:
    """Each persona once. Results are filed by a persona's name, so two that differ cannot share one."""
    by_name: dict[str, Persona] = {}
    for written in one_or_many(personas):
        persona = load_persona(written)
        first = by_name.setdefault(persona.name.casefold(), persona)
        if first.fingerprint != persona.fingerprint:
            raise InputError(
                f"Two personas are named '{persona.name}': {first.folder} and {persona.folder}. Rename one."
            )
    if not by_name:
        raise InputError("No persona is given. Name one with --persona.")
    return list(by_name.values())


def load_persona(persona: "str | os.PathLike[str] | Persona") -> Persona:
    """Load a shipped persona by its name, or any persona by the path of its folder."""
    if isinstance(persona, Persona):
        return persona
    folder = _find_folder(persona)
    if not (folder / FILES[0]).is_file():
        raise _lacks(folder, FILES[0])
    fields = Fields(read_yaml(folder / FILES[0]) or {}, str(folder / FILES[0]))
    system, schema = (_text_if_there(folder / name) for name in FILES[1:])
    applies_to = fields.label("applies_to", plugin_names("domain")) or ANY
    _refuse_near_misses(fields, applies_to)
    fields.require("rubric", "target_audience")
    notes = Notes(allowed=schema is not None)
    _warn_of_near_misses(fields, applies_to, notes)
    marking = _read_marking(fields, system or "", schema, notes)
    if system is None and not marking.checklist:
        raise _lacks(folder, FILES[1])
    if system is not None and not system.strip():
        raise InputError(f"{folder / FILES[1]} is empty. Write the rubric there.")
    dimensions = marking.dimensions
    weights = _by_dimension(fields, "weights", dimensions, lambda section, name: section.number(name, 0, 1e6))
    if dimensions and not any(weights.get(fold(name), 1) for name in dimensions):
        raise fields.error("weights", "are all 0. Give at least one dimension a weight.")
    checks = _read_checks(fields, dimensions)
    withhold, withhold_doubt = read_withhold(fields, notes)
    own_rules: tuple[tuple[str, str], ...] = ()
    if "rules" in fields:
        from jurat.core.own_rules import read_own_rules

        own_rules = read_own_rules(fields, folder, notes)
    # 0.1.0 had neither rule files nor a check that lists what it left unchecked.
    notes.allowed &= not own_rules and not any(hasattr(bound.check, "unchecked") for bound in checks)
    if own_rules or "disable_rules" in fields:
        from jurat.core.own_rules import with_own_rules

        checks = with_own_rules(checks, own_rules, fields, partial(_dimension_named, dimensions=dimensions), notes)
    unchecked = None
    with notes.reading("unchecked"):
        unchecked = fields.label("unchecked", ("info", "warning"))
    passed_over = _wrong_for_domain(fields, applies_to, notes)
    return Persona(
        name=folder.name,
        folder=folder,
        rubric=fields.text("rubric").strip(),
        target_audience=fields.text("target_audience").strip(),
        **marking._asdict(),
        model=trim(fields.text("model")) or None,
        require_dimensions=bool(dimensions) and fields.flag("require_dimensions", True),
        weights=weights,
        thresholds=read_thresholds(fields.section("thresholds"), marking),
        checks=checks,
        applies_to=applies_to,
        settings=fields.values,
        withhold=withhold,
        withhold_doubt=withhold_doubt,
        unchecked=unchecked or "info",
        rule_files=tuple(os.path.relpath(path, folder) for path, _ in own_rules),
        warnings=tuple(notes.warnings),
        passed_over=passed_over,
        fingerprint=digest(
            fields.values, system, schema, *map(vars, marking.examples), *(text for _, text in own_rules)
        ),
    )


def _read_marking(fields: Fields, system: str, schema: str | None, notes: Notes) -> Marking:
    dimensions = _read_dimensions(fields)
    if schema is not None and fields.values.keys() <= {*_KEYS, *_LATER_KEYS}:
        return Marking(dimensions, f"{system.rstrip()}\n\n{schema.rstrip()}\n", system.rstrip())
    from jurat.core.marking import read_marking

    return read_marking(fields, system, schema, dimensions, notes)


def _wrong_for_domain(fields: Fields, applies_to: str, notes: Notes) -> tuple[str, ...]:
    """A wrong setting of the domain's is met here, and not once for each item."""
    domain = domain_named(applies_to)
    keys = tuple(key for key in domain.persona_keys if key in fields.values)
    try:
        if keys:
            domain.fit(Item(""), fields)
    except InputError as error:
        notes.pass_over(" or ".join(keys), error)
        return keys
    return ()


def _lacks(folder: Path, name: str) -> InputError:
    return InputError(f"The persona at {folder} has no {name}. A persona holds {FILES[0]} and {FILES[1]}.")


def _text_if_there(path: Path) -> str | None:
    return read_text(path, limits.SETTINGS_BYTES) if os.path.lexists(path) else None


def _find_folder(persona: "str | os.PathLike[str]") -> Path:
    shipped = {fold(name): name for name in shipped_personas()}
    if isinstance(persona, str) and fold(persona) in shipped:
        folder = _shipped_folders()[shipped[fold(persona)]]
        # The general personas came later, so a user's own folder may already have one's name.
        if folder.parent != domain_named(ANY).personas or not os.path.isfile(os.path.join(persona, FILES[0])):
            return folder
    # abspath, not resolve: a persona reached through a link keeps the link's name.
    path = Path(os.path.abspath(os.path.expanduser(persona)))
    if path.name == FILES[0] and path.is_file():
        return path.parent
    if not os.fspath(persona) or not os.path.isdir(path):  # Path.is_dir raises on an overlong name
        raise InputError(
            f"No persona {excerpt(os.fspath(persona), 300)}: it is neither a folder nor a shipped name. "
            f"{suggest(os.fspath(persona), shipped.values())}"
        )
    return path


def _refuse_near_misses(fields: Fields, applies_to: str) -> None:
    """A misspelt or misplaced key would be kept as an unknown one, and the rubric would loosen in silence."""
    for key in fields.values:
        if key in _THRESHOLD_KEYS:
            raise fields.error(key, "belongs under thresholds. Indent it there.")
        if key not in known_keys(applies_to) and (meant := nearest(key, _KEYS, cutoff=0.8)):
            raise fields.error(key, f"is not a known key. Did you mean '{meant}'?")


def _warn_of_near_misses(fields: Fields, applies_to: str, notes: Notes) -> None:
    """Of the keys for rules, which would otherwise not run and nobody be told."""
    known = known_keys(applies_to)
    for key in fields.values:
        if key not in known and (meant := nearest(key, _RULE_KEYS, cutoff=0.8)):
            notes.warn(f"{fields.source} has the unknown key '{key}', which has no effect. Is it '{meant}'?")


def _read_dimensions(fields: Fields) -> tuple[str, ...]:
    written = fields.values.get("dimensions")
    names = list(map(str, written)) if isinstance(written, dict) else fields.texts("dimensions")
    if isinstance(written, str):
        names = written.split(",")
    names = [trim(name) for name in names if trim(name)]
    if len({fold(name) for name in names}) < len(names):
        raise fields.error("dimensions", "names a dimension twice. Keep one.")
    return tuple(names)


def _dimension_named(written: str, dimensions: tuple[str, ...], fields: Fields, key: str) -> str:
    for name in dimensions or (trim(written),):
        if fold(name) == fold(written):
            return name
    raise fields.error(key, f"names {excerpt(written)}, which is not a dimension. {suggest(written, dimensions)}")


def _by_dimension(
    fields: Fields, key: str, dimensions: tuple[str, ...], read: Callable[[Fields, str], float | None]
) -> dict[str, float]:
    section = fields.section(key)
    section.require(*section.values)
    return {fold(_dimension_named(name, dimensions, fields, key)): read(section, name) or 0 for name in section.values}


def _read_threshold(fields: Fields, key: str, marking: Marking) -> float | None:
    """A threshold on the persona's scale, or a checklist's share, as a score from 1 to 5."""
    scale = Scale(0, 1) if marking.checklist else marking.scale
    if key not in fields or scale == STANDARD:
        return fields.number(key, 0, STANDARD.highest)
    written = fields.values[key]
    value = scale.read(str(written)) if scale.labels else fields.number(key, min(scale.lowest, 0), scale.highest)
    if value is None:
        raise fields.error(key, f"must be {scale}, not {excerpt(written)}.")
    return round(scale.score_of(value), 4)


def read_thresholds(fields: Fields, marking: Marking) -> Thresholds:
    read = partial(_read_threshold, marking=marking)
    fields.refuse_unknown(_THRESHOLD_KEYS)
    values: dict[str, Any] = {}
    for key in _THRESHOLD_KEYS:
        if key.startswith("dimension") and isinstance(fields.values.get(key), dict):
            values[key] = _by_dimension(fields, key, marking.dimensions, read)
        elif (number := read(fields, key)) is not None:
            values[key] = {_EVERY: number} if key.startswith("dimension") else number
    thresholds = Thresholds(**values)
    if {"fail_below", "warn_below"} <= values.keys() and thresholds.fail_below > thresholds.warn_below:
        raise fields.error("fail_below", "is above warn_below. Swap them.")
    return thresholds


def _read_checks(fields: Fields, dimensions: tuple[str, ...]) -> tuple[BoundCheck, ...]:
    checks = []
    for index, written in enumerate(fields.entries("checks")):
        entry = Fields({"name": written} if isinstance(written, str) else written, fields.source, f"checks[{index}]")
        entry.require("name")
        name = fold(entry.text("name"))
        try:
            kind = load_plugin("check", name)
        except InputError as error:
            raise InputError(f"{fields.source}: {entry.place}: {error}") from error
        dimension = entry.text("dimension")
        checks.append(
            BoundCheck(
                name=name,
                check=build_record(kind, entry, besides=("name", "dimension")),
                dimension=_dimension_named(dimension, dimensions, entry, "dimension") if dimension else None,
            )
        )
    return tuple(checks)
