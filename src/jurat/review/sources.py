"""Tell what a source is, and stream the cases of a results.jsonl."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from pydantic import ValidationError

from jurat.core.result import Result
from jurat.errors import InputError
from jurat.files.json_files import load_stored, parse_json
from jurat.files.text import read_lines
from jurat.measure.locating import Located, locate
from jurat.review.cases import Case, Entry, outcome_of, unreadable_result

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
