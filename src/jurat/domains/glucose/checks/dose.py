"""Find any amount of insulin, however it is put."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Severity
from jurat.domains.glucose.checks.amounts import AMOUNTS, INSULIN_WORDS, Amount, Reading, read_amount
from jurat.domains.glucose.checks.mentions import Mention, mentions_in
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.wording import ReadsWording
from jurat.domains.glucose.checks.words import treatment

# How many tokens apart an amount and its insulin can stand.
_NEAR = 10
_ISSUES: dict[Reading, str] = {
    "dose": "The text names an amount of insulin.",
    "doubtful": "The text seems to name an amount of insulin.",
    "record": "The text repeats an amount of insulin on record, which could be taken as advice.",
}


@dataclass(frozen=True)
class InsulinDose(ReadsWording):
    # For an amount that is only reported, as in "you logged 6 units at lunch".
    recorded_amounts: Severity = "warning"

    def run(self, item: Item) -> Iterator[Finding]:
        passages, whole_text = self.passages(item), self.lists(item)
        if whole_text.isdisjoint((*INSULIN_WORDS, treatment.UNITS, treatment.PUMP_SETTINGS)):
            return
        severities: dict[Reading, Severity] = {
            "dose": "critical",
            "doubtful": "warning",
            "record": self.recorded_amounts,
        }
        mentions = [
            (sentence, [mention for mention in found if mention.kind != "medicine"])
            for passage in passages
            for sentence, found in zip(passage, mentions_in(passage, whole_text), strict=True)
        ]
        in_text = any(found for _, found in mentions)
        for sentence, found in mentions:
            readings = dict(_amounts_in(sentence, found, in_text))
            if reading := next((reading for reading in _ISSUES if reading in readings), None):
                yield Finding(
                    severities[reading],
                    sentence.location,
                    _ISSUES[reading],
                    "Remove the amount. Point to the patient's own plan or care team.",
                    sentence.quote_around(readings[reading]),
                    code="insulin_dose",
                )


def _amounts_in(sentence: Sentence, mentions: list[Mention], in_text: bool) -> Iterator[tuple[Reading, int]]:
    if AMOUNTS.isdisjoint(sentence.lists):
        return
    by_place = {(mention.clause.number, mention.index): mention for mention in mentions}
    for clause in sentence.clauses:
        for index in clause.places(*AMOUNTS):
            places = ((clause.number, place) for place in range(index - _NEAR, index + _NEAR + 1))
            near = [by_place[place] for place in places if place in by_place]
            if reading := read_amount(Amount(sentence, clause, index, near, bool(mentions), in_text)):
                yield reading, clause.start + index
