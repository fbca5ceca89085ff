"""What the checks whose rules are in rules/ share."""

from dataclasses import dataclass
from typing import Any

from jurat.core.item import Item
from jurat.core.rules import RuledCheck
from jurat.domains.skill_edits.capabilities.rules import RULE_FILES
from jurat.domains.skill_edits.change import SKILL_FILE, Change
from jurat.domains.skill_edits.edit import read_change
from jurat.text.rules import Example, Rule


@dataclass(frozen=True)
class RuledEditCheck(RuledCheck):
    rule_files = RULE_FILES

    def example_item(self, rule: Rule, example: Example) -> Item:
        """A new SKILL.md, or its `text` with what it was `before` and the other `files` that are added."""
        given: dict[str, Any] = {"text": example} if isinstance(example, str) else example
        after = {SKILL_FILE: given.get("text", ""), **given.get("files", {})}
        change = Change({SKILL_FILE: given.get("before", "")}, after, tuple(after))
        return Item(after).with_view(read_change, change)
