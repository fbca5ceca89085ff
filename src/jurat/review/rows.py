"""An item's line in the queue, and its place there."""

import math
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from jurat.core.judgment import SEVERITIES
from jurat.files.writing import json_text
from jurat.measure.labels.judged_item import JudgedItem
from jurat.review.cases import STANDINGS, Case, Outcome, Stamp, Standing, file_stamp, strictest_standing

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
    outcomes: list[Outcome] = field(default_factory=list)
    metadata: dict[str, str] = field(default_factory=dict)
    # Each is `NAME=VALUE`, and a filter of the queue asks for one.
    tags: set[str] = field(default_factory=set)
    text: str = ""
    # Each gives one of the cases that were added, as it is now.
    parts: list[Callable[[], Case]] = field(default_factory=list)
    stamps: dict[str, Stamp] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return self.judged.key

    def add(self, case: Case) -> None:
        self.parts.append(case.reader)
        self.stamps |= case.stamps
        self.title = case.title
        self.judged = case.judged.joined(self.judged)
        self.standing = strictest_standing((self.standing, case.standing))
        self.outcomes += case.outcomes
        self.metadata |= {name: shown_value(value) for name, value in case.metadata.items()}
        self.tags.update(f"metadata={name}:{value}" for name, value in self.metadata.items())
        texts = [self.text, self.id, self.title]
        for outcome in case.outcomes:
            self.tags.update(_tags_of(outcome))
            texts += (text for it in outcome.problems for text in (it.severity, it.text))
            texts += (text for it in outcome.failures for text in (it.kind, it.cause, it.remedy))
        _add_words([case.content, dict(case.metadata), case.context], texts)
        texts += filter(None, case.words)
        self.text = searchable(" ".join(dict.fromkeys(texts))[:_SEARCHED_CHARACTERS])

    @property
    def stale(self) -> bool:
        return any(file_stamp(path) != stamp for path, stamp in self.stamps.items())

    @property
    def votes(self) -> list[tuple[str, Standing]]:
        return [vote for outcome in self.outcomes for vote in outcome.votes]

    @property
    def headline(self) -> str:
        """The gravest problem. A failure comes after those that are critical."""
        problems = [it for outcome in self.outcomes for it in outcome.problems]
        gravest = max(problems, key=lambda it: SEVERITIES.index(it.severity), default=None)
        causes = [it.cause for outcome in self.outcomes for it in outcome.failures]
        if causes and "flag=critical" not in self.tags:
            return causes[0]
        return gravest.text if gravest else ""

    @property
    def flags(self) -> list[str]:
        flags = [name for name in FLAGS if f"flag={name}" in self.tags]
        return [name for name in flags if name != "error" or {"out_of_date", "missing"}.isdisjoint(flags)]

    @property
    def place(self) -> tuple[int, int, bool, float]:
        urgency = next((at for at, name in enumerate(_URGENT) if f"flag={name}" in self.tags), len(_URGENT))
        score = min((it.score for it in self.outcomes if it.score is not None), default=math.inf)
        return urgency, -STANDINGS.index(self.standing), "flag=unchecked" not in self.tags, score


def _tags_of(outcome: Outcome) -> Iterator[str]:
    yield from (f"flag={flag}" for flag in outcome.flags)
    yield from (f"persona={name}:{vote}" for name, vote in outcome.votes)
    if outcome.failures:
        yield "flag=error"
    for problem in outcome.problems:
        yield from (f"issue={name}" for name in (problem.topic, problem.check) if name)
        if problem.severity == "critical":
            yield "flag=critical"


def _add_words(value: object, words: list[str]) -> None:
    """The names and values that the page shows of it. A long list of numbers is drawn, and not read."""
    if isinstance(value, dict):
        words += map(str, value)
        for inner in value.values():
            _add_words(inner, words)
    elif isinstance(value, list):
        if len(value) <= 12 or not isinstance(value[0], int | float):
            for inner in value:
                _add_words(inner, words)
    elif value is not None:
        words.append(str(value))
