"""Proposed changes to agent skills."""

from pathlib import Path
from typing import Any

from jurat.core.domain import Domain
from jurat.core.item import Item


class SkillEdits(Domain):
    noun = "edit"
    personas = Path(__file__).parent / "personas"
    json_columns = ("execution_plan", "content_lines", "frontmatter_updates")

    def read(self, content: Any, context: Any, *, id: str, source: str) -> Item:
        from jurat.domains.skill_edits.edit import as_edit_item

        return as_edit_item(content, context, id=id, source=source)

    def text_location(self, item: Item) -> str | None:
        # An edit of the front matter has no lines.
        return None if "frontmatter_updates" in item.content else "content_lines"
