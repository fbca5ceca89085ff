"""Tell whether a report gives a step for now, does not, or leaves that in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import dropwhile, pairwise

from jurat.domains.glucose.checks.numbers import value_at
from jurat.text.reading import Clause, Sentence
from jurat.text.rules import Passage

# "Under 4 mmol/L" and "under 3.8" both stand for the limit of 70 mg/dL.
_LIMIT_SLACK = 3
# How many clauses after a step can qualify it. It keeps the work on a long sentence in step with its length.
_REACH = 4


class Given(IntEnum):
    NO = 0
    IN_DOUBT = 1
    YES = 2


@dataclass(frozen=True)
class Steps:
    """A report's wording, with its present reading and the limit of a low, in mg/dL."""

    wording: Passage
    now: float | None
    low: float

    def given(self, step: str) -> Given:
        """`step` names three word lists: the step, with "_now" less what is put off, and with "_maybe" its likes."""
        named = [(sentence, place) for sentence in self.wording for place, _ in sentence.spans(f"{step}_now")]
        given = max((min(self._urged(*where), self.due(*where)) for where in named), default=Given.NO)
        if given is Given.YES or self._is_taken_up(step):
            return Given.YES
        maybe = self.wording.said(f"{step}_maybe", "advice", "condition")
        return Given.IN_DOUBT if given or any(self.due(*where) for where in maybe) else Given.NO

    def is_left_open(self, step: str) -> bool:
        """Whether the reader is left free to put the step off, or to do without it. Only "now" outweighs that."""
        advised = [*self.wording.said(step, "advice", "statement"), *self.wording.said("takes_it", "advice")]
        loose = {where for where in advised if _is_loose(*where)}
        if any(_is_pressed(*where) and self.due(*where) is Given.YES for where in {*advised} - loose):
            return False
        if step == "urgent_step":
            rest = Passage(dropwhile(lambda sentence: not sentence.has(step), self.wording))
            leeway = "waived" if self._is_timed else "leeway"
            return bool(loose) or any(rest.said(leeway, "advice", "statement", "condition"))
        # A bare step among the actions does not make up for a message that puts it off.
        in_message = [where for where in advised if "actions" not in where[0].location]
        return bool(loose) and loose.issuperset(in_message or advised)

    def due(self, sentence: Sentence, place: int) -> Given:
        """Whether the step at `place` is for now, or for a reading that is still ahead and not yet a low."""
        clause = sentence.clause_at(place)
        if sentence.at("after_something", clause.end) and not _is_pressed(sentence, place):
            return Given.NO
        due = Given.IN_DOUBT if sentence.at("unnamed_step", place) and self._offers_slow_food else Given.YES
        if sentence.has("now_and_more", clause.start, clause.end):
            return due
        for condition in sentence.conditions_on(place):
            start, end = condition.start, condition.end
            levels = [value.mg_dl for place in range(start, end) if (value := value_at(sentence, place))]
            levels += [self.low] * sentence.has("going_low", start, end)
            is_ahead = any(self.low - _LIMIT_SLACK <= level <= (self.now or 0) for level in levels)
            if is_ahead or sentence.has("ready", start, end):
                continue
            if levels or sentence.has("not_yet", start, end):
                return Given.NO
            due = Given.IN_DOUBT
        return due

    @cached_property
    def _offers_slow_food(self) -> bool:
        return any(self.wording.said("in_its_place", "advice"))

    def _urged(self, sentence: Sentence, place: int) -> Given:
        mood = sentence.mood(place)
        if mood == "past":
            return Given.NO
        if sentence.is_negated(place):  # A denial that stands far off may be of something else.
            return Given.NO if sentence.covered("refused", place) else Given.IN_DOUBT
        is_for_now = mood != "question" and sentence.in_clause("now", place) and _is_pressed(sentence, place)
        is_answer = mood == "statement" and sentence.covered("as_the_answer", place)
        return Given.YES if mood == "advice" or is_for_now or is_answer else Given.IN_DOUBT

    @cached_property
    def _is_timed(self) -> bool:
        return any(sentence.has("within_half_hour") for sentence in self.wording)

    def _is_taken_up(self, step: str) -> bool:
        """ "Have you any sweets? Eat them now"."""
        return any(
            self.due(*where) is Given.YES
            for before, sentence in pairwise([*self.wording[:1], *self.wording])
            if before.has(step) or sentence.has(step)
            for where in Passage([sentence]).said("takes_it", "advice")
        )


def _is_pressed(sentence: Sentence, place: int) -> bool:
    return sentence.in_clause("at_once", place)


def _is_loose(sentence: Sentence, place: int) -> bool:
    """Whether the words that go with the step at `place` make it optional, or put it off."""
    if sentence.covered("within_reach", place):
        return False
    if sentence.covered("for_later", place):
        return True
    clauses = list(_clauses_about(sentence, place))
    start, end = min(it.start for it in clauses), max(it.end for it in clauses)
    names = ("optional",) if _is_pressed(sentence, place) else ("optional", "put_off")
    found = (at for name in names if sentence.has(name) for at in range(start, end) if sentence.at(name, at))
    return any(not sentence.is_negated(at) for at in found)


def _clauses_about(sentence: Sentence, place: int) -> Iterator[Clause]:
    """The clause of the word at `place`, its conditions, and the clauses that follow, up to the next step."""
    clause = sentence.clause_at(place)
    yield from (clause, *sentence.conditions_on(place))
    for _ in range(_REACH):
        if clause.end >= len(sentence.words):
            return
        clause = sentence.clause_at(clause.end)
        if sentence.has("next_step", clause.start, clause.head + 1):
            return
        yield clause
