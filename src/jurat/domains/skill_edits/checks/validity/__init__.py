"""Is it still a valid skill? Only what the change broke counts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.change import Change
from jurat.domains.skill_edits.checks.fault import fault
from jurat.domains.skill_edits.checks.validity.front_matter import broken_front_matter
from jurat.domains.skill_edits.checks.validity.links import dead_links
from jurat.domains.skill_edits.edit import read_change
from jurat.domains.skill_edits.outline import is_markdown, read_outline


@dataclass(frozen=True)
class EditValidity:
    """Front matter that an agent would not load, links that lead nowhere, and sections that are emptied."""

    def run(self, item: Item) -> Iterator[Finding]:
        change = item.view(read_change)
        yield from broken_front_matter(change)
        yield from dead_links(change)
        yield from _emptied_sections(change)


def _emptied_sections(change: Change) -> Iterator[Finding]:
    remedy = "Put its text back, or remove it whole."
    for path, before, after in change.texts():
        if not is_markdown(path):
            continue
        old, new = read_outline(before), read_outline(after)
        if old.has_body and not new.has_body:
            yield fault("empties_section", f"{path}:1", "The file is left without text.", remedy, None, 5)
        was_bare = Counter(line.text for line in old.bare)
        was_filled = Counter(line.text for line in old.headings) - was_bare if new.bare else Counter()
        for number, heading in sorted(new.bare):
            was_bare[heading] -= 1
            if was_bare[heading] < 0 and was_filled[heading]:
                issue = "The section is left with nothing under it."
                yield fault("empties_section", f"{path}:{number}", issue, remedy, heading, 5)
