"""An item's line in the queue, and its place there."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from jurat.core.judgment import SEVERITIES
from jurat.review.cases import STANDINGS, Case, Standing, strictest_standing

# Why an item needs a person, most urgent first.
URGENCIES = ("critical", "error", "disputed", "fail", "warn", "pass")
# What the search looks through of one item. The rest of a very long item is shown, but not searched.
_SEARCHED_CHARACTERS = 20_000


def key_of(item_id: str) -> str:
    """Names an item in addresses and in the blind sample, where its id would say too much."""
    return hashlib.sha256(item_id.encode(errors="backslashreplace")).hexdigest()[:20]


@dataclass(slots=True, eq=False)
class Row:
    id: str
    key: str
    # The id as a ratings table is read.
    label_id: str
    title: str = ""
    standing: Standing = "pass"
    score: float = math.inf
    votes: tuple[tuple[str, Standing], ...] = ()
    # Each is `NAME=VALUE`, and a filter of the queue asks for one.
    tags: set[str] = field(default_factory=set)
    # The gravest problem, after its gravity.
    headline: tuple[float, str] = (-1, "")
    text: str = ""
    has_content: bool = False
    # An item's results need not stand together in a file, so it can have several parts.
    parts: tuple[Callable[[], Case], ...] = ()

    def add(self, case: Case, read: Callable[[], Case]) -> None:
        self.parts += (read,)
        self.title = case.title
        self.has_content |= case.content is not None
        self.standing = strictest_standing((self.standing, case.standing))
        texts = [self.text, self.id, self.title]
        for outcome in case.outcomes:
            self.votes += outcome.votes
            if outcome.score is not None and outcome.score < self.score:
                self.score = outcome.score
            if outcome.disputed:
                self.tags.add("flag=disputed")
            for problem in outcome.problems:
                self.tags.add(f"issue={problem.topic}")
                if problem.severity == "critical":
                    self.tags.add("flag=critical")
                self._offer_headline(SEVERITIES.index(problem.severity), problem.text)
                texts.append(problem.text)
            for failure in outcome.failures:
                self.tags.add("flag=error")
                self._offer_headline(SEVERITIES.index("critical") - 0.5, failure.cause)
                texts += (failure.kind, failure.cause)
        _gather_texts(case.content, texts)
        self.text = " ".join(texts)[:_SEARCHED_CHARACTERS].lower()

    def _offer_headline(self, gravity: float, text: str) -> None:
        if gravity > self.headline[0]:
            self.headline = gravity, text

    @property
    def flags(self) -> list[str]:
        return [name for name in URGENCIES[:3] if f"flag={name}" in self.tags]

    @property
    def place(self) -> tuple[int, int, float]:
        return URGENCIES.index([*self.flags, self.standing][0]), -STANDINGS.index(self.standing), self.score

    def read(self) -> Case:
        first, *others = (read() for read in self.parts)
        for other in others:
            first.outcomes += other.outcomes
            first.results = [*first.results, *other.results]
            if first.content is None:
                first.content, first.context = other.content, other.context
        return first


def _gather_texts(value: object, texts: list[str]) -> None:
    """As engine.item.texts_in, but faster, since the search needs no locations."""
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]:
        if isinstance(inner, str):
            texts.append(inner)
        elif isinstance(inner, dict | list):
            _gather_texts(inner, texts)
