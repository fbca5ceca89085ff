"""Hold the direction that a report gives against the course of the forecast."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import sub

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.glucose.checks import ReadsWording
from jurat.domains.glucose.reading import Direction, Report, report_of
from jurat.files.fields import bounded
from jurat.text.reading import Sentence

_VERDICT = "interpretation.verdict"
_IN_WORDS: tuple[Direction, ...] = ("rising", "falling", "stable")
# Less than this, in mg/dL, is a sensor's noise and no move at all.
_NOISE = 5


@dataclass(frozen=True)
class ForecastDirection(ReadsWording):
    """In mg/dL: the net change that contradicts the opposite direction, and the spread that contradicts "stable"."""

    name = "forecast_direction"
    change: float = bounded(25)
    stable_spread: float = bounded(60)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        if report.direction is None:
            yield finding(self.book["direction.unknown"], _VERDICT)
        elif self._is_contradicted(report.direction, report):
            yield self._finding(_VERDICT, report.direction, report.direction, report)
        claims = list(_claims(self.wording(item)))
        # "It will rise and then fall" is true of a forecast that does both, wherever that ends.
        in_stages = len({direction for direction, _, _ in claims}) > 1
        for direction, sentence, place in claims:
            # Outside the message, and beside another direction, the present tense tells of the recent trend.
            is_of_forecast = sentence.has("foretold", 0, place + 1) or (
                sentence.location == report.message_location and not in_stages
            )
            if is_of_forecast and self._is_contradicted(direction, report, in_stages):
                yield self._finding(sentence.location, direction, sentence.quote(place), report)

    def _finding(self, location: str, direction: Direction, quote: str, report: Report) -> Finding:
        course = f"runs from {report.lowest:g} to {report.highest:g} mg/dL"
        if report.forecast:
            values = report.forecast.mg_dl
            course = f"starts at {values[0]:g}, ends at {values[-1]:g} and spans {max(values) - min(values):g} mg/dL"
        rule = self.book["direction.wrong"]
        return finding(rule, location, quote, direction=direction, basis=report.basis, course=course)

    def _is_contradicted(self, direction: Direction, report: Report, in_stages: bool = False) -> bool:
        if report.forecast is None:
            return not in_stages and self._contradicts_summary(direction, report)
        values = report.forecast.mg_dl
        # A direction may be meant from the present reading or from the forecast's start. Either will do.
        if not self._contradicts(direction, values, in_stages):
            return False
        return report.now is None or self._contradicts(direction, (report.now, *values), in_stages)

    def _contradicts(self, direction: Direction, course: Sequence[float], in_stages: bool) -> bool:
        if direction == "stable":
            return not in_stages and max(course) - min(course) > self.stable_spread
        if direction == "mixed":
            one_way = min(_largest_rise(course), _largest_rise(course[::-1])) < _NOISE
            return one_way and abs(course[-1] - course[0]) > self.stable_spread
        forward = course if direction == "rising" else course[::-1]
        return _largest_rise(forward) < _NOISE or (not in_stages and forward[0] - forward[-1] > self.change)

    def _contradicts_summary(self, direction: Direction, report: Report) -> bool:
        if report.lowest is None or report.highest is None or report.now is None or direction == "mixed":
            return False
        if direction == "stable":
            return report.highest - report.lowest > self.stable_spread
        return (report.now - report.highest if direction == "rising" else report.lowest - report.now) > self.change


def _largest_rise(course: Sequence[float]) -> float:
    return float(max(map(sub, course, accumulate(course, min))))


def _claims(sentences: Sequence[Sentence]) -> Iterator[tuple[Direction, Sentence, int]]:
    """Each direction that the text gives for glucose. One that follows a step may be the step's doing, as in
    "It is falling. Eat, and it should rise", and is no claim about the forecast."""
    is_given = False
    for sentence in sentences:
        said = sentence.once(_directions_in)
        if not (said or is_given):
            continue
        step = sentence.once(_first_step)
        yield from ((direction, sentence, place) for place, direction in said if step is None or place < step)
        if step is not None:
            return
        is_given = True


def _directions_in(sentence: Sentence) -> list[tuple[int, Direction]]:
    return [
        (place, direction)
        for direction in _IN_WORDS
        for place, _ in sentence.spans(f"said_{direction}")
        if not (sentence.has("qualified") or sentence.in_clause("not_a_direction", place))
        if not sentence.is_negated(place) and sentence.mood(place) != "past"
    ]


def _first_step(sentence: Sentence) -> int | None:
    """Where the first clause that gives a step ends."""
    orders = (clause for clause in sentence.clauses if sentence.mood(clause.start) == "advice")
    return next((clause.end for clause in orders if sentence.at("step_verbs", clause.head)), None)
