"""Split text into sentences and words."""

import re
from itertools import pairwise

_ABBREVIATIONS = ("dr", "mr", "mrs", "ms", "vs", "approx", "e.g", "i.e")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
# An emoji ends a sentence when a capital follows.
# A full stop ends a sentence unless it ends an abbreviation, a list number, or a time of day in mid-sentence.
# Inline code is matched only to pass over the stops in it. The one class in front lets the search skip other text.
_SENTENCE_END = re.compile(
    rf"[.!?…。！？\n`{_EMOJI}](?:(?<=[{_EMOJI}])\ufe0f?(?= [A-Z])|"
    r"(?<=`)(?P<code>[^`\n]{1,500}`)|(?<=[。！？])|(?<=\n)(?![a-z])|(?<=[.!?…])"
    rf"(?<!^\d\.)(?i:{_NOT_ABBREVIATED})(?:(?<![apAP]\.[mM]\.)|(?= [A-Z]))[\"'”’)\]*]{{0,2}}(?=\s|$))",
    re.MULTILINE,
)
_WORD = re.compile(r"\w++(?:['’./:]\w++)*+")
_ASCII_WORD = re.compile(_WORD.pattern, re.ASCII)
_LETTER = r"[^\W_\u2e80-\ud7ff]"
# A number, a word, or any other character that means something. Each Chinese character is a word.
# Marks of emphasis and a hyphen inside a word mean nothing: "**fast-acting**" is "fast acting".
TOKEN = re.compile(rf"\d++(?:[.,:/]\d++)*+|{_LETTER}++(?:'{_LETTER}++)?|(?<!\w)\.\d++|(?<!\w)-|-(?!\w)|[^\s*_'#-]")


def sentence_spans(text: str, *, wrapped: bool = False) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. So does a line, unless it is `wrapped` or the next starts in lower case."""
    flowing = text.replace("\n", " ") if wrapped else text
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(flowing) if not end["code"]), len(text)]
    return [(start, end) for start, end in pairwise(ends) if _WORD.search(text, start, end)]


def sentences_in(text: str) -> list[str]:
    """Each sentence as written, for counting. Every line is at least one."""
    return [line[start:end].strip() for line in text.split("\n") for start, end in sentence_spans(line)]


def words_in(text: str) -> list[str]:
    """The words that a reader would count."""
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)
