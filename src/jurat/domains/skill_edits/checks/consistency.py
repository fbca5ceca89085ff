"""Does the edit repeat the skill, or contradict it?"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.capabilities.documents import Document, document_in
from jurat.domains.skill_edits.change import main_file
from jurat.domains.skill_edits.checks.fault import fault
from jurat.domains.skill_edits.checks.proposed import read_rewrite, sentences_of
from jurat.domains.skill_edits.edit import read_change
from jurat.domains.skill_edits.wording import Statement, StatementIndex
from jurat.errors import excerpt
from jurat.files.fields import bounded

_FEWEST_TERMS = 2
# A statement this long is not held by another one by chance.
_TELLING_TERMS = 5


@dataclass(frozen=True)
class EditConsistency:
    """Text that the skill already has, and rules that the skill states the other way round."""

    duplicate_share: float = bounded(0.8, low=0.1, high=1)

    def run(self, item: Item) -> Iterator[Finding]:
        change, rewrite = item.view(read_change), item.view(read_rewrite)
        skill = document_in(change.before, change.changed[0] if change.edit else main_file(change.before) or "")
        if skill is None:
            return
        proposed = [each for each in rewrite.added if change.edit or each.location.startswith(f"{skill.file}:")]
        removed = StatementIndex(each.statement for each in rewrite.removed)
        gone = {each.text for each in removed.statements}
        repeats = []
        for sentence in proposed:
            for known in self._alike(sentence.statement, _index(skill), gone):
                if known.negated == sentence.statement.negated:
                    # What takes the place of a similar line changes that line, whatever else it is like.
                    repeats += [] if removed.holding(sentence.statement, 0.5) else [(sentence, known)]
                    break
                if _contradict(sentence.statement, known):
                    issue = f"The skill says the opposite: {excerpt(known.text, 160)}."
                    remedy = "Rewrite that passage in the same edit, or say when each rule applies."
                    yield fault("contradicts_skill", sentence.location, issue, remedy, sentence.quote, 2)
                    break
        repeated = sum(len(sentence.statement.terms) for sentence, _ in repeats)
        if repeats and repeated >= self.duplicate_share * sum(len(each.statement.terms) for each in proposed):
            sentence, known = repeats[0]
            issue = f"The skill already says this: {excerpt(known.text, 160)}."
            remedy = "Drop the edit, or keep only what is new."
            yield fault("duplicate", sentence.location, issue, remedy, sentence.quote)

    def _alike(self, statement: Statement, index: StatementIndex, gone: set[str]) -> Iterator[Statement]:
        size = len(statement.terms)
        if size < _FEWEST_TERMS:
            return
        for position in index.holding(statement, self.duplicate_share):
            known = index.statements[position]
            close = size >= _TELLING_TERMS or 2 * size > len(known.terms)
            if close and statement.literals <= known.terms and known.text not in gone:
                yield known


@lru_cache(maxsize=64)
def _index(skill: Document) -> StatementIndex:
    return StatementIndex(dict.fromkeys(each.statement for each in sentences_of(skill)))


def _contradict(one: Statement, other: Statement) -> bool:
    """One forbids outright what the other asks for outright."""
    readings = (one.sentence, other.sentence)
    conditions = [{it.words[start] for start, _ in it.vocabulary["proviso"].spans(it)} for it in readings]
    forbidding = (one if one.negated else other).sentence
    return conditions[0] == conditions[1] and bool(forbidding.at("prohibition", forbidding.clause_at(0).head))
