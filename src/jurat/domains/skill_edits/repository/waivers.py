"""Findings that the base's settings let through, and where in the repository a finding lies."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from jurat.core.check import BoundCheck, Finding
from jurat.core.item import Item
from jurat.core.judgment import Issue
from jurat.core.persona import Persona
from jurat.domains.skill_edits.change import SKILL_FILE, Change, main_file
from jurat.domains.skill_edits.repository.report import FileIssue, file_issue
from jurat.domains.skill_edits.repository.skills import ChangedSkill


@dataclass(frozen=True)
class Waiver:
    # The id of a rule, or the code of a kind of finding.
    rule: str
    # A glob on the file, or on the skill's folder, from the repository's root.
    path: str
    reason: str

    def covers(self, issue: FileIssue, skill: str) -> bool:
        glob = self.path.removeprefix("./").strip("/")
        in_path = any(
            fnmatchcase(path, it) for path in (issue["file"], skill) for it in (glob, glob.removeprefix("**/"))
        )
        return in_path and any(fnmatchcase(name, self.rule) for name in (issue["rule"], issue["code"]))


@dataclass
class Waiving:
    """Keeps waived findings from the judge, so that they cost no points either."""

    waivers: Sequence[Waiver]
    # Both by the skill's folder, which is its item's id.
    skills: Mapping[str, ChangedSkill]
    waived: dict[str, list[FileIssue]] = field(default_factory=dict)

    def applied_to(self, persona: Persona) -> Persona:
        checks = (replace(bound, check=_WaivedCheck(bound, self)) for bound in persona.checks)
        return replace(persona, checks=tuple(checks)) if self.waivers else persona


@dataclass(frozen=True)
class _WaivedCheck:
    bound: BoundCheck
    waiving: Waiving

    def run(self, item: Item) -> Iterator[Finding]:
        for finding in dict.fromkeys(self.bound.check.run(item)):
            issue = in_repository(finding, self.waiving.skills[item.id], self.bound.name)
            if waiver := next((it for it in self.waiving.waivers if it.covers(issue, item.id)), None):
                issue["waived"], issue["waiver_reason"] = True, waiver.reason
                self.waiving.waived.setdefault(item.id, []).append(issue)
            else:
                yield finding


def in_repository(found: Finding | Issue, skill: ChangedSkill, default_code: str) -> FileIssue:
    file, line = _place(found.location, found.quote, skill.change)
    side = skill.new if file in skill.change.after else skill.old
    return file_issue(found, side.from_root(file), line, default_code)


def _place(location: str, quote: str | None, change: Change) -> tuple[str, int]:
    """A model, or a check that was not written for skills, names a field of the item. Its quote then shows where."""
    file, _, line = location.rpartition(":")
    if line.isdecimal() and len(line) < 10 and (file in change.after or file in change.before):
        return file, max(int(line), 1)
    first = (quote or "").strip().partition("\n")[0].lstrip("+- ")
    for files, paths in ((change.after, change.changed), (change.before, change.changed), (change.after, change.after)):
        for path in paths if first else ():
            if isinstance(text := files.get(path), str) and first in text:
                return path, text.count("\n", 0, text.index(first)) + 1
    return next(iter(change.changed), main_file(change.after) or SKILL_FILE), 1
