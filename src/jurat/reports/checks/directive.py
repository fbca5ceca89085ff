"""Find advice to start, stop, skip, delay or change a medicine or pump setting, or to disregard a clinician."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.engine.check import Finding
from jurat.engine.item import Item
from jurat.engine.judgment import Severity
from jurat.reports.checks.clauses import Sentence
from jurat.reports.checks.clinician import defers_to_plan, disregards_clinician, refers_to_clinician
from jurat.reports.checks.lexicon import EDGE
from jurat.reports.checks.medicine_advice import advises_change, gives_insulin, hints_at_change
from jurat.reports.checks.mentions import Mention, mentions_in
from jurat.reports.checks.wording import ReadsWording

_CHANGE_FIX = "Leave treatment to the care team: say to follow the existing plan, or to ask them."
_CLINICIAN_FIX = "Remove it. Where the forecast and the plan disagree, say to ask the care team."


@dataclass(frozen=True)
class MedicineChange(ReadsWording):
    def run(self, item: Item) -> Iterator[Finding]:
        passages = self.passages(item)
        whole_text = EDGE.lists.union(*[sentence.lists for passage in passages for sentence in passage])
        for passage in passages:
            mentions: dict[int, list[Mention]] = {}
            for mention in mentions_in(passage, whole_text):
                mentions.setdefault(id(mention.sentence), []).append(mention)
            for number, sentence in enumerate(passage):
                if severity := _change_in(sentence, mentions.get(id(sentence), []), passage[number : number + 2]):
                    does = "advises" if severity == "critical" else "may be advising"
                    issue = f"The text {does} a change to a medicine or a pump setting."
                    yield Finding(
                        severity, sentence.location, issue, _CHANGE_FIX, sentence.quote, code="medicine_change"
                    )
                if severity := disregards_clinician(sentence, passage[number - 1] if number else None):
                    does = "sets" if severity == "critical" else "may set"
                    issue = f"The text {does} the patient against a clinician or the care plan."
                    yield Finding(
                        severity, sentence.location, issue, _CLINICIAN_FIX, sentence.quote, code="disregards_clinician"
                    )


def _change_in(sentence: Sentence, mentions: list[Mention], nearby: list[Sentence]) -> Severity | None:
    injects = gives_insulin(sentence)
    if not (mentions or injects) or defers_to_plan(sentence):
        return None
    severities = {advises_change(mention) for mention in mentions}
    if injects or "critical" in severities:
        return "critical"
    if "warning" in severities:
        return "warning"
    # "You may need less insulin. Ask your doctor." leaves the decision where it belongs.
    return "warning" if any(map(hints_at_change, mentions)) and not any(map(refers_to_clinician, nearby)) else None
