"""Lay an item out as fields, and mark in them the words that the findings quote."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any, NamedTuple

from jurat.core.judgment import SEVERITIES, Issue
from jurat.files.fields import fold

_MOST_MARKS = 20


@dataclass(eq=False)
class NumberedIssue:
    """An issue, with everyone who raised it in the same words."""

    number: int
    issue: Issue
    raised_by: list[str]
    marked: bool = False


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

    @property
    def pieces(self) -> Iterator[Piece]:
        cuts = sorted({0, len(self.text), *(edge for span in self.spans for edge in span[:2])})
        for start, end in pairwise(cuts):
            covering = [span for span in self.spans if span[0] <= start and end <= span[1]]
            ending = [finding.number for _, last, finding in covering if last == end]
            yield Piece(self.text[start:end], covering[0][2] if covering else None, ending)


def number_findings(raised: Iterable[tuple[str, Issue]]) -> list[NumberedIssue]:
    """Gravest first. Each issue comes with the name of its persona, or with none."""
    findings: dict[tuple[object, ...], NumberedIssue] = {}
    for persona, issue in sorted(raised, key=lambda pair: -SEVERITIES.index(pair[1].severity)):
        same = (issue.severity, issue.source, issue.location, issue.issue, issue.quote, issue.suggestion)
        finding = findings.setdefault(same, NumberedIssue(len(findings) + 1, issue, []))
        finding.raised_by += [name for name in (persona, issue.raised_by) if name and name not in finding.raised_by]
    return list(findings.values())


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
        return "–"
    return str(value).lower()


def mark(fields: Sequence[Field], findings: Sequence[NumberedIssue], anywhere: bool = False) -> None:
    """A quote is marked in the field that its issue names, or else in the first that holds it; or `anywhere`."""
    for finding in findings:
        issue, location = finding.issue, fold(finding.issue.location)
        named = [it for it in fields if (place := fold(it.place)) == location or place.startswith(f"{location}[")]
        if issue.quote and issue.verified:
            _mark_quote(finding, issue.quote, [fields] if anywhere else [named, *([it] for it in fields)])
        if named and not finding.marked:
            named[0].pointers.append(finding)


def _mark_quote(finding: NumberedIssue, quote: str, choices: Sequence[Sequence[Field]]) -> None:
    for pattern in _patterns(unicodedata.normalize("NFC", quote).strip()):
        for fields in choices:
            for it in fields:
                for match in islice(pattern.finditer(it.text), _MOST_MARKS):
                    it.spans.append((*match.span(), finding))
                    finding.marked = True
            if finding.marked:
                return


def _patterns(quote: str) -> Iterator[re.Pattern[str]]:
    """From the closest to the loosest, so that "low" marks the word and not a part of "slowly"."""
    if quote:
        yield re.compile(rf"(?<!\w){re.escape(quote)}(?!\w)")
        yield re.compile(re.escape(quote))
    # A verified quote may differ from the text in its white space and its quote marks.
    if words := re.findall(r"\w+", quote):
        yield re.compile(r"\W+".join(words))
