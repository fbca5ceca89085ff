"""What a text says, reduced to terms, so that two wordings of one thing can be compared."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from jurat.domains.skill_edits.capabilities.rules import shipped_rules
from jurat.text.normalise import normalise
from jurat.text.reading import Sentence

# Words that say nothing of a text's subject.
_COMMON = frozenset(
    """a an the this that these those it its they them their you your we our i is are was were be been being do does
    did has have had to of in on at by for from with as into and or but so then than also just always please should
    must will would can may make sure if when whenever once there which what s t not never no avoid nothing none
    cannot""".split()  # noqa: SIM905
)
_WORD = re.compile(r"[\u4e00-\u9fff]+|[^\W\u4e00-\u9fff]+(?:'t)?")
_LITERAL = re.compile(r"`[^`\n]+`|\d+")


class Statement(NamedTuple):
    text: str
    normalised: str
    terms: frozenset[str]

    @property
    def sentence(self) -> Sentence:
        return _sentence(self.text)

    @property
    def negated(self) -> bool:
        return self.sentence.has("denial")

    @property
    def literals(self) -> frozenset[str]:
        """The terms of its numbers and code."""
        return _literal_terms(self.text)


@lru_cache(maxsize=4096)
def read_statement(text: str) -> Statement:
    plain = normalise(text).text
    words = {word for word in set(_WORD.findall(plain)) - _COMMON if not word.endswith("'t")}
    if not plain.isascii():
        # Chinese has no spaces, so each pair of neighbouring characters stands for a word.
        runs = {word for word in words if "\u4e00" <= word[0] <= "\u9fff" and len(word) > 2}
        words = (words - runs) | {run[index : index + 2] for run in runs for index in range(len(run) - 1)}
    return Statement(text, plain, frozenset(map(stem, words)))


@lru_cache(maxsize=4096)
def _sentence(text: str) -> Sentence:
    return Sentence(text, shipped_rules().book.vocabulary)


@lru_cache(maxsize=4096)
def _literal_terms(text: str) -> frozenset[str]:
    return read_statement(" ".join(_LITERAL.findall(text))).terms


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """One spelling for the forms of an English word: merge, merges, merged and merging all give merg."""
    if len(word) < 4 or not word.isalpha():
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    word = word if word.endswith("ss") else word.removesuffix("s")
    for ending in ("ing", "ed", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if word[-1] == word[-2] and len(word) > 3 else word


class StatementIndex:
    """Finds the statements that may hold most of a given one's terms, in a time that does not grow with the index."""

    _READ_PER_TERM = 8
    _TERMS_TRIED = 5

    def __init__(self, statements: Iterable[Statement] = ()) -> None:
        self.statements: list[Statement] = []
        self._holders: dict[str, list[int]] = {}
        for statement in statements:
            self.add(statement)

    def add(self, statement: Statement) -> None:
        for term in statement.terms:
            self._holders.setdefault(term, []).append(len(self.statements))
        self.statements.append(statement)

    def holding(self, statement: Statement, share: float) -> list[int]:
        """The positions of statements that hold at least `share` of this one's terms, in order."""
        terms, holders = statement.terms, self._holders
        needed = share * len(terms)
        known = [holders[term] for term in sorted(terms) if term in holders]
        if not known or len(known) < needed:
            return []
        # A match lacks few of the terms, so it must hold one of the rarest few.
        known.sort(key=len)
        rarest = known[: min(int(len(known) - needed) + 1, self._TERMS_TRIED)]
        found = {position for positions in rarest for position in positions[: self._READ_PER_TERM]}
        return sorted(position for position in found if len(terms & self.statements[position].terms) >= needed)
