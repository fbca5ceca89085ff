"""Split text into sentences and words, and find listed phrases in it."""

import re
from itertools import pairwise

from jurat.text.normalise import Normalised, normalise

_ABBREVIATIONS = ("dr", "mr", "mrs", "ms", "vs", "approx", "e.g", "i.e")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
# A full stop ends a sentence unless it ends an abbreviation, a list number, or a time of day in mid-sentence.
_SENTENCE_END = re.compile(
    r"[.!?…。！？\n](?:(?<=[。！？\n])|"
    rf"(?<!^\d\.)(?i:{_NOT_ABBREVIATED})(?:(?<![apAP]\.[mM]\.)|(?= [A-Z]))[\"'”’)\]*]?(?=\s|$))",
    re.MULTILINE,
)
_WORD = re.compile(r"\w++(?:['’./:]\w++)*+")
_ASCII_WORD = re.compile(_WORD.pattern, re.ASCII)
_UNSPACED_SCRIPTS_START = "\u2e80"


def sentences_in(text: str) -> list[str]:
    """Each sentence as written. A line of a list counts as one."""
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end].strip() for start, end in pairwise(ends) if _WORD.search(text, start, end)]


def words_in(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)


class Phrase:
    """Matches as whole words, in the plural too. A space in it also matches a hyphen."""

    def __init__(self, written: str) -> None:
        self._parts = normalise(written).text.replace("-", " ").split()
        # A text without this cannot hold the phrase, and looking for it costs far less than a search.
        self.cue = max(self._parts, key=len, default="")

    def spans(self, normal: Normalised) -> list[tuple[int, int]]:
        if not self._parts:
            return []
        before = r"(?<![^\W_])" if _is_spaced_letter(self._parts[0][0]) else ""
        after = r"(?:e?s)?(?![^\W_])" if _is_spaced_letter(self._parts[-1][-1]) else ""
        pattern = before + r"[\s-]+".join(map(re.escape, self._parts)) + after
        return [match.span() for match in re.finditer(pattern, normal.text)]


def _is_spaced_letter(character: str) -> bool:
    return character.isalnum() and character < _UNSPACED_SCRIPTS_START
