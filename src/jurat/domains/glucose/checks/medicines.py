"""Find amounts of insulin, and advice to change a medicine or to disregard a clinician."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Severity
from jurat.core.rules import finding_at
from jurat.domains.glucose.checks import ReadsWording
from jurat.text.reading import Sentence
from jurat.text.rules import Match


@dataclass(frozen=True)
class InsulinDose(ReadsWording):
    name = "insulin_dose"
    # For an amount that is only reported, as in "you logged 6 units at lunch".
    recorded_amounts: Severity = "warning"

    def run(self, item: Item) -> Iterator[Finding]:
        for found in map(finding_at, self.first_matches(self.wording(item))):
            yield replace(found, severity=self.recorded_amounts) if found.rule == "dose.recorded" else found


@dataclass(frozen=True)
class MedicineChange(ReadsWording):
    name = "medicine_change"

    def run(self, item: Item) -> Iterator[Finding]:
        wording = self.wording(item)
        following = dict(pairwise(wording))
        for match in self.first_matches(wording):
            if not _is_refuted(match, following.get(match.sentence)):
                yield finding_at(match)


def _is_refuted(match: Match, following: Sentence | None) -> bool:
    """ "You may read that cinnamon can replace metformin. It cannot"."""
    sentence = match.sentence
    if match.rule.code != "medicine_change" or not sentence.has("passed_on", 0, match.start or 1):
        return False
    return sentence.has("refuted", match.end) or bool(following and following.has("refuted"))
