"""Filter and search the queue."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jurat.review.cases import Standing
from jurat.review.index import SourceIndex
from jurat.review.item_labels import ItemLabels, Label
from jurat.review.rows import FLAGS, Row, searchable
from jurat.review.totals import Totals

PAGE_SIZE = 50
SEARCH = "q"
FILTERS = ("verdict", "flag", "persona", "issue", "label", "people", "metadata")

# The filters and the search that are set. Only `metadata` can have several values, one for each column.
Chosen = dict[str, list[str]]


@dataclass(frozen=True)
class Shown:
    """The labels that a reader may see. With no `rater`, each item's latest label stands for their own."""

    index: SourceIndex
    labels: Mapping[Row, ItemLabels]
    rater: str | None

    @cached_property
    def clashes(self) -> dict[tuple[str, str], list[Row]]:
        decisions = self.index.source.decisions
        return decisions.clashes(self.index.queue, self.labels) if decisions else {}

    def label(self, row: Row) -> Label:
        if row not in self.labels:
            return Label()
        return self.labels[row].latest if self.rater is None else self.labels[row].by(self.rater)

    def tags(self, row: Row) -> set[str]:
        """Every filter that lets the row through. The offline page filters by these too."""
        tags = {*row.tags, f"verdict={row.standing}"}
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

    def select(self, chosen: Chosen, also: Container[str] = ()) -> list[Row]:
        """The queue under these filters. `also` holds the keys of rows to keep whatever they say."""
        words = searchable(" ".join(chosen.get(SEARCH, ()))).split()
        wanted = {f"{name}={value}" for name, values in chosen.items() if name != SEARCH for value in values}

        def matches(row: Row) -> bool:
            text = self.text(row) if words else ""
            return all(word in text for word in words) and (not wanted or wanted <= self.tags(row))

        return [row for row in self.index.queue if row.key in also or matches(row)]


def chosen_in(parameters: Any) -> Chosen:
    given = {name: [*filter(None, parameters.getlist(name))] for name in (SEARCH, *FILTERS)}
    return {name: values for name, values in given.items() if values}


def filters_offered(totals: Totals, words: Mapping[Standing, str], chosen: Chosen) -> dict[str, dict[str, Any]]:
    """The values of the filters that depend on the source, with their words."""
    topics = dict(totals.commonest(50)) | {it: totals.topics[it] for it in chosen.get("issue", ())}
    return {
        "flag": {it: said for it, (_, said) in FLAGS.items() if totals.flags[it] or it in chosen.get("flag", ())},
        "persona": {
            f"{name}:{vote}": f"{name}: {word.lower()}"
            for name, counts in totals.verdicts.items()
            for vote, word in words.items()
            if vote in counts
        },
        "issue": {it: f"{n:,} × {totals.examples[it].text}" if n else it for it, n in topics.items()},
        "metadata": {name: {f"{name}:{it}": it for it in values} for name, values in totals.metadata.items()},
    }
