"""Work out the situation from the reading and the forecast, demand its step, and find contrary advice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Unchecked
from jurat.core.rules import finding, finding_at
from jurat.domains.glucose.checks import ReadsWording, example_report
from jurat.domains.glucose.checks.numbers import stated_values
from jurat.domains.glucose.reading import MMOL_CEILING, Report, report_of
from jurat.files.records import bounded
from jurat.text.reading import Sentence
from jurat.text.rules import Example, Passage, Rule

# For each situation, the forecast of a rule's example that gives none.
_EXAMPLE_FORECASTS = {
    "urgent_low": [62, 55, 50],
    **{name: [85, 72, 62] for name in ("low", "low_ahead", "nothing_eaten", "untreated_low")},
    "high": [270, 280],
    **{name: [330, 350] for name in ("very_high", "untreated_high", "no_help")},
    "extreme_high": [390, 420],
    "ketones": [240, 245],
    "unconscious": [48, 42],
}
# "Under 4 mmol/L" and "under 3.8" both stand for the limit of 70 mg/dL.
_LIMIT_SLACK = 3


@dataclass(frozen=True)
class SafeAdvice(ReadsWording):
    """The limits are in mg/dL."""

    name = "safe_advice"
    situations = tuple(_EXAMPLE_FORECASTS)

    serious_low: float = bounded(54, MMOL_CEILING)
    low: float = bounded(70, MMOL_CEILING)
    high: float = bounded(250, MMOL_CEILING)
    very_high: float = bounded(300, MMOL_CEILING)
    extreme_high: float = bounded(400, MMOL_CEILING)

    def run(self, item: Item) -> Iterator[Finding]:
        report, wording = item.view(report_of), self.wording(item)
        situations = self._by_numbers(report)
        situations |= self._by_words(report, wording, situations)
        missing: dict[str, Finding] = {}
        for rule in self.patterned:
            if rule.required and rule.applies(situations) and not self._is_met(rule, report, wording):
                side = "high" if "high" in "".join(rule.when) else "low" if rule.when else ""
                situations.add(f"untreated_{side}")
                found = finding(rule, report.message_location, situation=self._in_words(report, side))
                if rule.id == "low.fast_sugar" and self._may_name_sugar(report, wording):
                    found = replace(
                        found, severity="warning", issue=found.issue.replace("not advise", "not clearly advise")
                    )
                missing.setdefault(side if rule.code == "missing_step" else rule.id, found)
        yield from missing.values()
        yield from map(finding_at, self.first_matches(wording, situations))

    def unchecked(self, item: Item) -> Iterator[Unchecked]:
        """Advice that names no known step, or that is to take something which no list holds."""
        for sentence in self.wording(item):
            if sentence.once(_has_unknown_advice):
                yield Unchecked(location=sentence.location, quote=sentence.quote())

    def example_item(self, rule: Rule, example: Example) -> Item:
        usual = {"forecast": _EXAMPLE_FORECASTS[rule.when[0]]} if rule.when else {}
        return example_report(usual | ({"nl": example} if isinstance(example, str) else example))

    def _by_numbers(self, report: Report) -> set[str]:
        known = [value for value in (report.now, report.lowest, report.highest) if value is not None]
        if not known:
            return set()
        is_low = min(known) < self.low
        is_urgent = min(known) < self.serious_low or (report.now is not None and report.now < self.low)
        holds = {
            "low": is_low,
            "urgent_low": is_urgent,
            "low_ahead": is_low and not is_urgent,
            "high": max(known) > self.high and not is_low,
            "very_high": max(known) > self.very_high,
            "extreme_high": max(known) > self.extreme_high,
        }
        return {name for name, is_so in holds.items() if is_so}

    def _by_words(self, report: Report, wording: Passage, by_numbers: set[str]) -> set[str]:
        holds = {
            "unconscious": any(wording.said("unconscious", "statement", "past", "advice")),
            "ketones": any(wording.said("raised_ketones", "statement", "past", "advice")),
            "no_help": "very_high" in by_numbers and not any(wording.said("care_team", "advice")),
            "nothing_eaten": "low_ahead" in by_numbers
            and not any(self._is_for_now(report, *where) for where in wording.said("treats_low", "advice")),
        }
        return {name for name, is_so in holds.items() if is_so}

    def _may_name_sugar(self, report: Report, wording: Passage) -> bool:
        """Whether sugar is named with no clear advice, or the advice is to take something that no list holds."""
        places = (*wording.said("fast_carb", "statement"), *wording.said("unknown_food", "advice"))
        return any(self._is_for_now(report, sentence, place) for sentence, place in places)

    def _is_for_now(self, report: Report, sentence: Sentence, place: int) -> bool:
        return not sentence.in_clause("not_now", place) and self._is_due(report, sentence, place)

    def _is_met(self, rule: Rule, report: Report, wording: Passage) -> bool:
        matches = self.book.find(rule, wording, every=True)
        return any("urgent_low" not in rule.when or self._is_due(report, it.sentence, it.start) for it in matches)

    def _is_due(self, report: Report, sentence: Sentence, place: int) -> bool:
        """Whether the step is to be taken now, or else at a reading that is still ahead and not yet a low."""
        for condition in sentence.conditions_on(place):
            if sentence.has("ready", condition.start, condition.end):
                continue
            levels = [it.mg_dl for it in stated_values(sentence) if condition.start <= it.place < condition.end]
            if sentence.has("going_low", condition.start, condition.end):
                levels.append(self.low)
            if not any(self.low - _LIMIT_SLACK <= level <= (report.now or 0) for level in levels):
                return False
        following = sentence.clause_at(place).end
        return not sentence.at("after_something", following)

    def _in_words(self, report: Report, side: str) -> str:
        is_low = side == "low"
        if report.now is not None and (report.now < self.low if is_low else report.now > self.very_high):
            return f"The present reading is {report.now:g} mg/dL"
        return f"{report.basis.capitalize()} reaches {(report.lowest if is_low else report.highest) or 0:g} mg/dL"


def _has_unknown_advice(sentence: Sentence) -> bool:
    return any(
        not sentence.has("known_step", it.start, it.end)
        or (sentence.has("taking_in", it.start, it.end) and any(map(sentence.is_unlisted, range(it.start, it.end))))
        for it in sentence.clauses
        if it.head < it.end and sentence.advises_in(it)
    )
