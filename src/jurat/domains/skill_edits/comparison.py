"""Rank the candidates, and weigh each against the others."""

from collections.abc import Sequence
from dataclasses import replace

from jurat.domains.skill_edits.assessment import Assessment
from jurat.domains.skill_edits.duplicates import find_duplicates, same_section
from jurat.domains.skill_edits.scored import Reason
from jurat.errors import excerpt

_MOST_NAMED = 5


def rank(assessments: Sequence[Assessment]) -> list[Assessment]:
    """Accepted, then held, then rejected; each by score, relevance and input order. A repeat is held."""
    best_first = sorted(range(len(assessments)), key=lambda position: assessments[position].rank)
    ranked = [assessments[position] for position in best_first]
    ids = [assessment.inspection.candidate.id for assessment in ranked]
    edits = [(str(assessment.inspection.target.path), assessment.inspection.edit) for assessment in ranked]

    for index, better in find_duplicates(edits).items():
        why = f"It says the same as {excerpt(ids[better])}, which ranks higher."
        ranked[index] = ranked[index].held_by(
            Reason(code="duplicate", why=why, lift="Drop it, or make it add something.")
        )
    for group in same_section(edits):
        for index in group:
            others = [excerpt(ids[other]) for other in group[: _MOST_NAMED + 1] if other != index][:_MOST_NAMED]
            more = f" and {len(group) - 1 - len(others)} more" if len(group) - 1 > len(others) else ""
            note = f"It changes the same section as {', '.join(others)}{more}. Apply one, then score the rest again."
            ranked[index] = replace(ranked[index], notes=(*ranked[index].notes, note))
    in_order = sorted(zip(best_first, ranked, strict=True), key=lambda entry: (entry[1].rank, entry[0]))
    return [assessment for _, assessment in in_order]
