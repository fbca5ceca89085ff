"""A persona's say over the rules: the files that it adds under `rules`, and the ids under `disable_rules`."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from jurat import limits
from jurat.core.check import BoundCheck, Finding
from jurat.core.item import Item
from jurat.core.notes import Notes
from jurat.core.rules import RuledCheck, TextCheck, finding, finding_at
from jurat.errors import InputError, excerpt, nearest, suggest
from jurat.files.fields import Fields
from jurat.files.text import read_text
from jurat.text.rules import OWN_CHECK, Example, OwnRules, Rule, RuleBook, rule_book

# Every rule has `says`, and a file with no rule has one of the others.
_RULE_FILE_KEY = re.compile(r"\b(?:says|matches|spares|words|spellings|forms)[\"']? *:|^rules: *\[\]", re.MULTILINE)


@dataclass(frozen=True)
class OwnRule(TextCheck):
    """Runs a persona's rule that names no check and no situation."""

    name = OWN_CHECK
    rule: str = ""

    @property
    def rules(self) -> list[Rule]:
        return [self.book[self.rule]]

    def find(self, item: Item, texts: list[tuple[str, str]]) -> Iterable[Finding]:
        rule = self.book[self.rule]
        matches = self.book.find(rule, self.book.read_all(tuple(texts)))
        if rule.required:
            return [] if any(matches) else [finding(rule, self.location_in(item))]
        return map(finding_at, matches)

    def for_example(self, example: Example) -> "OwnRule":
        return self


def read_own_rules(fields: Fields, folder: Path, notes: Notes) -> OwnRules:
    """A file that is named and not there is always refused: what its rules would fail would pass."""
    if any(isinstance(entry, dict) and {"id", "says"} <= entry.keys() for entry in fields.entries("rules")):
        raise fields.error("rules", "names files. Move the rules to rules.yaml, and write `rules: [rules.yaml]`.")
    names = list(dict.fromkeys(entry.strip() for entry in fields.entries("rules") if isinstance(entry, str)))
    if not any(_names_a_file(name, folder) for name in names):
        if fields.entries("rules"):
            notes.warn(f"{fields.source}: `rules` names no .yaml file, so it has no effect.")
        return ()
    for name in names:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise fields.error("rules", f"names {excerpt(name)}, which is outside the persona's folder. Move it there.")
        if not os.path.lexists(folder / name):
            raise fields.error(
                "rules", f"names {excerpt(name)}, which is not in the persona's folder. Add it, or rename the key."
            )
    own = tuple((str(folder / name), read_text(folder / name, limits.SETTINGS_BYTES)) for name in names)
    if notes.allowed and not any(_RULE_FILE_KEY.search(text) for _, text in own):
        notes.pass_over("rules", fields.error("rules", f"names {excerpt(names[0])}, which holds no rule or word list."))
        return ()
    return own


def _names_a_file(entry: str, folder: Path) -> bool:
    """A sentence can end in a file's name too."""
    is_sentence = " " in entry and "," not in entry and not os.path.lexists(folder / entry)
    return entry.lower().endswith((".yaml", ".yml")) and not is_sentence


def with_own_rules(
    checks: tuple[BoundCheck, ...], own: OwnRules, fields: Fields, dimension_named: Callable[..., str], notes: Notes
) -> tuple[BoundCheck, ...]:
    """The checks with the persona's rules and word lists, and one more for each rule that belongs to none of them."""
    ruled = [TextCheck(), *(bound.check for bound in checks if isinstance(bound.check, RuledCheck))]
    files = tuple(dict.fromkeys(path for check in ruled for path in check.rule_files))
    book, shipped = rule_book(files, own, ()), rule_book(files, (), ())
    _require_lists_in_use(book, shipped, own)
    bound = [
        replace(it, check=it.check.with_own_rules(own, files)) if own and isinstance(it.check, RuledCheck) else it
        for it in checks
    ]
    run_by = {rule.id: it.check for it in bound if isinstance(it.check, RuledCheck) for rule in it.check.rules}
    for rule in (rule for rule in book.rules.values() if rule.id not in shipped.rules):
        _require_runnable(rule, run_by.get(rule.id), ruled, fields)
        if rule.id not in run_by:
            dimension = rule.dimension and dimension_named(rule.dimension, fields=fields, key=f"the rule {rule.id}")
            bound.append(BoundCheck(OWN_CHECK, OwnRule(rule.fields, rule.id).with_own_rules(own, files), dimension))
    disabled = []
    with notes.reading("disable_rules"):
        disabled = [name.strip() for written in fields.texts("disable_rules") for name in written.split(",")]
    # Another package's check may name rules that no file lists.
    for name in disabled if len(ruled) > len(checks) else ():
        if name not in book.rules:
            problem = f"names {excerpt(name)}, which is no rule. {_rule_meant(name, book)}"
            notes.pass_over(name, fields.error("disable_rules", problem))
    return tuple(replace(it, disabled=frozenset(disabled)) for it in bound)


def _rule_meant(name: str, book: RuleBook) -> str:
    near = nearest(name, book.rules)
    return f"Did you mean '{near}'?" if near else "`jurat rules` lists them."


def _require_lists_in_use(book: RuleBook, shipped: RuleBook, own: OwnRules) -> None:
    """Words under a misspelt name would never be found."""
    for name in book.lists:
        if name not in shipped.lists and not any(f"<{name}>" in text for _, text in own):
            near = nearest(name, shipped.lists)
            hint = f"Did you mean '{near}'?" if near else f"Use it in a pattern as <{name}>, or remove it."
            where = next((file for file, text in own if name in text), own[0][0])
            raise InputError(f"{where}: no rule of the persona uses the word list {excerpt(name)}. {hint}")


def _require_runnable(rule: Rule, check: RuledCheck | None, ruled: list[RuledCheck], fields: Fields) -> None:
    """A rule that could never fire would loosen the rubric in silence."""
    situations = [name for it in ([check] if check else ruled) for name in it.situations]
    problem = ""
    if not rule.has_patterns:
        problem = "has nothing to match. Give it advises, forbids, states, denies, mentions or regex."
    elif not check and rule.check != OWN_CHECK:
        problem = f"names the check {excerpt(rule.check)}, which the persona does not list."
    elif unknown := [name for name in rule.when if name not in situations]:
        problem = f"names the situation {excerpt(unknown[0])}, which none of the persona's checks works out."
        problem += f" {suggest(unknown[0], situations)}" if situations else ""
    if problem:
        raise InputError(f"{fields.source}: the rule {excerpt(rule.id)} {problem}")
