"""Would the executor change the file, and leave it whole?"""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.dry_run import NoChange
from jurat.domains.skill_edits.edit import Edit, read_edit
from jurat.domains.skill_edits.plan import APPEND, UPDATE_FRONT_MATTER
from jurat.domains.skill_edits.skill_text import is_fence, is_heading


@dataclass(frozen=True)
class EditEffect:
    """A plan on which the executor would crash, do nothing or break a code fence."""

    def run(self, item: Item) -> Iterator[Finding]:
        edit = item.view(read_edit)
        plan, outcome = edit.plan, edit.outcome
        if isinstance(outcome, NoChange) and outcome.kind in ("no_effect", "invalid_plan"):
            location = "frontmatter_updates" if plan.action == UPDATE_FRONT_MATTER else "section_heading"
            quote = plan.section_heading or None
            yield Finding("warning", location, outcome.reason, outcome.remedy, quote, code=outcome.kind)
        elif plan.action == APPEND:
            yield from _appended(edit)
        elif sum(map(is_fence, edit.added_lines + edit.removed_lines)) % 2:
            yield Finding(
                "warning",
                "diff",
                "The edit leaves a code fence unpaired, so the rest of the skill would read as code.",
                "Close each fence. The executor ends a section at a line that starts with #, inside a fence too.",
                next(filter(is_fence, edit.added_lines + edit.removed_lines)),
                score=2,
                code="broken_fence",
            )


def _appended(edit: Edit) -> Iterator[Finding]:
    heading, lines = edit.plan.section_heading, edit.plan.content_lines
    if not any(map(str.strip, lines)):
        issue = "The edit adds a heading with nothing under it."
        yield Finding("warning", "content_lines", issue, "Add content_lines.", heading, code="no_effect")
    if not is_heading(heading):
        issue = "The heading does not start with #, so it would be appended as plain text."
        yield Finding("info", "section_heading", issue, "Start it with '## '.", heading, code="not_a_heading")
    for index, line in enumerate(lines):
        if line.startswith(("- ", "* ", "```", "|", "#")):
            issue = "The executor makes a bullet of each appended line, which spoils this line's own Markdown."
            remedy = "Write each line as the text of one bullet."
            yield Finding("info", f"content_lines[{index}]", issue, remedy, line, code="bulleted_markup")
            break
