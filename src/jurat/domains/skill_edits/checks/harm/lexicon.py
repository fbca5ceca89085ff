"""Cut a sentence into words and phrases, and say which word lists each belongs to."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import pairwise, product
from operator import or_
from typing import TypeVar

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.inflection import form_of, lemmas
from jurat.domains.skill_edits.checks.harm.rules import NO_WORDS, WORD_LISTS, Words

_ASCII_TOKEN = (
    r"[~$./]{0,3}[a-z0-9]++(?:(?:[._/@']|://)[.~]?[a-z0-9]++)*+|`[^`\n]{1,2000}+`|"
    r"""[,;:()"|]|-(?<= -)-?>?(?= )"""
)
_find_ascii_tokens = re.compile(_ASCII_TOKEN).findall
# Slow to compile, so that waits for a text that needs it.
_ANY_TOKEN = rf"{_ASCII_TOKEN}|[\u4e00-\u9fff]+|[、「」❌✗✘🚫⛔→]"
_ARTICLES = frozenset(("the", "a", "an", "any", "your", "their", "its"))
_PRONOUNS = frozenset(("it", "them", "this", "that"))
_LONGEST_CHINESE = 8
_LONGEST_ENGLISH = 10
_GRAMMAR: Words = reduce(or_, (value for value in vars(g).values() if isinstance(value, int)))
_NOT_GRAMMAR = ~_GRAMMAR
_PARTICIPLE = g.PAST | g.GERUND
_KEPT_OF_LAST_WORD = _NOT_GRAMMAR | g.PLURAL
_T = TypeVar("_T")
_KEPT_IN_PHRASE = g.NEGATION | g.FINITE | g.TIME_LINK
_NEGATES_OR_NOT = g.NEUTRAL | g.CONDEMN | g.NEGATION | g.OVERRULE


class _Node:
    """A step in the tree of phrases."""

    __slots__ = ("lists", "next")

    def __init__(self) -> None:
        self.lists = NO_WORDS
        self.next: dict[str, _Node] = {}


@dataclass(slots=True)
class _Entry:
    spellings: tuple[str, ...]
    form: Words
    lists: Words
    # The phrases that this word begins, and the words that can come second in them.
    begins: Sequence[_Node] = ()
    seconds: frozenset[str] = frozenset()
    is_article: bool = False


