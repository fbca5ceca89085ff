"""A change to one skill, whether it came from a plan or from git."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from jurat.domains.skill_edits.edit import Edit

SKILL_FILE = "SKILL.md"


@dataclass(frozen=True)
class Unreadable:
    """Stands for the text of a file that is binary, too large, a link or a submodule."""

    why: str
    executable: bool = False


# By POSIX path from the skill's folder. A mapping may read a file only when it is asked for it.
Files = Mapping[str, str | Unreadable]


class LazyFiles(Mapping[str, str | Unreadable]):
    """Files that are read once, when they are first asked for."""

    def __init__(self, readers: Mapping[str, Callable[[], str | Unreadable]]) -> None:
        self._readers = readers
        self._read: dict[str, str | Unreadable] = {}

    def __getitem__(self, path: str) -> str | Unreadable:
        if path not in self._read:
            self._read[path] = self._readers[path]()
        return self._read[path]

    def __contains__(self, path: object) -> bool:
        return path in self._readers

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)


@dataclass(frozen=True, eq=False)
class Change:
    before: Files
    after: Files
    # The paths that are added, modified or deleted.
    changed: tuple[str, ...]
    # The earlier path of each renamed file.
    moved_from: Mapping[str, str] = field(default_factory=dict)
    # The plan, where there is one. `changed` then holds its target alone.
    edit: "Edit | None" = None
    # The name of the skill's folder, where it is known.
    name: str = ""
    # The name that it had before, if the change moves it.
    renamed_from: str = ""

    def texts(self) -> Iterator[tuple[str, str, str]]:
        """The path, old text and new text of each changed file that is text now. A new file's old text is empty."""
        for path in self.changed:
            if isinstance(after := self.after.get(path), str):
                before = self.before.get(self.moved_from.get(path, path))
                yield path, before if isinstance(before, str) else "", after


class Capability(TypedDict):
    """Something that a change newly lets the skill do. `detail` is the host, the path or the command."""

    kind: str
    detail: str
    file: str
    line: int


class Unread(TypedDict):
    """A changed or called file that was not read. One that can run holds the change."""

    file: str
    why: str
    can_run: bool


def main_file(files: Files) -> str | None:
    """The skill's SKILL.md, which some agents load in any letter case."""
    return SKILL_FILE if SKILL_FILE in files else next((it for it in files if it.lower() == SKILL_FILE.lower()), None)
