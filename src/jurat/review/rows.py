"""An item's line in the queue, and its place there."""

import math
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields

from jurat.core.judgment import SEVERITIES
from jurat.errors import InputError
from jurat.files.writing import json_text
from jurat.measure.labels.judged_item import JudgedItem
from jurat.review.cases import STANDINGS, Case, Standing, case_of, strictest_standing

# Why an item may need a person, most urgent first, with its shape and its words.
FLAGS = {
    "needs_person": ("disputed", "Needs a person"),
    "regressed": ("fail", "Regressed"),
    "missing": ("error", "Missing"),
    "critical": ("fail", "Critical"),
    "out_of_date": ("error", "Out of date"),
    "error": ("error", "Error"),
    "disputed": ("disputed", "Disputed"),
    "unchecked": ("info", "Partly unchecked"),
    "fixed": ("pass", "Fixed"),
    "added": ("info", "New"),
}
_URGENT = ("needs_person", "regressed", "missing", "critical", "error", "disputed")
# What the search looks through of one item. The rest of a very long item is shown, but not searched.
_SEARCHED_CHARACTERS = 100_000
_AS_TYPED = str.maketrans("‘’“”_", "''\"\" ")


def searchable(text: str) -> str:
    """offline.js does the same to what is typed."""
    if text.isascii():
        return text.lower().replace("_", " ")
    return unicodedata.normalize("NFKC", text).lower().translate(_AS_TYPED)


def shown_value(value: object) -> str:
    """Of an item's metadata."""
    return value if isinstance(value, str) else json_text(value)


@dataclass(slots=True, eq=False)
class Row:
    id: str
    # The id as a ratings table is read.
    label_id: str
    judged: JudgedItem
    title: str = ""
    standing: Standing = "pass"
    score: float = math.inf
    votes: tuple[tuple[str, Standing], ...] = ()
    # Each is `NAME=VALUE`, and a filter of the queue asks for one.
    tags: set[str] = field(default_factory=set)
    # The gravest problem, after its gravity.
    headline: tuple[float, str] = (-1, "")
    text: str = ""
    # An item's results need not stand together in a file, so it can have several parts.
    parts: tuple[Callable[[], Case | None], ...] = ()

    @property
    def key(self) -> str:
        return self.judged.key

    def add(self, case: Case) -> None:
        self.title = case.title
        self.judged = case.judged.joined(self.judged)
        self.standing = strictest_standing((self.standing, case.standing))
        self.tags.update(f"metadata={name}:{shown_value(value)}" for name, value in case.metadata.items())
        texts = [self.text, self.id, self.title]
        for outcome in case.outcomes:
            self.votes += outcome.votes
            if outcome.score is not None and outcome.score < self.score:
                self.score = outcome.score
            self.tags.update(f"flag={flag}" for flag in outcome.flags)
            for problem in outcome.problems:
                self.tags.update(f"issue={name}" for name in (problem.topic, problem.check) if name)
                if problem.severity == "critical":
                    self.tags.add("flag=critical")
                self._offer_headline(SEVERITIES.index(problem.severity), problem.text)
                texts += (problem.severity, problem.text)
            for failure in outcome.failures:
                self.tags.add("flag=error")
                self._offer_headline(SEVERITIES.index("critical") - 0.5, failure.cause)
                texts += (failure.kind, failure.cause, failure.remedy)
        texts += _words_in([case.content, dict(case.metadata), case.context])
        texts += (text for it in case.outcomes for text in (it.persona, *it.words, *dict(it.reviewers)) if text)
        self.text = searchable(" ".join(dict.fromkeys(texts))[:_SEARCHED_CHARACTERS])

    def _offer_headline(self, gravity: float, text: str) -> None:
        if gravity > self.headline[0]:
            self.headline = gravity, text

    @property
    def flags(self) -> list[str]:
        flags = [name for name in FLAGS if f"flag={name}" in self.tags]
        return [name for name in flags if name != "error" or {"out_of_date", "missing"}.isdisjoint(flags)]

    @property
    def place(self) -> tuple[int, int, bool, float]:
        urgency = next((at for at, name in enumerate(_URGENT) if f"flag={name}" in self.tags), len(_URGENT))
        return urgency, -STANDINGS.index(self.standing), "flag=unchecked" not in self.tags, self.score

    def read(self) -> Case:
        """The item as it is now. Where a folder has changed since it was listed, the row follows it."""
        cases = [case for read in self.parts if (case := read())]
        if not cases:
            raise InputError("This item's results have been removed since the review began.")
        case = cases[0] if len(cases) == 1 else case_of([result for it in cases for result in it.results])
        if (case.judged, case.standing) != (self.judged, self.standing):
            fresh = Row(self.id, self.label_id, case.judged)
            fresh.add(case)
            fresh.parts = self.parts
            self.become(fresh)
        return case

    def become(self, other: "Row") -> "Row":
        """Changed in place, since labels and what can be undone hold on to their row."""
        for it in fields(self):
            setattr(self, it.name, getattr(other, it.name))
        return self


def _words_in(value: object) -> Iterator[str]:
    """The names and values that the page shows of it. A long list of numbers is drawn, and not read."""
    if isinstance(value, dict):
        yield from map(str, value)
        value = list(value.values())
    elif isinstance(value, list) and len(value) > 12 and isinstance(value[0], int | float):
        return
    for inner in value if isinstance(value, list) else [value]:
        if isinstance(inner, dict | list):
            yield from _words_in(inner)
        elif inner is not None:
            yield str(inner)
