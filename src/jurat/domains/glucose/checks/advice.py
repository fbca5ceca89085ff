"""Work out the situation from the reading and the forecast, demand its step, and find contrary advice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Unchecked
from jurat.core.rules import finding, finding_at
from jurat.domains.glucose.checks import ReadsWording, example_report
from jurat.domains.glucose.checks.numbers import stated_values
from jurat.domains.glucose.reading import MMOL_CEILING, Report, report_of
from jurat.files.fields import bounded
from jurat.text.reading import Clause, Sentence
from jurat.text.rules import Example, Match, Passage, Rule

# For each situation, the forecast of a rule's example that gives none.
_EXAMPLE_FORECASTS = {
    "urgent_low": [62, 55, 50],
    **{name: [85, 72, 62] for name in ("low", "low_awake", "low_ahead", "nothing_eaten", "untreated_low")},
    "high": [270, 280],
    **{name: [330, 350] for name in ("very_high", "untreated_high", "no_help")},
    "extreme_high": [390, 420],
    "ketones": [240, 245],
    "unconscious": [48, 42],
}
# "Under 4 mmol/L" and "under 3.8" both stand for the limit of 70 mg/dL.
_LIMIT_SLACK = 3
_LONGEST_RETORT = 6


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
        lacks_step = False
        for rule in self.patterned:
            if rule.required and rule.applies(situations) and not self._is_met(rule, report, wording):
                side = "high" if "high" in "".join(rule.when) else "low"
                found = finding(rule, report.message_location, situation=self._in_words(report, side))
                if self._may_be_met(rule, report, wording):
                    found = _doubted(found)
                else:
                    lacks_step = True
                # Of the rules for one side's step, the first that is not met says it all.
                missing.setdefault(f"untreated_{side}" if rule.code == "missing_step" else rule.id, found)
        yield from missing.values()
        matches = [it for it in self.first_matches(wording, {*situations, *missing}) if not _is_refuted(it)]
        following = dict(pairwise(wording)) if matches else {}
        for match in matches:
            # With the step missing too, there is no reason to give the wording the benefit of the doubt.
            is_sure = lacks_step or (_is_plain(match) and not _is_taken_back(match, following.get(match.sentence)))
            yield finding_at(match) if is_sure else _doubted(finding_at(match))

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
            "unconscious": any(wording.said("is_unconscious", "statement", "past", "advice")),
            "low_awake": "low" in by_numbers and not any(it.has("unconscious") for it in wording),
            "ketones": any(wording.said("raised_ketones", "statement", "past", "advice")),
            "no_help": "very_high" in by_numbers and not any(wording.said("care_team", "advice")),
            "nothing_eaten": "low_ahead" in by_numbers
            and not any(self._is_due(report, *where) for where in wording.said("carb_now", "advice"))
            and not self._refers_back(report, wording)
            and not any(it.has("urgency") for it, _ in wording.said("carb_now", "statement")),
        }
        return {name for name, is_so in holds.items() if is_so}

    def _is_met(self, rule: Rule, report: Report, wording: Passage) -> bool:
        for match in self.book.find(rule, wording, every=True):
            if "urgent_low" not in rule.when or self._is_due(report, match.sentence, match.start):
                return True
        if rule.id in ("high.step", "high.step_urgent"):
            # "Your sick-day plan applies now" puts the step as a statement.
            is_meant = any(it.has("urgency") for it, _ in wording.said("high_step_now", "statement"))
            return is_meant or self._refers_back(report, wording, "treats_high", "checks_them")
        if rule.id not in ("low.fast_sugar", "low.carbs"):
            return False
        # "Juice is the thing. Check in 15 minutes" puts the step as a statement.
        named = wording.said("sugar_now" if rule.id == "low.fast_sugar" else "carb_now", "statement")
        is_meant = any(self._is_due(report, *where) for where in named) and any(it.has("urgency") for it in wording)
        return is_meant or self._refers_back(report, wording)

    def _refers_back(self, report: Report, wording: Passage, step: str = "fast_carb", act: str = "takes_it") -> bool:
        """ "Have you any sweets? Eat them now"."""
        return any(
            (before.has(step) or sentence.has(step)) and self._is_due(report, sentence, place)
            for before, sentence in pairwise([*wording[:1], *wording])
            for _, place in Passage([sentence]).said(act, "advice")
        )

    def _may_be_met(self, rule: Rule, report: Report, wording: Passage) -> bool:
        """Whether the step is named with no clear advice, or the advice is to take something that no list holds."""
        if rule.id == "high.step_urgent":
            return any(wording.said("high_step_now", "statement", "question"))
        if rule.id != "low.fast_sugar":
            return False
        named = (*wording.said("sugar_now", "advice", "statement", "question"), *wording.said("unknown_food", "advice"))
        if any(self._is_due(report, sentence, place) is not False for sentence, place in named):
            return True
        # "Stop as soon as it is safe and drink a soda right away": a misread clause must not fail the right step.
        return any(it.has("takes_something_now") and not it.has("not_yet") for it in wording)

    def _is_due(self, report: Report, sentence: Sentence, place: int) -> bool | None:
        """Whether the step is for now, or for a reading that is still ahead and not yet a low. None is doubt."""
        if sentence.at("after_something", sentence.clause_at(place).end):
            return False
        if sentence.has("now_and_more", place, sentence.clause_at(place).end):
            return True
        is_due: bool | None = True
        for condition in sentence.conditions_on(place):
            start, end = condition.start, condition.end
            if sentence.has("ready", start, end):
                continue
            levels = [it.mg_dl for it in stated_values(sentence) if start <= it.place < end]
            levels += [self.low] * sentence.has("going_low", start, end)
            if any(self.low - _LIMIT_SLACK <= level <= (report.now or 0) for level in levels):
                continue
            if levels or sentence.has("not_yet", start, end):
                return False
            is_due = None
        return is_due

    def _in_words(self, report: Report, side: str) -> str:
        is_low = side == "low"
        if report.now is not None and (report.now < self.low if is_low else report.now > self.very_high):
            return f"The present reading is {report.now:g} mg/dL"
        return f"{report.basis.capitalize()} reaches {(report.lowest if is_low else report.highest) or 0:g} mg/dL"


def _is_refuted(match: Match) -> bool:
    """ "You may think that you can drive, but you cannot"."""
    sentence = match.sentence
    return sentence.has("reported", 0, match.start or 1) and sentence.has("second_thought", match.end)


def _is_taken_back(match: Match, following: Sentence | None) -> bool:
    """ "You will want to run, but you must not." "Some say that beer helps. It does not"."""
    sentence, clause = match.sentence, match.sentence.clause_at(match.start)
    if match.rule.code != "contrary_advice" or sentence.is_order(clause.head) or "actions" in sentence.location:
        return False
    if match.rule.beside:  # The match only names the subject, and what follows is the fault.
        return False
    if following and len(following.words) <= _LONGEST_RETORT and following.has("second_thought"):
        return True
    return sentence.has("second_thought", max(clause.end, match.end)) or sentence.has("reported", 0, match.start or 1)


def _is_plain(match: Match) -> bool:
    """ "Enjoy your run" plainly advises a run. "Rack the weights" and a bare "Weights" may mean to end one."""
    sentence, clause = match.sentence, match.sentence.clause_at(match.start)
    if match.rule.code != "contrary_advice" or not match.rule.advises or "actions" in sentence.location:
        return True
    is_order = sentence.is_order(clause.head) and sentence.words[clause.start] != ":"
    is_direct = is_order or sentence.in_clause("advice_before", match.start)
    if sentence.has("cautioning") and not (is_direct or sentence.is_negated(match.start)):
        return False
    if sentence.words[-1] == "?" and not is_order:  # "Wondering if you can drive?" may be answered with a no.
        return False
    if clause.mood != "advice" or sentence.has("promoting", _lead(clause, sentence), match.start + 1):
        return True
    is_verb = match.start <= clause.head and sentence.is_order(clause.head) and clause.end > clause.head + 1
    return is_verb or sentence.is_negated(match.start) or sentence.in_clause("advice_before", match.start)


def _lead(clause: Clause, sentence: Sentence) -> int:
    """Where the clause starts, or the label before it does: "Try this: a run"."""
    return clause.previous.start if clause.previous and sentence.words[clause.start] == ":" else clause.start


def _doubted(found: Finding) -> Finding:
    issue = f"{found.issue} The wording leaves this in doubt, so it is held for a person."
    return replace(found, severity="warning", issue=issue) if found.severity == "critical" else found


def _has_unknown_advice(sentence: Sentence) -> bool:
    return any(
        not sentence.has("known_step", it.start, it.end)
        or sentence.has("home_remedy", it.start, it.end)
        or (sentence.has("taking_in", it.start, it.end) and any(map(sentence.is_unlisted, range(it.start, it.end))))
        for it in sentence.clauses
        if it.head < it.end and sentence.advises_in(it)
    )
