"""How far a run has got."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from jurat.core.result import Result, total_cost
from jurat.run.columns import Columns
from jurat.run.folders import item_folders
from jurat.run.rows import count_rows


@dataclass(frozen=True)
class Progress:
    done: int
    # None when the source can be read only once, as a pipe can.
    total: int | None
    errors: int
    cost_usd: float | None


OnProgress = Callable[[Progress], None]


class Meter:
    """Counts items as they finish, which is not the order in which they are written."""

    def __init__(self, source: Path, on_progress: OnProgress | None, columns: Columns) -> None:
        self._on_progress = on_progress
        total = _count_items(source, columns) if on_progress else None
        self._progress = Progress(done=0, total=total, errors=0, cost_usd=0.0)
        self._tell()

    def add(self, results: Sequence[Result]) -> None:
        before = self._progress
        self._progress = replace(
            before,
            done=before.done + 1,
            errors=before.errors + any(not result.complete for result in results),
            cost_usd=total_cost([before.cost_usd, *(result.telemetry.cost_usd_equiv for result in results)]),
        )
        self._tell()

    def _tell(self) -> None:
        if self._on_progress:
            self._on_progress(self._progress)


def _count_items(source: Path, columns: Columns) -> int | None:
    if source.is_dir():
        return sum(1 for _ in item_folders(source))
    return count_rows(source, columns) if source.is_file() else None
