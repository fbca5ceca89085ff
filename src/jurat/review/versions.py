"""A run beside the one that it is compared with."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from jurat.measure.comparison.compare import Comparison, Difference
from jurat.review.cases import Case, Entry, case_of, failed_result
from jurat.review.rows import Row


@dataclass
class Versions:
    comparison: Comparison
    # The base's rows, by id.
    before: Mapping[str, Row]
    # By item: the name of each list of the comparison that holds it, with its entry there.
    differences: dict[str, list[tuple[str, Difference]]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for kind in ("regressed", "fixed", "missing", "added"):
            for difference in getattr(self.comparison, kind):
                self.differences.setdefault(difference.item, []).append((kind, difference))

    def of(self, item: str) -> list[tuple[str, Difference]]:
        # The comparison calls the item of a lone folder ".".
        return self.differences.get(item) or self.differences.get(".", [])

    def case_before(self, item: str) -> Case | None:
        row = next(iter(self.before.values())) if "." in self.differences else self.before.get(item)
        return row.read() if row and self.of(item) else None

    def absent(self) -> Iterator[Entry]:
        """What only the base has. It stays in sight as an error, since it may hide a regression."""
        for it in self.comparison.missing:
            if it.after is None and it.item != ".":
                read = partial(case_of, [failed_result(it.item, it.persona, "missing", it.reason, "Judge it.", 0)])
                yield read(), read
