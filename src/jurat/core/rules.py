"""Checks whose rules are data, and the findings that their rules give."""

import copy
import dataclasses
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.errors import nearest
from jurat.files.fields import Fields, build_record, fold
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

_BLANK = re.compile(r"\{(\w+)\}")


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


@dataclass(frozen=True)
class TextCheck(RuledCheck):
    """It reads the texts at `fields`, or all of them, and warns of an item that has none of those fields."""

    name = "fields"
    rule_files: ClassVar[tuple[Path, ...]] = (Path(__file__).parent / "checks/rules.yaml",)
    fields: tuple[str, ...] = ()

    def run(self, item: Item) -> Iterable[Finding]:
        texts = item.texts(self.fields)
        found = list(self.find(item, texts))
        if self.fields and not texts and not any(map(item.locate, self.fields)):
            near = nearest(fold(self.fields[0]), [fold(location) for location, _ in item.texts()[:100]])
            values = {"fields": " or ".join(self.fields), "check": self.name, "hint": f"Is it {near}?" if near else ""}
            found.append(finding(self.book["fields.unmatched"], ", ".join(self.fields), None, None, **values))
        return found

    def find(self, item: Item, texts: list[tuple[str, str]]) -> Iterable[Finding]:
        """`texts` holds the location and the text of each field."""
        return ()

    def location_in(self, item: Item) -> str:
        """For a finding on all the fields together."""
        return "text" if isinstance(item.content, str) else ", ".join(self.fields) or "text"


def finding(
    rule: Rule, location: str, quote: str | None = None, score: float | None = None, **values: object
) -> Finding:
    """`values` fill the {names} in the rule's `says` and `fix`."""
    says, fix = _filled(rule.says, values), _filled(rule.fix or "", values)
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
    said = match.words if "{said}" in f"{match.rule.says}{match.rule.fix}" else ""
    return finding(match.rule, match.sentence.location, match.quote, said=said)


def _filled(text: str, values: dict[str, object]) -> str:
    # Not str.format: a user's rule may hold any brace, and a value may hold a user's text.
    return _BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), text) if "{" in text else text
