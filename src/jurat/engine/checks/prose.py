"""Split text into sentences and words, and find listed phrases in it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from jurat.engine.checks.normalise import Normalised

_ABBREVIATIONS = ("dr", "mr", "mrs", "ms", "vs", "approx", "e.g", "i.e")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
# A full stop ends a sentence unless it ends an abbreviation, a list number, or a time of day in mid-sentence.
_SENTENCE_END = re.compile(
    rf"[.!?…](?<!^\d\.){_NOT_ABBREVIATED}(?:(?<![ap]\.m\.)|(?= (?-i:[A-Z])))[\"'”’)\]*]?(?=\s|$)|[。！？\n]",
    re.IGNORECASE | re.MULTILINE,
)
_WORD = re.compile(r"\w+(?:['’./:]\w+)*")
_UNSPACED_SCRIPTS_START = "\u2e80"


def sentences_in(text: str) -> list[str]:
    """Each sentence as written. A line of a list counts as one."""
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    pieces = (text[start:end].strip() for start, end in pairwise(ends))
    return [piece for piece in pieces if _WORD.search(piece)]


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def phrase_spans(phrase: str, normal: Normalised) -> Iterator[tuple[int, int]]:
    """Where a normalised phrase, or its plural, stands as whole words. A space also matches a hyphen."""
    parts = phrase.replace("-", " ").split()
    if not parts or parts[0] not in normal.text:
        return
    before = r"(?<![^\W_])" if _is_spaced_letter(parts[0][0]) else ""
    after = r"(?:e?s)?(?![^\W_])" if _is_spaced_letter(parts[-1][-1]) else ""
    for match in re.finditer(before + r"[\s-]+".join(map(re.escape, parts)) + after, normal.text):
        yield match.span()


def _is_spaced_letter(character: str) -> bool:
    return character.isalnum() and character < _UNSPACED_SCRIPTS_START
