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
from jurat.review.cases import NOBODY, Case, case_of, failed_result, file_stamp, unreadable_result
from jurat.run.folders import item_folders
from jurat.run.judge_folder import JUDGMENT, PREFIX, stored_results

# A folder that has no result at the start is left out, so this is only shown of one that had.
_REMOVED = "This item's results have been removed since the review began."


def folder_cases(root: Path) -> Iterator[Case]:
    real_root = os.path.realpath(root)
    for relative, folder in item_folders(root):
        # The ids are those of run.stored.read_results, so that `calibrate` can match the labels.
        yield _read(real_root if relative == "." else relative, folder, real_root)


def _read(item_id: str, folder: Path | InputError, root: str) -> Case:
    results: list[Result] = []
    shown, trouble, stamps = Item(None), "", {}
    try:
        if isinstance(folder, InputError):
            raise folder
        stamps[str(folder)] = file_stamp(folder)
        item_files, judge_folders = _contents(folder)
        judgments = [f"{judge.path}{os.sep}{JUDGMENT}" for judge in judge_folders]
        stamps |= {path: file_stamp(path) for path in (*(file.path for file in item_files), *judgments)}
        judge_files = [file for judge in judge_folders for file in _listing(judge)]
        _require_inside(root, folder, [*item_files, *judge_folders, *judge_files])
        shown, trouble = _read_item(folder, item_id)
        results.extend(stored_results(folder, item_id, None if trouble else shown))
    except (InputError, OSError) as error:
        results.append(unreadable_result(item_id, error))
    case = case_of(results or [failed_result(item_id, NOBODY, "removed", _REMOVED, "Judge it again.", 0)])
    case.content, case.context, case.trouble = shown.content, shown.context, trouble
    case.again, case.stamps = partial(_read, item_id, folder, root), stamps
    return case


def _read_item(folder: Path, item_id: str) -> tuple[Item, str]:
    """The item, or as much of it as can be shown and why no more."""
    try:
        return read_folder_item(folder, id=item_id), ""
    except InputError as error:
        with suppress(InputError):
            return Item((path := item_file_in(folder)) and read_json(path)), str(error)
        return Item(None), str(error)


def _contents(folder: Path) -> tuple[list[os.DirEntry[str]], list[os.DirEntry[str]]]:
    """The files of the item and its ground truth, and the judges' folders."""
    entries, item_names = _listing(folder), every_folder_file()
    judge_folders = [entry for entry in entries if entry.name.startswith(PREFIX) and entry.is_dir()]
    return [entry for entry in entries if entry.name.lower() in item_names], judge_folders


def _require_inside(root: str, folder: Path, shown: list[os.DirEntry[str]]) -> None:
    """Refuse a link that would show something from outside `root`."""
    for path in (str(folder), *(entry.path for entry in shown if entry.is_symlink())):
        if not (os.path.realpath(path) + os.sep).startswith(os.path.join(root, "")):
            raise InputError(f"{path} links outside the source, so it is not shown. Review the folder that it is in.")


def _listing(folder: os.PathLike[str]) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return list(entries)
