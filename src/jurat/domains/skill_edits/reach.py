"""What a change reaches beyond its own lines, as `score` and `diff` report it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple, cast

from jurat.core.item import Item
from jurat.domains.skill_edits.capabilities import read_capabilities
from jurat.domains.skill_edits.change import Capability, Change, Unread, Unreadable


class Reach(NamedTuple):
    capabilities: list[Capability]
    unread: list[Unread]
    # The text of each file that the change leaves as it is but newly calls, or why that cannot be shown.
    called: Mapping[str, str]

    def shown_in(self, item: Item) -> Item:
        """The item with all that a model needs to see the whole change. It holds nothing that a check concluded."""
        called = [{"file": file, "text": text} for file, text in self.called.items()]
        return Item(item.content | {"called_files": called}, item.context, item.id) if called else item


def reach_of(change: Change) -> Reach:
    found = read_capabilities(change)
    called = {*found.called, *(it.file for it in found.unread)}.difference(change.changed)
    return Reach(
        [cast(Capability, asdict(it)) for it in found.capabilities],
        [cast(Unread, asdict(it)) for it in found.unread],
        {file: as_shown(change.after[file]) for file in sorted(called)},
    )


def as_shown(content: str | Unreadable) -> str:
    return content if isinstance(content, str) else f"(Not shown: {content.why}.)\n"
