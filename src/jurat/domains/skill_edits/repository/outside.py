"""The scripts that a skill names elsewhere in its repository. They are not read, and a new call to one says so."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from jurat.domains.skill_edits.change import Files, Unreadable
from jurat.domains.skill_edits.repository.git import PROGRAM, Tree

# After a variable, as in ${CLAUDE_PLUGIN_ROOT}/run.sh, it starts with a slash.
_PATH = re.compile(r"(?<![\w.-])[\w.-]*+(?:/[\w.-]++)++")
_SHELL = (".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd")
# A project's skill names its source files from the root, to be read. These count only by a path that leads out to them.
_SOURCE = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php")


def scripts_outside(skill: str, texts: Mapping[str, object], tree: Tree) -> Files:
    """Those that the texts name, by their path from the skill's folder."""
    found, folder = {}, PurePosixPath(skill)
    for file, text in texts.items() if folder.parents else ():
        starts = [(folder / file).parent, folder, *folder.parents]
        for written in dict.fromkeys(_PATH.findall(text) if isinstance(text, str) else ()):
            places = (posixpath.normpath(f"{start}/{written.rstrip('.')}") for start in starts)
            place = next((it for it in places if it in tree), None)
            if place and not place.startswith(f"{skill}/"):
                suffixes = _SHELL + _SOURCE * written.startswith(("../", "/"))
                if place.endswith(suffixes) or (tree[place].mode == PROGRAM and "." not in posixpath.basename(place)):
                    found["../" * len(folder.parts) + place] = Unreadable("it lies outside the skill", executable=True)
    return found
