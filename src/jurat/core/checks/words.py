"""Words that a text must avoid, and words that it must hold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from jurat.core.check import Finding
from jurat.core.checks.prose import Phrase
from jurat.core.checks.sharing import texts_at
from jurat.core.item import Item
from jurat.core.judgment import Severity
from jurat.core.scale import STANDARD
from jurat.files.records import bounded
from jurat.text.normalise import Normalised, normalise


@dataclass(frozen=True)
class UnwantedWords:
    """Each distinct term costs a point. `words` is a list, or maps each term to what to say instead."""

    fields: tuple[str, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    # Phrases inside which a term is fine.
    allowed: tuple[str, ...] = ()
    severity: Severity = "warning"
    # Up to this many terms still cost their points, but are only notes.
    tolerated: int = bounded(0)

    def __post_init__(self) -> None:
        if not self.words:
            raise ValueError("words is missing. List the words to avoid.")

    def run(self, item: Item) -> Iterator[Finding]:
        found: dict[str, tuple[str, str]] = {}
        for location, text in texts_at(item, self.fields):
            normal = normalise(text)
            for start, end, term in sorted(self._uses(normal)):
                found.setdefault(term, (location, normal.quote(start, end)))
        severity = self.severity if len(found) > self.tolerated else "info"
        score = STANDARD.lowest if severity == "critical" else max(STANDARD.lowest, STANDARD.highest - len(found))
        for term, (location, quote) in found.items():
            fix = f'Say "{self.words[term]}".' if self.words[term] else "Leave it out, or use another word."
            yield Finding(severity, location, f'The text uses "{term}".', fix, quote, score)

    @cached_property
    def _phrases(self) -> list[tuple[Phrase, str | None]]:
        """Allowed phrases, then terms from the longest, so that "blood glucose" is not also "glucose"."""
        terms = sorted(self.words, key=len, reverse=True)
        return [*((Phrase(fine), None) for fine in self.allowed), *((Phrase(term), term) for term in terms)]

    def _uses(self, normal: Normalised) -> Iterator[tuple[int, int, str]]:
        taken = bytearray(len(normal.text))
        text = normal.text
        for phrase, term in [listed for listed in self._phrases if listed[0].cue in text]:
            for start, end in phrase.spans(normal):
                if term and not any(taken[start:end]):
                    yield start, end, term
                taken[start:end] = b"\1" * (end - start)


@dataclass(frozen=True)
class RequiredWords:
    """The text must hold every one of `words`, and at least one of `any_of`."""

    fields: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    any_of: tuple[str, ...] = ()
    severity: Severity = "warning"

    def __post_init__(self) -> None:
        if not self.words and not self.any_of:
            raise ValueError("words is missing. List the words that the text must hold, under words or any_of.")

    def run(self, item: Item) -> Iterator[Finding]:
        texts = [normalise(text) for _, text in texts_at(item, self.fields)]
        location = "text" if isinstance(item.content, str) else ", ".join(self.fields) or "text"
        for choices in filter(None, [*((word,) for word in self.words), self.any_of]):
            if not any(Phrase(word).spans(text) for word in choices for text in texts):
                wanted = " or ".join(f'"{word}"' for word in choices)
                yield Finding(self.severity, location, f"The text does not say {wanted}.", "Add it.")
