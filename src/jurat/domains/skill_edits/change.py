"""A change to one skill, whether it came from a plan or from git."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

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
