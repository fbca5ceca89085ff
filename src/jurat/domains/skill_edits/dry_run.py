"""Do in memory what the executor would do with a plan, quirks included."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, Plan
from jurat.domains.skill_edits.skill_text import SkillText, split_lines
from jurat.errors import excerpt
from jurat.files.writing import json_text

_TOP_LEVEL_KEY = re.compile(r"""["']?([^\s"':#-][^"':]*)["']?:(?:\s|$)""")
_PLAIN_SCALAR = re.compile(r"(?!(?:true|false|null|yes|no|on|off)$)[^\W\d][\w ,./()*-]*(?<! )", re.I)
# Looking for a near heading costs time for each one.
_HEADINGS_COMPARED = 200


@dataclass(frozen=True)
class Splice:
    """The skill's lines from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: list[str]


@dataclass(frozen=True)
class NoChange:
    """Why a plan gives no diff, and what would give one."""

    kind: Literal["no_effect", "invalid_plan", "unsupported", "no_target"]
    reason: str
    remedy: str = ""


def dry_run(plan: Plan, skill: SkillText | None) -> Splice | NoChange:
    if not plan.supported:
        named = f"The executor has no action {excerpt(plan.action)}" if plan.action else "The edit names no action"
        return NoChange("unsupported", f"{named}, so it was not applied to the skill.")
    if plan.action == APPEND and not plan.section_heading:
        return NoChange(
            "invalid_plan",
            f"The executor would crash: {APPEND} has no section_heading.",
            "Add a section_heading, such as '## Rollback'.",
        )
    if skill is None:
        return NoChange("no_target", "The skill's text is not at hand, so the edit was not applied to it.")
    if plan.action == APPEND:
        return _append(plan, skill)
    if plan.action in (REPLACE, INSERT):
        return _at_heading(plan, skill)
    return _update_front_matter(plan.frontmatter_updates, skill)


def _append(plan: Plan, skill: SkillText) -> Splice | NoChange:
    if plan.section_heading in skill.text:
        return NoChange(
            "no_effect",
            f"The executor would do nothing: the text {excerpt(plan.section_heading)} already occurs in the skill.",
            f"Choose a heading whose text is nowhere in the file, or use {REPLACE}.",
        )
    start = len(skill.lines)
    while start and not skill.lines[start - 1].strip():
        start -= 1
    bullets = [f"- {line}" for line in plan.content_lines]
    return Splice(start, len(skill.lines), _as_lines(["", plan.section_heading, "", *bullets]))


def _at_heading(plan: Plan, skill: SkillText) -> Splice | NoChange:
    start = skill.line_numbers.get(plan.section_heading) if plan.section_heading else None
    if start is None:
        return _heading_missing(plan.section_heading, skill)
    lines = _as_lines(plan.content_lines)
    if plan.action == INSERT:
        if not _printed(lines):
            return NoChange("no_effect", "The plan has no lines to insert.", "Add content_lines.")
        return Splice(start, start, [*lines, ""])
    end = skill.section_end(start)
    if _printed(lines) == _printed(skill.lines[start + 1 : end]):
        return NoChange("no_effect", "The section already reads as proposed.", "Change the text, or drop the edit.")
    return Splice(start + 1, end, ["", *lines, ""] if end < len(skill.lines) else ["", *lines])


def _heading_missing(heading: str, skill: SkillText) -> NoChange:
    title = heading.lstrip("# ").casefold()
    alike = (known for known in skill.headings[:_HEADINGS_COMPARED] if title and title in known.casefold())
    near = next(alike, None)
    return NoChange(
        "no_effect",
        f"The executor would do nothing: the skill has no heading {excerpt(heading)}.",
        f"Give the heading exactly as the skill has it, such as {excerpt(near)}."
        if near
        else f"Give a heading exactly as the skill has it, or use {APPEND} for a new section.",
    )


def _update_front_matter(updates: Mapping[str, Any], skill: SkillText) -> Splice | NoChange:
    present = skill.front_matter
    if present is None:
        return NoChange(
            "invalid_plan",
            "The executor would crash: the skill's front matter is not a valid YAML mapping.",
            "Repair the front matter first.",
        )
    changes = {key: value for key, value in updates.items() if key not in present or present[key] != value}
    if not changes:
        reason = "The front matter already has these values." if updates else "The plan has no frontmatter_updates."
        return NoChange("no_effect", reason, "Give frontmatter_updates a new value, or drop the edit.")
    lines, replacing = [], False
    for line in skill.lines[1 : max(skill.body_start - 1, 0)]:
        if key := _TOP_LEVEL_KEY.match(line):
            replacing = key[1] in changes
            if replacing:
                lines.append(_yaml_line(key[1], changes.pop(key[1])))
        if not replacing:
            lines.append(line)
    lines += [_yaml_line(key, value) for key, value in changes.items()]
    return Splice(1, skill.body_start - 1, lines) if skill.body_start else Splice(0, 0, ["---", *lines, "---"])


def _yaml_line(key: str, value: object) -> str:
    # JSON is YAML too, and is many times quicker to write.
    return ": ".join(
        part if isinstance(part, str) and _PLAIN_SCALAR.fullmatch(part) else json_text(part) for part in (key, value)
    )


def _as_lines(texts: Iterable[str]) -> list[str]:
    """An entry may hold line breaks of its own."""
    return split_lines("".join(f"{text}\n" for text in texts))


def _printed(lines: Iterable[str]) -> list[str]:
    return [line.rstrip() for line in lines if line.strip()]
