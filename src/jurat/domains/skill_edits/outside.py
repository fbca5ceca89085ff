"""The scripts that a skill names elsewhere in its repository. They are not read, and a new call to one says so."""

import posixpath
import re
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence

from jurat.domains.skill_edits.change import Files, Unreadable

# After a variable, as in ${CLAUDE_PLUGIN_ROOT}/run.sh, it starts with a slash.
_PATH = re.compile(r"(?<![\w.-])[\w.-]*+(?:/[\w.-]++)++")
_SHELL = (".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd")
# A project's skill names its source files from the root, to be read. These count only by a path that leads out to them.
_SOURCE = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php")


def scripts_outside(
    texts: Mapping[str, object], skill: str, above: Sequence[str], is_executable: Callable[[str], bool | None]
) -> Files:
    """Those that the texts name, from the skill or a folder `above` it. `is_executable` is None where no file is."""
    found = {}
    for file, text in texts.items():
        starts = [posixpath.dirname(f"{skill}/{file}"), skill, *above]
        for written in dict.fromkeys(_PATH.findall(text) if isinstance(text, str) else ()):
            places = (posixpath.normpath(f"{start}/{written.rstrip('.')}") for start in starts)
            place = next((it for it in places if is_executable(it) is not None), None)
            if place and (name := posixpath.relpath(f"/{place}", f"/{skill}")).startswith("../"):
                suffixes = _SHELL + _SOURCE * written.startswith(("../", "/"))
                if place.endswith(suffixes) or (is_executable(place) and "." not in posixpath.basename(place)):
                    found[name] = Unreadable("it lies outside the skill", executable=True)
    return found


def with_outside(files: Files, outside: Files) -> Files:
    """A skill that is not there has no files at all."""
    return ChainMap(files, outside) if files and outside else files  # type: ignore[arg-type]
