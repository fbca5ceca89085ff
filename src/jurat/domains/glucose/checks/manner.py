"""How the message comes across, and whether it gives the patient something to do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from jurat.core.check import Finding
from jurat.core.checks.prose import foreign_passage
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.glucose.checks import MANNER_FILES, ReadsWording
from jurat.domains.glucose.reading import report_of
from jurat.files.fields import bounded
from jurat.text.reading import Sentence

_CAPITALS = re.compile("[A-Z]{2}")
_SHOUTED_WORDS = 2


@dataclass(frozen=True)
class Tone(ReadsWording):
    """One fault scores 3, and each further fault a point less."""

    name = "tone"
    rule_files = MANNER_FILES
    max_exclamation_marks: int = bounded(2)

    def run(self, item: Item) -> Iterator[Finding]:
        location, text = item.view(report_of).prose[0]
        message = self.book.read_all(((location, text),))
        worded = self.finder()(message, every=True)
        faults = list(
            {it.words.lower(): finding(it.rule, location, it.words, said=it.words.lower()) for it in worded}.values()
        )
        if _CAPITALS.search(text) and (shouted := _shouted(message)):
            faults.append(finding(self.book["tone.capitals"], location, shouted))
        if "!!" in text or text.count("!") > self.max_exclamation_marks:
            faults.append(finding(self.book["tone.exclamations"], location, "!"))
        if message and not faults and not _speaks_to_reader(message) and not foreign_passage(text):
            faults.append(finding(self.book["tone.impersonal"], location, message[0].quote()))
        return (replace(fault, score=max(1, 4 - len(faults))) for fault in faults)


def _shouted(message: list[Sentence]) -> str | None:
    words = [
        written
        for sentence in message
        for place, word in enumerate(sentence.words)
        if len(word) > 2 and word.isalpha() and (written := sentence.written(place, place + 1)).isupper()
        if not sentence.at("abbreviations", place)
    ]
    return words[0] if len(words) >= _SHOUTED_WORDS or any(len(word) > 5 for word in words) else None


def _speaks_to_reader(message: list[Sentence]) -> bool:
    return any(sentence.has("address") for sentence in message) or any(map(_gives_step, message))


@dataclass(frozen=True)
class ConcreteStep(ReadsWording):
    name = "concrete_step"
    rule_files = MANNER_FILES

    def run(self, item: Item) -> Iterator[Finding]:
        location, text = item.view(report_of).prose[0]
        message = self.book.read_all(((location, text),))
        # The step usually comes last.
        if any(map(_gives_step, reversed(message))) or any(sentence.has("no_step_needed") for sentence in message):
            return
        if foreign_passage(text):
            return
        if vague := next((sentence for sentence in message if sentence.has("vague_steps")), None):
            yield finding(self.book["step.vague"], location, vague.quote())
        else:
            yield finding(self.book["step.none"], location, message[-1].quote() if message else None)


def _gives_step(sentence: Sentence) -> bool:
    return sentence.once(_has_step)


def _has_step(sentence: Sentence) -> bool:
    return any(
        sentence.mood(place) == "advice" and not sentence.in_clause("vague_steps", place)
        for place, _ in sentence.spans("a_step")
    )
