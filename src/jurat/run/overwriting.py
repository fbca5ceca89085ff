"""An output never replaces an input. Every command that writes a file asks here first."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from jurat.core.domain import every_folder_file, folder_if_item_file
from jurat.core.item import texts_in
from jurat.core.persona import FILES, Persona
from jurat.errors import InputError
from jurat.run.judge_folder import PREFIX, RESULT_FILES
from jurat.settings import Options, StrPath, settings_path


def refuse_overwriting(
    outputs: Mapping[str, StrPath | None],
    inputs: Iterable[object] = (),
    *,
    personas: Iterable[Persona] = (),
    options: Options | None = None,
) -> None:
    """Raise InputError if an output, given by its flag, is a folder, another output or a file that is read.

    An input may be a folder, where other files can still be written. What is no path is passed over.
    """
    given = [Path(it) for it in inputs if isinstance(it, str | os.PathLike)]
    taken = {_identity(path): role for path, role in _files_in_use(given, personas, options)}
    folders = [folder.resolve() for folder in map(folder_if_item_file, given) if os.path.isdir(folder)]
    for flag, output in outputs.items():
        if not output or (os.path.exists(output) and not (os.path.isfile(output) or os.path.isdir(output))):
            continue  # A device or a pipe is written to, and not replaced.
        if os.path.isdir(output):
            raise InputError(f"{flag} {output} is a folder. Give the path of a file.")
        role = taken.get(_identity(output))
        if role or any(_is_part_of(folder, Path(output)) for folder in folders):
            raise InputError(f"{flag} {output} would overwrite {role or 'a part of the source'}. Give another path.")
        taken[_identity(output)] = f"the file for {flag}"


def _files_in_use(
    given: list[Path], personas: Iterable[Persona], options: Options | None
) -> Iterator[tuple[StrPath, str]]:
    for path in given:
        yield path, "the source" if path == given[0] else "an input"
        # Where `jurat review` keeps the labels, unless it is told another place.
        labels = path / "labels.csv" if os.path.isdir(path) else path.parent / f"{path.stem}.labels.csv"
        if os.path.exists(labels):
            yield labels, "the labels"
    for persona in personas:
        named = {text for _, text in texts_in(dict(persona.settings)) if os.path.isfile(persona.folder / text)}
        for name in {*FILES, "defects.yaml", *named}:
            yield persona.folder / name, f"a file of the persona '{persona.name}'"
    for settings in filter(None, (settings_path(), options.loaded_from if options else None)):
        yield settings, "the settings"
    if options and options.calibration:
        yield options.calibration, "the calibration"


def _identity(path: StrPath) -> object:
    """The same for every name of one file: through a link, or in another letter case."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return os.path.realpath(path)
    return status.st_dev, status.st_ino


def _is_part_of(folder: Path, output: Path) -> bool:
    # An item's file may be a link to somewhere else, and the output a link to it.
    return any(
        path.is_relative_to(folder)
        and (
            path.name.lower() in every_folder_file()
            or (path.name in RESULT_FILES and path.parent.name.startswith(PREFIX))
        )
        for path in (Path(os.path.realpath(output)), Path(os.path.realpath(output.parent)) / output.name)
    )
