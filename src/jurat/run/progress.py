"""How far a run has got."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from jurat.core.result import total_cost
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

    def __init__(self, on_progress: OnProgress | None, total: int | None) -> None:
        self._on_progress = on_progress
        self._progress = Progress(done=0, total=total, errors=0, cost_usd=0.0)
        self._tell()

    def add(self, complete: bool, costs: Iterable[float | None]) -> None:
        before = self._progress
        self._progress = replace(
            before,
            done=before.done + 1,
            errors=before.errors + (not complete),
            cost_usd=total_cost([before.cost_usd, *costs]),
        )
        self._tell()

    def _tell(self) -> None:
        if self._on_progress:
            self._on_progress(self._progress)


def count_items(source: Path, columns: Columns) -> int | None:
    if source.is_dir():
        return sum(1 for _ in item_folders(source))
    return count_rows(source, columns) if source.is_file() else None
