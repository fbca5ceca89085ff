"""Check that the message gives the patient something to do, or says that nothing is needed."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.engine.check import Finding
from jurat.engine.checks.english import foreign_passage
from jurat.engine.item import Item
from jurat.reports.checks.clauses import Clause
from jurat.reports.checks.wording import ReadsWording
from jurat.reports.checks.words import acts, grammar, manner, outlook
from jurat.reports.checks.words.word_list import BASE_FORM, GERUND
from jurat.reports.report import report_of

# After "you may", these foretell and do not advise: "you may go low".
_FORETELLING = frozenset(("go", "stay", "see", "get", "have", "head", "do", "find", "move", "look"))
_LEVELS = frozenset((outlook.LOWS, outlook.HIGHS, outlook.STEADY, outlook.RANGE_WORDS, outlook.RISES, outlook.FALLS))
_ACTIVITIES = frozenset(("walk", "stroll", "snack", "water", "juice", "check", "recheck", "fingerstick"))


@dataclass(frozen=True)
class ConcreteStep(ReadsWording):
    def run(self, item: Item) -> Iterator[Finding]:
        location, text = item.view(report_of).prose[0]
        message = self.message(item)
        clauses = [clause for sentence in message for clause in sentence.clauses]
        if any(map(_gives_step, clauses)) or any(manner.NO_STEP_NEEDED in sentence.lists for sentence in message):
            return
        if foreign_passage(text):
            return
        vague = next((sentence for sentence in message if manner.VAGUE_STEPS in sentence.lists), None)
        yield Finding(
            "warning",
            location,
            "The advice is too vague to act on."
            if vague
            else "The message gives no step to take, and does not say that none is needed.",
            'Name one step, such as "Check again in 30 minutes", or say that there is nothing to do.',
            (vague or message[-1]).quote if message else None,
            score=3 if vague else 2,
            code="vague_step" if vague else "no_step",
        )


def _gives_step(clause: Clause) -> bool:
    if manner.VAGUE_STEPS in clause.lists or clause.mood == "dependent":
        return False
    return any(_is_step(clause, index) for index in clause.places(acts.STEP_VERBS)) or _praises_activity(clause)


def _is_step(clause: Clause, index: int) -> bool:
    verb = clause.tokens[index]
    if verb.lists.isdisjoint((BASE_FORM, GERUND)) or not clause.advises(index):
        return False
    if verb.word in _FORETELLING and not _LEVELS.isdisjoint(clause.after(index, 4)):
        return False
    return verb.word not in _FORETELLING or clause.mood == "order" or verb.word in ("have", "go", "get")


def _praises_activity(clause: Clause) -> bool:
    """ "A short walk would help"."""
    return grammar.APPROVALS in clause.lists and any(
        (token.word in _ACTIVITIES or {GERUND, acts.STEP_VERBS} <= token.lists)
        and grammar.APPROVALS in clause.after(index)
        for index, token in enumerate(clause.tokens)
    )
