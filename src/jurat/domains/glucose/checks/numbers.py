"""Hold the glucose numbers and levels in a report's wording against its data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.glucose.checks import ReadsWording
from jurat.domains.glucose.reading import MG_DL_PER_MMOL_L, MMOL_CEILING, Report, report_of
from jurat.files.fields import bounded, parse_number
from jurat.text.reading import Sentence

# No meter shows more; a larger number is a year, a step count or a telephone number.
_HIGHEST_BARE_VALUE = 900


class StatedValue(NamedTuple):
    place: int
    mg_dl: float
    # How far the true value can be from a number that is written this roundly.
    rounding: float
    is_mmol: bool = False


def stated_values(sentence: Sentence) -> list[StatedValue]:
    return [value for place, _ in sentence.spans("glucose_value") if (value := _read_value(sentence, place))]


def value_at(sentence: Sentence, place: int) -> StatedValue | None:
    return _read_value(sentence, place) if sentence.at("glucose_value", place) else None


def _read_value(sentence: Sentence, place: int) -> StatedValue | None:
    written = sentence.words[place]
    number = float(written) if len(written) < 5 and written.isdecimal() else parse_number(written)
    if number is None or number > _HIGHEST_BARE_VALUE:
        return None
    if number >= MMOL_CEILING or sentence.at("mg_dl", place + 1):
        is_decade = sentence.words[place + 1 : place + 2] == ["s"]  # "In the 120s".
        return StatedValue(place, number + 5 * is_decade, 5 if number % 10 == 0 else 0.5)
    if sentence.covered("mmol_value", place):
        rounding = 0.5 if written.isdigit() else 0.05
        return StatedValue(place, number * MG_DL_PER_MMOL_L, rounding * MG_DL_PER_MMOL_L, is_mmol=True)
    return None


@dataclass(frozen=True)
class GlucoseNumbers(ReadsWording):
    name = "glucose_numbers"
    # In mg/dL, on top of the rounding that the number itself shows.
    tolerance: float = bounded(5)
    standard_limits: tuple[float, ...] = (54, 70, 180, 250, 300)
    # What "low", "high" and "in range" mean, and how far from that a patient's own range may be.
    range_low: float = bounded(70)
    range_high: float = bounded(180)
    range_margin: float = bounded(40)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        for sentence in self.message(item):
            yield from self._wrong_levels(sentence, report)
        for sentence in self.wording(item):
            for place, truth in self._wrong_values(sentence, report) if sentence.spans("glucose_value") else ():
                said, quote = sentence.words[place], sentence.quote(place)
                yield finding(self.book["numbers.value"], sentence.location, quote, said=said, truth=truth)

    def _wrong_values(self, sentence: Sentence, report: Report) -> Iterator[tuple[int, str]]:
        before = None
        for value in stated_values(sentence):
            truth = self._contradiction(sentence, value, report)
            if not (truth and _states_fact(sentence, value.place)):
                truth = self._wrong_conversion(sentence, before, value) if before else None
            if truth:
                yield value.place, truth
            before = value

    def _wrong_conversion(self, sentence: Sentence, first: StatedValue, second: StatedValue) -> str | None:
        """ "110 mg/dL (16.0 mmol/L)" is wrong whatever the data say."""
        if first.is_mmol == second.is_mmol or not sentence.covered("restated", second.place):
            return None
        if abs(first.mg_dl - second.mg_dl) <= self.tolerance + first.rounding + second.rounding:
            return None
        return f"{first.mg_dl:.0f} mg/dL is {first.mg_dl / MG_DL_PER_MMOL_L:.1f} mmol/L"

    def _contradiction(self, sentence: Sentence, value: StatedValue, report: Report) -> str | None:
        """What the data say, when the value disagrees with them."""
        place, slack = value.place, self.tolerance + value.rounding
        if (
            report.now is not None
            and abs(value.mg_dl - report.now) > slack
            and sentence.covered("present_value", place)
        ):
            return None if report.is_off_scale(value.mg_dl) else _present(report)
        low, high = report.lowest, report.highest
        if low is None or high is None or report.is_off_scale(value.mg_dl):
            return None
        is_floor = low < value.mg_dl - slack and sentence.covered("floor_value", place)
        is_ceiling = high > value.mg_dl + slack and sentence.covered("ceiling_value", place)
        if (is_floor or is_ceiling) and not sentence.in_clause("partly", place):
            return _course(report)
        return None if self._is_explained(sentence, value, report, low, high) else _course(report)

    def _is_explained(self, sentence: Sentence, value: StatedValue, report: Report, low: float, high: float) -> bool:
        """Whether a value is in the forecast, or is the reading, a past one, a change, a limit or a bound."""
        place, slack = value.place, self.tolerance + value.rounding
        known = [low, high] if report.now is None else [low, high, report.now]
        if sentence.covered("difference", place):
            return value.mg_dl <= max(*known, *report.recent) - min(*known, *report.recent) + slack
        if low - slack <= value.mg_dl <= high + slack:
            return True
        is_foretold = sentence.in_clause("foretold", place)
        if not is_foretold and sentence.has("recalled"):
            if not report.recent:
                return True
            known += report.recent
        is_limit = any(abs(value.mg_dl - limit) <= max(value.rounding, 2) for limit in self.standard_limits)
        if is_limit and (not is_foretold or sentence.covered("in_a_range", place)):
            return True
        not_too_low = value.mg_dl >= min(known) - slack or sentence.covered("over_value", place)
        not_too_high = value.mg_dl <= max(known) + slack or sentence.covered("under_value", place)
        return (not_too_low and not_too_high) or sentence.is_negated(place)

    def _wrong_levels(self, sentence: Sentence, report: Report) -> Iterator[Finding]:
        """A patient's own range may differ, so a word is wrong only when it misses by more than the margin."""
        for name, low, high in (("level_now", report.now, report.now), ("level_ahead", report.lowest, report.highest)):
            for start, end in sentence.spans(name) if low is not None and high is not None else ():
                assert low is not None and high is not None
                if sentence.at("lows", start):
                    misses = low > self.range_low + self.range_margin
                elif sentence.at("highs", start):
                    misses = high < self.range_high - self.range_margin
                else:  # The margin does not excuse a low.
                    misses = low < self.range_low or high > self.range_high + self.range_margin
                is_plain = not (sentence.has("condition") or sentence.in_clause("partly", start))
                if misses and is_plain and _states_fact(sentence, start):
                    truth = _present(report) if name == "level_now" else _course(report)
                    said = sentence.written(start, end)
                    yield finding(
                        self.book["numbers.level"], sentence.location, sentence.quote(), said=said, truth=truth
                    )


def _states_fact(sentence: Sentence, place: int) -> bool:
    """ "Call if it passes 240" and "aim for 120" claim nothing about the data."""
    if sentence.covered("target_value", place) or sentence.in_clause("generalities", place):
        return False
    if sentence.covered("bracketed", place):
        place = sentence.clause_at(place).start - 1
    mood = sentence.mood(place)
    if mood == "advice":
        return sentence.covered("present_value", place) or sentence.in_clause("expecting", place)
    return mood in ("statement", "past") and not sentence.conditions_on(place)


def _present(report: Report) -> str:
    return f"the present reading is {report.now:g} mg/dL"


def _course(report: Report) -> str:
    return f"{report.basis} runs from {report.lowest:g} to {report.highest:g} mg/dL"
