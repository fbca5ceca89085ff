"""Checks whose rules are data, and the examples that test each rule."""

import copy
import dataclasses
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.files.fields import Fields, build_record
from jurat.text.rules import (
    OWN_CHECK,
    Example,
    Finder,
    ListChanges,
    Match,
    OwnRules,
    Passage,
    Rule,
    RuleBook,
    rule_book,
)


@dataclass(frozen=True)
class RuledCheck:
    """A check whose every finding comes from a listed rule: a pattern, or a rule that its code applies."""

    # The name of its entry point, which its rules give as their `check`.
    name: ClassVar[str] = OWN_CHECK
    rule_files: ClassVar[tuple[Path, ...]] = ()
    # What its rules may give as `when`.
    situations: ClassVar[tuple[str, ...]] = ()

    # The persona's rule files, and the shipped ones whose word lists they may use.
    own_rules: OwnRules = field(default=(), init=False, repr=False)
    more_files: tuple[Path, ...] = field(default=(), init=False, repr=False)

    def run(self, item: Item) -> Iterable[Finding]:
        raise NotImplementedError

    def first_matches(self, passage: Passage, situations: Collection[str] = ()) -> list[Match]:
        """In each sentence, the first rule of each `code` that matches. So a file lists its gravest rules first."""
        first: dict[object, Match] = {}
        for match in self.finder(frozenset(situations))(passage):
            first.setdefault((match.sentence, match.rule.code or match.rule.id), match)
        return list(first.values())

    def finder(self, situations: frozenset[str] = frozenset()) -> Finder:
        """For the rules that forbid something in these situations."""
        if situations not in self._finders:
            rules = [rule for rule in self.patterned if not rule.required and rule.applies(situations)]
            self._finders[situations] = self.book.finder(rules)
        return self._finders[situations]

    @cached_property
    def _finders(self) -> dict[frozenset[str], Finder]:
        return {}

    def example_item(self, rule: Rule, example: Example) -> Item:
        """The item that one of a rule's examples stands for."""
        return Item(example) if isinstance(example, str) else Item(example.get("item"), example.get("context"))

    @property
    def list_changes(self) -> ListChanges:
        return ()

    @cached_property
    def book(self) -> RuleBook:
        return rule_book(self.more_files or self.rule_files, self.own_rules, self.list_changes)

    @property
    def rules(self) -> list[Rule]:
        """A persona's rule that names no check belongs to the one that knows its situations."""
        adopted = [rule for rule in self.book.of(OWN_CHECK) if rule.when and {*rule.when} <= {*self.situations}]
        return self.book.of(self.name) + adopted

    @cached_property
    def patterned(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.has_patterns]

    def with_own_rules(self, own_rules: OwnRules, more_files: tuple[Path, ...]) -> Self:
        changed = copy.copy(self)
        vars(changed).update(own_rules=own_rules, more_files=more_files)
        return changed

    def for_example(self, example: Example) -> "RuledCheck":
        """This check with its default settings, and any that the example gives under `settings`."""
        settings = Fields(example.get("settings", {}) if isinstance(example, dict) else {}, "An example")
        return build_record(type(self), settings).with_own_rules(self.own_rules, self.more_files)

    def __getstate__(self) -> dict[str, Any]:
        # A book cannot be pickled, and is made again on first use.
        return {declared.name: getattr(self, declared.name) for declared in dataclasses.fields(self)}


def finding(
    rule: Rule, location: str, quote: str | None = None, score: float | None = None, **values: object
) -> Finding:
    """`values` fill the {names} in the rule's `says` and `fix`."""
    says, fix = (_filled(text, values) for text in (rule.says, rule.fix or ""))
    return Finding(
        rule.severity,
        location,
        says,
        fix.strip() or None,
        quote,
        score or rule.score,
        rule.code or (rule.id if rule.check == OWN_CHECK else None),
        rule.id,
    )


def finding_at(match: Match) -> Finding:
    """It quotes the sentence. `says` may name the matched words as {said}."""
    return finding(match.rule, match.sentence.location, match.quote, said=match.words)


def _filled(text: str, values: dict[str, object]) -> str:
    # Not str.format: a user's rule may hold any brace, and a value may hold a user's text.
    first, *rest = text.split("{")
    for part in rest:
        name, brace, after = part.partition("}")
        first += f"{values[name]}{after}" if brace and name in values else f"{{{part}"
    return first


def findings_for(check: RuledCheck, rule: Rule, example: Example) -> list[Finding]:
    fresh = check.for_example(example)
    return list(fresh.run(fresh.example_item(rule, example)))


def wrong_examples(check: RuledCheck, rule: Rule) -> Iterator[tuple[Example, bool]]:
    """Each example that the rule gets wrong, and whether it should have matched."""
    for examples, should_match in ((rule.matches, True), (rule.spares, False)):
        for example in examples:
            if any(found.rule == rule.id for found in findings_for(check, rule, example)) != should_match:
                yield example, should_match
