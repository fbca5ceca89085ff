"""Estimate the US school grade that a text asks of its reader."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from jurat.core.check import Finding
from jurat.core.checks.english import foreign_passage
from jurat.core.checks.prose import sentences_in, words_in
from jurat.core.checks.sharing import texts_at
from jurat.core.item import Item
from jurat.files.records import bounded
from jurat.text.normalise import normalise

_VOWELS = re.compile(r"[aeiouy]+")
# The e of "make", "makes", "moved" and "safely", but not of "table", "doses" or "needed".
_SILENT_E = re.compile(
    r"(?:[^aeiouyl]|[aeiouyl]l)e(?:ly|ful|less|ment)?$|(?:[^aeiouycghlsxz]|[aeiouy]l)es$|[^aeiouydt]ed$|^some(?=.)"
)
# Vowels that stand together and are said apart, as in "diet", "radio", "usual" and "going".
_SPLIT_VOWELS = re.compile(r"(?<![cst])i[ao]|iet|(?<![gq])ua|[aeiouy]ing$")
# The formula swings wildly on a handful of words.
_FEWEST_WORDS = 8
_GRADES_A_POINT = 3


@dataclass(frozen=True)
class ReadingGrade:
    """Flesch-Kincaid grade. The formula is rough, so a text within `tolerance` of the limit only gets a note."""

    fields: tuple[str, ...] = ()
    max_grade: float = bounded(8)
    tolerance: float = bounded(1)

    def run(self, item: Item) -> Iterator[Finding]:
        for location, text in texts_at(item, self.fields):
            grade = round(reading_grade(text), 1)
            if grade <= self.max_grade or len(words_in(text)) < _FEWEST_WORDS or foreign_passage(text):
                continue
            excess = grade - self.max_grade - self.tolerance
            yield Finding(
                "warning" if excess > 0 else "info",
                location,
                f"The text reads at grade {grade:g}; the limit is {self.max_grade:g}.",
                "Use shorter sentences and everyday words, starting with this sentence.",
                max(sentences_in(text), key=reading_grade),
                score=max(1, 3 - int(excess // _GRADES_A_POINT)) if excess > 0 else 4,
            )


def reading_grade(text: str) -> float:
    words = words_in(normalise(text).text)
    if not words:
        return 0
    sentence_length = len(words) / max(1, len(sentences_in(text)))
    return 0.39 * sentence_length + 11.8 * sum(map(syllables, words)) / len(words) - 15.59


@lru_cache(maxsize=8192)
def syllables(word: str) -> int:
    """By spelling alone, so some words are off by one. A number counts as one."""
    return max(1, len(_VOWELS.findall(word)) - len(_SILENT_E.findall(word)) + len(_SPLIT_VOWELS.findall(word)))
