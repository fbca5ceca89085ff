"""Read a text: its sentences, their words and clauses, and whether each advises, states or denies a thing.

This is jurat's one account of negation. Its words are in english.yaml. A denial reaches from its word to the end
of its clause ("do not drive or run"), or back to the clause's start ("driving is not safe").
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import chain, pairwise
from operator import itemgetter, or_
from threading import get_ident
from typing import Any, Literal, TypeVar

from jurat.text.normalise import Normalised, normalise
from jurat.text.patterns import BASE_FORM, DIGITS, PAST_FORM, S_FORM, TOKEN, WORD, Marks, Span, Vocabulary, Word

Mood = Literal["advice", "statement", "past", "condition", "question"]
Found = TypeVar("Found")

# A longer clause is cut, which keeps the work on it bounded.
_LONGEST_CLAUSE = 60
_LONGEST_LIST_ITEM = 5
_LONGEST_LABEL = 3
_CONDITION_REACH = 4
_QUOTED_AT_MOST = 300
_SENTENCES_KEPT = 2000
_ABBREVIATIONS = ("dr", "mr", "mrs", "ms", "vs", "approx", "e.g", "i.e")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
# An emoji ends a sentence when a capital follows, unless it denies what follows.
# A full stop ends a sentence unless it ends an abbreviation, a list number, or a time of day in mid-sentence.
# Inline code is matched only to pass over the stops in it. The one class in front lets the search skip other text.
_SENTENCE_END = re.compile(
    rf"[.!?…。！？\n`{_EMOJI}](?:(?<=[{_EMOJI}])(?<![❌🚫⛔])\ufe0f?(?= [A-Z])|"
    r"(?<=`)(?P<code>[^`\n]{1,500}`)|(?<=[。！？])|(?<=\n)(?![a-z])|(?<=[.!?…])"
    rf"(?<!^\d\.)(?i:{_NOT_ABBREVIATED})(?:(?<![apAP]\.[mM]\.)|(?= [A-Z]))[\"'”’)\]*]{{0,2}}(?=\s|$))",
    re.MULTILINE,
)
_LETTER_OR_DIGIT = re.compile(r"\w")
_CAPITALISED = re.compile(r"[A-Z]\w*")
_LIST_MARK = re.compile(r"(?:[-*+•>]|\d{1,3}[.)])\s+(?:\[[ x]\] )?")
_END = itemgetter(1)
# The sets are large, so places with the same marks share one.
_union = lru_cache(4096)(or_)


@dataclass(slots=True, eq=False)
class Clause:
    start: int
    end: int
    # The first word that is no filler or opener: the verb, in an order.
    head: int
    previous: "Clause | None"
    mood: Mood | None = None


class Sentence:
    """Places count its words and punctuation marks from 0. Sentences worded alike share what is worked out."""

    normal: Normalised
    words: list[str]
    # For each place, the length and the marks of each phrase that starts there; and all those marks together.
    phrases: list[tuple[tuple[int, Marks], ...]]
    marks: list[Marks]
    # The top bit of a gate is set if the sentence has all that its pattern needs. See `Index`.
    gates: int
    # What has been worked out: a term's matches, or what `once` was given.
    found: dict[object, Any]
    _clauses: list[Clause]

    def __init__(self, written: str, vocabulary: Vocabulary, location: str = "text") -> None:
        self.vocabulary, self.location, self._lists = vocabulary, location, vocabulary.terms
        # It stands under a line such as "Never do these:".
        self.is_warned_against = False
        # Half-done work is shared too, so each thread keeps its own.
        known, thread, is_short = vocabulary.sentences, get_ident(), len(written) <= _QUOTED_AT_MOST
        if twin := known.get((written, thread)):
            self.normal, self.words = twin.normal, twin.words
        else:
            self.normal = normalise(written)
            plain = self.normal.text
            # Cutting at spaces is far quicker, and what stands between them is remembered.
            stretches = plain.split() if is_short and plain.isascii() else TOKEN.findall(plain)
            words = list(chain.from_iterable(map(vocabulary.words_of, stretches)))
            self.words = [word.text for word in words]
            wording = (thread, *[word.kind for word in words], *_CAPITALISED.findall(written)) if is_short else None
            if not (twin := known.get(wording)):
                self._mark(words)
                if len(known) >= _SENTENCES_KEPT:
                    known.clear()
                if is_short:
                    known[written, thread] = known[wording] = self
                return
        self.phrases, self.marks, self.gates = twin.phrases, twin.marks, twin.gates
        self.found, self._clauses = twin.found, twin._clauses

    def _mark(self, words: list[Word]) -> None:
        self.phrases = [word.alone for word in words] + [()]
        self.marks = [word.marks for word in words] + [frozenset()]
        self.gates = reduce(or_, [word.bits for word in words], 0)
        for place, (word, following) in enumerate(pairwise(words)):
            for branch in word.branches:
                if not branch.keys().isdisjoint(following.forms):
                    self._mark_longer_phrases(words, place, place + 1, branch)
        self.gates += self.vocabulary.index.ones
        self.found, self._clauses = {}, []

    def _mark_longer_phrases(self, words: list[Word], start: int, end: int, branch: dict[str, Any]) -> None:
        for form in words[end].forms if end < len(words) else ():
            if further := branch.get(form):
                if "" in further:
                    marks, bits = self.vocabulary.index.implied(*further[""])
                    self.phrases[start] += ((end + 1 - start, marks),)
                    self.marks[start] = _union(self.marks[start], marks)
                    self.gates |= bits
                self._mark_longer_phrases(words, start, end + 1, further)

    def once(self, work: Callable[["Sentence"], Found]) -> Found:
        """`work(self)`, kept for all sentences worded alike. It must not depend on a number's value."""
        key = (work, True) if self.is_warned_against else work
        if (found := self.found.get(key, self)) is self:
            found = self.found[key] = work(self)
        return found  # type: ignore[no-any-return]

    def starts(self, mark: int) -> list[Span]:
        """An empty span at each place with this mark."""
        return [(place, place) for place, own in enumerate(self.marks) if mark in own]

    def has(self, name: str, start: int = 0, end: int | None = None) -> bool:
        """Whether a match of the named list starts in this stretch."""
        if not (spans := self.spans(name)):
            return False
        first = bisect_left(spans, (start, 0))
        return first < len(spans) and spans[first][0] < (end or len(self.words))

    def spans(self, name: str) -> Sequence[Span]:
        found: Sequence[Span] | None = self.found.get(self._lists[name])
        return self._lists[name].spans(self) if found is None else found

    def covered(self, name: str, place: int) -> bool:
        """Whether a match of the named list holds the word at `place`."""
        if not (spans := self.spans(name)):
            return False
        nearby = spans[bisect_left(spans, (place - _LONGEST_CLAUSE, 0)) : bisect_left(spans, (place + 1, 0))]
        return bool(nearby) and place < max(map(_END, nearby))

    def in_clause(self, name: str, place: int) -> bool:
        """Whether a match of the named list starts in the clause of the word at `place`."""
        return bool(self.spans(name)) and self.has(name, (clause := self.clause_at(place)).start, clause.end)

    def is_unlisted(self, place: int) -> bool:
        """Whether no list knows the word at `place`, alone or in a phrase."""
        marks = self.marks[place]
        return WORD in marks and DIGITS not in marks and not self.vocabulary.knows(self.words[place])

    def at(self, name: str, place: int) -> int:
        """The end of the longest match of the named list at `place`, or 0."""
        term = self._lists[name]
        if not 0 <= place < len(self.words) or term.first not in self.marks[place]:
            return 0
        return max(spans)[1] if (spans := term.extend(self, ((place, place),))) else 0

    def written(self, start: int, end: int) -> str:
        """These words as the text has them."""
        offsets = self._offsets[start:end]
        return self.normal.quote(offsets[0][0], offsets[-1][1]) if offsets else ""

    def quote(self, place: int = 0) -> str:
        """The sentence as written, less its full stop. Of a very long one, the words around `place`."""
        if len(self.normal.original) <= _QUOTED_AT_MOST:
            return self.normal.original.rstrip(".!?。") or self.normal.original
        return self.written(max(0, place - 10), place + 20)[:_QUOTED_AT_MOST]

    def span_of(self, match: re.Match[str]) -> Span:
        """The words that a match in the normalised text touches."""
        start = bisect_right(self._offsets, match.start(), key=_END)
        return start, max(start + 1, bisect_left(self._offsets, match.end(), key=itemgetter(0)))

    @cached_property
    def _offsets(self) -> list[Span]:
        return [token.span() for token in TOKEN.finditer(self.normal.text) for _ in self.vocabulary.words_of(token[0])]

    def clause_at(self, place: int) -> Clause:
        if not self._clauses:
            # The lists that part clauses see the sentence as one.
            self._clauses[:] = [Clause(0, len(self.words), 0, None)] * (len(self.words) + 1)
            self._clauses[:] = self._cut()
        return self._clauses[place if place > 0 else 0]

    @property
    def clauses(self) -> list[Clause]:
        return list(dict.fromkeys([self.clause_at(0), *self._clauses]))

    def advises_in(self, clause: Clause) -> bool:
        return self.mood(clause.start) == "advice" or self.mood(clause.end - 1) == "advice"

    def _cut(self) -> list[Clause]:
        """The clause at each place."""
        count, joints = len(self.words), {self._lists[name].first for name in ("clause_break", "comma", "and")}
        openers = {start for start, _ in (*self.spans("clause_opener"), *self.spans("late_clause"))}
        candidates = {place for place, own in enumerate(self.marks) if not joints.isdisjoint(own)}
        candidates = candidates.union(openers, range(0, count, _LONGEST_CLAUSE)) - {0}
        clauses: list[Clause] = []
        last = Clause(0, count, self._past_fillers(0, "clause_opener"), None)
        for span in self.spans("not_a_break") if candidates else ():
            candidates.difference_update(range(*span))
        for place in sorted(candidates):
            if place - last.start >= _LONGEST_CLAUSE or (
                place > last.head
                and (place in openers or self.at("clause_break", place) or self._parts_clauses(place, last))
            ):
                last.end, last.head = place, min(last.head, place)
                clauses += [last] * (place - last.start)
                last = Clause(place, count, self._past_fillers(place, "clause_opener"), last)
        return clauses + [last] * (count + 1 - last.start)

    def _parts_clauses(self, place: int, clause: Clause) -> bool:
        """Whether the comma or "and" at `place` ends the clause, or only joins the items of a list."""
        is_comma = self.at("comma", place)
        if not (is_comma or self.at("and", place)) or self.at("continuation", place + 1):
            return False
        following = self._past_fillers(place + 1)
        if any(self.at(name, following) for name in ("subject", "negator", "clause_opener")):
            return True
        reach = following + 3 * _LONGEST_LIST_ITEM
        if self.is_order(following):
            # "Don't skip, delay or stop it" and "don't lie down and sleep" are one denial each.
            goes_on = self.has("or", place, reach) if is_comma else not self.at("comma", place - 1)
            return not (goes_on and self.has("negator", clause.head, place if is_comma else clause.head + 1))
        end = next((end for end in range(following, reach) if self._is_pause(end)), reach)
        if self.has("auxiliary", following, end):
            # "If it stays high, a walk would help".
            ends_condition = is_comma and self.has("condition", clause.start, clause.head + 1)
            return bool(ends_condition) or self.has("auxiliary", clause.start, place) or self.is_order(clause.head)
        is_list = self.has("and", place, end) or self.has("or", place, end) or self.at("comma", end)
        return bool(is_comma) and not (is_list and end - following <= 2 * _LONGEST_LIST_ITEM)

    def _is_pause(self, place: int) -> bool:
        return place >= len(self.words) or WORD not in self.marks[place] or bool(self.at("clause_opener", place))

    def _past_fillers(self, place: int, also: str = "") -> int:
        for _ in range(_LONGEST_CLAUSE):
            is_mark = place < len(self.words) and WORD not in self.marks[place]
            if not (end := place + 1 if is_mark else self.at("filler", place) or (also and self.at(also, place))):
                break
            place = end
        return place

    def is_order(self, place: int) -> bool:
        """ "Walk home" and "mothball the pump", but not "exercise can help" or "exercise lowers it"."""
        if BASE_FORM not in self.marks[place] or self.at("auxiliary", place + 1):
            return False
        if not self.at("verb", place):
            return bool(self.at("after_a_verb", place + 1)) and not self.at("function_word", place)
        if self.at("plain_verb", place):
            return True
        # "Sleep mode starts at ten": a noun or two, and then their verb.
        for verb in range(place + 1, place + 4):
            if self._is_pause(verb) or (self.at("function_word", verb) and not self.at("auxiliary", verb)):
                break
            is_last = self._is_pause(verb + 1) or self.at("and", verb + 1) or self.at("time", verb + 1)
            if self.at("auxiliary", verb) or (
                self._is_finite(verb) and not is_last and verb < place + 3 - (PAST_FORM in self.marks[verb])
            ):
                return False
        return True

    def _is_finite(self, place: int) -> bool:
        if not self.at("verb", place):
            return False
        if BASE_FORM in self.marks[place]:  # "Steroids raise it".
            return bool(self.at("plural", place - 1)) and not self._is_pause(place + 1)
        if self.marks[place].isdisjoint((S_FORM, PAST_FORM)):
            return False
        return not self.at("object_start", place - 1) or bool(self.at("subject", place - 1))

    def mood(self, place: int) -> Mood:
        """How the word at `place` is put."""
        clause = self.clause_at(place)
        if not clause.mood:
            # Each may go on from the one before.
            for each in self.clauses:
                each.mood = self._mood_of(each)
        mood = clause.mood or "statement"
        if mood in ("advice", "condition"):
            return mood
        if self.has("advice_before", clause.start, place + 1):
            return "advice"
        return "advice" if mood == "statement" and self.has("advice_after", place + 1, clause.end) else mood

    def conditions_on(self, place: int) -> list[Clause]:
        """The conditions that govern the word at `place`: those that lead up to its clause, and one that trails it."""
        own = self.clause_at(place)
        found = []
        clause = own.previous
        for _ in range(_CONDITION_REACH):
            if not clause:
                break
            if self.mood(clause.start) == "condition" and not self._trails(clause):
                found.append(clause)
            elif found:
                break
            clause = clause.previous
        following = self.clause_at(own.end)
        if own.end < len(self.words) and self.mood(own.end) == "condition" and self._trails(following):
            found.append(following)
        return found

    def _trails(self, condition: Clause) -> bool:
        """As in "call if it rises". In "call, and if it rises, rest" the condition leads."""
        before = condition.previous
        if not before or self.mood(before.start) == "condition":
            return bool(before) and self.clause_at(condition.end) is condition
        return bool(self.at("condition", condition.start)) or self.clause_at(condition.end) is condition

    def _mood_of(self, clause: Clause) -> Mood:
        start, head, end = clause.start, clause.head, clause.end
        if self.has("condition", start, head + 1):
            return "condition"
        is_asked = self.words[-1:] == ["?"] and end == len(self.words)
        if is_asked and (
            self.has("question_word", start, head + 1)
            or not (start or self.is_order(head) or self.at("negating_verb", head))
        ):
            return "question"
        before = clause.previous
        if before and self.at("and", start) and not self.at("negator", head):
            # "If you feel ill and need help", "if he is drowsy and you cannot wake him".
            if before.mood == "condition":
                return "condition"
            # "It can rise and cause thirst".
            if before.mood == "statement" and not self.at("subject", head) and self.has("modal", before.start, start):
                return self.mood(start - 1)
        is_dependent = self.has("dependent", start, head + 1) or self.at("goes_on", start) > head
        verb = self.at("negator", head)
        if not is_dependent and (self.is_order(self._past_fillers(verb)) if verb else self.is_order(head)):
            return "statement" if self.at("noun_subject", head) else "advice"
        if self.has("past", head, end) and not self.has("future", head, end):
            return "past"
        if is_dependent or self.at("subject", head) or self.has("auxiliary", head, end):
            return "statement"
        if self.has("remark", start, end) or any(map(self._is_finite, range(head + 1, end))):
            return "statement"
        # With no verb it goes on from the clause before, or else is a terse order: "Juice now".
        if before and before.mood and before.mood != "condition" and self.at("goes_on", start):
            return before.mood
        return "advice"

    def is_negated(self, place: int) -> bool:
        """Whether the word at `place` is denied or warned against."""
        clause = self.clause_at(place)
        start = self._last("denial_end", clause.start, place) or clause.start
        denial, undoing = self._last("negator", start, place), self._last("negating_verb", start, place)
        if denial and undoing > denial:
            # "Don't skip lunch" asks for lunch. "Don't skip lunch or drive" still forbids driving.
            return any(self.at("or", joint) and self.at("verb", joint + 1) for joint in range(undoing, place))
        if denial or undoing or (self.is_warned_against and not self.at("negator", clause.head)):
            return True
        if self.at("taken_back", clause.end) or self.at("called_off", place + 1):
            return True
        if clause.end - clause.head < _LONGEST_LABEL and self.at("label_denied", clause.end):
            return not self.at("object_start", clause.head + 1) and not self.at("time", clause.end - 1)
        return self.has("negator_after", place + 1, clause.end) and not self.is_order(clause.head)

    def _last(self, name: str, start: int, place: int) -> int:
        """The end of the last match of the named list from `start` up to `place`, or 0."""
        if not (spans := self.spans(name)):
            return 0
        inside = spans[bisect_left(spans, (start, 0)) : bisect_left(spans, (place, 0))]
        return max([end for _, end in inside if end <= place], default=0)


