"""Hold the glucose numbers and levels in a report's wording against its data."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.levels import TargetRange
from jurat.domains.glucose.checks.lexicon import NO_LISTS
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.stated_values import (
    StatedValue,
    ends_range,
    is_in_range,
    may_state_value,
    range_end,
    stated_values,
)
from jurat.domains.glucose.checks.wording import ReadsWording
from jurat.domains.glucose.checks.words import grammar, outlook
from jurat.domains.glucose.checks.words.word_list import NUMERAL, PAST_FORM
from jurat.domains.glucose.report import Report, report_of
from jurat.files.records import bounded

_BOUNDS = frozenset((outlook.UNDER, outlook.OVER))
_MOVES = frozenset((outlook.RISES, outlook.FALLS, outlook.PEAKS, outlook.TROUGHS))


@dataclass(frozen=True)
class GlucoseNumbers(ReadsWording):
    # In mg/dL, on top of the rounding that the number itself shows.
    tolerance: float = bounded(5)
    standard_limits: tuple[float, ...] = (54, 70, 180, 250, 300)
    # What "low", "high" and "in range" mean, and how far from that a patient's own range may be.
    range_low: float = bounded(70)
    range_high: float = bounded(180)
    range_margin: float = bounded(40)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        passages = self.passages(item)
        yield from TargetRange(self.range_low, self.range_high, self.range_margin).wrong_levels(passages[0], report)
        sentences = (sentence for passage in passages for sentence in passage if may_state_value(sentence))
        for sentence in sentences:
            for clause in sentence.clauses:
                for value in stated_values(clause) if NUMERAL in clause.lists and _states_facts(clause) else ():
                    if _recalls(sentence, clause, value, report):
                        continue
                    if truth := self._contradiction(clause, value, report):
                        yield Finding(
                            "warning",
                            sentence.location,
                            f"The text gives {clause.word(value.index)}, but {truth}.",
                            "Take the number from the data, or leave it out.",
                            sentence.quote_around(clause.start + value.index),
                            code="wrong_number",
                        )

    def _contradiction(self, clause: Clause, value: StatedValue, report: Report) -> str | None:
        """What the data say, when the value disagrees with them."""
        slack = self.tolerance + value.rounding
        if report.now is not None and _is_present_reading(clause, value.index):
            return f"the present reading is {report.now:g} mg/dL" if abs(value.mg_dl - report.now) > slack else None
        low, high = report.lowest, report.highest
        if low is None or high is None or (value.mg_dl - slack <= low and high <= value.mg_dl + slack):
            return None
        if _is_target(clause, value.index):
            return None
        if clause.is_negated(value.index):
            floor, ceiling = _denied_bounds(clause, value.index)
            agrees = not (floor and low < value.mg_dl - slack) and not (ceiling and high > value.mg_dl + slack)
        elif any(bounds := _claimed_bounds(clause, value.index)):
            agrees = low >= value.mg_dl - slack if bounds[0] else high <= value.mg_dl + slack
            agrees = agrees and (outlook.STAYS in clause.lists or self._is_reached(clause, value, report, low, high))
        else:
            agrees = self._is_reached(clause, value, report, low, high)
        return None if agrees else f"{report.basis} runs from {low:g} to {high:g} mg/dL"

    def _is_reached(self, clause: Clause, value: StatedValue, report: Report, low: float, high: float) -> bool:
        """Whether the data reach the value at the time that the clause speaks of."""
        slack = self.tolerance + value.rounding
        known = [low, high] if report.now is None else [low, high, report.now]
        if _is_difference(clause, value.index):
            return value.mg_dl <= max(*known, *report.recent) - min(*known, *report.recent) + slack
        if low <= value.mg_dl <= high:
            return True
        is_future = outlook.FUTURE in clause.lists and grammar.PAST not in clause.lists
        if not is_future and not clause.lists.isdisjoint((grammar.PAST, PAST_FORM)):
            known += report.recent
        is_limit = any(abs(value.mg_dl - limit) <= max(value.rounding, 2) for limit in self.standard_limits)
        if not is_future and (is_limit or any(abs(value.mg_dl - recent) <= slack for recent in report.recent)):
            return True
        if is_limit and is_in_range(clause, value.index):
            return True
        bound = clause.before(value.index, 2)
        not_too_low = outlook.OVER in bound or value.mg_dl >= min(known) - slack
        return not_too_low and (outlook.UNDER in bound or value.mg_dl <= max(known) + slack)


def _states_facts(clause: Clause) -> bool:
    """ "Call if it passes 240" and "aim for 120" claim nothing about the data."""
    if clause.is_conditional or clause.opener.word in ("until", "before") or grammar.GENERALITIES in clause.lists:
        return False
    if grammar.ADVICE in clause.lists and outlook.FUTURE not in clause.lists:
        return False
    return clause.mood != "order" or outlook.FUTURE in clause.at(0).lists


def _recalls(sentence: Sentence, clause: Clause, value: StatedValue, report: Report) -> bool:
    """ "It averaged 140, with a high of 200": the second clause takes its time from the first."""
    is_past = clause.opener.word == "," and grammar.PAST in sentence.lists and outlook.FUTURE not in sentence.lists
    is_past = is_past and outlook.PRESENT not in clause.lists
    return is_past and any(abs(value.mg_dl - recent) <= value.rounding for recent in report.recent)


def _denied_bounds(clause: Clause, index: int) -> tuple[bool, bool]:
    """ "It won't go below 70" gives a floor, and "it will not go over 180" a ceiling."""
    if outlook.FUTURE not in clause.lists or not clause.lists.isdisjoint(
        (outlook.PARTLY, outlook.STAYS, grammar.HARMS)
    ):
        return False, False
    if clause.says(index - 8, index, "may", "might", "could", "much", "far") or clause.word(index + 1) == "for":
        return False, False
    lead = clause.at(index - 1).lists
    return outlook.UNDER in lead, outlook.OVER in lead


def _is_target(clause: Clause, index: int) -> bool:
    """ "Your goal of 100", "the 70 to 180 range"."""
    if outlook.TARGETS not in clause.lists and outlook.RANGE_WORDS not in clause.lists:
        return False
    return outlook.TARGETS in clause.before(index, 6) or outlook.RANGE_WORDS in clause.after(index, 4)


def _is_present_reading(clause: Clause, index: int) -> bool:
    if outlook.FUTURE in clause.lists and outlook.PRESENT not in clause.lists:
        return False
    before = clause.before(index)
    if not before.isdisjoint((NUMERAL, outlook.FUTURE, outlook.TARGETS, *_MOVES)) or range_end(clause, index) > index:
        return False
    if not _BOUNDS.isdisjoint(clause.before(index, 2)) or _is_difference(clause, index):
        return False
    if outlook.PRESENT in before or outlook.PRESENT in clause.after(index, 3):
        return True
    # "Your blood sugar is 120" and "you're at 120", with no other time given.
    if not clause.lists.isdisjoint((grammar.PAST, outlook.FUTURE)) or clause.says(0, 8, "average", "mean"):
        return False
    verb = index - 1 - (clause.word(index - 1) in ("at", "about", "around"))
    subject = clause.at(verb - 1)
    is_linked = clause.word(verb) in ("is", "are") and (outlook.GLUCOSE in subject.lists or subject.word == "you")
    return is_linked or clause.word(verb) == "you're"


def _is_difference(clause: Clause, index: int) -> bool:
    lead = clause.at(index - 1 - (outlook.APPROXIMATELY in clause.at(index - 1).lists))
    if lead.word in ("up", "down") or not lead.lists.isdisjoint((outlook.DIFFERENCES, outlook.RISES, outlook.FALLS)):
        return True
    return clause.says(index + 1, index + 3, "higher", "lower", "higher than", "lower than")


def _claimed_bounds(clause: Clause, index: int) -> tuple[bool, bool]:
    """Whether the clause says that the whole forecast stays above this number, and whether below it."""
    if outlook.PARTLY in clause.lists or grammar.PAST in clause.lists:
        return False, False
    before = clause.before(index, 4) if not _MOVES.isdisjoint(clause.lists) else NO_LISTS
    if outlook.PEAKS in before or outlook.TROUGHS in before:
        return outlook.TROUGHS in before, outlook.PEAKS in before
    stays = outlook.STAYS in clause.lists and outlook.STAYS in clause.before(index)
    # "From 120 to 180" and "120 to 130 by noon" do not bound the whole forecast.
    is_whole = stays or (
        outlook.FUTURE in clause.lists and not clause.says(index - 4, index + 6, "from", "by", "at", "in")
    )
    if not is_whole or not _MOVES.isdisjoint(clause.lists):
        return False, False
    if any(ends := (range_end(clause, index) > index, ends_range(clause, index))):
        return ends
    lead = clause.at(index - 1).lists
    return stays and outlook.OVER in lead, stays and outlook.UNDER in lead
