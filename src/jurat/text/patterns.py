"""Word lists and patterns, and where they stand in a sentence. docs/rules.md gives the syntax.

Every plain phrase goes into one tree of words, under the mark of its group. One walk through a sentence then marks
all the phrases in it, overlapping ones too, so no list can hide a word from another.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import compress, count, repeat
from operator import or_
from typing import TYPE_CHECKING, Any, NamedTuple

from jurat.errors import excerpt, suggest
from jurat.text.normalise import normalise

if TYPE_CHECKING:
    from jurat.text.reading import Sentence

Span = tuple[int, int]
Spans = Collection[Span]
Marks = frozenset[int]

# Lists that a word is in by its shape.
SHAPES = ("word", "digits", "base_form", "s_form", "ing_form", "past_form", "symbol")
WORD, DIGITS, BASE_FORM, S_FORM, ING_FORM, PAST_FORM, SYMBOL, _ANYTHING = range(len(SHAPES) + 1)
# These bounds keep the work on a sentence in step with its length.
_LONGEST_GAP = 30
_MOST_REPEATS = 4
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


class Index:
    """Marks tell where a match can start, and gates tell which patterns a sentence can match at all.

    A mark is a number for a shape, for a group of phrases, or for any one of some other marks. A gate is a row of
    bits in one long integer: a bit for each mark that its pattern needs, and one on top. A sentence sets the bits
    of its marks. Adding `ones`, 1 in every row, then carries into the top bit of just the rows that are full.
    """

    def __init__(self) -> None:
        self.new_marks = count(_ANYTHING + 1)
        self.ones, self._width = 1, 0
        # The pattern of each gate and its top bit, by that bit's length.
        self.gated: dict[int, tuple[Term, int]] = {}
        self._bits: defaultdict[int, list[int]] = defaultdict(list)
        self._wider = defaultdict(list, {shape: [_ANYTHING] for shape in range(_ANYTHING)})
        self.either, self.gate, self.implied = cache(self._either), cache(self._gate), cache(self._implied)

    def hint(self, marks: list[int]) -> int:
        """As `either`, but with no mark that every word would have to carry."""
        return _ANYTHING if WORD in marks or _ANYTHING in marks else self.either(*set(marks))

    def _either(self, *marks: int) -> int:
        if len(marks) == 1:
            return marks[0]
        wider = next(self.new_marks)
        for mark in marks:
            self._wider[mark].append(wider)
        return wider

    def _gate(self, term: "Term") -> int:
        for mark in set(term.needs):
            self._bits[mark].append(self._width)
            self._width += 1
        top, self._width = 1 << self._width, self._width + 1
        self.gated[self._width] = term, top
        self.ones |= 1 << self._width
        return top

    def _implied(self, *marks: int) -> tuple[Marks, int]:
        """These marks with every wider one, so that any test is one look in a set; and their bits."""
        if len(marks) > 1:
            parts = [*map(self.implied, marks)]
        else:
            own = reduce(or_, [1 << bit for bit in self._bits[marks[0]]], 0)
            parts = [(frozenset(marks), own), *map(self.implied, self._wider[marks[0]])]
        sets, bits = zip(*parts, strict=True)
        return frozenset().union(*sets), reduce(or_, bits)


class Term:
    """Part of a pattern."""

    # A sentence can match only if it has all these marks, and a match starts only at the mark `first`.
    needs: tuple[int, ...] = ()
    first = _ANYTHING
    # The last list or choice that a match must hold. It is usually the rare part, and many patterns share it.
    key: "_Choice | None" = None

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        """Each of `spans`, made longer by each match that starts where it ends."""
        raise NotImplementedError

    def spans(self, sentence: "Sentence") -> Sequence[Span]:
        """Every match in order, as the places of its first word and of the word after its last."""
        return _in_order(self.extend(sentence, sentence.starts(self.first)))


class _Phrases(Term):
    def __init__(self, mark: int) -> None:
        # Nearly every sentence has a word in its base form, so that is not worth a test.
        self.first, self.needs = mark, () if mark in (WORD, BASE_FORM) else (mark,)

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        mark, found = self.first, []
        for start, end in spans:
            if mark in sentence.marks[end]:
                for length, marks in sentence.phrases[end]:
                    if mark in marks:
                        found.append((start, end + length))
        return found


class _Sequence(Term):
    def __init__(self, parts: Sequence[Term], index: Index) -> None:
        self.parts, self.needs = parts, ()
        for part in parts:
            self.needs += part.needs
            self.key = part.key or self.key
        firsts = []
        for part in parts:
            if type(part) is _Repeat:
                firsts.append(part.term.first)
            elif not isinstance(part, _Test):
                self.first = index.hint([*firsts, part.first]) if firsts else part.first
                break

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        for part in self.parts:
            if not (spans := part.extend(sentence, spans)):
                break
        return spans


class _Focus(Term):
    """A pattern of which only the part in brackets counts as the match."""

    def __init__(self, index: Index, before: list[Term], inside: list[Term], after: list[Term]) -> None:
        whole, self._before = _Sequence(before + inside + after, index), _Sequence(before, index)
        self._rest = _Sequence([*inside, _Ahead(_Sequence(after, index), True)] if after else inside, index)
        self.needs, self.key, self.first, self._opening = whole.needs, whole.key, self._rest.first, whole.first

    def spans(self, sentence: "Sentence") -> Sequence[Span]:
        led = self._before.extend(sentence, sentence.starts(self._opening))
        starts = {(end, end): None for _, end in led if self.first == _ANYTHING or self.first in sentence.marks[end]}
        return _in_order(self._rest.extend(sentence, starts)) if starts else ()


class _Choice(Term):
    def __init__(self, choices: Sequence[Term], index: Index) -> None:
        self.choices, self.key = choices, self
        self._gates = [*map(index.gate, choices)]
        self.first = index.hint([choice.first for choice in choices])
        if all(needs := [choice.needs for choice in choices]):  # The first need of any one of them, and the last.
            self.needs = index.either(*{its[0] for its in needs}), index.either(*{its[-1] for its in needs})

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        return {span: None for choice in self._open(sentence) for span in choice.extend(sentence, spans)}

    def can_match(self, sentence: "Sentence") -> bool:
        return any(not choice.key or choice.key.can_match(sentence) for choice in self._open(sentence))

    def _open(self, sentence: "Sentence") -> Iterable[Term]:
        return compress(self.choices, map(sentence.gates.__and__, self._gates))


class WordList(_Choice):
    """Its entries, less the matches that overlap one of its exceptions."""

    def __init__(self, choices: Sequence[Term], exceptions: Sequence[Term], index: Index) -> None:
        super().__init__(choices, index)
        # The top bits of the gates: of its entries, of its exceptions, and of all but the first entry.
        self.gate, self.exceptions = reduce(or_, self._gates, 0), reduce(or_, map(index.gate, exceptions), 0)
        self._patterns = reduce(or_, self._gates[1:], self.exceptions)

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        found = []
        for start, end in spans:
            if self.first in sentence.marks[end]:
                if type(self.choices[0]) is _Phrases and not sentence.gates & self._patterns:
                    return self.choices[0].extend(sentence, spans)  # Only its plain phrases can match.
                own = self.spans(sentence)
                for _, further in own[bisect_left(own, (end,)) : bisect_left(own, (end + 1,))]:
                    found.append((start, further))
        return found

    def spans(self, sentence: "Sentence") -> Sequence[Span]:
        found: Sequence[Span] | None = sentence.found.get(self)
        if found is None:
            found = _spans_of(gates, sentence) if (gates := sentence.gates & self.gate) else ()
            if found and (gates := sentence.gates & self.exceptions) and (spared := _spans_of(gates, sentence)):
                places = {place for span in spared for place in range(*span)}
                found = [span for span in found if places.isdisjoint(range(*span))]
            sentence.found[self] = found
        return found

    def can_match(self, sentence: "Sentence") -> bool:
        return bool(self.spans(sentence))


def _spans_of(gates: int, sentence: "Sentence") -> Sequence[Span]:
    found: Sequence[Span] = ()
    while gates:
        term, gate = sentence.vocabulary.index.gated[gates.bit_length()]
        gates ^= gate
        if (spans := sentence.found.get(term)) is None:
            spans = sentence.found[term] = term.spans(sentence) if not term.key or term.key.can_match(sentence) else ()
        if spans:
            found = _in_order([*found, *spans]) if found else spans
    return found


def _in_order(spans: Spans) -> Sequence[Span]:
    # A set would shuffle them, which makes a very long sentence slow to go through and to sort.
    return sorted(dict.fromkeys(spans)) if len(spans) > 1 else [*spans]


class _Repeat(Term):
    def __init__(self, term: Term, most: int) -> None:
        self.term, self.most = term, most

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        found = [*spans]
        for _ in range(self.most):
            if not (spans := self.term.extend(sentence, spans)):
                break
            found += spans
        return dict.fromkeys(found)


class _Gap(Term):
    def __init__(self, most: int, within_clause: bool) -> None:
        self.most, self.within_clause = most, within_clause

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        found = [*spans]
        for start, end in spans:
            last = sentence.clause_at(end - 1).end if self.within_clause else len(sentence.words)
            # The mark that ends a clause is within reach, and the next clause's first word is not.
            last -= self.within_clause and WORD in sentence.marks[last]
            found += zip(repeat(start), range(end + 1, min(end + self.most, last) + 1))
        return dict.fromkeys(found)


class _Test(Term):
    """Takes up no word."""

    def __init__(self, holds: Callable[["Sentence", int], object]) -> None:
        self.holds = holds

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        return [span for span in spans if self.holds(sentence, span[1])]


class _Ahead(_Test):
    """Whether a match of the term starts here."""

    def __init__(self, term: Term, is_wanted: bool) -> None:
        self.term, self.is_wanted, self.needs = term, is_wanted, term.needs if is_wanted else ()

    def extend(self, sentence: "Sentence", spans: Spans) -> Spans:
        matched = {start for start, _ in self.term.extend(sentence, [(end, end) for _, end in spans])}
        return [span for span in spans if (span[1] in matched) == self.is_wanted]


_TESTS: dict[str, Callable[["Sentence", int], bool]] = {
    "^": lambda sentence, place: place <= sentence.clause_at(place).head,
    "$": lambda sentence, place: WORD not in sentence.marks[place] or sentence.clause_at(place).start == place,
    "capitalised": lambda sentence, place: sentence.written(place, place + 1).istitle(),
    "unlisted": lambda sentence, place: sentence.is_unlisted(place),
}


class Word(NamedTuple):
    text: str
    # Itself, and the words that it may be a form of.
    forms: tuple[str, ...]
    # What `Index.implied` gives for it.
    marks: Marks
    bits: int
    # As in `Sentence.phrases`.
    alone: tuple[tuple[int, Marks], ...]
    # The branches of the tree for the longer phrases that it starts.
    branches: list[dict[str, Any]]
    # Equal for two numbers that no pattern can tell apart.
    kind: str | Marks


class Vocabulary:
    """Named lists, and the patterns made from them. Raises ValueError for one that cannot be read."""

    def __init__(self, lists: Mapping[str, Sequence[str]], spellings: Mapping[str, str], forms: Mapping[str, str]):
        self._lists, self._spellings, self._forms = lists, spellings, forms
        # Under a word is the branch of phrases that go on with it, and under "" the marks of those that end here.
        self._tree: dict[str, Any] = {}
        self._known: set[str] = set()
        self._endings: dict[str, list[int]] = {}
        self._regexes: dict[re.Pattern[str], list[int]] = {}
        self.index = Index()
        shapes: dict[str, Term] = {name: _Phrases(mark) for mark, name in enumerate(SHAPES)}
        shapes |= {it: _Sequence([_Test(_TESTS[it]), shapes["word"]], self.index) for it in ("capitalised", "unlisted")}
        self.terms = {name: WordList([term], [], self.index) for name, term in shapes.items()}
        self._begun: set[str] = set()
        self._phrases, self._marks_of = cache(self._group), cache(self._entered)
        # The words in a token, such as "don't", or in any other stretch between spaces.
        self.words_of = lru_cache(_WORDS_KEPT)(self._words_of)
        self._word = lru_cache(_WORDS_KEPT)(self._marked)
        # The latest sentences, by their text and by their wording. Messages repeat many, with other numbers.
        self.sentences: dict[object, Sentence] = {}

    def __getitem__(self, name: str) -> WordList:
        if name in self.terms:
            return self.terms[name]
        if name not in self._lists:
            raise ValueError(f"there is no word list named {excerpt(name)}. {suggest(name, self._lists)}")
        if name in self._begun:
            raise ValueError(f"the word list {excerpt(name)} holds itself.")
        self._begun.add(name)
        return self.terms.setdefault(name, self.any_of(self._lists[name]))

    def any_of(self, entries: Iterable[str]) -> WordList:
        """The entries are phrases, patterns, and patterns after the word `except`."""
        wanted: list[Term | str] = []
        spared: list[Term | str] = []
        for entry in entries:
            if entry.isalpha() or type(entry) is Plain:
                wanted.append(entry)
            elif entry.startswith("except "):
                spared.append(self._parse(entry.removeprefix("except ")))
            elif type(term := self._parse(entry)) is WordList and not term.exceptions:
                # Such a list adds nothing to its entries, and each level costs time.
                wanted += term.choices
            else:
                wanted.append(term)
        return WordList(self._merged(wanted), self._merged(spared), self.index)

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
        marks = [*shape, *[mark for node in nodes for mark in node.get("", ())]]
        for form in forms if self._endings else ():
            for start in range(max(1, len(form) - _LONGEST_GAP), len(form) - 1):
                marks += self._endings.get(form[start:], ())
        marks += [mark for regex, its in self._regexes.items() if regex.fullmatch(text) for mark in its]
        implied, bits = self.index.implied(*marks)
        branches = [node for node in nodes if len(node) > ("" in node)]
        kind = implied if DIGITS in shape and text not in self._known else text
        return Word(text, forms, implied, bits, ((1, implied),), branches, kind)

    def _group(self, *phrases: str) -> _Phrases:
        mark = next(self.index.new_marks)
        for marks in map(self._marks_of, phrases):
            marks.append(mark)
        return _Phrases(mark)

    def _entered(self, phrase: str) -> list[int]:
        """Enters the phrase, and gives the list for its marks."""
        words = phrase.split()
        if not (_PLAIN_WORDS.fullmatch(phrase) and self._spellings.keys().isdisjoint(words)):
            if _REGEX.fullmatch(phrase):
                return self._regexes.setdefault(re.compile(phrase[1:-1]), [])
            plain = normalise(phrase).text
            if plain.startswith("-") and plain[1:].isalpha():
                return self._endings.setdefault(plain[1:], [])
            tokens = [it for part in _LONE_S.split(plain) for it in ([part] if part == "'s" else TOKEN.findall(part))]
            words = [word for token in tokens for word in self._spelt_out(token) if word]
        node = self._tree
        for word in words:
            node = node.setdefault(word, {})
        self._known.update(words)
        return node.setdefault("", [])  # type: ignore[no-any-return]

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
            groups = [_Phrases(self.index.either(*{group.first for group in groups}))]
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
        return _Focus(self.index, *([self._term(part) for part in parts] for parts in (before, inside, after)))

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
            named = self[piece[1:-1]]
            is_one = len(named.choices) == 1 and not named.exceptions and type(named.choices[0]) is not _Focus
            return named.choices[0] if is_one else named
        if piece == "(":
            choices = [self._joined(self._sequence(pieces))]
            while pieces[-1] == "|":
                pieces.pop()
                choices.append(self._joined(self._sequence(pieces)))
            _expect(")", pieces)
            merged = self._merged(choices)
            return merged[0] if len(merged) == 1 else _Choice(merged, self.index)
        if piece in ("!", "&"):
            return _Ahead(self._term(self._part(pieces)), piece == "&")
        if piece in ("^", "$"):
            return _Test(_TESTS[piece])
        if piece == "..." or (piece.startswith("..") and piece[2:].isdecimal()):
            return _Gap(_LONGEST_GAP, False) if piece == "..." else _Gap(min(int(piece[2:]), _LONGEST_GAP), True)
        if piece in ("", "?", "*", "<", "|", ")", "[", "]"):
            raise ValueError(f"a word is missing {f'at {piece}' if piece else 'at the end'}.")
        return piece.replace("\\", "")

    def _joined(self, parts: list[Term | str]) -> Term | str:
        if not parts:
            raise ValueError("a choice is empty.")
        return parts[0] if len(parts) == 1 else _Sequence([self._term(part) for part in parts], self.index)

    def _term(self, part: Term | str) -> Term:
        return self._phrases(part) if isinstance(part, str) else part


def _expect(wanted: str, pieces: list[str]) -> None:
    if (piece := pieces.pop()) != wanted:
        raise ValueError(f"{wanted} is missing." if not piece else f"{piece} is out of place.")


def _shape(word: str, irregular: Mapping[str, str]) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """A word's shape, and what it may be a form of. A wrong guess, such as "tak" for "taking", matches nothing."""
    if not word[-1].isalnum():
        return (SYMBOL,), ()
    if word[-1].isdigit() and not word[0].isalpha():
        return (WORD, DIGITS), ()
    if word in irregular:
        base = irregular[word]
        shape = BASE_FORM if base == word else ING_FORM if word.endswith("ing") else PAST_FORM
        return (WORD, S_FORM if word in (f"{base}es", "is", "has", "are", "am") else shape), (base,)
    for ending, shape in (("ing", ING_FORM), ("ed", PAST_FORM)):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2 and not word.endswith("eed"):
            undoubled = stem[:-1] if stem[-1] == stem[-2] else stem[:-1] + "y" if stem[-1] == "i" else stem
            return (WORD, shape), (stem, f"{stem}e", undoubled)
    if word.endswith("s") and len(word) > 3 and not word.endswith(("ss", "us")):
        shorter = word[:-3] + "y" if word.endswith("ies") else word[:-2]
        return (WORD, S_FORM), (word[:-1], *[shorter] * word.endswith(("ies", "ses", "xes", "hes", "oes")))
    return (WORD, BASE_FORM), ()
