"""Filter and search the queue."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from jurat.measure.ratings import Value
from jurat.review.rows import Row

PAGE_SIZE = 50
SEARCH = "q"
FILTERS = ("verdict", "flag", "persona", "issue", "label")


def tags_of(row: Row, labels: Mapping[str, Value]) -> set[str]:
    """Every filter that lets the row through. The offline page filters by these too."""
    tags = {*row.tags, f"verdict={row.standing}", *(f"persona={name}:{vote}" for name, vote in row.votes)}
    if (label := labels.get(row.label_id)) is None:
        return tags | {"label=no"}
    return tags | ({"label=yes"} if row.standing in (label, "error") else {"label=yes", "label=differs"})


@dataclass(frozen=True)
class Query:
    # The filters and the search that are set.
    chosen: dict[str, str]

    @classmethod
    def of(cls, parameters: Mapping[str, str]) -> "Query":
        return cls({name: parameters[name] for name in (SEARCH, *FILTERS) if parameters.get(name)})

    def select(self, rows: list[Row], labels: Mapping[str, Value], also: Container[Row] = ()) -> list[Row]:
        words = self.chosen.get(SEARCH, "").lower().split()
        wanted = {f"{name}={value}" for name, value in self.chosen.items() if name != SEARCH}
        return [
            row
            for row in rows
            if row in also
            or (all(word in row.text for word in words) and (not wanted or wanted <= tags_of(row, labels)))
        ]
