"""Do in memory what the executor would do with a plan, byte for byte and faults included."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import yaml

from jurat.domains.skill_edits.outline import read_outline
from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, Plan
from jurat.domains.skill_edits.skill_text import SkillText, heading_level
from jurat.errors import InputError, excerpt
from jurat.files.yaml_files import require_within_limits

_RULE = "---"
# Looking for a near heading costs time for each one.
_HEADINGS_COMPARED = 200


@dataclass(frozen=True)
class Splice:
    """Of the text cut at each line break, the pieces from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: Sequence[str]

    def applied_to(self, skill: SkillText) -> str:
        return "\n".join([*skill.pieces[: self.start], *self.lines, *skill.pieces[self.end :]])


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
        return _crash(f"{APPEND} has no section_heading.", "Add a section_heading, such as '## Rollback'.")
    if skill is None:
        return NoChange("no_target", "The skill's text is not at hand, so the edit was not applied to it.")
    if plan.action == APPEND:
        outcome = _append(plan, skill)
    elif plan.action in (REPLACE, INSERT):
        outcome = _at_heading(plan, skill)
    else:
        outcome = _update_front_matter(plan.frontmatter_updates, skill)
    if isinstance(outcome, Splice) and outcome.applied_to(skill) == skill.text:
        return _nothing("the file already reads as proposed.", "Change the text, or drop the edit.")
    return outcome


def written_lines(plan: Plan) -> list[str]:
    """Each of the plan's lines as the executor writes it. It makes a bullet of most, whatever they hold."""
    spared = {REPLACE: ("-",), INSERT: ("-", "#")}.get(plan.action, ())
    return [line if line.startswith(spared) else f"- {line}" for line in plan.content_lines]


def _append(plan: Plan, skill: SkillText) -> Splice | NoChange:
    if plan.section_heading in skill.text:
        return _nothing(
            f"the text {excerpt(plan.section_heading)} already occurs in the skill.",
            f"Choose a heading whose text is nowhere in the file, or use {REPLACE}.",
        )
    kept = skill.text.rstrip()
    section = [plan.section_heading, "", *(written_lines(plan) or [""])]
    return Splice(kept.count("\n"), len(skill.pieces), [kept.rpartition("\n")[2], "", *section, ""])


def _at_heading(plan: Plan, skill: SkillText) -> Splice | NoChange:
    heading, pieces = plan.section_heading, skill.pieces
    start = skill.line_numbers.get(heading)
    if start is None:
        return _heading_missing(heading, skill)
    if plan.action == INSERT:
        return Splice(start, start, [*written_lines(plan), ""])
    # It knows nothing of code fences, and a repeat of the heading before the section ends moves its start.
    end, level = start + 1, heading_level(heading)
    while end < len(pieces):
        if pieces[end].strip() == heading:
            start = end
        elif 0 < heading_level(pieces[end]) <= level:
            break
        end += 1
    return Splice(start, end, [heading, *written_lines(plan)])


def _heading_missing(heading: str, skill: SkillText) -> NoChange:
    title = heading.lstrip("# ").casefold()
    headings = read_outline(skill.text).headings[:_HEADINGS_COMPARED]
    near = next((known.text.strip() for known in headings if title and title in known.text.casefold()), None)
    return _nothing(
        f"the skill has no heading {excerpt(heading)}.",
        f"Give the heading exactly as the skill has it, such as {excerpt(near)}."
        if near
        else f"Give a heading exactly as the skill has it, or use {APPEND} for a new section.",
    )


def _update_front_matter(updates: Mapping[str, Any], skill: SkillText) -> Splice | NoChange:
    # The second rule is the next one anywhere, inside a value too.
    inside, closed, rest = skill.text[len(_RULE) :].partition(_RULE)
    if not skill.text.startswith(_RULE) or not closed:
        return _nothing("the file has no front matter.", "Aim the edit at a file that has it, or add it by hand.")
    present = _as_the_executor_reads(inside)
    if present is None:
        return _crash(
            f"up to the next {_RULE}, the front matter is not a valid YAML mapping.",
            f"Repair the front matter first. No value may hold {_RULE}.",
        )
    written = _RULE + "\n" + yaml.dump({**present, **updates}, allow_unicode=True) + _RULE + rest.partition("\n")[0]
    return Splice(0, inside.count("\n") + 1, written.split("\n"))


@lru_cache(maxsize=64)
def _as_the_executor_reads(front_matter: str) -> dict[Any, Any] | None:
    """By YAML 1.1, unlike `parse_yaml`: `no` becomes false, and the last of a repeated key counts."""
    try:
        require_within_limits(front_matter, "The front matter")
        fields = yaml.safe_load(front_matter) or {}
    except (yaml.YAMLError, InputError, ValueError, TypeError, AttributeError, LookupError):
        return None
    return fields if isinstance(fields, dict) else None


def _nothing(because: str, remedy: str) -> NoChange:
    return NoChange("no_effect", f"The executor would do nothing: {because}", remedy)


def _crash(because: str, remedy: str) -> NoChange:
    return NoChange("invalid_plan", f"The executor would crash: {because}", remedy)
