"""From two trees to one Change for each skill that differs. A skill is a folder with a SKILL.md."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import PurePosixPath

from jurat.core.item import Item
from jurat.domains.skill_edits.capabilities.documents import language_of
from jurat.domains.skill_edits.change import SKILL_FILE, Change, Files, LazyFiles, Unreadable, main_file
from jurat.domains.skill_edits.edit import ChangeItem, read_change
from jurat.domains.skill_edits.outside import scripts_outside, with_outside
from jurat.domains.skill_edits.reach import Reach, as_shown, reach_of
from jurat.domains.skill_edits.repository.git import LINK, PROGRAM, SUBMODULE, Entry, Repository, Tree
from jurat.domains.skill_edits.repository.report import FileIssue, Status
from jurat.domains.skill_edits.unified import unified_diff
from jurat.files.writing import digest, json_text

ROOT = "."
# The share of its lines that a file keeps when it counts as moved, as in git.
_ALIKE = 0.5
_MOST_PAIRS_COMPARED = 250_000
# As many as Linux follows in a row.
_MOST_LINKS = 40


@dataclass(frozen=True)
class Folder:
    """One side of a skill. A file of a skill that lies inside it is among its `entries`, but is not its `own`."""

    path: str
    entries: Tree
    own: frozenset[str]
    files: Files

    def from_root(self, file: str) -> str:
        return posixpath.normpath(f"{self.path}/{file}")


@dataclass(frozen=True)
class ChangedSkill:
    status: Status
    old: Folder
    new: Folder
    change: Change
    # The id of each changed file, before and after.
    ids: tuple[str, ...]
    waived: list[FileIssue] = field(default_factory=list)

    @cached_property
    def reach(self) -> Reach:
        return reach_of(self.change)

    @property
    def digest(self) -> str:
        return digest(self.new.path, self.change.changed, self.ids, self.reach.called)

    @cached_property
    def diff(self) -> str:
        moved = self.change.moved_from
        return "".join(self._diff_of(moved.get(it, it), it) for it in self.change.changed if it not in moved.values())

    def item(self) -> Item:
        """The change as a model sees it, with the earlier SKILL.md as its context."""
        content = {"skill": self.new.path, "status": self.status, "diff": self.diff}
        main = main_file(self.old.files)
        item = ChangeItem(content, main and as_shown(self.old.files[main]), self.new.path)
        return self.reach.shown_in(item).with_view(read_change, self.change)

    def _diff_of(self, old: str, new: str) -> str:
        was, now = self.old.entries.get(old), self.new.entries.get(new)
        source, place = self.old.from_root(old), self.new.from_root(new)
        names = [_quoted(f"a/{source}"), _quoted(f"b/{place}")]
        before, after = self.old.files.get(old, ""), self.new.files.get(new, "")
        head = f"diff --git {names[0]} {names[1]}\n"
        if now and not was:
            head += f"new file mode {now.mode}\n"
        elif was and not now:
            head += f"deleted file mode {was.mode}\n"
        elif was and now and was.mode != now.mode:
            head += f"old mode {was.mode}\nnew mode {now.mode}\n"
        if was and now and source != place:
            head += f"rename from {_quoted(source)}\nrename to {_quoted(place)}\n"
        if isinstance(after, Unreadable):
            return head + as_shown(after)
        sides = (name if entry else "/dev/null" for name, entry in zip(names, (was, now), strict=True))
        return head + unified_diff(as_shown(before), after, *sides)


def changed_skills(repository: Repository, old_tree: Tree, new_tree: Tree) -> list[ChangedSkill]:
    old, new = _skills(repository, old_tree), _skills(repository, new_tree)
    gone, come = old.keys() - new.keys(), new.keys() - old.keys()
    mains = [{it: _main_entry(side[it]) for it in paths} for side, paths in ((old, gone), (new, come))]
    renamed = _moves(repository, *mains)
    pairs: list[tuple[Status, Folder, Folder]] = [
        *(("modified", old[path], new[path]) for path in old.keys() & new.keys()),
        *(("renamed", old[earlier], new[path]) for path, earlier in renamed.items()),
        *(("added", _folder(repository, path, {}), new[path]) for path in come - renamed.keys()),
        *(("deleted", old[it], _left_of(repository, old[it], new_tree)) for it in gone - {*renamed.values()}),
    ]
    found = []
    for status, was, now in sorted(pairs, key=lambda pair: pair[2].path):
        changed = [
            file
            for file in sorted(was.own | now.own)
            if not repository.are_same(was.entries.get(file), now.entries.get(file))
            or _leads_to_a_change(repository, now, file, old_tree, new_tree)
        ]
        if changed or status != "modified":
            found.append(_changed_skill(repository, status, was, now, changed, new_tree))
    return found


def _changed_skill(
    repository: Repository, status: Status, old: Folder, new: Folder, files: list[str], tree: Tree
) -> ChangedSkill:
    gone = {file: old.entries[file] for file in files if file not in new.entries}
    come = {file: new.entries[file] for file in files if file not in old.entries}
    names = [repository.root.name if it.path == ROOT else posixpath.basename(it.path) for it in (new, old)]
    moved = _moves(repository, gone, come)
    texts, above = {it: new.files.get(it) for it in files}, [str(it) for it in PurePosixPath(new.path).parents]
    outside = scripts_outside(texts, new.path, above, lambda it: tree[it].mode == PROGRAM if it in tree else None)
    before, after = with_outside(old.files, outside), with_outside(new.files, outside)
    change = Change(before, after, tuple(files), moved, None, names[0], names[1] * (status == "renamed"))
    entries = (side.entries.get(file) for file in files for side in (old, new))
    ids = tuple(f"{it.mode} {repository.id_of(it)}" if it else "" for it in entries)
    return ChangedSkill(status, old, new, change, ids)


def _skills(repository: Repository, tree: Tree) -> dict[str, Folder]:
    paths = {posixpath.dirname(file) or ROOT for file in tree if file.lower().rpartition("/")[2] == SKILL_FILE.lower()}

    @cache
    def holders(folder: str) -> tuple[str, ...]:
        """The skills at and above a folder, nearest first."""
        above = [folder, *(folder[:end] for end in reversed(range(len(folder))) if folder[end] == "/"), ROOT]
        return tuple(path for path in dict.fromkeys(above) if path in paths)

    entries: dict[str, Tree] = defaultdict(dict)
    own = defaultdict(set)
    for file, entry in tree.items():
        skills = holders(posixpath.dirname(file) or ROOT)
        for skill in skills:
            name = file if skill == ROOT else file[len(skill) + 1 :]
            entries[skill][name] = entry
            if skill == skills[0]:
                own[skill].add(name)
        if not skills and _stands_for_a_skill(repository, file, entry, paths):
            entries[file], own[file] = {SKILL_FILE: entry}, {SKILL_FILE}
    return {path: _folder(repository, path, entries[path], frozenset(own[path])) for path in entries}


def _stands_for_a_skill(repository: Repository, file: str, entry: Entry, skills: set[str]) -> bool:
    """A submodule or a link where skills are kept brings in a skill that cannot be read."""
    if entry.mode not in (LINK, SUBMODULE) or "skills" not in file.split("/")[-2:]:
        return False
    target = _linked(repository, file, entry) if entry.mode == LINK else None
    return target is None or not any(f"{skill}/".startswith(f"{target}/") for skill in skills)


def _leads_to_a_change(repository: Repository, skill: Folder, file: str, old: Tree, new: Tree) -> bool:
    """A link is not read. It changes with its target, unless that is judged as the same kind of file of the skill."""
    if skill.entries[file].mode != LINK:
        return False
    target, passed = skill.from_root(file), list[str]()
    while len(passed) < _MOST_LINKS and target in new and new[target].mode == LINK:
        target = _linked(repository, target, new[target])
        passed.append(f"{target}/")
    is_inside = skill.path == ROOT or target.startswith(f"{skill.path}/")
    if is_inside and file != main_file(skill.files) and language_of(file) in ("markdown", language_of(target)):
        return False
    behind = (path for path in {*old, *new} if f"{path}/".startswith(tuple(passed)))
    return not all(repository.are_same(old.get(path), new.get(path)) for path in behind)


def _linked(repository: Repository, file: str, entry: Entry) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), repository.link_target(entry)))


def _folder(repository: Repository, path: str, entries: Tree, own: frozenset[str] = frozenset()) -> Folder:
    return Folder(path, entries, own, LazyFiles({file: partial(repository.read, it) for file, it in entries.items()}))


def _left_of(repository: Repository, skill: Folder, tree: Tree) -> Folder:
    left = {file: tree[skill.from_root(file)] for file in skill.own if skill.from_root(file) in tree}
    return _folder(repository, skill.path, left)


def _main_entry(skill: Folder) -> Entry:
    return skill.entries[main_file(skill.files) or SKILL_FILE]


def _moves(repository: Repository, gone: Mapping[str, Entry], come: Mapping[str, Entry]) -> dict[str, str]:
    """For each path of `come` that is one of `gone`, moved and perhaps changed, that earlier path."""
    moved: dict[str, str] = {}
    taken = set()
    for *_, old, new in sorted(_likenesses(repository, gone, come), reverse=True) if gone and come else ():
        if old not in taken and new not in moved:
            moved[new] = old
            taken.add(old)
    return moved


def _likenesses(
    repository: Repository, gone: Mapping[str, Entry], come: Mapping[str, Entry]
) -> Iterator[tuple[float, bool, str, str]]:
    @cache
    def lines(entry: Entry) -> frozenset[str]:
        text = repository.read(entry)
        return frozenset(filter(str.strip, text.split("\n")) if isinstance(text, str) else [repository.id_of(entry)])

    by_name = defaultdict(list)
    for old in gone:
        by_name[posixpath.basename(old)].append(old)
    for new, entry in come.items():
        namesakes = by_name[posixpath.basename(new)]
        for old in gone if len(gone) * len(come) <= _MOST_PAIRS_COMPARED else namesakes[:10]:
            one, other = lines(gone[old]), lines(entry)
            if (share := len(one & other) / max(len(one), len(other), 1)) >= _ALIKE:
                yield share, old in namesakes, old, new


def _quoted(name: str) -> str:
    return name if name.isprintable() else json_text(name)
