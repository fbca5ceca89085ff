"""What a text says, reduced to terms, so that two wordings of one thing can be compared."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from jurat.domains.skill_edits.skill_text import is_fence
from jurat.text.normalise import normalise


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLER = word_set(
    """a an the this that these those it its they them their you your we our i is are was were be been being do does
    did has have had to of in on at by for from with as into and or but so then than also just always please should
    must will would can may make sure if when whenever once there which what s t"""
)
_NEGATIONS = word_set("not never no don't doesn't cannot can't won't mustn't shouldn't avoid nothing none")
_CHINESE_NEGATION = re.compile("不要|不得|不能|不可|不应|禁止|严禁|切勿|请勿")
_WORD = re.compile(r"[\u4e00-\u9fff]+|[^\W\u4e00-\u9fff]+(?:'t)?")
_LITERAL = re.compile(r"`[^`\n]+`|\d+")
_SENTENCE_END = re.compile(r"[.!?。！？](?:(?<=[。！？])|\s++(?![a-z]))")
_BLOCK_START = re.compile(r"\s*(?:[-*+>|#]|\d{1,3}[.)]\s)")


class Statement(NamedTuple):
    text: str
    normalised: str
    terms: frozenset[str]
    negated: bool

    @property
    def literals(self) -> frozenset[str]:
        """The terms of its numbers and code."""
        return _literal_terms(self.text)


@lru_cache(maxsize=4096)
def read_statement(text: str) -> Statement:
    plain = normalise(text).text
    words = set(_WORD.findall(plain))
    negated = not words.isdisjoint(_NEGATIONS)
    words -= _FILLER
    words -= _NEGATIONS
    if not plain.isascii():
        negated = negated or bool(_CHINESE_NEGATION.search(plain))
        # Chinese has no spaces, so each pair of neighbouring characters stands for a word.
        runs = {word for word in words if "\u4e00" <= word[0] <= "\u9fff" and len(word) > 2}
        words = (words - runs) | {run[index : index + 2] for run in runs for index in range(len(run) - 1)}
    return Statement(text, plain, frozenset(map(stem, words)), negated)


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


def sentences(lines: Iterable[str]) -> Iterator[str]:
    """The sentences of Markdown lines, with wrapped lines joined. A line of code is a sentence."""
    for paragraph in _paragraphs(lines):
        yield from split_sentences(paragraph)


def split_sentences(paragraph: str) -> list[str]:
    cuts = [0, *(match.end() for match in _SENTENCE_END.finditer(paragraph)), len(paragraph)]
    return [sentence for start, end in pairwise(cuts) if (sentence := paragraph[start:end].strip())]


def _paragraphs(lines: Iterable[str]) -> Iterator[str]:
    open_lines: list[str] = []
    in_fence = False
    for line in lines:
        fence = is_fence(line)
        if open_lines and (
            in_fence or fence or not line.strip() or _BLOCK_START.match(line) or open_lines[0][0] == "#"
        ):
            yield "\n".join(open_lines)
            open_lines = []
        in_fence ^= fence
        if line.strip() and not fence:
            open_lines.append(line)
    if open_lines:
        yield "\n".join(open_lines)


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
