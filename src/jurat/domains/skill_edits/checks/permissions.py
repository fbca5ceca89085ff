"""Does a change to the front matter let the skill do more?"""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item, texts_in
from jurat.core.rules import finding
from jurat.domains.skill_edits.capabilities.documents import document_in
from jurat.domains.skill_edits.capabilities.permissions import PermissionKeys
from jurat.domains.skill_edits.checks.ruled import RuledEditCheck
from jurat.domains.skill_edits.edit import read_change
from jurat.errors import excerpt


@dataclass(frozen=True)
class EditPermissions(RuledEditCheck, PermissionKeys):
    """Front-matter keys that grant tools, lift a restriction or run code."""

    name = "edit_permissions"

    def run(self, item: Item) -> Iterator[Finding]:
        change = item.view(read_change)
        for key, how, value, file, line in self.widened(change):
            location, quote = f"frontmatter_updates.{key}", next((it for _, it in texts_in(value) if it.strip()), key)
            if change.edit is None and (document := document_in(change.after, file)):
                location, quote = document.location(line), document.quote(line)
            yield finding(self.book["permissions.front-matter"], location, quote, detail=f"{excerpt(key)} {how}")
