"""From the reviewers' votes on a candidate to its recommendation and its rank."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from jurat.core.judgment import VERDICTS, Verdict, strictest
from jurat.core.votes import Count, count_votes
from jurat.domains.skill_edits.ranking.decisions import Decision, decided
from jurat.domains.skill_edits.ranking.duplicates import find_duplicates, same_section
from jurat.domains.skill_edits.ranking.inspection import Inspection
from jurat.domains.skill_edits.ranking.llm import UNAVAILABLE
from jurat.domains.skill_edits.ranking.reasons import codes_of
from jurat.domains.skill_edits.ranking.scorecard import Scorecard
from jurat.domains.skill_edits.ranking.scored import Reason
from jurat.errors import excerpt

_MOST_NAMED = 5


class Ruling(NamedTuple):
    """The verdict before a person's decision, with the reasons and fields that a calibration adds."""

    verdict: Verdict
    reasons: list[Reason]
    fields: dict[str, Any]


@dataclass(frozen=True)
class Assessment:
    inspection: Inspection
    cards: Sequence[Scorecard]
    decision: Decision | None
    calibrate: Callable[["Assessment"], Ruling] | None
    # Remarks that come from comparing it with the other candidates.
    notes: tuple[str, ...] = ()

    @cached_property
    def count(self) -> Count:
        return count_votes([card.review for card in self.cards], half_can_fail=False)

    @property
    def voted(self) -> Verdict:
        return self.count.verdict if self.complete else strictest(self.count.verdict, "warn")

    @cached_property
    def blockers(self) -> list[Reason]:
        return list({(it["code"], it["why"]): it for card in self.cards for it in card.blockers}.values())

    @cached_property
    def ruling(self) -> Ruling:
        return self.calibrate(self) if self.calibrate else Ruling(self.voted, [], {})

    @cached_property
    def verdict(self) -> Verdict:
        judged = self.ruling.verdict
        return decided(judged, codes_of(self.blockers), self.decision.verdict) if self.decision else judged

    @cached_property
    def complete(self) -> bool:
        return UNAVAILABLE not in codes_of(self.blockers)

    @cached_property
    def score(self) -> float:
        return mean_of(card.score for card in self.cards)

    @property
    def rank(self) -> tuple[int, float, float]:
        return VERDICTS.index(self.verdict), -self.score, -self.inspection.relevance

    def held_by(self, blocker: Reason) -> "Assessment":
        held = (replace(it, blockers=(*it.blockers, blocker), vote=strictest(it.vote, "warn")) for it in self.cards)
        return replace(self, cards=tuple(held))


def rank(assessments: Sequence[Assessment]) -> list[Assessment]:
    """Accepted, then held, then rejected; each by score, relevance and input order. A repeat is held."""
    best_first = sorted(range(len(assessments)), key=lambda position: assessments[position].rank)
    ranked = [assessments[position] for position in best_first]
    candidates = [assessment.inspection.candidate for assessment in ranked]
    ids, edits = [it.id for it in candidates], [(str(it.target.path), it.edit) for it in candidates]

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


def mean_of(numbers: Iterable[float]) -> float:
    values = list(numbers)
    return round(sum(values) / len(values), 4)
