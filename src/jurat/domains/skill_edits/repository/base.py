"""Settings and personas as they stand at the base, so that a change cannot choose how it is judged."""

import logging
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from jurat.core.domain import ANY
from jurat.core.persona import FILES, Persona, load_persona, shipped_personas
from jurat.domains.skill_edits.ranking.policy import Policy
from jurat.domains.skill_edits.repository.git import FILE, PROGRAM, Repository, Tree
from jurat.domains.skill_edits.repository.waivers import Waiver
from jurat.errors import InputError
from jurat.files.fields import build_record, fold
from jurat.settings import DIFF_TABLE, SCORE_TABLE, Options, StrPath, read_settings

logger = logging.getLogger(__name__)

_SETTINGS_FILE = "jurat.toml"

# From the settings file and its `llm_judge`, who judges.
ChooseOptions = Callable[[Path, str | None], Options]


@dataclass(frozen=True)
class DiffSettings:
    """The [diff] table."""

    # By default, that of [score].
    persona: str | None = None
    llm_judge: str | None = None
    waive: tuple[Waiver, ...] = ()


def setup_at_base(
    repository: Repository,
    base: Tree,
    head: Tree,
    config: StrPath | None,
    persona: StrPath | Persona | None,
    choose_options: ChooseOptions,
) -> tuple[Persona, Options, tuple[Waiver, ...]]:
    """A path that lies outside the repository is the caller's own, and is read as it is."""
    named = config or os.environ.get("JURAT_CONFIG")
    original = Path(os.path.abspath(named or repository.root / _SETTINGS_FILE))
    with TemporaryDirectory() as folder:
        copies = _Copies(repository, base, head, Path(folder))
        try:
            path = copies.of_file(original, required=bool(named))
            settings = read_settings(path)
            table = build_record(DiffSettings, settings.section(DIFF_TABLE))
            if not isinstance(persona, Persona):
                start = Path() if persona else original.parent
                written = persona or table.persona or settings.section(SCORE_TABLE).text("persona", Policy.persona)
                is_shipped = isinstance(written, str) and fold(written) in map(fold, shipped_personas())
                persona = load_persona(written if is_shipped else copies.of_persona(start / written))
            if persona.applies_to not in (ANY, "edit"):
                raise InputError(f"The persona '{persona.name}' is for a {persona.applies_to}. Name one for an edit.")
            if all(bound.name != "edit_safety" for bound in persona.checks):
                logger.warning(
                    "The persona '%s' lacks the check edit_safety: no capability holds a change.", persona.name
                )
            options = choose_options(path, table.llm_judge)
        except InputError as error:
            raise InputError(str(error).replace(f"{folder}{os.sep}", "the base's ")) from error
    # A calibration is fitted to the votes of `score` or `batch`.
    return persona, replace(options, calibration=None, loaded_from=original), table.waive


class _Copies:
    """Files of the base, written to a folder for the readers that take a path."""

    def __init__(self, repository: Repository, base: Tree, head: Tree, folder: Path) -> None:
        self._repository, self._base, self._head, self._folder = repository, base, head, folder

    def of_file(self, path: Path, required: bool) -> Path:
        if (name := self._in_repository(path)) is None:
            return path
        if name in self._base or required:
            self._require(name)
        self._say_if_changed([name])
        return self._write(name)

    def of_persona(self, path: Path) -> Path:
        path = Path(os.path.abspath(os.path.expanduser(path)))
        if (name := self._in_repository(path.parent if path.name == FILES[0] else path)) is None:
            return path
        prefix = "" if name == "." else f"{name}/"
        self._require(prefix + FILES[0])
        self._say_if_changed([file for file in self._base if file.startswith(prefix)])
        # A persona may take rule files and examples from beside its folder.
        for file in self._base:
            if (file.startswith(prefix) or file.endswith((".yaml", ".yml"))) and ".." not in file.split("/"):
                self._write(file)
        return self._folder / name

    def _in_repository(self, path: Path) -> str | None:
        """The change may have made any part of the path a link, so links are followed only as far as the root."""
        for above in reversed((path, *path.parents)):
            if (real := Path(os.path.realpath(above))).is_relative_to(self._repository.root):
                return (real.relative_to(self._repository.root) / path.relative_to(above)).as_posix()
        return None

    def _require(self, name: str) -> None:
        if name not in self._base or self._base[name].mode not in (FILE, PROGRAM):
            raise InputError(
                f"The base has no plain file {name}. Settings and personas in the repository are read as they stand "
                "at the base: commit it there first, or keep it outside the repository."
            )

    def _say_if_changed(self, names: list[str]) -> None:
        for name in names:
            if not self._repository.are_same(self._base.get(name), self._head.get(name)):
                logger.info("%s differs from the base's, and the base's is used.", name)

    def _write(self, name: str) -> Path:
        path, entry = self._folder / name, self._base.get(name)
        if entry is None or entry.mode in (FILE, PROGRAM):
            path.parent.mkdir(parents=True, exist_ok=True)
            if (data := self._repository.blob(entry) if entry else b"") is not None:
                path.write_bytes(data)
        return path
