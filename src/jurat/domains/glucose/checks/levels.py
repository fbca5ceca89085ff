"""Hold a level that the message gives in words, such as "high" or "in range", against the data."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.lexicon import Lists
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.words import grammar, outlook
from jurat.domains.glucose.report import Report

_LEVELS = frozenset((outlook.LOWS, outlook.HIGHS, outlook.IN_RANGE))
_HEDGES = frozenset((grammar.PAST, grammar.GENERALITIES, grammar.SIZES, grammar.ADVICE, outlook.PARTLY, outlook.BYGONE))
_SURE = ("will", "should", "expect", "expected", "going to", "you'll", "it'll")


@dataclass(frozen=True)
class TargetRange:
    """In mg/dL. A patient's own range may differ, so a word is wrong only when it misses by more than `margin`."""

    low: float
    high: float
    margin: float

    def wrong_levels(self, message: list[Sentence], report: Report) -> Iterator[Finding]:
        for sentence in message:
            if _LEVELS.isdisjoint(sentence.lists) or grammar.CONDITIONS in sentence.lists:
                continue
            for clause in filter(_is_asserted, sentence.clauses):
                for index in clause.places(*_LEVELS):
                    if truth := self._contradiction(clause, index, report):
                        issue = f'The message says "{clause.word(index)}", but {truth}.'
                        fix = "Describe the level that the data show."
                        yield Finding("warning", sentence.location, issue, fix, sentence.quote, code="wrong_level")

    def _contradiction(self, clause: Clause, index: int, report: Report) -> str | None:
        low, high, now = report.lowest, report.highest, report.now
        lists = clause.tokens[index].lists
        if low is None or high is None or now is None or not _is_said_of_glucose(clause, index):
            return None
        if outlook.FUTURE not in clause.lists:
            is_present = outlook.PRESENT in clause.lists or not clause.word(index + 1)
            is_present = is_present and clause.says(index - 2, index, "is", "are", "you're")
            is_wrong = is_present and self._misses(lists, now, now)
            return f"the present reading is {now:g} mg/dL" if is_wrong else None
        if not clause.says(index - 8, index, *_SURE) or (
            outlook.IN_RANGE in lists and outlook.STAYS not in clause.lists
        ):
            return None
        return f"{report.basis} runs from {low:g} to {high:g} mg/dL" if self._misses(lists, low, high) else None

    def _misses(self, said: Lists, lowest: float, highest: float) -> bool:
        if outlook.IN_RANGE in said:
            # The margin does not excuse a low.
            return lowest < self.low or highest > self.high + self.margin
        return lowest > self.low + self.margin if outlook.LOWS in said else highest < self.high - self.margin


def _is_asserted(clause: Clause) -> bool:
    is_plain = _HEDGES.isdisjoint(clause.lists) and clause.lists.isdisjoint((grammar.NEGATORS, outlook.RULED_OUT))
    return clause.mood == "statement" and is_plain


def _is_said_of_glucose(clause: Clause, index: int) -> bool:
    """ "Your sugar is low", but not "your risk is low", "a low of 90" or "a walk will keep you in range"."""
    is_subject = outlook.GLUCOSE in clause.before(min(index, 3)) or clause.word(0) in ("you", "you're", "you'll")
    is_noun = grammar.DETERMINERS in clause.at(index - 1).lists or clause.word(index) in ("too far", "spike", "spikes")
    return is_subject and not is_noun and not clause.says(index - 8, index, "risk", "chance", "help", "keep", "feel")
