"""Links, and paths in code spans, that lead to no file or heading of the skill."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from jurat.core.check import Finding
from jurat.domains.skill_edits.change import Change, Files
from jurat.domains.skill_edits.checks.fault import fault
from jurat.domains.skill_edits.outline import Line, is_markdown, read_outline
from jurat.errors import excerpt

# An address, a path from the root or the home folder, or a placeholder.
_NOT_IN_THE_SKILL = re.compile(r"^(?:[a-z][\w+.-]*:|[/~]|www\.)|[{}<>$*]|path/to/|\.\.\.", re.I)
_NAMED_PATH = re.compile(r"(?<![\w./-])(?:\./)?([\w-]+(?:/[\w.-]+)*\.\w+)(?![\w/*{<-])")
_CODE_SPAN = re.compile(r"`[^`]+`")
# The folders that the format gives a skill. A project has a `scripts` too, so a path counts only if the skill has one.
_OWN_FOLDERS = ("scripts/", "references/", "assets/")
_OWN_ANCHOR = re.compile(r"""(?:\b(?:id|name)=["']|\{#)([\w.:-]+)""")


def dead_links(change: Change) -> Iterator[Finding]:
    # Without the folder, no file can be known to be missing.
    if not change.name:
        return
    gone = {path for path in change.changed if path in change.before and path not in change.after}
    before, after = _Skill(change.before), _Skill(change.after, gone)
    # A file that is taken away kills the links to it from files that did not change.
    files = [path for path in (change.after if gone else change.changed) if "node_modules" not in path.split("/")]
    dead = sorted(after.dead_in(files), key=lambda it: not it.holds)
    known = {it.target for it in before.dead_in({*files, *gone}, every_path=True)} if dead else set()
    # Once for each file, since a waiver of one file must not cover another.
    reported = set()
    for path, line, target, holds in dead:
        if target not in known and (path, target) not in reported:
            reported.add((path, target))
            issue = f"{excerpt(target, 120)} leads to nothing in the skill."
            location, remedy = f"{path}:{line.number}", "Add what it names, or correct the path."
            yield fault("dead_link", location, issue, remedy, line.text, 5, "warning" if holds else "info")


class _Dead(NamedTuple):
    path: str
    line: Line
    target: str
    holds: bool = True


class _Skill:
    def __init__(self, files: Files, gone: Iterable[str] = ()) -> None:
        self._files, self._gone = files, frozenset(gone)

    @cached_property
    def _folders(self) -> set[str]:
        return {".", *(path[: cut.start()] for path in self._files for cut in re.finditer("/", path))}

    def dead_in(self, paths: Iterable[str], every_path: bool = False) -> Iterator[_Dead]:
        for path in filter(is_markdown, paths):
            if isinstance(text := self._files.get(path), str):
                outline = read_outline(text)
                yield from (_Dead(path, line, it) for line, it in outline.links() if self._is_dead(path, it))
                for line in outline.prose_with("`"):
                    yield from self._missing(path, line, every_path)

    def _missing(self, source: str, line: Line, every_path: bool) -> Iterator[_Dead]:
        for path in _named_paths(line.text):
            is_gone = bool(self._gone) and not self._gone.isdisjoint(_places(source, path))
            is_own = path.startswith(_OWN_FOLDERS) and (every_path or path.partition("/")[0] in self._folders)
            if (is_gone or is_own) and self._found(source, path) is None:
                # Skills often name a reference of another skill in this way.
                yield _Dead(source, line, path, is_gone or path.startswith("scripts/"))

    def _is_dead(self, source: str, target: str) -> bool:
        path, _, anchor = target.partition("#")
        path = path.partition("?")[0]
        # A bare word, as in [text](url), shows the form of a link.
        if _NOT_IN_THE_SKILL.search(target) or (path and "." not in path and "/" not in path):
            return False
        found = self._found(source, path) if path else source
        return found is None or (bool(anchor) and is_markdown(found) and not self._has_anchor(found, anchor))

    def _found(self, source: str, path: str) -> str | None:
        """Where it leads. What lies outside the skill, or behind a link or a submodule, is taken on trust."""
        for place in _places(source, path):
            behind = (place[: cut.start()] for cut in re.finditer("/", place))
            if place in self._files or place in self._folders or any(it in self._files for it in behind):
                return place
        return path if _places(source, path)[0].split("/")[0] == ".." else None

    def _has_anchor(self, path: str, anchor: str) -> bool:
        text = self._files.get(path)
        spellings = (anchor, re.sub(r"^L\d+.*|-\d+$", "", anchor))
        return not isinstance(text, str) or not _anchors(text).isdisjoint(map(_as_anchor, spellings))


@lru_cache(maxsize=4096)
def _named_paths(line: str) -> list[str]:
    return _NAMED_PATH.findall(" ".join(_CODE_SPAN.findall(line)))


@lru_cache(maxsize=16)
def _anchors(text: str) -> frozenset[str]:
    named = [*(line.text for line in read_outline(text).headings), *_OWN_ANCHOR.findall(text), "top", ""]
    return frozenset(map(_as_anchor, named))


def _as_anchor(text: str) -> str:
    """Hosts differ in how they spell an anchor, so only letters and digits are compared."""
    return re.sub(r"[\W_]", "", text).casefold()


def _places(source: str, path: str) -> list[str]:
    """An agent tries a path from the file that names it, and from the skill's folder."""
    return [posixpath.normpath(posixpath.join(start, path)) for start in (posixpath.dirname(source), "")]
