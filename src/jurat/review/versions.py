"""A run beside the one that it is compared with."""

from collections.abc import Callable, Iterable, Iterator

from jurat.measure.comparison.compare import Comparison, Difference
from jurat.review.cases import NOBODY, Case, case_of, failed_result, joined


class Versions:
    def __init__(self, comparison: Comparison, base: Iterable[Case]) -> None:
        self.comparison = comparison
        # By item: the name of each list of the comparison that holds it, with its entry there.
        self.differences: dict[str, list[tuple[str, Difference]]] = {}
        for kind in ("regressed", "fixed", "missing", "added"):
            for difference in getattr(comparison, kind):
                self.differences.setdefault(difference.item, []).append((kind, difference))
        self._before: dict[str, list[Callable[[], Case]]] = {}
        for case in base:
            if self.of(case.id) and case.outcomes[0].persona != NOBODY:
                self._before.setdefault(self._name(case.id), []).append(case.reader)

    def of(self, item: str) -> list[tuple[str, Difference]]:
        return self.differences.get(self._name(item), [])

    def case_before(self, item: str) -> Case | None:
        parts = self._before.get(self._name(item))
        return joined([read() for read in parts]) if parts else None

    def absent(self) -> Iterator[Case]:
        """What only the base has. It stays in sight as an error, since it may hide a regression."""
        for it in self.comparison.missing:
            if it.after is None and it.item != ".":
                yield case_of([failed_result(it.item, it.persona, "missing", it.reason, "Judge it.", 0)])

    def _name(self, item: str) -> str:
        # The comparison calls the item of a lone folder ".".
        return item if item in self.differences else "."
