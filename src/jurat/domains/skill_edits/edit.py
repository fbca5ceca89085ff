"""A proposed edit as an Item for the engine, and the view of it that the checks read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from jurat.core.item import Item
from jurat.domains.skill_edits.diff import marked_lines, unified_diff
from jurat.domains.skill_edits.dry_run import NoChange, Splice, dry_run
from jurat.domains.skill_edits.plan import APPEND, REPLACE, UPDATE_FRONT_MATTER, Plan, read_plan
from jurat.domains.skill_edits.skill_text import SkillText, read_skill, split_lines
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields

_DEFAULT_FILE_NAME = "SKILL.md"
_PLAN_KEYS = ("action", "content_lines", "frontmatter_updates")
# Where a row that has no plan may hold its text, and where a context that is an object may hold the skill.
_TEXT_KEYS = ("text", "content", "edit")
_SKILL_KEYS = ("skill", "skill_text", "text", "content")


@dataclass(frozen=True, eq=False)
class Edit:
    """A plan, and what it does to the skill's text. `before` is None when that text is not at hand."""

    plan: Plan
    before: str | None
    title: str = ""
    summary: str = ""
    file_name: str = _DEFAULT_FILE_NAME

    @cached_property
    def skill(self) -> SkillText | None:
        return None if self.before is None else read_skill(self.before)

    @cached_property
    def outcome(self) -> Splice | NoChange:
        return dry_run(self.plan, self.skill)

    @property
    def diff(self) -> str:
        """The unified diff; empty when the file would not change."""
        if self.skill is None or isinstance(self.outcome, NoChange):
            return ""
        return unified_diff(self.skill.lines, self.outcome, self._marked_lines, self.file_name)

    @property
    def after(self) -> str | None:
        if self.skill is None or isinstance(self.outcome, NoChange):
            return self.before
        lines, splice = self.skill.lines, self.outcome
        return self.skill.newline.join([*lines[: splice.start], *splice.lines, *lines[splice.end :], ""])

    @cached_property
    def added_lines(self) -> list[str]:
        return [line[1:] for line in self._marked_lines if line[0] == "+"]

    @cached_property
    def removed_lines(self) -> list[str]:
        return [line[1:] for line in self._marked_lines if line[0] == "-"]

    @property
    def replaced_lines(self) -> list[str]:
        """The part of the skill that is rewritten, as it stands now."""
        return [line[1:] for line in self._marked_lines if line[0] != "+"]

    @cached_property
    def kept_lines(self) -> frozenset[str]:
        """The lines of a rewritten section that stay as they were."""
        marked = self._marked_lines if self.plan.action == REPLACE else ()
        return frozenset(line[1:] for line in marked if line[0] == " ")

    @cached_property
    def _marked_lines(self) -> list[str]:
        if self.skill is None or isinstance(self.outcome, NoChange):
            return []
        return marked_lines(self.skill.lines, self.outcome)


def edit_item(
    plan: Plan,
    skill_text: str | None,
    *,
    id: str,
    title: str = "",
    summary: str = "",
    file_name: str = _DEFAULT_FILE_NAME,
) -> Item:
    """The edit as a model sees it, with the whole skill as context. It holds no claim of risk and no score."""
    return _as_item(Edit(plan, skill_text, title, summary, file_name), id)


def as_edit_item(content: Any, context: Any = None, *, id: str, source: str) -> Item:
    """`edit_item` for a candidate, a flat plan or plain text. Whatever else the row holds is dropped."""
    return _as_item(_read(content, context, source), id)


def read_edit(item: Item) -> Edit:
    """The edit in an item. The dry run is done afresh: a diff in the content is never believed."""
    return _read(item.content, item.context, item.id)


def _as_item(edit: Edit, id: str) -> Item:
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
    return Item(content | extra, edit.before, id).with_view(read_edit, edit)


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
        file_name=path.replace("\\", "/").rpartition("/")[2] or _DEFAULT_FILE_NAME,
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
