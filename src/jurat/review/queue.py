"""Filter and search the queue."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Any

from jurat.review.item_labels import ItemLabels, Label
from jurat.review.rows import Row, searchable

PAGE_SIZE = 50
SEARCH = "q"
FILTERS = ("verdict", "flag", "persona", "issue", "label", "people", "metadata")


@dataclass(frozen=True)
class Shown:
    """The labels that a reader may see. With no `rater`, each item's latest label stands for their own."""

    labels: Mapping[Row, ItemLabels]
    rater: str | None

    def label(self, row: Row) -> Label:
        if row not in self.labels:
            return Label()
        return self.labels[row].latest if self.rater is None else self.labels[row].by(self.rater)

    def tags(self, row: Row) -> set[str]:
        """Every filter that lets the row through. The offline page filters by these too."""
        tags = {*row.tags, f"verdict={row.standing}", *(f"persona={name}:{vote}" for name, vote in row.votes)}
        label, labels = self.label(row), self.labels.get(row)
        tags.add("label=no" if label.verdict is None else "label=yes")
        if label.verdict is not None and row.standing not in (label.verdict, "error"):
            tags.add("label=differs")
        if label.out_of_date:
            tags.add("label=out_of_date")
        if labels and labels.differ:
            tags |= {"people=differ", "people=settled" if labels.settled else "people=unsettled"}
        return tags

    def text(self, row: Row) -> str:
        if row not in self.labels:
            return row.text
        notes = (f"{rater} {label.note}" for rater, label in self.labels[row].by_rater.items())
        return f"{row.text} {searchable(' '.join(notes))}"


@dataclass(frozen=True)
class Query:
    # The filters and the search that are set. Only `metadata` can have several values, one for each column.
    chosen: dict[str, list[str]]

    @classmethod
    def of(cls, parameters: Any) -> "Query":
        given = {name: [*filter(None, parameters.getlist(name))] for name in (SEARCH, *FILTERS)}
        return cls({name: values for name, values in given.items() if values})

    def select(self, rows: list[Row], shown: Shown, also: Container[str] = ()) -> list[Row]:
        """`also` holds the keys of rows to keep whatever the filters say."""
        words = searchable(" ".join(self.chosen.get(SEARCH, ()))).split()
        wanted = {f"{name}={value}" for name, values in self.chosen.items() if name != SEARCH for value in values}

        def matches(row: Row) -> bool:
            text = shown.text(row) if words else ""
            return all(word in text for word in words) and (not wanted or wanted <= shown.tags(row))

        return [row for row in rows if row.key in also or matches(row)]
