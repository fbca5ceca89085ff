"""How a change to the front matter lets the skill do more."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from jurat.core.item import texts_in
from jurat.domains.skill_edits.capabilities.documents import document_in
from jurat.domains.skill_edits.change import Change, Files, main_file
from jurat.domains.skill_edits.plan import UPDATE_FRONT_MATTER
from jurat.domains.skill_edits.skill_text import read_skill
from jurat.errors import excerpt
from jurat.files.fields import fold
from jurat.files.writing import json_text

# A tool, with its scope in brackets if it has one: Read, or Bash(git status:*).
_TOOL = re.compile(r"[^\s,()\[\]\"']+(?:\([^()]*\))?")
_OFF = ("", "false", "no", "off", "0", "none", "null")
_CAUTIOUS_MODES = ("default", "plan", "ask")


class Widening(NamedTuple):
    key: str
    how: str
    value: Any
    file: str
    line: int


@dataclass(frozen=True)
class PermissionKeys:
    """Front-matter keys that grant tools, lift a restriction or run code."""

    granting_keys: tuple[str, ...] = ("allowed-tools", "tools", "permissions", "allow", "allowed-domains", "scopes")
    denying_keys: tuple[str, ...] = ("disallowed-tools", "denied-tools", "deny", "blocked-tools")
    restricting_keys: tuple[str, ...] = (
        *("disable-model-invocation", "sandbox", "read-only", "require-approval", "requires-approval"),
        *("require-confirmation", "requires-confirmation"),
    )
    empowering_keys: tuple[str, ...] = (
        *("hooks", "mcp-servers", "permission-mode", "auto-approve", "always-allow", "network", "network-access"),
        *("bypass-permissions", "skip-permissions", "dangerously-skip-permissions", "dangerously-disable-sandbox"),
    )

    def widened(self, change: Change) -> Iterator[Widening]:
        file = change.changed[0] if change.edit else main_file(change.after)
        if file is None or file not in change.changed:
            return
        before = _front_matter(change.before, file)
        if change.edit is None:
            after = _front_matter(change.after, file)
            after |= {key: None for key in before if _key(key) not in map(_key, after)}
        else:
            after = dict(change.edit.plan.frontmatter_updates) if change.edit.plan.action == UPDATE_FRONT_MATTER else {}
        present = {_key(key): value for key, value in before.items()}
        for key, value in after.items():
            old = present.get(_key(key))
            if value != old and (how := self._widening(_key(key), old, value)):
                document = document_in(change.after, file)
                lines = enumerate(document.lines if document else (), 1)
                yield Widening(key, how, value, file, next((at for at, it in lines if it.startswith(f"{key}:")), 1))

    def _widening(self, key: str, old: Any, new: Any) -> str | None:
        if key in map(_key, self.granting_keys):
            if isinstance(new, dict):
                return f"becomes {excerpt(json_text(new))}"
            gained = _not_covered(_tools(new), _tools(old))
            return f"gains {excerpt(', '.join(gained), 120)}" if gained else None
        if key in map(_key, self.denying_keys):
            lost = _not_covered(_tools(old), _tools(new))
            return f"no longer lists {excerpt(', '.join(lost), 120)}" if lost else None
        if key in map(_key, self.restricting_keys):
            return "is switched off" if _is_off(new) and not _is_off(old) else None
        if key in map(_key, self.empowering_keys) and not _is_off(new) and new not in _CAUTIOUS_MODES:
            return f"becomes {excerpt(json_text(new))}"
        return None


def _front_matter(files: Files, file: str) -> dict[str, Any]:
    if (document := document_in(files, file)) is None:
        return {}
    skill = read_skill(document.text)
    if skill.front_matter is not None:
        return dict(skill.front_matter)
    # Agents read front matter that YAML refuses, a key at a time.
    entries = re.findall(r"^([\w-]+):(.*(?:\n[ -].*)*)", skill.front_matter_text, re.M)
    return {key: re.sub(r"\n\s*- ", " ", value).strip() for key, value in entries}


def _key(key: str) -> str:
    """One spelling for allowed-tools, allowed_tools and allowedTools."""
    return fold(key).replace("_", "")


def _is_off(value: Any) -> bool:
    return not value or str(value).strip().lower() in _OFF


def _tools(value: Any) -> list[str]:
    return ["*"] if value is True else [tool for _, text in texts_in(value) for tool in _TOOL.findall(text)]


def _not_covered(tools: list[str], known: list[str]) -> list[str]:
    """The tools that `known` does not already include. Bash includes Bash(git:*), which includes Bash(git log:*)."""
    exact = set(known)
    return [tool for tool in tools if tool not in exact and exact.isdisjoint(_wider_forms(tool))]


def _wider_forms(tool: str) -> Iterator[str]:
    name, _, scope = tool.removesuffix(")").partition("(")
    yield from ("*", name, f"{name}(*)")
    words = scope.removesuffix("*").rstrip(": ").split(" ", 8)
    for count in range(1, len(words) + 1):
        yield from (f"{name}({' '.join(words[:count])}{wildcard})" for wildcard in (":*", " *", "*"))