@lru_cache(maxsize=8)  # Several checks cut the same message.
def sentence_spans(text: str, wrapped: bool = False) -> Sequence[Span]:
    """Where each sentence starts and ends. So does a line, unless it is `wrapped` or the next starts in lower case."""
    flowing = text.replace("\n", " ") if wrapped else text
    ends = [0, *[end.end() for end in _SENTENCE_END.finditer(flowing) if not end["code"]], len(text)]
    return [span for span in pairwise(ends) if _LETTER_OR_DIGIT.search(text, *span)]


def sentences_in(text: str) -> list[str]:
    """Each sentence as written, for counting. Every line is at least one."""
    return [line[start:end].strip() for line in text.split("\n") for start, end in sentence_spans(line, False)]


def read_sentences(
    text: str, vocabulary: Vocabulary, location: str = "text", *, lead_in: str = "", wrapped: bool = False
) -> list[Sentence]:
    """`lead_in` is the heading or line that introduces the text. A label inside the text leads its list items."""
    sentences: list[Sentence] = []
    is_warned = bool(lead_in) and Sentence(lead_in, vocabulary).has("warning_label")
    label: Sentence | None = None
    for written, is_item in _without_list_marks(text, wrapped):
        sentences.append(sentence := Sentence(written, vocabulary, location))
        if not is_item:
            label = sentence
        elif label:
            sentence.is_warned_against = label.has("warning_label")
    if is_warned and sentences:
        sentences[0].is_warned_against = True
    return sentences


@lru_cache(maxsize=64)  # Each rule book reads the message, and reports repeat their actions.
def _without_list_marks(text: str, wrapped: bool) -> list[tuple[str, bool]]:
    """Each sentence, and whether it had one."""
    written = [text[start:end].lstrip() for start, end in sentence_spans(text, wrapped)]
    return [
        (it[mark.end() :].rstrip(), True) if (mark := _LIST_MARK.match(it)) else (it.rstrip(), False) for it in written
    ]
