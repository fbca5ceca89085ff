"""Stream the cases of a judged folder, a results.jsonl or a scored.json, each with a way to read it again."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path

from pydantic import ValidationError

from jurat.cohorts.folders import report_folders
from jurat.errors import InputError
from jurat.files.json_files import parse_json, read_json
from jurat.files.stored import load_stored
from jurat.files.text import read_lines
from jurat.measure.locating import Located, locate
from jurat.reports.judge_folder import PREFIX, stored_results
from jurat.reports.reading import FORECAST_FILE, REPORT_FILE, read_report_folder
from jurat.review.cases import Case, outcome_of, unreadable_result
from jurat.runs.result import Result

# Only the way to read a case is kept, so that memory stays small. A case with no outcome has not been judged.
Entry = tuple[Case, Callable[[], Case]]

_WANTED = "Give a judged folder, a results.jsonl or a scored.json."


def find_source(path: Path) -> Located:
    if not path.exists():
        raise InputError(f"No file or folder at {path}. {_WANTED}")
    first, *others = locate([path])
    if others:
        raise InputError(f"{path} holds {len(others) + 1} runs. Give one of them, such as {others[-1].path}.")
    if first.kind == "table":
        raise InputError(f"{path} holds no judgments. {_WANTED}")
    return first


def folder_entries(root: Path) -> Iterator[Entry]:
    real_root = root.resolve()
    for relative, folder in report_folders(root):
        # The ids are those of cohorts.stored.read_results, so that `calibrate` can match the labels.
        read = partial(_read_folder, str(real_root) if relative == "." else relative, folder, real_root)
        yield read(), read


def line_entries(path: Path) -> Iterator[Entry]:
    numbered = enumerate(read_lines(path), start=1)
    lines = ((number, line) for number, line in numbered if isinstance(line, InputError) or not line.isspace())
    parsed = ((_parse_line(path, *line), line) for line in lines)
    for _, group in groupby(parsed, key=lambda pair: pair[0].item):
        results, own_lines = zip(*group, strict=True)
        yield _case_of(results), partial(_read_lines, path, own_lines)


def _read_lines(path: Path, lines: Sequence[tuple[int, str | InputError]]) -> Case:
    return _case_of([_parse_line(path, *line) for line in lines])


def _parse_line(path: Path, number: int, line: str | InputError) -> Result:
    try:
        if isinstance(line, InputError):
            raise line
        try:
            # Several times faster than the tolerant reader, which is left the lines that need it or its messages.
            return Result.model_validate_json(line)
        except ValidationError:
            return load_stored(Result, parse_json(line, f"{path}, line {number}"), f"{path}, line {number}")
    except InputError as error:
        return unreadable_result(error).model_copy(update={"item": f"(line {number})"})


def _case_of(results: Sequence[Result]) -> Case:
    case = Case(results[0].item, [outcome_of(result) for result in results], results=results)
    if judged := next((result.input for result in results if result.input), None):
        case.content, case.context = judged.item, judged.context
    return case


def _read_folder(item_id: str, folder: Path | InputError, root: Path) -> Case:
    results: list[Result] = []
    case = Case(item_id, [], results=results)
    try:
        if isinstance(folder, InputError):
            raise folder
        _require_inside(folder, root)
        _read_report(case, folder)
        results.extend(stored_results(folder, item_id))
    except (InputError, OSError) as error:
        results.append(unreadable_result(error))
    case.outcomes = [outcome_of(result) for result in results]
    return case


def _read_report(case: Case, folder: Path) -> None:
    try:
        item = read_report_folder(folder, case.id)
        case.content, case.context = item.content, item.context
    except InputError as error:
        case.trouble = str(error)
        with suppress(InputError):
            case.content = read_json(folder / REPORT_FILE)


def _require_inside(folder: Path, root: Path) -> None:
    """Refuse a folder in which a link leads out of the source to anything that would be shown."""
    links = [os.fspath(folder)]
    for entry in list(os.scandir(folder)):
        if entry.name.startswith(PREFIX) and entry.is_dir():
            links += [found.path for found in (entry, *os.scandir(entry)) if found.is_symlink()]
        elif entry.is_symlink() and entry.name.lower() in (REPORT_FILE, FORECAST_FILE):
            links.append(entry.path)
    for link in links:
        if not (os.path.realpath(link) + os.sep).startswith(os.path.join(root, "")):
            raise InputError(f"{link} links outside the source, so it is not shown. Review the folder that it is in.")
