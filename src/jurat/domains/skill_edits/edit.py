"""A proposed edit as an Item for the engine, and the view of it that the checks read."""

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from jurat.core.item import Item
from jurat.domains.skill_edits.change import SKILL_FILE, Change, Files
from jurat.domains.skill_edits.dry_run import NoChange, Splice, dry_run
from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, UPDATE_FRONT_MATTER, Plan, read_plan
from jurat.domains.skill_edits.skill_text import SkillText, read_skill, split_lines
from jurat.domains.skill_edits.unified import unified_diff
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields

_PLAN_KEYS = ("action", "content_lines", "frontmatter_updates")
# Where a row that has no plan may hold its text, and where a context that is an object may hold the skill.
_TEXT_KEYS = ("text", "content", "edit")
_SKILL_KEYS = ("skill", "skill_text", "text", "content")
_DIFF_HEADER = re.compile(r"^--- .*\n\+\+\+ .*\n(?=@@ )", re.M)


class ChangeItem(Item):
    """A check on any text, or a persona's own rule, reads of the diff only what it adds. A model may quote any line."""

    def texts(self, fields: Sequence[str] = ()) -> list[tuple[str, str]]:
        return [(place, _added_in(text) if place == "diff" else text) for place, text in super().texts(fields)]

    def holds(self, quote: str | None) -> bool:
        return super().holds(quote) or Item(self.content).holds(quote)

    def __reduce__(self) -> tuple[type[Item], tuple[Any, Any, str]]:
        return ChangeItem, (self.content, self.context, self.id)


def _added_in(diff: str) -> str:
    return "\n".join(line[1:] if line.startswith("+") else "" for line in _DIFF_HEADER.sub("", diff).split("\n"))


@dataclass(frozen=True, eq=False)
class Edit:
    """A plan, and what it does to the skill's text. `before` is None when that text is not at hand."""

    plan: Plan
    before: str | None
    title: str = ""
    summary: str = ""
    # The target's path in the skill, and the skill's folder where it is at hand.
    file_name: str = SKILL_FILE
    folder: Files = field(default_factory=dict)
    folder_name: str = ""

    @cached_property
    def skill(self) -> SkillText | None:
        return None if self.before is None else read_skill(self.before)

    @cached_property
    def outcome(self) -> Splice | NoChange:
        return dry_run(self.plan, self.skill)

    @property
    def after(self) -> str | None:
        """Not kept, as thousands of candidates would each hold a copy of the skill."""
        if self.skill is None or isinstance(self.outcome, NoChange):
            return self.skill.text if self.skill else None
        return self.outcome.applied_to(self.skill)

    @cached_property
    def diff(self) -> str:
        """The unified diff; empty when the file would not change."""
        if self.skill is None or isinstance(self.outcome, NoChange):
            return ""
        return unified_diff(self.skill.text, self.after or "", f"a/{self.file_name}", f"b/{self.file_name}")

    @property
    def removed_lines(self) -> list[str]:
        return [line[1:] for line in self.diff.split("\n")[2:] if line.startswith("-")]

    @cached_property
    def replaced_lines(self) -> list[str]:
        """The section or front matter that is rewritten, as it stands now, without its first line."""
        if self.skill is None or isinstance(self.outcome, NoChange) or self.plan.action in (APPEND, INSERT):
            return []
        return self.skill.pieces[self.outcome.start + 1 : self.outcome.end]

    @cached_property
    def kept_lines(self) -> frozenset[str]:
        """The plan's lines that a rewritten section already has, with or without the executor's bullet."""
        old = set(self.replaced_lines if self.plan.action == REPLACE else ())
        proposed = split_lines("\n".join(self.plan.content_lines))
        return frozenset(line for line in proposed if line in old or f"- {line}" in old)


def as_edit_item(content: Any, context: Any = None, *, id: str, source: str) -> Item:
    """The item for a candidate, a flat plan or plain text. Whatever else the row holds is dropped."""
    return item_of(_read(content, context, source), id)


def read_edit(item: Item) -> Edit:
    """The edit in an item. The dry run is done afresh: a diff in the content is never believed."""
    return _read(item.content, item.context, item.id)


def read_change(item: Item) -> Change:
    """The change that an item's edit makes. An item that comes from git is given this view by its maker."""
    edit = item.view(read_edit)
    before, after = (
        edit.folder if text is None else ChainMap({edit.file_name: text}, edit.folder)  # type: ignore[arg-type]
        for text in (edit.skill.text if edit.skill else None, edit.after)
    )
    return Change(before, after, (edit.file_name,), edit=edit, name=edit.folder_name)


def item_of(edit: Edit, id: str) -> Item:
    """The edit as a model sees it, with the whole target as context. It holds no claim of risk and no score."""
    plan = edit.plan
    content = {
        "title": edit.title,
        "summary": edit.summary,
        "file": edit.file_name,
        "action": plan.action,
        "section_heading": plan.section_heading,
        "content_lines": list(plan.content_lines),
    }
    extra: dict[str, Any] = {"frontmatter_updates": dict(plan.frontmatter_updates)} if plan.frontmatter_updates else {}
    if isinstance(edit.outcome, NoChange):
        extra["no_diff_because"] = edit.outcome.reason
    else:
        extra["diff"] = edit.diff
    return ChangeItem(content | extra, edit.before, id).with_view(read_edit, edit)


def _read(content: Any, context: Any, source: str) -> Edit:
    skill_text = _skill_text(context, source)
    if isinstance(content, str):
        if not content.strip():
            raise _empty(source)
        return Edit(Plan(content_lines=tuple(split_lines(content))), skill_text)
    fields = Fields(content, source)
    path = fields.text("file") or fields.text("target_path")
    return Edit(
        _plan_in(fields),
        skill_text,
        title=fields.text("title"),
        summary=fields.text("summary") or fields.text("proposed_change_summary"),
        file_name=path.replace("\\", "/").rpartition("/")[2] or SKILL_FILE,
    )


def _plan_in(fields: Fields) -> Plan:
    if "execution_plan" in fields:
        return read_plan(fields.section("execution_plan"))
    if any(key in fields.values for key in _PLAN_KEYS):
        plan = read_plan(fields)
        if "action" in fields.values:
            return plan
        if not (plan.section_heading or plan.frontmatter_updates or any(map(str.strip, plan.content_lines))):
            raise _empty(fields.source)
        return replace(plan, action=_implied_action(plan))
    for key in _TEXT_KEYS:
        if key in fields:
            return Plan("", fields.text("section_heading").strip(), tuple(split_lines(fields.text(key))))
    raise InputError(f"{fields.source}: this is not an edit. Give it an execution_plan, content_lines or text.")


def _empty(source: str) -> InputError:
    return InputError(f"{source}: the edit is empty. Give the text that it adds.")


def _implied_action(plan: Plan) -> str:
    if plan.frontmatter_updates and not plan.content_lines:
        return UPDATE_FRONT_MATTER
    return APPEND if plan.section_heading else ""


def _skill_text(context: Any, source: str) -> str | None:
    if context is None or isinstance(context, str):
        return context
    if isinstance(context, Mapping):
        fields = Fields(context, source, "context")
        for key in _SKILL_KEYS:
            if key in fields:
                return fields.text(key)
    raise InputError(f"{source}: the context of an edit must be the skill's text, not {excerpt(context)}.")
