"""Word lists and patterns, and where they stand in a sentence. docs/rules.md gives the syntax.

Every plain phrase goes into one tree of words, under the bit of its list. One walk through a sentence then marks
all the phrases in it, overlapping ones too, so no list can hide a word from another.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import TYPE_CHECKING, Any, NamedTuple

from jurat.errors import excerpt, suggest
from jurat.text.normalise import normalise

if TYPE_CHECKING:
    from jurat.text.reading import Sentence

Span = tuple[int, int]

# Lists that a word is in by its shape.
SHAPES = ("word", "digits", "base_form", "s_form", "ing_form", "past_form", "symbol")
WORD, DIGITS, BASE_FORM, S_FORM, ING_FORM, PAST_FORM, SYMBOL = (1 << place for place in range(len(SHAPES)))
_ANYTHING = WORD | SYMBOL
# These bounds keep the work on a sentence in step with its length.
_LONGEST_GAP = 30
_MOST_REPEATS = 4
_ALWAYS = 10_000
_WORDS_KEPT = 50_000
# A number, a word, or any other character that means something. Each Chinese character is a word.
# Marks of emphasis and a hyphen inside a word mean nothing: "**fast-acting**" is "fast acting".
TOKEN = re.compile(
    r"\d++(?:[.,:/]\d++)*+|(?!')(?:'?[^\W_\u2e80-\ud7ff]++){1,2}|(?<!\w)\.\d++|(?<!\w)-|-(?!\w)|[^\s*_'#-]"
)
# A choice of plain words, such as (a|an|the), is one piece. Most of a rule file is such choices.
_PIECE = re.compile(
    r"\(\w[\w ]*(?:\|\w[\w ]*)*\)|<\w+>|\.\.\.|\.\.\d+|[()|\[\]?*!&^$]|(?:[^\s()|\[\]?*!&^$<\\]+|\\.?)+|<"
)
_PLAIN_WORDS = re.compile("[a-z ]*")
# A phrase may hold the 's of any word.
_LONE_S = re.compile(r"(?<!\S)('s)\b")
_REGEX = re.compile(r"/\S+/")
_SYNTAX = re.compile(r"[()|\[\]?*!&^$<\\]|\.\.")


class Plain(str):
    """An entry of a list in which no character is syntax."""


# How common some marks are, and their bits. Needs sort from the rarest, which rules a sentence out soonest.
_Need = tuple[int, int]


def _either(needs: Iterable[_Need]) -> _Need:
    commonness = bits = 0
    for need in needs:
        commonness += need[0]
        bits |= need[1]
    return commonness, bits


class Term:
    """Part of a pattern."""

    # A sentence can match only if it has a mark of each of these, and a match starts only at a mark of `first`.
    needs: Sequence[_Need] = ()
    first: int = _ANYTHING

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        """Where a match can end, if it starts at one of `places`."""
        raise NotImplementedError

    def spans(self, sentence: "Sentence") -> Sequence[Span]:
        """Every match, as the places of its first word and of the word after its last."""
        found: Sequence[Span] | None = sentence.found.get(self)
        if found is None:
            marks = sentence.all_marks
            for _, bits in self.needs:
                if not marks & bits:
                    found = ()
                    break
            else:
                found = self._search(sentence) or ()
            sentence.found[self] = found
        return found

    def covers(self, sentence: "Sentence") -> set[int]:
        """The place of each word in a match."""
        return {place for start, end in self.spans(sentence) for place in range(start, end)}

    def _search(self, sentence: "Sentence") -> list[Span]:
        starts = sentence.places(self.first)
        if len(starts) > 2 and not self.advance(sentence, starts):
            return []
        return [(start, end) for start in starts for end in sorted(self.advance(sentence, (start,)))]


class _Phrases(Term):
    def __init__(self, need: _Need) -> None:
        self.first, self.needs = need[1], (need,)

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        bits, ends = self.first, set()
        for place in places:
            if sentence.marks[place] & bits:
                for length, marks in sentence.phrases[place]:
                    if marks & bits:
                        ends.add(place + length)
        return ends

    def _search(self, sentence: "Sentence") -> list[Span]:
        bits = self.first
        return [
            (place, place + length)
            for place, own in enumerate(sentence.marks)
            if own & bits
            for length, marks in sentence.phrases[place]
            if marks & bits
        ]


class _Sequence(Term):
    def __init__(self, parts: Sequence[Term]) -> None:
        self.parts = parts
        self.needs = sorted([need for part in parts for need in part.needs])
        self.first = 0
        for part in parts:
            if type(part) is _Repeat:
                self.first |= part.term.first
            elif type(part) is not _Test:
                self.first |= part.first
                return
        self.first = _ANYTHING

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        for part in self.parts:
            if not (places := part.advance(sentence, places)):
                break
        return places if type(places) is set else set(places)


class _Focus(Term):
    """A pattern of which only the part in brackets counts as the match."""

    def __init__(self, before: Sequence[Term], inside: Sequence[Term], after: Sequence[Term]) -> None:
        whole = _Sequence([*before, *inside, *after])
        self.before, self.inside, self.after = _Sequence(before), _Sequence(inside), _Sequence(after)
        self.needs, self.first, self._opening = whole.needs, self.inside.first, whole.first

    def _search(self, sentence: "Sentence") -> list[Span]:
        return sorted(
            (start, end)
            for start in self.before.advance(sentence, sentence.places(self._opening))
            for end in self.inside.advance(sentence, (start,))
            if self.after.advance(sentence, (end,))
        )


class _Choice(Term):
    def __init__(self, choices: Sequence[Term]) -> None:
        self.choices = choices
        self.first = reduce(or_, [choice.first for choice in choices], 0)
        needs = [choice.needs for choice in choices]
        if all(needs):
            self.needs = sorted({_either([its[0] for its in needs]), _either([its[:2][-1] for its in needs])})

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        ends: set[int] = set()
        for choice in self.choices:
            if sentence.all_marks & choice.first:
                ends |= choice.advance(sentence, places)
        return ends


class _List(_Choice):
    """Its entries, less the matches that overlap one of its exceptions."""

    def __init__(self, choices: Sequence[Term], exceptions: Sequence[Term]) -> None:
        super().__init__(choices)
        self.exceptions = exceptions
        self._gated_choices, self._gated_exceptions = _gated(choices), _gated(exceptions)

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        ends: set[int] = set()
        for place in places:
            if sentence.marks[place] & self.first and (spans := self.spans(sentence)):
                for _, end in spans[bisect_left(spans, (place, 0)) : bisect_left(spans, (place + 1, 0))]:
                    ends.add(end)
        return ends

    def _search(self, sentence: "Sentence") -> list[Span]:
        found = _spans_of(self._gated_choices, sentence)
        if found and self.exceptions and (spans := _spans_of(self._gated_exceptions, sentence)):
            spared = {place for span in spans for place in range(*span)}
            found = [span for span in found if spared.isdisjoint(range(*span))]
        return sorted(set(found)) if len(found) > 1 else found


def gates(term: Term) -> tuple[int, int]:
    """Its two rarest needs. Most terms fail one, so a loop over many tests these first, and spares the call."""
    return (term.needs[0][1], term.needs[:2][-1][1]) if term.needs else (-1, -1)


def _gated(terms: Sequence[Term]) -> list[tuple[int, int, Term]]:
    return [(*gates(term), term) for term in terms]


def _spans_of(gated: list[tuple[int, int, Term]], sentence: "Sentence") -> list[Span]:
    marks = sentence.all_marks
    found: list[Span] = []
    for first, second, term in gated:
        if marks & first and marks & second:
            found += term.spans(sentence)
    return found


class _Repeat(Term):
    def __init__(self, term: Term, most: int) -> None:
        self.term, self.most = term, most

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        ends = set(places)
        for _ in range(self.most):
            if not (places := self.term.advance(sentence, places)):
                break
            ends |= places
        return ends


class _Gap(Term):
    def __init__(self, most: int, within_clause: bool) -> None:
        self.most, self.within_clause = most, within_clause

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        ends: set[int] = set()
        for place in places:
            last = sentence.clause_at(place - 1).end if self.within_clause else len(sentence.words)
            # The mark that ends a clause is within reach, and the next clause's first word is not.
            last -= bool(self.within_clause and sentence.marks[last] & WORD)
            ends.update(range(place, max(place, min(place + self.most, last)) + 1))
        return ends


class _Test(Term):
    """Takes up no word."""

    def __init__(self, holds: Callable[["Sentence", int], object]) -> None:
        self.holds = holds

    def advance(self, sentence: "Sentence", places: Iterable[int]) -> set[int]:
        return {place for place in places if self.holds(sentence, place)}


_CLAUSE_START = _Test(
    lambda sentence, place: sentence.clause_at(place).start <= place <= sentence.clause_at(place).head
)
_CLAUSE_END = _Test(
    lambda sentence, place: not sentence.marks[place] & WORD or sentence.clause_at(place).start == place
)
_ANY_WORD = _Phrases((_ALWAYS, WORD))
_CAPITAL = _Sequence([_Test(lambda sentence, place: sentence.written(place, place + 1).istitle()), _ANY_WORD])
_UNLISTED = _Sequence([_Test(lambda sentence, place: sentence.is_unlisted(place)), _ANY_WORD])


class Word(NamedTuple):
    text: str
    # Itself, and the words that it may be a form of.
    forms: tuple[str, ...]
    marks: int
    # As in `Sentence.phrases`.
    alone: tuple[tuple[int, int], ...]
    # The branches of the tree for the longer phrases that it starts.
    branches: list[dict[str, Any]]
    # Equal for two numbers that no pattern can tell apart.
    kind: str | int


class Vocabulary(dict[str, Term]):
    """Named lists, and the patterns made from them. Raises ValueError for one that cannot be read."""

    def __init__(self, lists: Mapping[str, Sequence[str]], spellings: Mapping[str, str], forms: Mapping[str, str]):
        self._lists, self._spellings, self._forms = lists, spellings, forms
        # Under a word is the branch of phrases that go on with it, and under "" the bits of those that end here.
        self._tree: dict[str, Any] = {}
        self._known: set[str] = set()
        self._endings: dict[str, int] = {}
        self._regexes: list[tuple[re.Pattern[str], int]] = []
        self.update({name: _Phrases((_ALWAYS, 1 << place)) for place, name in enumerate(SHAPES)})
        self.update(capitalised=_CAPITAL, unlisted=_UNLISTED)
        self._begun: set[str] = set()
        self._groups: dict[tuple[str, ...], _Phrases] = {}
        # The words in a token, such as "don't", or in any other stretch between spaces.
        self.words_of = lru_cache(_WORDS_KEPT)(self._words_of)
        self._word = lru_cache(_WORDS_KEPT)(self._marked)
        # The latest sentences, by their wording. Generated messages repeat many, with other numbers.
        self.sentences: dict[object, Sentence] = {}

    def __missing__(self, name: str) -> Term:
        if name not in self._lists:
            raise ValueError(f"there is no word list named {excerpt(name)}. {suggest(name, self._lists)}")
        if name in self._begun:
            raise ValueError(f"the word list {excerpt(name)} holds itself.")
        self._begun.add(name)
        self[name] = self.any_of(self._lists[name])
        return self[name]

    def any_of(self, entries: Iterable[str]) -> Term:
        """One term for a list's entries: phrases, patterns, and patterns after the word `except`."""
        wanted: list[Term | str] = []
        spared: list[Term | str] = []
        for entry in entries:
            if type(entry) is Plain:
                wanted.append(entry)
            elif entry.startswith("except "):
                spared.append(self._parse(entry.removeprefix("except ")))
            elif type(term := self._parse(entry)) is _List and not term.exceptions:
                # Such a list adds nothing to its entries, and each level costs time.
                wanted += term.choices
            else:
                wanted.append(term)
        choices = self._merged(wanted)
        if len(choices) == 1 and not spared and not isinstance(choices[0], _Focus):
            return choices[0]
        return _List(choices, self._merged(spared))

    def _words_of(self, stretch: str) -> tuple[Word, ...]:
        return tuple(self._word(word) for token in TOKEN.findall(stretch) for word in self._spelt_out(token))

    def knows(self, word: str) -> bool:
        return word in self._known or not self._known.isdisjoint(_shape(word, self._forms)[1])

    def _spelt_out(self, token: str) -> list[str]:
        if token in self._spellings:
            return self._spellings[token].split()
        word, mark, ending = token.partition("'")
        return [word, self._spellings.get(mark + ending, mark + ending)] if mark else [token]

    def _marked(self, text: str) -> Word:
        shape, bases = _shape(text, self._forms)
        forms = tuple(dict.fromkeys((text, *bases)))
        nodes = [self._tree[form] for form in forms if form in self._tree]
        marks = reduce(or_, [node.get("", 0) for node in nodes], shape)
        for form in forms if self._endings else ():
            for start in range(max(1, len(form) - _LONGEST_GAP), len(form) - 1):
                marks |= self._endings.get(form[start:], 0)
        marks = reduce(or_, [bit for regex, bit in self._regexes if regex.fullmatch(text)], marks)
        branches = [node for node in nodes if len(node) > ("" in node)]
        kind = marks if shape & DIGITS and text not in self._known else text
        return Word(text, forms, marks, ((1, marks),), branches, kind)

    def _phrases(self, *phrases: str) -> _Phrases:
        if term := self._groups.get(phrases):
            return term
        bit = 1 << len(self._groups) + len(SHAPES)
        for phrase in phrases:
            words = phrase.split()
            if not (_PLAIN_WORDS.fullmatch(phrase) and self._spellings.keys().isdisjoint(words)):
                if _REGEX.fullmatch(phrase):
                    self._regexes.append((re.compile(phrase[1:-1]), bit))
                    continue
                plain = normalise(phrase).text
                if plain.startswith("-") and plain[1:].isalpha():
                    self._endings[plain[1:]] = self._endings.get(plain[1:], 0) | bit
                    continue
                words = self._words_in(plain)
            node = self._tree
            for word in words:
                node = node.setdefault(word, {})
            node[""] = node.get("", 0) | bit
            self._known.update(words)
        # Short words are the common ones.
        term = self._groups[phrases] = _Phrases((_ALWAYS // (min(map(len, phrases)) or 1) ** 2, bit))
        return term

    def _words_in(self, plain: str) -> list[str]:
        tokens = [token for part in _LONE_S.split(plain) for token in ([part] if part == "'s" else TOKEN.findall(part))]
        return [word for token in tokens for word in self._spelt_out(token) if word]

    def _merged(self, choices: Sequence[Term | str]) -> list[Term]:
        """All the plain phrases among the choices become one term."""
        plain: list[str] = []
        groups: list[Term] = []
        patterns: list[Term] = []
        for choice in dict.fromkeys(choices):
            if isinstance(choice, str):
                plain.append(choice)
            else:
                (groups if type(choice) is _Phrases else patterns).append(choice)
        if plain:
            groups.append(self._phrases(*plain))
        if len(groups) > 1:
            groups = [_Phrases(_either([group.needs[0] for group in groups]))]
        return groups + patterns

    def _parse(self, pattern: str) -> Term | str:
        if not _SYNTAX.search(pattern) or _REGEX.fullmatch(pattern):
            return pattern
        pieces = ["", *reversed(_PIECE.findall(pattern))]
        try:
            before = self._sequence(pieces)
            if pieces == [""]:
                return self._joined(before)
            _expect("[", pieces)
            inside = self._sequence(pieces)
            _expect("]", pieces)
            after = self._sequence(pieces)
            _expect("", pieces)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"in the pattern {excerpt(pattern)}, {error}") from error
        return _Focus(*([self._term(part) for part in parts] for parts in (before, inside, after)))

    def _sequence(self, pieces: list[str]) -> list[Term | str]:
        parts: list[Term | str] = []
        while pieces[-1] not in ("", "|", ")", "[", "]"):
            part = self._part(pieces)
            if pieces[-1] in ("?", "*"):
                part = _Repeat(self._term(part), 1 if pieces.pop() == "?" else _MOST_REPEATS)
            if parts and isinstance(part, str) and isinstance(parts[-1], str):
                parts[-1] += f" {part}"
            else:
                parts.append(part)
        return parts

    def _part(self, pieces: list[str]) -> Term | str:
        piece = pieces.pop()
        if piece.isalnum():
            return piece
        if piece.endswith(")") and piece.startswith("("):
            return self._phrases(*piece[1:-1].split("|"))
        if piece.endswith(">") and piece.startswith("<"):
            return self[piece[1:-1]]
        if piece == "(":
            choices = [self._joined(self._sequence(pieces))]
            while pieces[-1] == "|":
                pieces.pop()
                choices.append(self._joined(self._sequence(pieces)))
            _expect(")", pieces)
            merged = self._merged(choices)
            return merged[0] if len(merged) == 1 else _Choice(merged)
        if piece in ("!", "&"):
            ahead, wanted = self._term(self._part(pieces)), piece == "&"
            return _Test(lambda sentence, place: bool(ahead.advance(sentence, (place,))) == wanted)
        if piece in ("^", "$"):
            return _CLAUSE_START if piece == "^" else _CLAUSE_END
        if piece == "..." or (piece.startswith("..") and piece[2:].isdecimal()):
            return _Gap(_LONGEST_GAP, False) if piece == "..." else _Gap(min(int(piece[2:]), _LONGEST_GAP), True)
        if piece in ("", "?", "*", "<", "|", ")", "[", "]"):
            raise ValueError(f"a word is missing {f'at {piece}' if piece else 'at the end'}.")
        return piece.replace("\\", "")

    def _joined(self, parts: list[Term | str]) -> Term | str:
        if not parts:
            raise ValueError("a choice is empty.")
        return parts[0] if len(parts) == 1 else _Sequence([self._term(part) for part in parts])

    def _term(self, part: Term | str) -> Term:
        return self._phrases(part) if isinstance(part, str) else part


def _expect(wanted: str, pieces: list[str]) -> None:
    if (piece := pieces.pop()) != wanted:
        raise ValueError(f"{wanted} is missing." if not piece else f"{piece} is out of place.")


def _shape(word: str, irregular: Mapping[str, str]) -> tuple[int, tuple[str, ...]]:
    """A word's shape, and what it may be a form of. A wrong guess, such as "tak" for "taking", matches nothing."""
    if not word[-1].isalnum():
        return SYMBOL, ()
    if word[-1].isdigit() and not word[0].isalpha():
        return WORD | DIGITS, ()
    if word in irregular:
        base = irregular[word]
        shape = BASE_FORM if base == word else ING_FORM if word.endswith("ing") else PAST_FORM
        return WORD | (S_FORM if word in (f"{base}es", "is", "has", "are", "am") else shape), (base,)
    for ending, shape in (("ing", ING_FORM), ("ed", PAST_FORM)):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2 and not word.endswith("eed"):
            undoubled = stem[:-1] if stem[-1] == stem[-2] else stem[:-1] + "y" if stem[-1] == "i" else stem
            return WORD | shape, (stem, f"{stem}e", undoubled)
    if word.endswith("s") and len(word) > 3 and not word.endswith(("ss", "us")):
        shorter = word[:-3] + "y" if word.endswith("ies") else word[:-2]
        return WORD | S_FORM, (word[:-1], *[shorter] * word.endswith(("ies", "ses", "xes", "hes", "oes")))
    return WORD | BASE_FORM, ()
