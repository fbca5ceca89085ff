"""Findings that the base's settings let through, and where in the repository a finding lies."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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


def with_waivers(persona: Persona, waivers: Sequence[Waiver], skills: Sequence[ChangedSkill]) -> Persona:
    """Its checks give a waived finding to the skill's `waived` and not to the judge, so that it costs no points."""
    by_id = {skill.new.path: skill for skill in skills}
    checks = (replace(bound, check=_WaivedCheck(bound, waivers, by_id)) for bound in persona.checks)
    return replace(persona, checks=tuple(checks)) if waivers else persona


@dataclass(frozen=True)
class _WaivedCheck:
    bound: BoundCheck
    waivers: Sequence[Waiver]
    skills: Mapping[str, ChangedSkill]

    def run(self, item: Item) -> Iterator[Finding]:
        skill = self.skills[item.id]
        for finding in dict.fromkeys(self.bound.check.run(item)):
            issue = in_repository(finding, skill, self.bound.name)
            if waiver := next((it for it in self.waivers if it.covers(issue, item.id)), None):
                skill.waived.append({**issue, "waived": True, "waiver_reason": waiver.reason})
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
