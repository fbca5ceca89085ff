"""How far a run has got."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from jurat.core.result import total_cost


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
        self._tell = on_progress or (lambda _: None)
        self._progress = Progress(done=0, total=total, errors=0, cost_usd=0.0)
        self._tell(self._progress)

    def add(self, complete: bool, costs: Iterable[float | None]) -> None:
        before = self._progress
        cost = total_cost([before.cost_usd, *costs])
        self._progress = Progress(before.done + 1, before.total, before.errors + (not complete), cost)
        self._tell(self._progress)
