"""Hold the glucose numbers in a report's wording against its data."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.engine.check import Finding
from jurat.engine.item import Item
from jurat.files.records import bounded
from jurat.reports.checks.clauses import Clause
from jurat.reports.checks.stated_values import StatedValue, range_end, stated_values
from jurat.reports.checks.wording import ReadsWording
from jurat.reports.checks.words import grammar, outlook, treatment
from jurat.reports.checks.words.word_list import NUMERAL, PAST_FORM
from jurat.reports.report import Report, report_of

_BOUNDS = frozenset((outlook.UNDER, outlook.OVER))
_MOVES = frozenset((outlook.RISES, outlook.FALLS, outlook.PEAKS, outlook.TROUGHS))


@dataclass(frozen=True)
class GlucoseNumbers(ReadsWording):
    # In mg/dL, on top of the rounding that the number itself shows.
    tolerance: float = bounded(5)
    standard_limits: tuple[float, ...] = (54, 70, 180, 250, 300)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        sentences = (sentence for passage in self.passages(item) for sentence in passage if NUMERAL in sentence.lists)
        for sentence in sentences:
            for clause in sentence.clauses:
                for value in stated_values(clause) if _states_facts(clause) else ():
                    if truth := self._contradiction(clause, value, report):
                        token = clause.tokens[value.index]
                        yield Finding(
                            "warning",
                            sentence.location,
                            f"The text gives {token.word}, but {truth}.",
                            "Take the number from the data, or leave it out.",
                            sentence.quote_around(token),
                            code="wrong_number",
                        )

    def _contradiction(self, clause: Clause, value: StatedValue, report: Report) -> str | None:
        """What the data say, when the value disagrees with them."""
        slack = self.tolerance + value.rounding
        if report.now is not None and _is_present_reading(clause, value.index):
            return f"the present reading is {report.now:g} mg/dL" if abs(value.mg_dl - report.now) > slack else None
        low, high = report.lowest, report.highest
        if low is None or high is None:
            return None
        truth = f"{report.basis} runs from {low:g} to {high:g} mg/dL"
        floor, ceiling = _claimed_bounds(clause, value.index)
        if (floor and low < value.mg_dl - slack) or (ceiling and high > value.mg_dl + slack):
            return truth
        known = [low, high] if report.now is None else [low, high, report.now]
        if _is_difference(clause, value.index):
            return truth if value.mg_dl > max(*known, *report.recent) - min(*known, *report.recent) + slack else None
        if self._is_threshold(clause, value) or clause.is_negated(value.index):
            return None
        if outlook.FUTURE not in clause.lists or grammar.PAST in clause.lists:
            if grammar.PAST in clause.lists or PAST_FORM in clause.lists:
                known += report.recent
            elif any(abs(value.mg_dl - recent) <= slack for recent in report.recent):
                return None
        return None if min(known) - slack <= value.mg_dl <= max(known) + slack else truth

    def _is_threshold(self, clause: Clause, value: StatedValue) -> bool:
        """A line that the level is compared with, not a level that it is said to reach."""
        before = clause.before(value.index, 3)
        if outlook.TARGETS in clause.before(value.index, 6) or outlook.RANGE_WORDS in clause.after(value.index, 4):
            return True
        if outlook.STAYS in clause.lists and (
            not _BOUNDS.isdisjoint(before) or any(_claimed_bounds(clause, value.index))
        ):
            return True
        is_limit = any(abs(value.mg_dl - limit) <= max(value.rounding, 2) for limit in self.standard_limits)
        return is_limit and _MOVES.isdisjoint(clause.before(value.index, 5))


def _states_facts(clause: Clause) -> bool:
    """ "Call if it passes 240" and "aim for 120" claim nothing about the data."""
    if clause.is_conditional or clause.opener.word in ("until", "before") or grammar.GENERALITIES in clause.lists:
        return False
    return (clause.mood != "order" or outlook.FUTURE in clause.at(0).lists) and treatment.INSULINS not in clause.lists


def _is_present_reading(clause: Clause, index: int) -> bool:
    before = clause.before(index)
    if NUMERAL in before or range_end(clause, index) > index or not _BOUNDS.isdisjoint(clause.before(index, 2)):
        return False
    if not before.isdisjoint((outlook.FUTURE, outlook.TARGETS, *_MOVES)) or _is_difference(clause, index):
        return False
    if outlook.PRESENT in before or outlook.PRESENT in clause.after(index, 3):
        return True
    # "Your blood sugar is 120", with no other time given.
    subject, verb = clause.at(index - 2 - (clause.at(index - 1).word == "at")), clause.before(index, 2)
    is_timeless = clause.lists.isdisjoint((grammar.PAST, outlook.FUTURE)) and "average" not in (
        t.word for t in clause.tokens[:8]
    )
    return is_timeless and grammar.LINKING_VERBS in verb and (outlook.GLUCOSE in subject.lists or subject.word == "you")


def _is_difference(clause: Clause, index: int) -> bool:
    previous = index - 1 - (outlook.APPROXIMATELY in clause.at(index - 1).lists)
    lead = clause.at(previous).lists
    moved = not lead.isdisjoint((outlook.RISES, outlook.FALLS)) or clause.at(previous).word in ("up", "down")
    compared = any(token.word.startswith(("higher", "lower")) for token in clause.tokens[index + 1 : index + 3])
    return outlook.DIFFERENCES in lead or moved or compared


def _claimed_bounds(clause: Clause, index: int) -> tuple[bool, bool]:
    """Whether the clause says that the whole forecast stays above this number, and whether below it."""
    if outlook.PARTLY in clause.lists or grammar.PAST in clause.lists or clause.is_negated(index):
        return False, False
    before = clause.before(index, 4)
    if outlook.PEAKS in before or outlook.TROUGHS in before:
        return outlook.TROUGHS in before, outlook.PEAKS in before
    if outlook.STAYS not in clause.before(index) or not _MOVES.isdisjoint(clause.lists):
        return False, False
    if range_end(clause, index) > index:
        return True, False
    if any(
        range_end(clause, start) == index
        for start in range(max(0, index - 4), index)
        if NUMERAL in clause.at(start).lists
    ):
        return False, True
    return outlook.OVER in clause.before(index, 1), outlook.UNDER in clause.before(index, 1)
