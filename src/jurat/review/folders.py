"""Stream the cases of a judged folder, and read nothing that lies outside it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic_core import from_json

from jurat import limits
from jurat.core.domain import every_folder_file, item_file_in, item_files, read_folder_item
from jurat.core.judgment import Judgment
from jurat.core.result import Result
from jurat.errors import InputError
from jurat.files.json_files import read_json
from jurat.review.cases import Case, Entry, outcome_of, unreadable_result
from jurat.run.folders import item_folders
from jurat.run.judge_folder import ERROR, JUDGMENT, META, PREFIX, Meta, stored_results

_Listing = dict[str, os.DirEntry[str]]


def folder_entries(root: Path) -> Iterator[Entry]:
    real_root = os.path.realpath(root)
    for relative, folder in item_folders(root):
        # The ids are those of run.stored.read_results, so that `calibrate` can match the labels.
        item_id = real_root if relative == "." else relative
        read = partial(_read, item_id, folder, real_root)
        yield _skim(item_id, folder, real_root) or read(), read


def _read(item_id: str, folder: Path | InputError, root: str) -> Case:
    results: list[Result] = []
    case = Case(item_id, [], results=results)
    try:
        if isinstance(folder, InputError):
            raise folder
        _list_inside(folder, root)
        _read_item(case, folder)
        results.extend(stored_results(folder, item_id))
    except (InputError, OSError) as error:
        results.append(unreadable_result(error))
    case.outcomes = [outcome_of(result) for result in results]
    return case


def _read_item(case: Case, folder: Path) -> None:
    try:
        item = read_folder_item(folder, id=case.id)
        case.content, case.context = item.content, item.context
    except InputError as error:
        case.trouble = str(error)
        with suppress(InputError):
            case.content = (path := item_file_in(folder)) and read_json(path)


def _skim(item_id: str, folder: Path | InputError, root: str) -> Case | None:
    """What the index needs of a sound folder, several times faster than `_read`. None for anything unusual."""
    if isinstance(folder, InputError):
        return None
    try:
        files, judges = _list_inside(folder, root)
        if any(ERROR in judge for judge in judges):
            return None
        outcomes = [outcome_of(_skim_result(item_id, judge)) for judge in judges]
        (name,) = files.keys() & item_files()
        return Case(item_id, outcomes, from_json(_small_file(files[name])))
    except (InputError, OSError, KeyError, ValueError):
        return None


def _skim_result(item_id: str, files: _Listing) -> Result:
    meta = Meta.model_validate_json(_small_file(files[META]))
    judgment = Judgment.model_validate_json(_small_file(files[JUDGMENT]))
    return Result(item=item_id, persona=meta.judge_persona, status="ok", judgment=judgment, telemetry=meta.telemetry)


def _small_file(entry: os.DirEntry[str]) -> bytes:
    if not entry.is_file() or entry.stat().st_size > limits.FILE_BYTES:
        raise ValueError(entry.path)
    with open(entry, "rb", buffering=0) as file:
        return file.read()


def _list_inside(folder: Path, root: str) -> tuple[_Listing, list[_Listing]]:
    """A report's files, and those of each judge. A link that would show something from outside `root` is refused."""
    files = _listing(folder)
    judge_folders = [files[name] for name in sorted(files) if name.startswith(PREFIX) and files[name].is_dir()]
    judges = [_listing(entry) for entry in judge_folders]
    item_names = every_folder_file()
    shown = [
        *(entry for name, entry in files.items() if name.lower() in item_names),
        *judge_folders,
        *(entry for judge in judges for entry in judge.values()),
    ]
    for path in (str(folder), *(entry.path for entry in shown if entry.is_symlink())):
        if not (os.path.realpath(path) + os.sep).startswith(os.path.join(root, "")):
            raise InputError(f"{path} links outside the source, so it is not shown. Review the folder that it is in.")
    return files, judges


def _listing(folder: os.PathLike[str]) -> _Listing:
    with os.scandir(folder) as entries:
        return {entry.name: entry for entry in entries}
