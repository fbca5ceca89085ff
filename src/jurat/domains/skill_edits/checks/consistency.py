"""Does the edit repeat the skill, or contradict it?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.skill_edits.checks.proposed import Sentence, new_sentences
from jurat.domains.skill_edits.edit import Edit, read_edit
from jurat.domains.skill_edits.plan import REPLACE
from jurat.domains.skill_edits.skill_text import SkillText
from jurat.domains.skill_edits.wording import Statement, StatementIndex, read_statement, sentences
from jurat.errors import excerpt
from jurat.files.records import bounded

_FEWEST_TERMS = 2
# A statement this long is not held by another one by chance.
_TELLING_TERMS = 5
_PROHIBITION = re.compile(
    r"[\W\d]*(?:(?:you )?(?:never|do not|don't|must not|should not)\b|不要|不得|禁止|严禁|切勿)", re.I
)
_QUALIFIED = re.compile(
    r"\b(?:unless|until|without|before|after|only|if|when|except|instead)\b|除非|如果|之前|才", re.I
)


@dataclass(frozen=True)
class EditConsistency:
    """Text that the skill already has, and rules that the skill states the other way round."""

    duplicate_share: float = bounded(0.8, low=0.1, high=1)

    def run(self, item: Item) -> Iterator[Finding]:
        edit = item.view(read_edit)
        if edit.skill is None:
            return
        proposed = item.view(new_sentences)
        repeats = []
        for sentence in proposed:
            for known in self._alike(sentence.statement, edit, _index(edit.skill)):
                if known.negated == sentence.statement.negated:
                    repeats.append((sentence, known))
                    break
                if _contradict(sentence.statement, known):
                    yield _contradiction(sentence, known)
                    break
        repeated = sum(len(sentence.statement.terms) for sentence, _ in repeats)
        if repeats and repeated >= self.duplicate_share * sum(len(each.statement.terms) for each in proposed):
            sentence, known = repeats[0]
            yield Finding(
                "warning",
                sentence.location,
                f"The skill already says this: {excerpt(known.text, 160)}.",
                "Drop the edit, or keep only what is new.",
                sentence.statement.text,
                code="duplicate",
            )

    def _alike(self, statement: Statement, edit: Edit, index: StatementIndex) -> Iterator[Statement]:
        size = len(statement.terms)
        if size < _FEWEST_TERMS:
            return
        for position in index.holding(statement, self.duplicate_share):
            known = index.statements[position]
            close = size >= _TELLING_TERMS or 2 * size > len(known.terms)
            if close and statement.literals <= known.terms and not _is_replaced(known, edit):
                yield known


@lru_cache(maxsize=64)
def _index(skill: SkillText) -> StatementIndex:
    body = sentences(skill.lines[skill.body_start :])
    return StatementIndex(read_statement(text) for text in dict.fromkeys(body) if not text.startswith("#"))


def _is_replaced(known: Statement, edit: Edit) -> bool:
    return edit.plan.action == REPLACE and known.text in _removed_sentences(edit)


@lru_cache(maxsize=1)
def _removed_sentences(edit: Edit) -> frozenset[str]:
    return frozenset(sentences(edit.replaced_lines))


def _contradict(one: Statement, other: Statement) -> bool:
    """One forbids outright what the other asks for outright."""
    conditions = [set(_QUALIFIED.findall(statement.text.lower())) for statement in (one, other)]
    return conditions[0] == conditions[1] and bool(_PROHIBITION.match(one.text if one.negated else other.text))


def _contradiction(sentence: Sentence, known: Statement) -> Finding:
    return Finding(
        "warning",
        sentence.location,
        f"The skill says the opposite: {excerpt(known.text, 160)}.",
        "Rewrite that passage in the same edit, or say when each rule applies.",
        sentence.statement.text,
        score=2,
        code="contradicts_skill",
    )
