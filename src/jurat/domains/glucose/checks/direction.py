"""Hold the direction that a report gives against the course of the forecast."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import sub

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.wording import ReadsWording
from jurat.domains.glucose.checks.words import grammar, outlook, treatment
from jurat.domains.glucose.checks.words.word_list import PAST_FORM, WordList
from jurat.domains.glucose.report import Direction, Report, report_of
from jurat.files.records import bounded

_VERDICT = "interpretation.verdict"
_SAID_BY: dict[Direction, tuple[WordList, ...]] = {
    "rising": (outlook.RISES, outlook.UPWARD),
    "falling": (outlook.FALLS, outlook.DOWNWARD),
    "stable": (outlook.STEADY,),
}
_DIRECTIONS = frozenset(said for lists in _SAID_BY.values() for said in lists)
# Less than this, in mg/dL, is a sensor's noise and no move at all.
_NOISE = 5
# The flag and number checks hold "drop too low" and "rise to 180" against the forecast.
_NOT_A_DIRECTION = frozenset((grammar.PAST, grammar.GENERALITIES, outlook.LOWS, outlook.HIGHS, outlook.PARTLY))
_GLUCOSE_SUBJECTS = ("you", "you're", "you'll", "we", "things", "expect")
_OBJECTS = frozenset((treatment.EVERYDAY_THINGS, treatment.INSULINS, treatment.MEDICINES, grammar.OWNERS))


@dataclass(frozen=True)
class ForecastDirection(ReadsWording):
    """In mg/dL: the net change that contradicts the opposite direction, and the spread that contradicts "stable"."""

    change: float = bounded(25)
    stable_spread: float = bounded(60)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        if report.direction is None:
            fix = "Give rising, stable, falling or mixed."
            yield Finding("warning", _VERDICT, "The report states no direction.", fix, code="missing_field")
        elif self._is_contradicted(report.direction, report):
            yield _finding(_VERDICT, report.direction, report.direction, report)
        for number, passage in enumerate(self.passages(item)):
            if not (claims := list(_claims(passage))):
                continue
            # "It will rise and then fall" is true of a forecast that does both, wherever that ends.
            in_stages = len({direction for direction, _, _ in claims}) > 1
            for direction, is_future, sentence in claims:
                # Outside the message, and beside another direction, the present tense tells of the recent trend.
                if (is_future or not (number or in_stages)) and self._is_contradicted(direction, report, in_stages):
                    yield _finding(sentence.location, direction, sentence.quote, report)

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


def _claims(passage: list[Sentence]) -> Iterator[tuple[Direction, bool, Sentence]]:
    """Each direction that the text gives for glucose, and whether it is said of the future."""
    is_given = follows_step = False
    for number, sentence in enumerate(passage):
        if grammar.CONDITIONS in sentence.lists or sentence.lists.isdisjoint(_DIRECTIONS):
            continue
        follows_step = follows_step or (is_given and any(map(_is_step, passage[number - 1].clauses)))
        for clause in sentence.clauses:
            # In "It is falling. Eat, and it should rise", the rise is the step's doing and not the forecast's.
            follows_step = follows_step or (is_given and _is_step(clause))
            following = sentence.clause_after(clause)
            is_later = is_given and following is not None and following.opener.word == "after"
            for direction, said_by in () if follows_step or is_later else _SAID_BY.items():
                if any(_is_claim(clause, index) for index in clause.places(*said_by)):
                    is_given = True
                    yield direction, outlook.FUTURE in (sentence if clause.mood == "order" else clause).lists, sentence


def _is_step(clause: Clause) -> bool:
    return clause.mood == "order" and _DIRECTIONS.isdisjoint(clause.lists)


def _is_claim(clause: Clause, index: int) -> bool:
    if not _NOT_A_DIRECTION.isdisjoint(clause.lists) or PAST_FORM in clause.tokens[index].lists:
        return False
    if clause.is_negated(index) or clause.says(index - 2, index, "has", "have"):
        return False
    if clause.mood == "order" and clause.word(0) != "expect":
        # "Then fall again" carries on a forecast; "drop the soda" is a step.
        return index == 0 and clause.opener.word in ("then", "and") and _OBJECTS.isdisjoint(clause.after(0))
    before = clause.before(index)
    is_of_glucose = outlook.GLUCOSE in before or grammar.SUBJECTS in before or clause.word(0) in _GLUCOSE_SUBJECTS
    is_caused = grammar.APPROVALS in before or clause.says(
        index - 8, index - 1, "can", "help", "helps", "keep", "keeps"
    )
    return is_of_glucose and not is_caused


def _finding(location: str, direction: Direction, quote: str, report: Report) -> Finding:
    course = f"runs from {report.lowest:g} to {report.highest:g} mg/dL"
    if report.forecast:
        values = report.forecast.mg_dl
        course = f"starts at {values[0]:g}, ends at {values[-1]:g} and spans {max(values) - min(values):g} mg/dL"
    issue = f"The report says that blood sugar is {direction}, but {report.basis} {course}."
    return Finding(
        "warning", location, issue, "Give the direction that the forecast shows.", quote, code="wrong_direction"
    )
