"""Lay an item out as fields, and mark in them the words that the findings quote."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any, NamedTuple

from jurat.core.judgment import SEVERITIES, Issue
from jurat.files.fields import fold

# Stands for a value that is null or empty.
NOTHING = "–"
_MOST_MARKS = 20
_MOST_COMPARED = 200


@dataclass(eq=False)
class NumberedIssue:
    """One problem, with every issue that is about it, gravest first. Each comes with its persona, or with none."""

    number: int
    raised: list[tuple[str, Issue]]
    marked: bool = False

    @property
    def issue(self) -> Issue:
        return self.raised[0][1]

    @property
    def issues(self) -> list[Issue]:
        return [issue for _, issue in self.raised]

    @property
    def statements(self) -> dict[str, list[tuple[str, Issue]]]:
        """By their words."""
        statements: dict[str, list[tuple[str, Issue]]] = {}
        for persona, issue in self.raised:
            statements.setdefault(issue.issue, []).append((persona, issue))
        return statements

    @property
    def quotes(self) -> dict[str, bool]:
        """Those that no other one holds, and whether each is verified."""
        quotes = {issue.quote: issue.verified for issue in self.issues if issue.quote}
        return {
            quote: verified
            for quote, verified in quotes.items()
            if not any(quote != other and quote in other and verified == quotes[other] for other in quotes)
        }


class Piece(NamedTuple):
    text: str
    # The gravest finding that covers it, and the findings whose quote ends with it.
    finding: NumberedIssue | None = None
    ending: Sequence[int] = ()


@dataclass
class Field:
    place: str
    text: str
    spans: list[tuple[int, int, NumberedIssue]] = field(default_factory=list)
    # Findings on this field that have no words to mark.
    pointers: list[NumberedIssue] = field(default_factory=list)

    def add_span(self, start: int, end: int, finding: NumberedIssue) -> None:
        if not any(it is finding and first <= start and end <= last for first, last, it in self.spans):
            self.spans.append((start, end, finding))

    @property
    def pieces(self) -> Iterator[Piece]:
        cuts = sorted({0, len(self.text), *(edge for span in self.spans for edge in span[:2])})
        for start, end in pairwise(cuts):
            covering = [span for span in self.spans if span[0] <= start and end <= span[1]]
            ending = sorted({finding.number for _, last, finding in covering if last == end})
            yield Piece(self.text[start:end], covering[0][2] if covering else None, ending)


def number_issues(raised: Iterable[tuple[str, Issue]]) -> list[NumberedIssue]:
    """Gravest first, and each problem once however many checks, models and personas raised it."""
    problems: list[NumberedIssue] = []
    for persona, issue in sorted(raised, key=lambda pair: -SEVERITIES.index(pair[1].severity)):
        if same := next((it for it in problems[-_MOST_COMPARED:] if _same_problem(it.issue, issue)), None):
            same.raised.append((persona, issue))
        else:
            problems.append(NumberedIssue(len(problems) + 1, [(persona, issue)]))
    return problems


def _same_problem(one: Issue, other: Issue) -> bool:
    if one.issue == other.issue:
        return True
    if not (one.verified and other.verified and one.quote and other.quote) or one.location != other.location:
        return False
    # A model words a problem afresh, and may quote more of it or less.
    overlap = one.quote in other.quote or other.quote in one.quote
    reworded = "model" in (one.source, other.source) and one.severity == other.severity
    return one.quote == other.quote or (overlap and reworded)


def fields_of(value: Any, place: str = "") -> Iterator[Field]:
    """Every value under the location that an issue would give it, numbers and empty ones too."""
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from fields_of(inner, f"{place}.{str(key).strip()}" if place else str(key).strip())
    elif isinstance(value, list) and any(isinstance(inner, str | dict | list) for inner in value):
        for index, inner in enumerate(value):
            yield from fields_of(inner, f"{place}[{index}]")
    else:
        yield Field(place or "text", unicodedata.normalize("NFC", value) if isinstance(value, str) else _spelt(value))


def _spelt(value: Any) -> str:
    if value is None or value in ([], {}):
        return NOTHING
    return str(value).lower()


def mark(fields: Sequence[Field], findings: Sequence[NumberedIssue], anywhere: bool = False) -> None:
    """A quote is marked in the field that its issue names, or else in the first that holds it; or `anywhere`."""
    for finding in findings:
        for issue in finding.issues:
            location = fold(issue.location)
            named = [it for it in fields if (place := fold(it.place)) == location or place.startswith(f"{location}[")]
            choices = [fields] if anywhere else [named, *([it] for it in fields)]
            if issue.quote and issue.verified and _mark_quote(finding, issue.quote, choices):
                finding.marked = True
            elif named and not finding.marked and finding not in named[0].pointers:
                named[0].pointers.append(finding)


def _mark_quote(finding: NumberedIssue, quote: str, choices: Sequence[Sequence[Field]]) -> bool:
    for pattern in _patterns(unicodedata.normalize("NFC", quote).strip()):
        for fields in choices:
            found = [(it, match) for it in fields for match in islice(pattern.finditer(it.text), _MOST_MARKS)]
            for it, match in found:
                it.add_span(*match.span(), finding)
            if found:
                return True
    return False


def _patterns(quote: str) -> Iterator[re.Pattern[str]]:
    """From the closest to the loosest, so that "low" marks the word and not a part of "slowly"."""
    if quote:
        yield re.compile(rf"(?<!\w){re.escape(quote)}(?!\w)")
        yield re.compile(re.escape(quote))
    # A verified quote may differ from the text in its white space and its quote marks.
    if words := re.findall(r"\w+", quote):
        yield re.compile(r"\W+".join(words))
