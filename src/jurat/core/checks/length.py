"""Hold a text to limits on its length."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from jurat.core.check import Finding
from jurat.core.checks.prose import sentences_in, words_in
from jurat.core.checks.sharing import texts_at
from jurat.core.item import Item
from jurat.files.records import bounded
from jurat.text.normalise import normalise

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


@dataclass(frozen=True)
class Length:
    """Each limit is off until it is set. A text that is empty or missing is always critical."""

    fields: tuple[str, ...] = ()
    min_characters: int | None = bounded(None)
    max_characters: int | None = bounded(None)
    min_words: int | None = bounded(None)
    max_words: int | None = bounded(None)
    min_sentences: int | None = bounded(None)
    max_sentences: int | None = bounded(None)
    max_paragraphs: int | None = bounded(None, 1)

    def __post_init__(self) -> None:
        for unit, (least, most) in self._limits.items():
            if least is not None and most is not None and least > most:
                raise ValueError(f"min_{unit}s is above max_{unit}s. Swap them.")

    def run(self, item: Item) -> Iterator[Finding]:
        texts = texts_at(item, self.fields)
        location = texts[0][0] if len(texts) == 1 else ", ".join(self.fields) or "text"
        # Several texts, such as the steps of a list, are measured together as the lines of one.
        text = "\n".join(text.strip() for _, text in texts)
        if not any(map(str.isalnum, normalise(text).text)):
            yield Finding("critical", location, "The text is empty.", "Write the text.", code="empty_text")
            return
        for unit, (least, most) in self._limits.items():
            count = _count(unit, text)
            has = f"The text has {count} {unit}{'' if count == 1 else 's'}"
            if most is not None and count > most:
                score = 2 if count > 2 * most else 3
                fix = f"Cut it to {most} or fewer."
                yield Finding("warning", location, f"{has}; the limit is {most}.", fix, score=score, code="too_long")
            elif least is not None and count < least:
                fix = "Add what the reader still needs to know."
                yield Finding("warning", location, f"{has}; it needs at least {least}.", fix, code="too_short")

    @cached_property
    def _limits(self) -> dict[str, tuple[int | None, int | None]]:
        limits = {
            "character": (self.min_characters, self.max_characters),
            "word": (self.min_words, self.max_words),
            "sentence": (self.min_sentences, self.max_sentences),
            "paragraph": (None, self.max_paragraphs),
        }
        return {unit: limit for unit, limit in limits.items() if limit != (None, None)}


def _count(unit: str, text: str) -> int:
    if unit == "paragraph":
        return sum(bool(paragraph.strip()) for paragraph in _BLANK_LINE.split(text))
    if unit == "character":
        return len(text)
    return len(words_in(text) if unit == "word" else sentences_in(text))
