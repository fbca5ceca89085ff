"""Tell what a source is, and open it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from jurat import limits
from jurat.errors import InputError
from jurat.files.json_files import read_json
from jurat.measure.ratings.locating import locate
from jurat.review.cases import Case, Stamp, file_stamp
from jurat.review.folders import folder_cases
from jurat.review.lines import line_cases

if TYPE_CHECKING:
    from jurat.review.decisions import Decisions
    from jurat.review.versions import Versions

_WANTED = "Give a judged folder, a results.jsonl, a scored.json, or the JSON of `jurat diff` or `jurat compare`."


@dataclass
class Source:
    path: Path
    kind: Literal["results", "scored", "diff"]
    stamp: Stamp
    cases: Iterator[Case]
    decisions: "Decisions | None" = None
    # The run that it is compared with.
    base: Path | None = None
    versions: "Versions | None" = None

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @property
    def rewritten(self) -> bool:
        """Whether it is a file that has changed since it was opened."""
        return not self.path.is_dir() and file_stamp(self.path) != self.stamp

    @property
    def default_labels(self) -> Path:
        # Ids recur between runs, so two files in one folder must not share their labels.
        return self.path / "labels.csv" if self.path.is_dir() else self.path.with_suffix(".labels.csv")


def open_source(path: Path, base: Path | None = None) -> Source:
    if not path.exists():
        raise InputError(f"No file or folder at {path}. {_WANTED}")
    first, *others = locate([path])
    if others:
        raise InputError(f"{path} holds {len(others) + 1} runs. Give one of them, such as {others[-1].path}.")
    if first.kind == "table":
        raise InputError(f"{path} holds no judgments. {_WANTED}")
    if first.kind == "results":
        return _open_results(first.path, base)
    if base:
        raise InputError(f"--base goes with a judged folder or a results.jsonl, and {path} is neither.")
    data = read_json(first.path, limits.STORED_BYTES)
    if not isinstance(data, dict) or "scored_candidates" in data:
        return _open_ranking(first.path)
    if data.keys() >= {"base", "new", "regressed"}:
        return open_source(_named_in(first.path, str(data["new"])), _named_in(first.path, str(data["base"])))
    return _open_diff(first.path) if "changes" in data else _open_ranking(first.path)


def _open_results(path: Path, base: Path | None) -> Source:
    if not base:
        return Source(path, "results", file_stamp(path), _result_cases(path))
    from jurat.measure.comparison.compare import compare
    from jurat.review.versions import Versions

    stamp, versions = file_stamp(path), Versions(compare(base, path), _result_cases(locate([base])[0].path))
    return Source(path, "results", stamp, chain(_result_cases(path), versions.absent()), base=base, versions=versions)


def _result_cases(path: Path) -> Iterator[Case]:
    return folder_cases(path) if path.is_dir() else line_cases(path)


def _open_ranking(path: Path) -> Source:
    from jurat.domains.skill_edits.ranking.stored import read_scored
    from jurat.review.decisions import Decisions
    from jurat.review.edits import candidate_cases

    stamp, ranking = file_stamp(path), read_scored(path)
    return Source(path, "scored", stamp, candidate_cases(ranking, str(path)), Decisions(ranking, path))


def _open_diff(path: Path) -> Source:
    from jurat.domains.skill_edits.repository.report import read_diff
    from jurat.review.edits import change_cases

    stamp, report = file_stamp(path), read_diff(path)
    if not report["changes"]:
        raise InputError(f"{path} holds no changed skill, so there is nothing to review.")
    return Source(path, "diff", stamp, change_cases(report))


def _named_in(comparison: Path, written: str) -> Path:
    """A comparison holds the paths as they were typed, and none of the judged text."""
    for path in (comparison.parent / written, Path(written)):
        if path.exists() and not path.samefile(comparison):
            return path
    raise InputError(f"{comparison} compares {written}, which is not here. Run `jurat review NEW --base BASE`.")
