"""A persona's say over the rules: the files that it adds under `rules`, and the ids under `disable_rules`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from jurat import limits
from jurat.core.check import BoundCheck, Finding
from jurat.core.item import Item
from jurat.core.rules import RuledCheck, TextCheck, finding, finding_at
from jurat.errors import InputError, excerpt, nearest, suggest
from jurat.files.fields import Fields
from jurat.files.text import read_text
from jurat.text.rules import OWN_CHECK, Example, OwnRules, Rule, RuleBook, rule_book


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


def rule_file_names(fields: Fields) -> list[str]:
    """Unknown keys are kept, so a persona from before `rules` had a meaning may hold its author's notes there."""
    names = [entry.strip() for entry in fields.entries("rules") if isinstance(entry, str)]
    return names if any(name.lower().endswith((".yaml", ".yml")) for name in names) else []


def read_own_rules(fields: Fields, folder: Path) -> OwnRules:
    if any(isinstance(entry, dict) and {"id", "says"} <= entry.keys() for entry in fields.entries("rules")):
        raise fields.error("rules", "names files. Move the rules to rules.yaml, and write `rules: [rules.yaml]`.")
    names = list(dict.fromkeys(rule_file_names(fields)))
    for name in names:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise fields.error("rules", f"names {excerpt(name)}, which is outside the persona's folder. Move it there.")
    return tuple((str(folder / name), read_text(folder / name, limits.SETTINGS_BYTES)) for name in names)


def with_own_rules(
    checks: tuple[BoundCheck, ...], own: OwnRules, fields: Fields, dimension_named: Callable[..., str]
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
    disabled = [name.strip() for written in fields.texts("disable_rules") for name in written.split(",")]
    # Another package's check may name rules that no file lists.
    for name in disabled if len(ruled) > len(checks) else ():
        if name not in book.rules:
            raise fields.error("disable_rules", f"names {excerpt(name)}, which is no rule. {suggest(name, book.rules)}")
    return tuple(replace(it, disabled=frozenset(disabled)) for it in bound)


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
