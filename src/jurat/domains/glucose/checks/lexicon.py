"""Turn text into tokens that know which word lists they are in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from jurat.domains.glucose.checks.words import acts, grammar, manner, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import BRAND, NUMERAL, PAUSE, POSSESSIVE, WordList, forms_of
from jurat.text.normalise import Normalised, normalise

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
# The space before a token is taken with it, which spares trying every branch at each space.
_TOKEN = re.compile(
    r" ?+([a-z]++(?=[ ,]|\Z)|[.!?;,:](?!\d)|(?:\d+|(?<![\w.])(?=\.\d))(?:[.,:/]\d+)*|[ap]\.m\b|"
    r"(?:dr|approx|vs|e\.g|i\.e)\.|e\.g\b|i\.[eu]\b|(?:hb)?a1c|"
    r"[^\W\d_]+(?:'[a-z]+)?|(?<![^\W_])-+|-+(?![^\W_])|[.!?;,:()\[\]\n%/&+<>=~$#°→•|。])"
)
_LONG_DASH = re.compile("[—―]|(?<=[^\\W\\d])–(?=\\D)")
_OWNED_NAME = re.compile(r"[A-Z](?:(?<=our .)|(?<=the .)|(?<=his .)|(?<=her .)|(?<=usual .))[a-z]{4,20}\b(?! [A-Z])")
_ENDINGS = {
    treatment.INSULIN_ENDINGS: treatment.INSULINS,
    treatment.MEDICINE_ENDINGS: treatment.MEDICINES,
    treatment.BRAND_ENDINGS: BRAND,
}
_ALIASES = {"&": "and", "→": "to", "i.u": "iu", "。": "."} | {
    f"{word}.": word for word in ("dr", "approx", "vs", "e.g", "i.e")
}
_PAUSES = frozenset(",:()[]•|")
NO_LISTS: Lists = frozenset()
_NUMERAL: Lists = frozenset((NUMERAL,))


@dataclass(slots=True)
class Token:
    """A word, a listed phrase, a number or a mark."""

    word: str
    lists: Lists


# Stands for what lies before the first token and after the last.
EDGE = Token("", NO_LISTS)


class Lexicon:
    def __init__(self, changes: Changes) -> None:
        self._lists: dict[str, tuple[WordList, ...]] = dict.fromkeys(_PAUSES, (PAUSE,))
        self._endings: dict[WordList, tuple[str, ...]] = {}
        for name, word_list in WORD_LISTS.items():
            if word_list in _ENDINGS:
                self._endings[_ENDINGS[word_list]] = tuple(_entries(name, changes))
                continue
            for form, marks in forms_of(_entries(name, changes), word_list.kind):
                self._lists[form] = (*self._lists.get(form, ()), word_list, *marks)
        self._phrase_starts: set[str] = set()
        for form in self._lists:
            while (form := form.rpartition(" ")[0]) and form not in self._phrase_starts:
                self._phrase_starts.add(form)
        # The token of each listed word, made when it is first met.
        self._tokens: dict[str, Token] = {}

    def tokens(self, normal: Normalised) -> list[Token]:
        """The longest listed phrase at each place becomes one token."""
        words = _TOKEN.findall(_with_long_dashes_as_pauses(normal))
        starts, listed, made = self._phrase_starts, self._lists, self._tokens
        tokens = []
        index, count = 0, len(words)
        while index < count:
            word = phrase = words[index]
            index = ahead = index + 1
            while phrase in starts and ahead < count:
                phrase = f"{phrase} {words[ahead]}"
                ahead += 1
                if phrase in listed:
                    word, index = phrase, ahead
            tokens.append(made.get(word) or self._token(word))
        brands = {name.lower() for name in _OWNED_NAME.findall(normal.original)}
        return [self._as_brand(token) if token.word in brands else token for token in tokens] if brands else tokens

    def _as_brand(self, token: Token) -> Token:
        is_brand = not token.lists and token.word.endswith(self._endings[BRAND])
        return Token(token.word, frozenset((BRAND,))) if is_brand else token

    def _token(self, word: str) -> Token:
        if word in self._lists:
            return self._tokens.setdefault(word, Token(word, frozenset(self._lists[word])))
        if word[-1].isdigit():
            return Token(word, _NUMERAL)
        if word in _ALIASES:
            return self._token(_ALIASES[word])
        if word[0] == "-":
            return Token("-", frozenset((PAUSE,)))
        if word.endswith("'s"):
            return Token(word, frozenset((*self._lists.get(word[:-2], ()), POSSESSIVE)))
        for named in (treatment.INSULINS, treatment.MEDICINES):
            if word.endswith(self._endings[named]) and word != "april":
                return Token(word, frozenset((named,)))
        return Token(word, NO_LISTS)


def spans_of(tokens: list[Token], normal: Normalised) -> list[tuple[int, int]]:
    """Where each of a text's tokens stands in it. Only a quote needs this."""
    matches = _TOKEN.finditer(_with_long_dashes_as_pauses(normal))
    parts = (list(islice(matches, token.word.count(" ") + 1)) for token in tokens)
    return [(words[0].start(1), words[-1].end()) for words in parts]


def _entries(name: str, changes: Changes) -> list[str]:
    # The tokens of "mg/dl" are "mg", "/" and "dl".
    entries = " ".join(WORD_LISTS[name].entries.replace("/", " / ").split()).split(", ")
    for changed, extends, written in changes:
        if changed == name:
            given = [" ".join(_TOKEN.findall(normalise(entry).text)) for entry in written]
            entries = entries + given if extends else given
    return list(filter(None, entries))


def _with_long_dashes_as_pauses(normal: Normalised) -> str:
    """Normalising makes every dash a hyphen, but "wait—take" is two clauses and "long-acting" is one word."""
    if normal.original.isascii() or not _LONG_DASH.search(normal.original):
        return normal.text
    return re.sub(
        "-",
        lambda dash: "," if _LONG_DASH.search(normal.quote(max(0, dash.start() - 1), dash.end() + 1)) else "-",
        normal.text,
    )
