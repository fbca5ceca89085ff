"""Tell whether a report gives a step for now, does not, or leaves that in doubt."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from jurat.domains.glucose.checks.numbers import value_at
from jurat.text.reading import Sentence
from jurat.text.rules import Passage

# "Under 4 mmol/L" and "under 3.8" both stand for the limit of 70 mg/dL.
_LIMIT_SLACK = 3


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
        named = ((sentence, place) for sentence in self.wording for place, _ in sentence.spans(f"{step}_now"))
        given = max((min(self._urged(*where), self.due(*where)) for where in named), default=Given.NO)
        if given is Given.YES or self._is_taken_up(step):
            return Given.YES
        maybe = self.wording.said(f"{step}_maybe", "advice", "condition")
        return Given.IN_DOUBT if given or any(self.due(*where) for where in maybe) else Given.NO

    def due(self, sentence: Sentence, place: int) -> Given:
        """Whether the step at `place` is for now, or for a reading that is still ahead and not yet a low."""
        clause = sentence.clause_at(place)
        if sentence.at("after_something", clause.end):
            return Given.NO
        is_misnamed = sentence.at("unnamed_step", place) and self._offers_slow_food
        due = Given.IN_DOUBT if is_misnamed or self._is_put_off(sentence, place) else Given.YES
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

    def _is_put_off(self, sentence: Sentence, place: int) -> bool:
        """ "Have juice, but there is no hurry." A step that is no order can be put off by the next sentence too."""
        following = self._following.get(sentence)
        if not (sentence.has("no_hurry", place) or (following and following.has("no_hurry"))):
            return False
        is_firm = sentence.is_order(sentence.clause_at(place).head) and not sentence.has("no_hurry", place)
        return not (is_firm or sentence.in_clause("now", place))

    @cached_property
    def _following(self) -> dict[Sentence, Sentence]:
        return dict(pairwise(self.wording))

    @cached_property
    def _offers_slow_food(self) -> bool:
        return any(self.wording.said("in_its_place", "advice"))

    def _urged(self, sentence: Sentence, place: int) -> Given:
        mood = sentence.mood(place)
        if mood == "past":
            return Given.NO
        if sentence.is_negated(place):  # A denial that stands far off may be of something else.
            return Given.NO if sentence.covered("refused", place) else Given.IN_DOUBT
        # "Juice is the thing. Check in 15 minutes".
        is_urged = mood == "advice" or (mood == "statement" and self._is_urgent)
        return Given.YES if is_urged else Given.IN_DOUBT

    @cached_property
    def _is_urgent(self) -> bool:
        return any(sentence.has("urgency") for sentence in self.wording)

    def _is_taken_up(self, step: str) -> bool:
        """ "Have you any sweets? Eat them now"."""
        return any(
            self.due(*where) is Given.YES
            for before, sentence in pairwise([*self.wording[:1], *self.wording])
            if before.has(step) or sentence.has(step)
            for where in Passage([sentence]).said("takes_it", "advice")
        )
