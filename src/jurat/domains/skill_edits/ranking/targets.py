"""Find and read the file that a candidate would change. A file outside the skill is never opened."""

import logging
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path

from jurat.domains.skill_edits.change import SKILL_FILE, Files
from jurat.domains.skill_edits.contents import folder_files
from jurat.domains.skill_edits.edit import Edit
from jurat.domains.skill_edits.outside import scripts_outside, with_outside
from jurat.domains.skill_edits.plan import Plan
from jurat.domains.skill_edits.ranking.scored import Reason
from jurat.errors import InputError, excerpt
from jurat.files.text import read_text
from jurat.files.writing import digest

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Target:
    """It has its text, or the reason why not."""

    path: Path
    text: str | None = None
    problem: Reason | None = None
    protected: bool = False
    # Its path in the skill, and the skill's files and folder.
    name: str = SKILL_FILE
    folder: Files = field(default_factory=dict)
    skill: Path = Path()
    # Of its text.
    digest: str = ""

    def edited(self, plan: Plan, title: str, summary: str) -> Edit:
        texts, skill = {self.name: "\n".join(plan.content_lines)}, self.skill
        outside = scripts_outside(texts, skill.as_posix(), _repository_above(skill), _is_executable)
        files = with_outside(self.folder, outside)
        return Edit(plan, self.text, title, summary, self.name, files, skill.name)


def read_targets(
    start: Path, skill_path: str, target_paths: Sequence[str], protected_globs: Sequence[str]
) -> dict[str, Target]:
    """Each distinct `target_path`, as written, and its file. Relative paths are from `start`."""
    written_paths = Counter(target_paths)
    skill = _skill_folder(start, skill_path, written_paths)
    files = folder_files(skill) if skill else {}
    by_path: dict[Path, Target] = {}
    targets = {}
    for written in written_paths:
        real = real_path(start, written)
        if real not in by_path:
            by_path[real] = target = _read_target(written, real, skill, files, protected_globs)
            if target.problem:
                logger.warning("%s", target.problem["why"])
        targets[written] = by_path[real]
    return targets


def real_path(start: Path, written: str) -> Path:
    """The path with every link followed."""
    return Path(os.path.realpath(start / written.replace("\0", "\ufffd")))


def _skill_folder(start: Path, skill_path: str, written_paths: Counter[str]) -> Path | None:
    if skill_path:
        named = real_path(start, skill_path)
        is_file = os.path.isfile(named) or (named.suffix == ".md" and not os.path.isdir(named))
        return real_path(start, os.path.dirname(skill_path)) if is_file else named
    # A bare list names no skill, so take the one that most candidates point into.
    votes: Counter[Path] = Counter()
    for written, count in written_paths.items():
        folder = real_path(start, os.path.dirname(written))
        if skill := next((it for it in (folder, *folder.parents) if os.path.lexists(it / SKILL_FILE)), None):
            votes[skill] += count
    return votes.most_common(1)[0][0] if votes else None


def _read_target(written: str, path: Path, skill: Path | None, files: Files, protected_globs: Sequence[str]) -> Target:
    if not written:
        return _unreadable(path, "A candidate has no target_path.")
    if skill is None:
        return _unreadable(
            path, f"No target.path names the skill, and no {SKILL_FILE} is near {excerpt(written, 200)}."
        )
    if not path.is_relative_to(skill):
        why = f"The target {excerpt(written, 200)} leads outside the skill at {skill}, so it was not read."
        return Target(path, problem=Reason(code="target_outside_skill", why=why, lift="Edit a file inside the skill."))
    # os.path answers False where Path raises, as for an overlong name. A pipe would hang the read.
    if not os.path.isfile(path):
        return _unreadable(path, f"The target {excerpt(written, 200)} cannot be read: there is no file at {path}.")
    try:
        text = read_text(path)
    except InputError as error:
        return _unreadable(path, f"The target cannot be read: {error}")
    if not _is_plain_utf8(path):
        logger.warning("%s is not plain UTF-8, which is all that the executor reads. Save it so first.", path)
    names = (path.relative_to(skill).as_posix(), path.as_posix(), path.name, written)
    protected = any(fnmatch(name, glob) for glob in protected_globs for name in names)
    return Target(path, text, None, protected, names[0], files, skill, digest(text))


@lru_cache(maxsize=8)
def _repository_above(skill: Path) -> list[str]:
    """The folders from the skill's parent up to the root of its repository; none where it is in none."""
    root = next((count for count, it in enumerate((skill, *skill.parents)) if os.path.lexists(it / ".git")), 0)
    return [it.as_posix() for it in skill.parents[:root]]


def _is_executable(path: str) -> bool | None:
    return os.access(path, os.X_OK) if os.path.isfile(path) else None


def _is_plain_utf8(path: Path) -> bool:
    data = path.read_bytes()
    return data.decode(errors="ignore").lstrip("\ufeff").replace("\0", "").encode() == data


def _unreadable(path: Path, why: str) -> Target:
    lift = "Point target_path at a readable file of the skill, relative to the input file, so that it can be dry-run."
    return Target(path, problem=Reason(code="target_unreadable", why=why, lift=lift))
