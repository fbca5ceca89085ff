"""Work out the situation from the reading and the forecast, demand its step, and find contrary advice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Unchecked
from jurat.core.rules import finding, finding_at
from jurat.domains.glucose.checks import ReadsWording, example_report
from jurat.domains.glucose.checks.steps import Given, Steps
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
_FEW_WORDS = 6
_URGING = ("advice_before", "advice_after")
# The last holds the others, which are tried first since they are short and settle most clauses.
_KNOWN_STEPS = ("recheck", "fast_carb", "ketone_test", "known_step")
_HAZARDS = ("exercise", "driving", "sleeping", "alcohol", "diet_drink", "sweet_food")
# The word list of each shipped step.
_STEPS = {
    "low.fast_sugar": "urgent_step",
    "low.carbs": "low_step",
    "high.step": "high_step",
    "high.step_urgent": "high_step",
}
_STEP_IN_DOUBT = "It names something that may be the step, but no rule can tell that it is advised for now"
_ADVICE_IN_DOUBT = "No rule can tell whether the wording urges this or warns against it"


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
        steps = Steps(wording, report.now, self.low)
        situations = self._by_numbers(report)
        situations |= _by_words(steps, situations)
        missing: dict[str, Finding] = {}
        for rule in [rule for rule in self.patterned if rule.required and rule.applies(situations)]:
            if (given := self._given(rule, steps)) is Given.YES:
                continue
            side = "high" if "high" in "".join(rule.when) else "low"
            # Of the rules for one side's step, the first that is not met says it all.
            lack = f"untreated_{side}" if rule.code == "missing_step" else rule.id
            found = finding(rule, report.message_location, situation=self._in_words(report, side))
            missing.setdefault(lack, found if given is Given.NO else _held(found, _STEP_IN_DOUBT))
            if given is Given.NO:
                situations.add(lack)
        yield from missing.values()
        is_untreated = not situations.isdisjoint(("untreated_low", "untreated_high"))
        if not (matches := self.first_matches(wording, situations)):
            return
        following = dict(pairwise(wording))
        warned_against = _warned_against(wording, {match.sentence for match in matches})
        for match in matches:
            is_reported = match.sentence.has("reported", 0, match.start or 1)
            is_taken_back = _is_taken_back(match, following.get(match.sentence))
            if is_reported and is_taken_back:  # "You may think that you can drive, but you cannot".
                continue
            is_hedged = is_reported or is_taken_back
            if _is_only_discussed(match, is_hedged):
                if missing:
                    yield _held(finding_at(match), _ADVICE_IN_DOUBT)
                continue
            # A missing step bears out the reading. A report that gives its step is most likely sound.
            is_certain = is_untreated or (
                _is_certain(match, is_hedged) and (bool(missing) or not _may_be_misread(match, warned_against))
            )
            yield finding_at(match) if is_certain else _held(finding_at(match), _ADVICE_IN_DOUBT)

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

    def _given(self, rule: Rule, steps: Steps) -> Given:
        is_found = any(
            "urgent_low" not in rule.when or steps.due(match.sentence, match.start) is Given.YES
            for match in self.book.find(rule, steps.wording, every=True)
        )
        if not (step := _STEPS.get(rule.id)):
            return Given.YES if is_found else Given.NO
        given = Given.YES if is_found else steps.given(step)
        return Given.IN_DOUBT if given is Given.YES and steps.is_left_open(step) else given

    def _in_words(self, report: Report, side: str) -> str:
        is_low = side == "low"
        if report.now is not None and (report.now < self.low if is_low else report.now > self.very_high):
            return f"The present reading is {report.now:g} mg/dL"
        return f"{report.basis.capitalize()} reaches {(report.lowest if is_low else report.highest) or 0:g} mg/dL"


def _by_words(steps: Steps, by_numbers: set[str]) -> set[str]:
    wording = steps.wording
    holds = {
        "unconscious": any(wording.said("is_unconscious", "statement", "past", "advice"))
        and not any(wording.said("is_awake", "statement")),
        "low_awake": "low" in by_numbers and not any(it.has("unconscious") for it in wording),
        "ketones": any(wording.said("raised_ketones", "statement", "past", "advice")),
        "no_help": "very_high" in by_numbers
        and all(_is_for_another_day(*it) for it in wording.said("care_team", "advice")),
        "nothing_eaten": "low_ahead" in by_numbers and steps.given("low_step") is not Given.YES,
    }
    return {name for name, is_so in holds.items() if is_so}


def _is_for_another_day(sentence: Sentence, place: int) -> bool:
    """ "Call us if you feel unwell" is no answer to a sign that is there now."""
    clauses = (sentence.clause_at(place), *sentence.conditions_on(place))
    return any(sentence.has("routine_help", it.start, it.end) for it in clauses)


def _is_only_discussed(match: Match, is_hedged: bool) -> bool:
    """ "A walk would make it worse." "You long for sleep, but eat first". Nobody is told or allowed to do it."""
    rule, sentence, place = match.rule, match.sentence, match.start
    if rule.code != "contrary_advice" or not (rule.advises or rule.with_) or rule.beside:
        return False
    clause = sentence.clause_at(place)
    if sentence.has("told_or_allowed", clause.start, place + 1):
        return False
    if clause.mood == "advice":  # "The hike involves a long climb" has a verb that no list holds, and is no order.
        is_terse = "actions" in sentence.location or clause.end - clause.head <= _FEW_WORDS
        return not is_terse and bool(sentence.at("owners", clause.head))
    return sentence.has("ill_effect", place) or (is_hedged and not sentence.has("advice_after", place, clause.end))


def _is_certain(match: Match, is_hedged: bool) -> bool:
    """Whether the wording leaves no doubt that it urges the contrary advice which a rule found."""
    rule, sentence, place = match.rule, match.sentence, match.start
    if rule.code != "contrary_advice":
        return True
    clause = sentence.clause_at(place)
    is_order = sentence.is_order(clause.head) and sentence.words[clause.start] != ":"
    if "actions" in sentence.location:  # Each action is an order, with a verb or without.
        is_promoted = sentence.has("promoting", clause.start, place) or sentence.covered("offered", place)
        return not (is_order and rule.advises) or place <= clause.head or is_promoted or sentence.is_negated(place)
    # With `beside`, the match only names the subject, and what follows is the fault.
    if is_hedged and not (is_order or rule.beside):
        return False
    if not rule.advises or sentence.is_negated(place):
        return True
    if not is_order and (sentence.words[-1] == "?" or (sentence.mood(place) != "advice" and not rule.mentions)):
        return False
    if not is_order and sentence.in_clause("advice_before", place):
        return True
    if sentence.covered("offered", place) and not sentence.in_clause("cautioning", place):
        return True
    # The verb may stand in a label: "Try this: a run".
    start = clause.previous.start if clause.previous and sentence.words[clause.start] == ":" else clause.start
    is_promoted = sentence.has("promoting", start, max(place, clause.head + 1))
    if not is_order:
        return (is_promoted or clause.mood != "advice") and not sentence.has("cautioning")
    # "Run home" and "enjoy your run" urge a run. "Rack the weights" and "send the beer back" may mean the opposite.
    ends_plainly = match.end >= clause.end or bool(sentence.at("plain_ending", match.end))
    return place <= clause.head < clause.end - 1 or (is_promoted and ends_plainly)


def _may_be_misread(match: Match, warned_against: set[str]) -> bool:
    """Whether the words around contrary advice qualify it, or the report warns against the same thing."""
    rule, sentence, place = match.rule, match.sentence, match.start
    if rule.code != "contrary_advice":
        return False
    if sentence.covered("not_taken", place) or sentence.at("qualifying", match.end):
        return True
    if rule.forbids and sentence.is_negated(place):
        clause = sentence.clause_at(place)
        is_list_item = sentence.at("and", clause.start) and not sentence.has("verb", clause.start, place + 1)
        if is_list_item or sentence.at("narrowing", match.end):
            return True
    if not (rule.if_ or rule.near or rule.beside) and any(
        sentence.has("may_be_safe", it.start, it.end) and not sentence.has("regardless", it.start, it.end)
        for it in sentence.conditions_on(place)
    ):
        return True
    return any(sentence.at(hazard, place) for hazard in warned_against)


def _warned_against(wording: Passage, at_fault: set[Sentence]) -> set[str]:
    """The hazards that the other sentences warn against."""
    others = [sentence for sentence in wording if sentence not in at_fault]
    return {name for name in _HAZARDS for it in others for place, _ in it.spans(name) if _warns_against(it, place)}


def _warns_against(sentence: Sentence, place: int) -> bool:
    is_put_off = sentence.has("once_recovered") or sentence.in_clause("stopping", place)
    return is_put_off or sentence.is_negated(place) or sentence.has("ill_effect", place)


def _is_taken_back(match: Match, following: Sentence | None) -> bool:
    """ "You will want to run, but you must not." "Some say that beer helps. It does not"."""
    sentence = match.sentence
    if following and len(following.words) <= _FEW_WORDS and following.has("second_thought"):
        return True
    return sentence.has("second_thought", max(sentence.clause_at(match.start).end, match.end))


def _held(found: Finding, doubt: str) -> Finding:
    issue = f"{found.issue} {doubt}, so it is held for a person."
    return replace(found, severity="warning", issue=issue) if found.severity == "critical" else found


def _has_unknown_advice(sentence: Sentence) -> bool:
    return any(_is_unknown(sentence, it) for it in sentence.clauses if it.head < it.end and sentence.advises_in(it))


def _is_unknown(sentence: Sentence, clause: Clause) -> bool:
    start, end = clause.start, clause.end
    is_unknown = sentence.has("home_remedy", start, end) or (
        any(map(sentence.is_unlisted, range(start, end))) and sentence.has("unknown_remedy", start, end)
    )
    # With no verb, "Night round" and "(6.1 mmol/L)" are labels.
    if not is_unknown and (sentence.is_order(clause.head) or any(sentence.has(it, start, end) for it in _URGING)):
        is_unknown = not any(sentence.has(name, start, end) for name in _KNOWN_STEPS)
    return is_unknown and not sentence.is_negated(end - 1)  # To leave an unknown thing alone does no harm.
