"""Stream the cases of a results.jsonl."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from jurat.core.result import Result
from jurat.errors import InputError
from jurat.files.json_files import filled_lines, load_stored, parse_json
from jurat.files.text import read_lines
from jurat.review.cases import Case, case_of, unreadable_result


def line_cases(path: Path) -> Iterator[Case]:
    parsed = ((_parse_line(path, *line), line) for line in filled_lines(read_lines(path)))
    for _, group in groupby(parsed, key=lambda pair: pair[0].item):
        results, own_lines = zip(*group, strict=True)
        case = case_of(results)
        case.again = partial(_read_lines, path, own_lines)
        yield case


def _read_lines(path: Path, lines: Sequence[tuple[int, str | InputError]]) -> Case:
    return case_of([_parse_line(path, *line) for line in lines])


def _parse_line(path: Path, number: int, line: str | InputError) -> Result:
    try:
        if isinstance(line, InputError):
            raise line
        where = f"{path}, line {number}"
        return load_stored(Result, parse_json(line, where), where)
    except InputError as error:
        return unreadable_result(f"(line {number})", error)
