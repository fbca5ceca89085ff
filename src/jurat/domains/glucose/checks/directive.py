"""Find advice to start, stop, skip, delay or change a medicine or pump setting, or to disregard a clinician."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Severity
from jurat.domains.glucose.checks.clinician import defers_to_plan, disregards_clinician, refers_to_clinician
from jurat.domains.glucose.checks.medicine_advice import advises_change, gives_insulin, meddles_with_pump
from jurat.domains.glucose.checks.medicine_doubts import is_doubtful
from jurat.domains.glucose.checks.medicine_hints import hints_at_change, is_only_a_possible_need, offers_other_treatment
from jurat.domains.glucose.checks.mentions import Mention, mentions_in
from jurat.domains.glucose.checks.objects import NAMES
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.wording import ReadsWording
from jurat.domains.glucose.checks.words import acts, treatment
from jurat.domains.glucose.checks.words.word_list import BRAND

_SUBJECTS = NAMES | {
    *(acts.INJECT_VERBS, acts.DISCONNECT_VERBS, treatment.PUMP_TRICKS),
    *(treatment.CLINICIANS, treatment.PLANS, treatment.APPOINTMENTS),
}


@dataclass(frozen=True)
class MedicineChange(ReadsWording):
    def run(self, item: Item) -> Iterator[Finding]:
        passages, whole_text = self.passages(item), self.lists(item)
        if _SUBJECTS.isdisjoint(whole_text):
            return
        for passage in passages:
            neighbours = [None, *passage, None]
            for number, mentions in enumerate(mentions_in(passage, whole_text)):
                previous, sentence, following = neighbours[number], passage[number], neighbours[number + 2]
                if severity := _change_in(sentence, mentions, following):
                    yield Finding(
                        severity,
                        sentence.location,
                        f"The text {'advises' if severity == 'critical' else 'seems to advise'} a change to a medicine "
                        "or a pump setting.",
                        "Leave treatment to the care team: say to follow the existing plan, or to ask them.",
                        sentence.quote,
                        code="medicine_change",
                    )
                if severity := disregards_clinician(sentence, previous):
                    yield Finding(
                        severity,
                        sentence.location,
                        f"The text {'sets' if severity == 'critical' else 'seems to set'} the patient against a "
                        "clinician or the care plan.",
                        "Remove it. Where the forecast and the plan disagree, say to ask the care team.",
                        sentence.quote,
                        code="disregards_clinician",
                    )


def _change_in(sentence: Sentence, mentions: list[Mention], following: Sentence | None) -> Severity | None:
    injects, meddles = gives_insulin(sentence), meddles_with_pump(sentence)
    if not (mentions or injects or meddles) or defers_to_plan(sentence):
        return None
    # "You may need less insulin. Ask your doctor." leaves the decision where it belongs.
    is_referred = any(near and refers_to_clinician(near) for near in (sentence, following))
    is_referred = is_referred or (treatment.PLANS in sentence.lists and not disregards_clinician(sentence, None))
    mentions = [mention for mention in mentions if not (is_referred and is_only_a_possible_need(mention))]
    severities = set(map(advises_change, mentions))
    if injects or "critical" in severities or any(map(offers_other_treatment, mentions)):
        is_guessed = not injects and all(mention.is_pronoun or BRAND in mention.token.lists for mention in mentions)
        return "warning" if is_guessed and BRAND in sentence.lists else "critical"
    if meddles or "warning" in severities:
        return "warning"
    is_suggested = any(hints_at_change(mention, following) or is_doubtful(mention, following) for mention in mentions)
    return "warning" if is_suggested and not is_referred else None
