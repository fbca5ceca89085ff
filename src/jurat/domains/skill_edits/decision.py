"""From the reviewers' votes on a candidate to its recommendation and its entry in scored.json."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from jurat.core.judgment import VERDICTS, Verdict, strictest
from jurat.core.votes import Count, count_votes
from jurat.domains.skill_edits.inspection import Inspection
from jurat.domains.skill_edits.llm import UNAVAILABLE
from jurat.domains.skill_edits.scorecard import TOP, Scorecard
from jurat.domains.skill_edits.scored import (
    DECISIONS,
    RECOMMENDATIONS,
    CandidateResult,
    Panel,
    PanelReview,
    Reason,
    ScoreComponents,
    ScoredCandidate,
)

if TYPE_CHECKING:
    from jurat.core.calibration import CalibratedVerdict, Calibration


@dataclass(frozen=True)
class Decision:
    inspection: Inspection
    cards: tuple[Scorecard, ...]
    # Remarks that come from comparing it with the other candidates.
    notes: tuple[str, ...] = ()
    calibration: "Calibration | None" = None

    @cached_property
    def count(self) -> Count:
        return count_votes([card.review for card in self.cards], half_can_fail=False)

    @property
    def voted(self) -> Verdict:
        return self.count.verdict if self.complete else strictest(self.count.verdict, "warn")

    @cached_property
    def learned(self) -> "CalibratedVerdict | None":
        if self.calibration is None or not self.complete:
            return None
        return self.calibration.recommend({card.reviewer: card.vote for card in self.cards})

    @cached_property
    def verdict(self) -> Verdict:
        if self.learned is None:
            return self.voted
        # A calibration may move a candidate across a threshold, but it never lifts a blocker.
        blocked = any(card.blockers for card in self.cards)
        return strictest(self.learned.verdict, self.voted) if blocked else self.learned.verdict

    @cached_property
    def complete(self) -> bool:
        return all(blocker["code"] != UNAVAILABLE for card in self.cards for blocker in card.blockers)

    @cached_property
    def score(self) -> float:
        return _mean(card.score for card in self.cards)

    @property
    def rank(self) -> tuple[int, float]:
        return VERDICTS.index(self.verdict), -self.score

    def held_by(self, blocker: Reason) -> "Decision":
        held = (replace(it, blockers=(*it.blockers, blocker), vote=strictest(it.vote, "warn")) for it in self.cards)
        return replace(self, cards=tuple(held))


def scored_candidate(decision: Decision, panel: bool) -> ScoredCandidate:
    inspection, cards = decision.inspection, decision.cards
    components = _mean_components(cards)
    blockers = _distinct(blocker for card in cards for blocker in card.blockers)
    reasons = [*blockers, *filter(None, (card.shortfall for card in cards)), *_joint_reasons(decision)]
    accepted = decision.verdict == "pass"
    result = CandidateResult(
        score=decision.score,
        recommendation=RECOMMENDATIONS[decision.verdict],
        heuristic_score=_mean(card.heuristic for card in cards),
        risk_penalty=components["risk_penalty"],
        score_components=components,
        # What an outvoted reviewer objects to stays in the notes.
        blockers=[] if accepted else _codes(blockers),
        reasons=[] if accepted else reasons,
        judge_notes=[
            *map(_note, reasons),
            *inspection.remarks,
            *decision.notes,
            *(() if panel else cards[0].arithmetic),
        ],
        check_scores={name: scored.score for name, scored in inspection.checked.dimensions.items()},
        check_issues=[issue.to_json() for issue in inspection.checked.issues],
        diff=inspection.item.content.get("diff", ""),
    )
    if evidence := cards[0].signals.evidence:
        result["evaluator_score"] = round(evidence["pass_rate"] * TOP, 4)
        result["evaluator_evidence"] = evidence
    if decision.learned:
        result["calibration"] = {
            "uncalibrated_recommendation": RECOMMENDATIONS[decision.voted],
            "learned_recommendation": RECOMMENDATIONS[decision.learned.verdict],
            "probability": round(decision.learned.probability, 3),
        }
    fields = {**inspection.candidate.fields, **result, **_llm_fields(cards)}
    if inspection.target.protected:
        fields["protected_target"] = True
    if panel:
        votes = Panel(
            panel_reviews=[_panel_review(card) for card in cards],
            cognitive_label=decision.count.label,
            aggregated_score=decision.score,
        )
        fields |= {**votes, "panel": votes}
    return cast(ScoredCandidate, fields)


def _panel_review(card: Scorecard) -> PanelReview:
    entry = PanelReview(
        reviewer=card.reviewer,
        score=card.score,
        recommendation=RECOMMENDATIONS[card.vote],
        notes=[*card.arithmetic, *map(_note, filter(None, (*card.blockers, card.shortfall)))],
        blockers=_codes(card.blockers),
        heuristic_score=card.heuristic,
        score_components=card.components,
    )
    return cast(PanelReview, {**entry, **_llm_fields([card])})


def _llm_fields(cards: Sequence[Scorecard]) -> dict[str, Any]:
    """The most cautious verdict, and the first failure."""
    fields: dict[str, Any] = {}
    if verdicts := [card.signals.llm for card in cards if card.signals.llm]:
        order = list(DECISIONS.values())
        fields["llm_verdict"] = max(verdicts, key=lambda it: (order.index(it["decision"]), -it["score"]))
    if failures := [it.signals.asked.error for it in cards if it.signals.asked and it.signals.asked.error]:
        fields["llm_error"] = failures[0].to_json()
    return fields


def _joint_reasons(decision: Decision) -> Iterator[Reason]:
    """The reasons that come from the votes taken together."""
    if decision.count.label == "DISPUTED":
        votes = ", ".join(f"{card.reviewer} votes {RECOMMENDATIONS[card.vote]}" for card in decision.cards)
        yield Reason(code="panel_disputed", why=f"The panel is split: {votes}.", lift="Have a person settle it.")
    if decision.verdict not in (decision.voted, "pass"):
        why = f"By the calibration, people mostly {RECOMMENDATIONS[decision.verdict]} an edit that gets these votes."
        yield Reason(code="calibration", why=why, lift="Have a person settle it.")


def _mean_components(cards: Sequence[Scorecard]) -> ScoreComponents:
    if len(cards) == 1:
        return cards[0].components
    parts = [cast(dict[str, float], card.components) for card in cards]
    names = dict.fromkeys(name for part in parts for name in part)
    return cast(ScoreComponents, {name: _mean(part.get(name, 0) for part in parts) for name in names})


def _mean(numbers: Iterable[float]) -> float:
    values = list(numbers)
    return round(sum(values) / len(values), 4)


def _distinct(reasons: Iterable[Reason]) -> list[Reason]:
    return list({(reason["code"], reason["why"]): reason for reason in reasons}.values())


def _codes(reasons: Iterable[Reason]) -> list[str]:
    return list(dict.fromkeys(reason["code"] for reason in reasons))


def _note(reason: Reason) -> str:
    return f"{reason['code']}: {reason['why']} To lift it: {reason['lift']}"
