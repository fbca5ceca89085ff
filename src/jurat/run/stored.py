"""Read back what `judge` and `batch` stored."""

import logging
from collections.abc import Iterator
from pathlib import Path

from jurat.core.domain import folder_if_item_file
from jurat.core.result import Result
from jurat.errors import InputError
from jurat.files.json_files import load_stored, read_json_lines
from jurat.run.folders import item_folders
from jurat.run.judge_folder import OUT_OF_DATE, stored_results

logger = logging.getLogger(__name__)


def read_results(path: Path) -> Iterator[Result]:
    """Each result in a results.jsonl, a report folder or a cohort folder. Having none is an error."""
    path = folder_if_item_file(path)
    results = _from_folders(path) if path.is_dir() else _from_lines(path)
    first = next(results, None)
    if first is None:
        raise InputError(f"{path} holds no results. Run `jurat judge` or `jurat batch` first.")
    yield first
    yield from results


def _from_lines(path: Path) -> Iterator[Result]:
    for number, line in read_json_lines(path):
        if isinstance(line, InputError):
            raise line
        yield load_stored(Result, line, f"{path}, line {number}")


def _from_folders(root: Path) -> Iterator[Result]:
    unjudged = out_of_date = 0
    for relative, folder in item_folders(root):
        if isinstance(folder, InputError):
            raise folder
        # Several report folders can be given side by side, and "." would make them one item.
        results = list(stored_results(folder, str(root.resolve()) if relative == "." else relative))
        unjudged += not results
        out_of_date += any(result.error and result.error.kind == OUT_OF_DATE for result in results)
        yield from results
    if out_of_date:
        logger.warning("Items under %s whose results are out of date: %d. Judge them again.", root, out_of_date)
    if unjudged:
        logger.warning("%d reports under %s have not been judged, and are left out.", unjudged, root)
