"""Turn text into tokens that know which word lists they are in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from jurat.engine.checks.normalise import Normalised, normalise
from jurat.reports.checks.words import acts, grammar, manner, outlook, treatment
from jurat.reports.checks.words.word_list import NUMERAL, PAUSE, POSSESSIVE, WordList, forms_of

Lists = frozenset[WordList]
# For each list that a persona changes: its name, whether its own entries stay, and the persona's entries.
Changes = tuple[tuple[str, bool, tuple[str, ...]], ...]

WORD_LISTS: Mapping[str, WordList] = {
    name.lower(): value
    for module in (acts, grammar, manner, outlook, treatment)
    for name, value in vars(module).items()
    if isinstance(value, WordList)
}

# A hyphen between words is dropped, so "long-acting" and "long acting" are one phrase.
_TOKEN = re.compile(
    r"[a-z]++(?= )|(?:\d+|(?<![\w.])(?=\.\d))(?:[.,:/]\d+)*|[ap]\.m\b|e\.g\b|i\.[eu]\b|(?:hb)?a1c|"
    r"[^\W\d_]+(?:'[a-z]+)?|(?<![^\W_])-+|-+(?![^\W_])|[.!?;,:()\[\]\n%/&+<>=~$#°→•|。]"
)
_LONG_DASH = re.compile("[—―]|(?<=[^\\W\\d])–(?=\\D)")
_ALIASES = {"&": "and", "→": "to", "i.u": "iu", "。": "."}
_PAUSES = frozenset(",:()[]•|")
NO_LISTS: Lists = frozenset()


@dataclass(slots=True)
class Token:
    """A word, a listed phrase, a number or a mark, with its place in the normalised text."""

    word: str
    start: int
    end: int
    lists: Lists


# Stands for what lies before the first token and after the last.
EDGE = Token("", 0, 0, NO_LISTS)


class Lexicon:
    def __init__(self, changes: Changes) -> None:
        found: dict[str, set[WordList]] = {mark: {PAUSE} for mark in _PAUSES}
        for name, word_list in WORD_LISTS.items():
            for entry in _entries(name, changes):
                for form, marks in forms_of(entry, word_list.kind):
                    found.setdefault(form, set()).update((word_list, *marks))
        self._lists = {form: frozenset(lists) for form, lists in found.items()}
        self._phrase_starts = {form[:end] for form in found for end in _spaces(form)}

    def tokens(self, normal: Normalised) -> list[Token]:
        """The longest listed phrase at each place becomes one token."""
        matches = list(_TOKEN.finditer(_with_long_dashes_as_pauses(normal)))
        words = [match[0] for match in matches]
        tokens = []
        index = 0
        while index < len(words):
            word, last = words[index], index
            if word in self._phrase_starts:
                word, last = self._longest_phrase(words, index)
            lists = self._lists.get(word)
            if lists is None:
                word, lists = self._unlisted(word)
            tokens.append(Token(word, matches[index].start(), matches[last].end(), lists))
            index = last + 1
        return tokens

    def _longest_phrase(self, words: list[str], index: int) -> tuple[str, int]:
        phrase = words[index]
        longest = phrase, index
        while phrase in self._phrase_starts and index + 1 < len(words):
            index += 1
            phrase = f"{phrase} {words[index]}"
            if phrase in self._lists:
                longest = phrase, index
        return longest

    def _unlisted(self, word: str) -> tuple[str, Lists]:
        if word[-1].isdigit():
            return word, frozenset((NUMERAL,))
        if word in _ALIASES:
            return _ALIASES[word], self._lists.get(_ALIASES[word], NO_LISTS)
        if word[0] == "-":
            return "-", frozenset((PAUSE,))
        if word.endswith("'s"):
            return word, self._lists.get(word[:-2], NO_LISTS) | {POSSESSIVE}
        if word.endswith(treatment.MEDICINE_ENDINGS) and word != "april":
            return word, frozenset((treatment.MEDICINES,))
        return word, NO_LISTS


def _entries(name: str, changes: Changes) -> list[str]:
    entries = [" ".join(entry.split()) for entry in WORD_LISTS[name].entries.split(",")]
    for changed, extends, written in changes:
        if changed == name:
            given = [" ".join(_TOKEN.findall(normalise(entry).text)) for entry in written]
            entries = entries + given if extends else given
    # The tokens of "mg/dl" are "mg", "/" and "dl".
    return [entry.replace(" / ", "/").replace("/", " / ") for entry in entries if entry]


def _spaces(phrase: str) -> list[int]:
    return [index for index, character in enumerate(phrase) if character == " "] if " " in phrase else []


def _with_long_dashes_as_pauses(normal: Normalised) -> str:
    """Normalising makes every dash a hyphen, but "wait—take" is two clauses and "long-acting" is one word."""
    if normal.original.isascii() or not _LONG_DASH.search(normal.original):
        return normal.text
    return re.sub(
        "-",
        lambda dash: "," if _LONG_DASH.search(normal.quote(max(0, dash.start() - 1), dash.end() + 1)) else "-",
        normal.text,
    )
