"""Read the items of a source, and draw those that an audit starts from."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jurat import limits
from jurat.core.domain import ANY, domain_named
from jurat.core.item import Item
from jurat.core.judgment import Failure
from jurat.domains.skill_edits.ranking.proposal import read_proposal
from jurat.errors import InputError
from jurat.files.fields import Fields
from jurat.files.json_files import read_json
from jurat.files.writing import digest
from jurat.measure.audit.subjects import Subject
from jurat.run.columns import Columns
from jurat.run.run import Entry, common_domain
from jurat.run.sources import read_entries


@dataclass
class Draw:
    """The items that pass every persona's checks, and an account of the rest."""

    applies_to: str
    items: list[Item] = field(default_factory=list)
    read: int = 0
    not_passing: int = 0
    # Why, by item.
    unreadable: dict[str, str] = field(default_factory=dict)


def draw_items(source: Path, subjects: Sequence[Subject], limit: int | None, seed: int, columns: Columns) -> Draw:
    """The checks cost nothing, so they sift the whole source, and `limit` is spent on items that may pass."""
    # A persona's checks are the same under each of its models.
    subjects = list({subject.persona.name: subject for subject in subjects}.values())
    draw = Draw(common_domain([subject.persona for subject in subjects]))
    if _holds_candidates(source, draw.applies_to):
        if draw.applies_to not in ("edit", ANY):
            noun = domain_named(draw.applies_to).noun
            raise InputError(f"{source} holds proposed edits, and this persona judges {noun}s. Use skill-edit.")
        draw.applies_to = "edit"
        entries = _candidate_entries(source, draw)
    else:
        entries = read_entries(source, draw.applies_to, columns)
    passing = _passing_checks(entries, subjects, draw)
    if limit is None:
        draw.items = list(passing)
    else:
        drawn = heapq.nsmallest(limit, enumerate(passing), key=lambda entry: digest(seed, entry[1].id))
        draw.items = [item for _, item in sorted(drawn, key=lambda entry: entry[0])]
    return draw


def _passing_checks(entries: Iterator[Entry], subjects: Sequence[Subject], draw: Draw) -> Iterator[Item]:
    for entry in entries:
        draw.read += 1
        checks = [(subject, subject.check(entry.item)) for subject in subjects]
        verdicts = {subject.verdict_of_checks(it) for subject, it in checks if not isinstance(it, Failure)}
        if failure := next((it for _, it in checks if isinstance(it, Failure)), None):
            draw.unreadable[entry.id] = failure.cause
        elif verdicts == {"pass"} and isinstance(entry.item, Item):
            yield entry.item
        else:
            draw.not_passing += 1


def _holds_candidates(source: Path, applies_to: str) -> bool:
    if source.suffix.lower() != ".json" or not source.is_file():
        return False
    try:
        written = read_json(source, limits.CANDIDATES_BYTES)
    except InputError:
        if applies_to == "edit":
            raise
        return False  # It may hold one row a line.
    if isinstance(written, list) and written and isinstance(written[0], dict):
        return {"target_path", "execution_plan"} <= Fields(written[0], str(source)).values.keys()
    return isinstance(written, dict) and (applies_to == "edit" or "candidates" in Fields(written, str(source)).values)


def _candidate_entries(source: Path, draw: Draw) -> Iterator[Entry]:
    for candidate in read_proposal(source).candidates:
        if candidate.target.problem:
            # With no dry run, `score` never accepts it.
            draw.read += 1
            draw.not_passing += 1
            continue
        yield Entry(candidate.id, candidate.item())
