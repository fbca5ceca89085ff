"""A candidate's `execution_plan`: what it asks the executor to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from jurat.files.fields import Fields, fold

APPEND = "append_markdown_section"
REPLACE = "replace_markdown_section"
INSERT = "insert_before_section"
UPDATE_FRONT_MATTER = "update_yaml_frontmatter"
ACTIONS = (APPEND, REPLACE, INSERT, UPDATE_FRONT_MATTER)


@dataclass(frozen=True)
class Plan:
    action: str = ""
    section_heading: str = ""
    content_lines: tuple[str, ...] = ()
    frontmatter_updates: Mapping[str, Any] = field(default_factory=dict)

    @property
    def supported(self) -> bool:
        return self.action in ACTIONS


def read_plan(fields: Fields) -> Plan:
    """The plan in an `execution_plan` object. One text in place of `content_lines` is split into its lines."""
    lines = fields.texts("content_lines")
    if lines and not isinstance(fields.values["content_lines"], list | tuple):
        lines = lines[0].strip("\r\n").replace("\r\n", "\n").split("\n")
    updates = fields.section("frontmatter_updates").raw if "frontmatter_updates" in fields else {}
    return Plan(
        action=fold(fields.text("action")),
        section_heading=fields.text("section_heading").strip(),
        content_lines=tuple(lines),
        frontmatter_updates={str(key): value for key, value in updates.items()},
    )
