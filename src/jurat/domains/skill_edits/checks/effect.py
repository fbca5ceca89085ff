"""Would the change take effect, and leave the Markdown whole?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.change import Change
from jurat.domains.skill_edits.checks.fault import fault
from jurat.domains.skill_edits.dry_run import NoChange, written_lines
from jurat.domains.skill_edits.edit import Edit, read_change
from jurat.domains.skill_edits.outline import is_markdown, read_outline
from jurat.domains.skill_edits.plan import APPEND, INSERT, UPDATE_FRONT_MATTER, Plan
from jurat.domains.skill_edits.skill_text import is_heading
from jurat.errors import excerpt

# What stops being itself behind a bullet, and what only looks odd there.
_BROKEN_BY_A_BULLET = re.compile(r"\s*(?:(?P<code_fence>```[^`]*$|~~~)|(?P<table>\|.*\|)|(?P<heading>#{1,6}\s))")
_SPOILT_BY_A_BULLET = re.compile(r"\s*(?:$|[-*+>]\s|\d+[.)]\s)")


@dataclass(frozen=True)
class EditEffect:
    """A plan on which the executor would crash, do nothing or mangle Markdown, and a fence that is left open."""

    def run(self, item: Item) -> Iterator[Finding]:
        change = item.view(read_change)
        if change.edit and (found := _without_effect(change.edit)):
            yield found
            return
        if change.edit and change.edit.plan.supported:
            yield from _as_written(change.edit)
        yield from _fences_left_open(change)


def _without_effect(edit: Edit) -> Finding | None:
    plan, outcome = edit.plan, edit.outcome
    location = "frontmatter_updates" if plan.action == UPDATE_FRONT_MATTER else "section_heading"
    if isinstance(outcome, NoChange) and outcome.kind in ("no_effect", "invalid_plan"):
        kind, issue, remedy = outcome.kind, outcome.reason, outcome.remedy
    elif plan.supported and plan.action != UPDATE_FRONT_MATTER and not plan.section_heading:
        kind, remedy = "invalid_plan", "Add a section_heading."
        issue = "The plan has no section_heading, so the executor would take a blank line for one."
    elif plan.action in (APPEND, INSERT) and not any(map(str.strip, plan.content_lines)):
        kind, location, issue, remedy = "no_effect", "content_lines", "The plan has no lines.", "Add content_lines."
    elif _says_the_same(edit):
        kind, remedy = "no_effect", "Change the text, or drop the edit."
        issue = "The file already reads as proposed, and the executor would only lay it out anew."
    else:
        return None
    return fault(kind, location, issue, remedy, plan.section_heading or None)


def _says_the_same(edit: Edit) -> bool:
    if edit.plan.action == UPDATE_FRONT_MATTER and edit.skill and edit.skill.front_matter is not None:
        return {**edit.skill.front_matter, **edit.plan.frontmatter_updates} == edit.skill.front_matter
    old = [line.rstrip() for line in edit.replaced_lines if line.strip()]
    proposed = ("\n".join(lines).split("\n") for lines in (edit.plan.content_lines, written_lines(edit.plan)))
    return bool(old) and any(old == [line.rstrip() for line in lines if line.strip()] for lines in proposed)


def _as_written(edit: Edit) -> Iterator[Finding]:
    plan = edit.plan
    if not is_markdown(edit.file_name):
        issue = f"The executor writes Markdown, and {excerpt(edit.file_name)} is no Markdown file."
        remedy = "Aim the edit at a .md file, or change this one by hand."
        yield fault("not_markdown", "file", issue, remedy, edit.file_name, 5)
        return
    if plan.action == APPEND and not is_heading(plan.section_heading):
        issue = "The heading does not start with #, so it would be appended as plain text."
        yield fault("not_a_heading", "section_heading", issue, "Start it with '## '.", plan.section_heading, 5, "info")
    if plan.action != UPDATE_FRONT_MATTER:
        yield from islice(_bulleted(plan), 1)


def _bulleted(plan: Plan) -> Iterator[Finding]:
    """The lines that the executor's bullet breaks, then those that it spoils."""
    pairs = enumerate(zip(plan.content_lines, written_lines(plan), strict=True))
    bulleted = [(f"content_lines[{index}]", line.split("\n")[0]) for index, (line, out) in pairs if line != out]
    remedy = "Write each line as the text of one bullet, or make this change by hand."
    for location, line in bulleted:
        if broken := _BROKEN_BY_A_BULLET.match(line):
            issue = f"The executor puts '- ' before this line, which breaks the {broken.lastgroup}.".replace("_", " ")
            yield fault("breaks_markup", location, issue, remedy, line, 5)
    for location, line in bulleted:
        if _SPOILT_BY_A_BULLET.match(line):
            issue = "The executor puts '- ' before this line, which spoils its own Markdown."
            yield fault("bulleted_markup", location, issue, remedy, line or None, 5, "info")


def _fences_left_open(change: Change) -> Iterator[Finding]:
    for path, before, after in change.texts():
        fence = read_outline(after).open_fence if is_markdown(path) else None
        if fence and not read_outline(before).open_fence:
            cut = " The executor ends a section at a line that starts with #, inside a fence too." * bool(change.edit)
            issue = "A code fence is left unpaired, so the rest of the file reads as code."
            found = fault("breaks_markup", f"{path}:{fence.number}", issue, f"Close each fence.{cut}", fence.text, 2)
            yield replace(found, code="broken_fence")
