"""Stream the cases of a judged folder, and read nothing that lies outside it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from jurat.core.domain import every_folder_file, item_file_in, read_folder_item
from jurat.core.item import Item
from jurat.core.result import Result
from jurat.errors import InputError
from jurat.files.json_files import read_json
from jurat.review.cases import Case, Entry, case_of, unreadable_result
from jurat.run.folders import item_folders
from jurat.run.judge_folder import PREFIX, stored_results


def folder_entries(root: Path) -> Iterator[Entry]:
    real_root = os.path.realpath(root)
    for relative, folder in item_folders(root):
        # The ids are those of run.stored.read_results, so that `calibrate` can match the labels.
        read = partial(_read, real_root if relative == "." else relative, folder, real_root)
        yield read(), read


def _read(item_id: str, folder: Path | InputError, root: str) -> Case | None:
    results: list[Result] = []
    shown, trouble = Item(None), ""
    try:
        if isinstance(folder, InputError):
            raise folder
        _require_inside(folder, root)
        shown, trouble = _read_item(folder, item_id)
        results.extend(stored_results(folder, item_id, None if trouble else shown))
    except (InputError, OSError) as error:
        results.append(unreadable_result(item_id, error))
    if not results:
        return None
    case = case_of(results)
    case.content, case.context, case.trouble = shown.content, shown.context, trouble
    return case


def _read_item(folder: Path, item_id: str) -> tuple[Item, str]:
    """The item, or as much of it as can be shown and why no more."""
    try:
        return read_folder_item(folder, id=item_id), ""
    except InputError as error:
        with suppress(InputError):
            return Item((path := item_file_in(folder)) and read_json(path)), str(error)
        return Item(None), str(error)


def _require_inside(folder: Path, root: str) -> None:
    """Refuse a link that would show something from outside `root`."""
    files, item_names = _listing(folder), every_folder_file()
    judge_folders = [entry for entry in files if entry.name.startswith(PREFIX) and entry.is_dir()]
    shown = [
        *(entry for entry in files if entry.name.lower() in item_names),
        *judge_folders,
        *(entry for judge in judge_folders for entry in _listing(judge)),
    ]
    for path in (str(folder), *(entry.path for entry in shown if entry.is_symlink())):
        if not (os.path.realpath(path) + os.sep).startswith(os.path.join(root, "")):
            raise InputError(f"{path} links outside the source, so it is not shown. Review the folder that it is in.")


def _listing(folder: os.PathLike[str]) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return list(entries)
