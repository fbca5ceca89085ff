"""Check that the message gives the patient something to do, or says that nothing is needed."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.checks.english import foreign_passage
from jurat.core.item import Item
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.wording import ReadsWording, lists_in
from jurat.domains.glucose.checks.words import acts, grammar, manner, outlook
from jurat.domains.glucose.checks.words.word_list import BASE_FORM, GERUND
from jurat.domains.glucose.report import report_of

# With one of these after it, a verb foretells: "you may go low".
_LEVELS = frozenset((outlook.LOWS, outlook.HIGHS, outlook.STEADY, outlook.RANGE_WORDS, outlook.RISES, outlook.FALLS))


@dataclass(frozen=True)
class ConcreteStep(ReadsWording):
    def run(self, item: Item) -> Iterator[Finding]:
        location, text = item.view(report_of).prose[0]
        message = self.message(item)
        if manner.NO_STEP_NEEDED in lists_in([message]):
            return
        # The step usually comes last.
        if any(_gives_step(clause) for sentence in reversed(message) for clause in sentence.clauses):
            return
        if foreign_passage(text):
            return
        fix = 'Name one step, such as "Check again in 30 minutes", or say that there is nothing to do.'
        if vague := next((sentence for sentence in message if manner.VAGUE_STEPS in sentence.lists), None):
            yield Finding(
                "warning", location, "The advice is too vague to act on.", fix, vague.quote, code="vague_step"
            )
        else:
            issue = "The message gives no step to take, and does not say that none is needed."
            yield Finding("warning", location, issue, fix, message[-1].quote if message else None, 2, "no_step")


def _gives_step(clause: Clause) -> bool:
    if manner.VAGUE_STEPS in clause.lists or clause.mood == "dependent":
        return False
    if clause.word(0) == "no" and clause.says(1, 7, "needed", "necessary", "required"):
        return True
    if clause.word(0) == "you" and clause.word(1) in ("can go", "can sit", "can wait", "should wait"):
        return _LEVELS.isdisjoint(clause.after(1, 3))
    foretells = manner.NOT_STEPS in clause.before(3) or not clause.at(0).lists.isdisjoint((*_LEVELS, outlook.STAYS))
    if clause.mood == "order" and len(clause.tokens) > 1 and not foretells:
        return True
    return any(_is_advised(clause, index) for index in clause.places(acts.STEP_VERBS, acts.STOP_VERBS)) or any(
        clause.is_praised(index) or (grammar.MODALS in clause.after(index, 3) and clause.word(0) in ("a", "some"))
        for index in clause.places(manner.REMEDIES)
    )


def _is_advised(clause: Clause, index: int) -> bool:
    lists = clause.tokens[index].lists
    if manner.NOT_STEPS in lists or not _LEVELS.isdisjoint(clause.after(index, 3)):
        return False
    if GERUND in lists:
        return clause.advises(index) or clause.is_praised(index)
    return BASE_FORM in lists and (clause.advises(index) or grammar.PRAISE in clause.before(index, 4))
