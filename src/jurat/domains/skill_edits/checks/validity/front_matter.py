"""The Agent Skills format for SKILL.md, as loosely as agents accept it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from jurat.core.check import Finding
from jurat.domains.skill_edits.change import SKILL_FILE, Change, Unreadable, main_file
from jurat.domains.skill_edits.skill_text import read_skill
from jurat.errors import InputError, excerpt
from jurat.files.writing import json_text
from jurat.files.yaml_files import parse_yaml

_LONGEST = {"name": 64, "description": 1024, "compatibility": 500}
_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_TITLE = re.compile(r"\w[\w ()&,.:-]*")
# Agents read such a value as text, though a colon or a bracket in it makes it bad YAML.
_UNQUOTED = re.compile(r"^([\w-]+:[ \t]+)([^\s\"'|>].*)$", re.M)


class _Fault(NamedTuple):
    key: str
    issue: str
    remedy: str
    # When it holds a change. Agents load a skill whose name is amiss, but its users call it by that name.
    holds: Literal["always", "unless_new", "never"] = "always"


def broken_front_matter(change: Change) -> Iterator[Finding]:
    old, new = main_file(change.before), main_file(change.after)
    if not change.after or (not {old, new}.intersection(change.changed) - {None} and not change.renamed_from):
        return
    if new is None:
        issue = f"The folder has no {SKILL_FILE} any more, so no agent loads what is left of the skill."
        yield _finding(f"{SKILL_FILE}:1", _Fault("", issue, "Put it back, or remove the whole folder."), None, True)
        return
    text = change.after[new]
    known = _faults(change.before[old], change.renamed_from or change.name) if old else {}
    for kind, fault in _faults(text, change.name).items():
        # Front matter that could not be read at all hid every other fault.
        if kind not in known and ("unreadable" not in known or fault.holds == "always"):
            lines = [] if isinstance(text, Unreadable) else text.split("\n", 100)[:100]
            at = next((index for index, line in enumerate(lines) if line.startswith(f"{fault.key}:")), None)
            holds = fault.holds == "always" or (fault.holds == "unless_new" and old is not None)
            yield _finding(f"{new}:{(at or 0) + 1}", fault, None if at is None else lines[at], holds)


def _finding(location: str, fault: _Fault, quote: str | None, holds: bool) -> Finding:
    code = "invalid_skill" if holds else "unusual_name"
    return Finding("warning" if holds else "info", location, fault.issue, fault.remedy, quote, 5, code, code)


def _faults(text: str | Unreadable, folder: str) -> Mapping[str, _Fault]:
    if isinstance(text, Unreadable):
        return {"unreadable": _Fault("", f"{SKILL_FILE} was not read: {text.why}.", "Make it a plain text file.")}
    skill = read_skill(text)
    if not skill.body_start:
        remedy = "Start it with a name and a description, between two lines of ---."
        return {"unreadable": _Fault("", f"{SKILL_FILE} has no front matter, or it is not closed.", remedy)}
    return _faults_in(skill.front_matter_text, folder)


@lru_cache(maxsize=64)
def _faults_in(front_matter: str, folder: str) -> Mapping[str, _Fault]:
    try:
        fields = _read_loosely(front_matter) or {}
    except InputError as error:
        return {"unreadable": _Fault("", str(error), "Mend the YAML. Quotes around a value often do.")}
    if not isinstance(fields, dict):
        return {"unreadable": _Fault("", "The front matter has no named fields.", "Write it as `key: value` lines.")}
    faults = dict(_name_faults(fields.get("name"), folder))
    description = fields.get("description")
    if description in (None, [], {}) or not str(description).strip():
        issue = "The skill has no description, so an agent never chooses it."
        faults["description"] = _Fault("description", issue, "Say what it does, and when to use it.")
    elif isinstance(description, dict | list):
        faults["description"] = _Fault("description", "The description is not text.", "Put quotes around it.")
    for key, longest in _LONGEST.items():
        if (length := len(str(fields.get(key) or ""))) > longest:
            issue = f"The {key} has {length:,} characters, and the format allows {longest:,}."
            faults[f"long {key}"] = _Fault(key, issue, "Shorten it: some agents refuse the skill.")
    return faults


def _read_loosely(front_matter: str) -> Any:
    # The blank line stands for the opening ---, so that an error's line is the file's.
    try:
        return parse_yaml(f"\n{front_matter}", "The front matter")
    except InputError:
        return parse_yaml("\n" + _UNQUOTED.sub(lambda it: it[1] + json_text(it[2]), front_matter), "The front matter")


def _name_faults(written: object, folder: str) -> Iterator[tuple[str, _Fault]]:
    name = unicodedata.normalize("NFKC", "" if written is None else str(written)).strip()
    remedy = "Use its folder's name, in small letters, digits and single hyphens."
    if not name:
        yield "name", _Fault("name", "The skill has no name.", remedy, "unless_new")
    elif not _NAME.fullmatch(name) or name != name.lower():
        # A title, such as "Code Review", is common in skills that are in use.
        is_title = _TITLE.fullmatch(name)
        issue = f"The name {excerpt(name)} is not one that the format allows."
        yield "name", _Fault("name", issue, remedy, "unless_new" if is_title else "always")
    elif folder and name != unicodedata.normalize("NFKC", folder):
        yield "folder", _Fault("name", f"The name differs from the folder's, {excerpt(folder)}.", remedy, "never")
