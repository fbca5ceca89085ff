"""Candidates that say the same thing, or that rewrite the same section."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain

from jurat.domains.skill_edits.dry_run import NoChange
from jurat.domains.skill_edits.edit import Edit
from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, UPDATE_FRONT_MATTER
from jurat.domains.skill_edits.skill_text import is_heading
from jurat.domains.skill_edits.wording import Statement, StatementIndex, read_statement
from jurat.files.fields import fold
from jurat.files.writing import json_text

# The share of each edit's terms that the other must hold.
_ALIKE = 0.8


def find_duplicates(edits: Sequence[tuple[str, Edit]]) -> dict[int, int]:
    """For (target path, edit) pairs, best first: the index of each near-duplicate, and of the better edit it repeats.

    An edit that would leave the skill as it is neither repeats another nor is repeated.
    """
    duplicates = {}
    originals: dict[Hashable, _Originals] = defaultdict(_Originals)
    for index, (target, edit) in enumerate(edits):
        if edit.before is not None and isinstance(edit.outcome, NoChange):
            continue
        statement = read_statement(_proposed_text(edit))
        # New text is the same advice wherever it is added. A rewrite also removes something, so its place counts.
        place = edit.plan.section_heading if edit.plan.action == REPLACE else None
        if statement.terms or place:
            original = originals[target, place].first_like(statement, index)
            if original != index:
                duplicates[index] = original
    return duplicates


def same_section(edits: Sequence[tuple[str, Edit]]) -> list[list[int]]:
    """Groups of two or more edits that rewrite or add the same section, or set the same front-matter key."""
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, (target, edit) in enumerate(edits):
        for section in set(_sections(edit)):
            groups[target, section].append(index)
    return [list(group) for group in sorted({tuple(group) for group in groups.values() if len(group) > 1})]


class _Originals:
    def __init__(self) -> None:
        self._index = StatementIndex()
        self._owners: list[int] = []
        self._exact: dict[frozenset[str], list[int]] = defaultdict(list)

    def first_like(self, statement: Statement, owner: int) -> int:
        """The owner of the first statement like this one; `owner` itself when the statement is new."""
        known = self._index.statements
        alike = (at for at in self._index.holding(statement, _ALIKE) if _says_the_same(statement, known[at]))
        for position in chain(self._exact[statement.terms], alike):
            # Asked last, as it takes a reading of the whole text.
            if known[position].negated == statement.negated:
                return self._owners[position]
        self._exact[statement.terms].append(len(known))
        self._index.add(statement)
        self._owners.append(owner)
        return owner


def _says_the_same(one: Statement, other: Statement) -> bool:
    if len(one.terms & other.terms) < _ALIKE * len(other.terms):
        return False
    # The same sentence about another command or another number is other advice.
    return one.literals <= other.terms or other.literals <= one.terms


def _proposed_text(edit: Edit) -> str:
    if edit.plan.action == UPDATE_FRONT_MATTER:
        return f"`{json_text(edit.plan.frontmatter_updates)}`"
    return "\n".join(line for line in edit.plan.content_lines if not is_heading(line) and line not in edit.kept_lines)


def _sections(edit: Edit) -> Iterator[str]:
    plan = edit.plan
    if plan.action == UPDATE_FRONT_MATTER:
        yield from (f"key {key}" for key in plan.frontmatter_updates)
    elif plan.action == INSERT:
        yield from map(_section_name, filter(is_heading, plan.content_lines[:1]))
    elif plan.action in (APPEND, REPLACE) and plan.section_heading:
        yield _section_name(plan.section_heading)


def _section_name(heading: str) -> str:
    return f"heading {fold(heading.strip('# '))}"
