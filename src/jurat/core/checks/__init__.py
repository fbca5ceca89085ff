"""Checks that work on any text."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import RuledCheck, finding, finding_at
from jurat.errors import nearest
from jurat.files.fields import fold
from jurat.text.rules import OWN_CHECK, Example, Rule


@dataclass(frozen=True)
class TextCheck(RuledCheck):
    """It reads the texts at `fields`, or all of them, and warns of an item that has none of those fields."""

    name = "fields"
    rule_files: ClassVar[tuple[Path, ...]] = (Path(__file__).with_name("rules.yaml"),)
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
