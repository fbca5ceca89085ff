"""Tell what a source is, and stream the cases of a results.jsonl."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from jurat import limits
from jurat.core.result import Result
from jurat.errors import InputError
from jurat.files.json_files import load_stored, parse_json, read_json
from jurat.files.text import read_lines
from jurat.measure.ratings.locating import locate
from jurat.review.cases import Case, Entry, case_of, unreadable_result

_WANTED = "Give a judged folder, a results.jsonl, a scored.json, or the JSON of `jurat diff` or `jurat compare`."


class Source(NamedTuple):
    path: Path
    kind: Literal["results", "scored", "diff"]
    # The run that it is compared with.
    base: Path | None = None


def find_source(path: Path, base: Path | None) -> Source:
    if not path.exists():
        raise InputError(f"No file or folder at {path}. {_WANTED}")
    first, *others = locate([path])
    if others:
        raise InputError(f"{path} holds {len(others) + 1} runs. Give one of them, such as {others[-1].path}.")
    if first.kind == "table":
        raise InputError(f"{path} holds no judgments. {_WANTED}")
    if first.kind == "results":
        return Source(first.path, "results", base)
    if base:
        raise InputError(f"--base goes with a judged folder or a results.jsonl, and {path} is neither.")
    data = read_json(first.path, limits.STORED_BYTES)
    if not isinstance(data, dict) or "scored_candidates" in data:
        return Source(first.path, "scored")
    if data.keys() >= {"base", "new", "regressed"}:
        new, base = (_named_in(first.path, str(data[side])) for side in ("new", "base"))
        return find_source(new, base)
    return Source(first.path, "diff" if "changes" in data else "scored")


def _named_in(comparison: Path, written: str) -> Path:
    """A comparison holds the paths as they were typed, and none of the judged text."""
    for path in (comparison.parent / written, Path(written)):
        if path.exists() and not path.samefile(comparison):
            return path
    raise InputError(f"{comparison} compares {written}, which is not here. Run `jurat review NEW --base BASE`.")


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    """It differs once the file has been written again."""
    if not path.exists():
        return None
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def line_entries(path: Path) -> Iterator[Entry]:
    numbered = enumerate(read_lines(path), start=1)
    lines = ((number, line) for number, line in numbered if isinstance(line, InputError) or not line.isspace())
    parsed = ((_parse_line(path, *line), line) for line in lines)
    for _, group in groupby(parsed, key=lambda pair: pair[0].item):
        results, own_lines = zip(*group, strict=True)
        yield case_of(results), partial(_read_lines, path, own_lines)


def _read_lines(path: Path, lines: Sequence[tuple[int, str | InputError]]) -> Case:
    return case_of([_parse_line(path, *line) for line in lines])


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
        return unreadable_result(f"(line {number})", error)