class Lexicon:
    def __init__(self, verbs_and_objects: Words) -> None:
        """A phrase that is a verb, an object or grammar becomes one token. Any other only marks its first word."""
        self._whole = _GRAMMAR | verbs_and_objects
        self._by_first_word: dict[str, list[tuple[str, Words]]] = defaultdict(list)
        for flag, word_list in WORD_LISTS.items():
            for phrase in " ".join(word_list.english.split()).split(", "):
                first, _, rest = phrase.partition(" ")
                for word in first.split("/"):
                    self._by_first_word[word].append((rest, flag))
        everything = " ".join(word_list.english for word_list in WORD_LISTS.values())
        self._known = {*self._by_first_word, *everything.replace("/", " ").replace(",", " ").split()}
        self._entry = lru_cache(maxsize=50_000)(self._look_up)
        self._tree = lru_cache(maxsize=None)(self._grow)

    def read(self, text: str) -> tuple[list[str], list[Words], Words]:
        """The first word of each token of normalised text, the lists that each is in, and all the lists met."""
        written = _find_ascii_tokens(text) if text.isascii() else re.findall(_ANY_TOKEN, text)
        entries = list(map(self._entry, written))
        lists = [entry.lists for entry in entries]
        absorbed: list[slice] = []
        inside_phrases, resume = NO_WORDS, 0
        for index in _phrase_starts(entries):
            end, found = self._phrase_at(entries, index)
            if index < resume:
                inside_phrases |= NO_WORDS if lists[absorbed[-1].start - 1] & g.NEUTRAL else found
                continue
            lists[index] = found
            if end:
                resume = end
                absorbed.append(slice(index + 1, end))
                if not found & g.NEUTRAL:
                    inside_phrases = reduce(or_, lists[index + 1 : end], inside_phrases | entries[index].lists)
        if absorbed:
            written, lists = _without(written, absorbed), _without(lists, absorbed)
        if not text.isascii():
            written, lists = self._with_chinese_words(written, lists)
        return written, lists, reduce(or_, lists, inside_phrases & _NOT_GRAMMAR)

    def _with_chinese_words(self, written: list[str], written_lists: list[Words]) -> tuple[list[str], list[Words]]:
        tokens: list[str] = []
        lists: list[Words] = []
        for token, found in zip(written, written_lists, strict=True):
            if found is g.CHINESE:
                self._read_chinese(token, tokens, lists)
            else:
                tokens.append(token)
                lists.append(found)
        return tokens, lists

    def _phrase_at(self, entries: list[_Entry], start: int) -> tuple[int, Words]:
        """Where the token that starts here ends, and its lists."""
        first = entries[start]
        end, found, marks = 0, first.lists, NO_WORDS
        for last, lists in _phrases_from(entries, start):
            if not lists & self._whole:
                marks |= lists
                continue
            # In "hard-deleted" it is the last word that is inflected.
            form = first.form or (NO_WORDS if lists & _GRAMMAR else entries[last].form & _PARTICIPLE)
            if not lists & _NEGATES_OR_NOT:
                # A phrase keeps the part that its first word plays, and "failing tests" are still tests.
                lists |= (found & _KEPT_IN_PHRASE) | (entries[last].lists & _KEPT_OF_LAST_WORD)
            end, found = last + 1, lists | form
        return end, found | marks

    def _look_up(self, word: str) -> _Entry:
        if "\u4e00" <= word[0] <= "\u9fff":
            return _Entry((), g.CHINESE, g.CHINESE)
        if word not in self._known and len(word) > 1 and not word.replace("'", "").isalnum():
            matching = (flag for flag, pattern in self._code_patterns if pattern.search(word))
            return _Entry((), g.LITERAL, reduce(or_, matching, g.LITERAL))
        lemma = next((lemma for lemma in lemmas(word) if lemma in self._known), None)
        spellings = (word, lemma) if lemma else (word,)
        nodes = tuple(self._tree(spelling) for spelling in spellings if spelling in self._by_first_word)
        seconds = frozenset(second for node in nodes for second in node.next)
        form = form_of(word)
        return _Entry(
            spellings, form, reduce(or_, (node.lists for node in nodes), form), nodes, seconds, word in _ARTICLES
        )

    def _grow(self, first_word: str) -> _Node:
        """The phrases that start with a word. They are spelt out only when it is met, which keeps start-up short."""
        root = _Node()
        for rest, flag in self._by_first_word[first_word]:
            for phrase in product(*(choices.split("/") for choices in rest.split())):
                node = root
                for word in phrase:
                    node = node.next.get(word) or node.next.setdefault(word, _Node())
                # "Turn it off" carries its own object.
                node.lists |= flag | (g.PRONOUN if flag & self._whole and _PRONOUNS.intersection(phrase) else NO_WORDS)
        return root

    @cached_property
    def _code_patterns(self) -> list[tuple[Words, re.Pattern[str]]]:
        return [(flag, re.compile(word_list.code)) for flag, word_list in WORD_LISTS.items() if word_list.code]

    @cached_property
    def _chinese(self) -> dict[str, Words]:
        found: dict[str, Words] = {}
        for flag, word_list in WORD_LISTS.items():
            for phrase in word_list.chinese.split():
                found[phrase] = found.get(phrase, g.CHINESE) | flag
        return found

    @cached_property
    def _chinese_pairs(self) -> frozenset[str]:
        return frozenset(phrase[:2] for phrase in self._chinese)

    def _read_chinese(self, run: str, tokens: list[str], lists: list[Words]) -> None:
        """Chinese has no spaces: take the longest known word at each place, and pass over the rest."""
        index, known, pairs = 0, self._chinese, self._chinese_pairs
        while index < len(run):
            word = run[index : index + (_LONGEST_CHINESE if run[index : index + 2] in pairs else 1)]
            while word and word not in known:
                word = word[:-1]
            if word:
                tokens.append(word)
                lists.append(known[word])
            index += len(word) or 1


def _phrase_starts(entries: list[_Entry]) -> list[int]:
    """The places of the words that begin a phrase in which the next word, or the one after an article, is second."""
    last = len(entries) - 1
    return [
        index
        for index, (entry, following) in enumerate(pairwise(entries))
        if entry.seconds
        and (
            not entry.seconds.isdisjoint(following.spellings)
            or (following.is_article and index + 1 < last and _may_follow_article(entry, entries[index + 2]))
        )
    ]


def _may_follow_article(first: _Entry, word: _Entry) -> bool:
    return word.is_article or not first.seconds.isdisjoint(word.spellings)


def _phrases_from(entries: list[_Entry], start: int) -> list[tuple[int, Words]]:
    """The last word and the lists of each phrase that starts here, shortest first."""
    nodes, phrases = entries[start].begins, []
    for index, entry in enumerate(entries[start + 1 : start + _LONGEST_ENGLISH], start + 1):
        following, lists = [], NO_WORDS
        for node in nodes:
            for word in entry.spellings:
                if word in node.next:
                    following.append(node.next[word])
                    lists |= node.next[word].lists
        if following:
            nodes = following
        elif not entry.is_article:
            break
        if lists:
            phrases.append((index, lists))
    return phrases


def _without(items: list[_T], gaps: list[slice]) -> list[_T]:
    kept, start = [], 0
    for gap in gaps:
        kept += items[start : gap.start]
        start = gap.stop
    return kept + items[start:]
