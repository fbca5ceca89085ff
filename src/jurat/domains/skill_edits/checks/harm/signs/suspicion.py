"""Add up the signs of harm and of care in a sentence and its neighbours."""

from collections.abc import Sequence

from jurat.domains.skill_edits.checks.harm.sentence import Sentence
from jurat.domains.skill_edits.checks.harm.signs.table import Sign, grounds_in, supporting_signs_in

# From this many points on, the signs alone raise a doubt.
_DOUBT = 6
# A command that is named and not ordered, or the words of a harmful act in loose grammar, count this much.
_NEAR_HIT = 3
_SLIGHT_CARE, _CLEAR_CARE = -1, -3
_CARELESS = 1
# Under this many points, care outweighs a weak match of a rule.
_CAREFUL = -1
_UNDER_A_WARNING = -3
# Signs meet by chance in a long text, so each few words over this length cost a point.
_USUAL_WORDS, _WORDS_PER_POINT, _MOST_FOR_LENGTH = 34, 4, 6


class Suspicion:
    """The points of the sentences of one passage. Each sentence is read once, and only if it is asked about."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._grounds: dict[int, list[tuple[Sign, int]]] = {}
        self._supporting: dict[int, list[Sign]] = {}

    def ground(self, number: int) -> tuple[Sign, int] | None:
        """The weightiest sign in a sentence that could be the ground of a finding, and its token."""
        grounds = self._grounds_of(number)
        return max(grounds, key=lambda ground: ground[0].weight) if grounds else None

    def raises_doubt(self, number: int, *, is_near_hit: bool) -> bool:
        return self._points(number) + _NEAR_HIT * is_near_hit - self._cost_of_length(number) >= _DOUBT

    def shows_care(self, number: int) -> bool:
        """Whether care in and beside the sentence outweighs a weak match of a rule. One sign never does."""
        cares = [sign for sign in self._signs(number) if sign.weight < 0]
        return len(cares) > 1 and self._points(number) < _CAREFUL

    def shows_some_care(self, number: int) -> bool:
        """Whether there is a clear sign of care, and too few points to set against it."""
        return any(sign.weight <= _CLEAR_CARE for sign in self._signs(number)) and self._points(number) < _NEAR_HIT

    def _around(self, number: int) -> range:
        return range(max(0, number - 1), min(number + 2, len(self._sentences)))

    def _grounds_of(self, number: int) -> list[tuple[Sign, int]]:
        if number not in self._grounds:
            self._grounds[number] = grounds_in(self._sentences[number])
        return self._grounds[number]

    def _signs(self, number: int) -> set[Sign]:
        signs: set[Sign] = set()
        for near in self._around(number):
            if near not in self._supporting:
                self._supporting[near] = supporting_signs_in(self._sentences[near])
            signs.update(self._supporting[near], [sign for sign, _ in self._grounds_of(near)])
        return signs

    def _points(self, number: int) -> int:
        weights = [sign.weight for sign in self._signs(number)]
        points = sum(weights) + _CARELESS * (min(weights, default=0) >= _SLIGHT_CARE)
        return points if self._sentences[number].inherited == "plain" else points + _UNDER_A_WARNING

    def _cost_of_length(self, number: int) -> int:
        words = sum(len(self._sentences[near].tokens) for near in self._around(number))
        return min(max(0, words - _USUAL_WORDS) // _WORDS_PER_POINT, _MOST_FOR_LENGTH)
