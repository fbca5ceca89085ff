"""From the reviewers' votes on a candidate to its recommendation and its entry in scored.json."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from jurat.candidates.inspection import Inspection
from jurat.candidates.llm import UNAVAILABLE
from jurat.candidates.review import TOP, Review
from jurat.candidates.scored import (
    DECISIONS,
    RECOMMENDATIONS,
    CandidateResult,
    Panel,
    PanelReview,
    Reason,
    ScoreComponents,
    ScoredCandidate,
)
from jurat.engine.judgment import VERDICTS, Verdict, strictest
from jurat.engine.votes import cognitive_label, panel_verdict

if TYPE_CHECKING:
    from jurat.runs.calibration import CalibratedVerdict, Calibration


@dataclass(frozen=True)
class Decision:
    inspection: Inspection
    reviews: tuple[Review, ...]
    # Remarks that come from comparing it with the other candidates.
    notes: tuple[str, ...] = ()
    calibration: "Calibration | None" = None

    @cached_property
    def voted(self) -> Verdict:
        voted = panel_verdict([review.vote for review in self.reviews])
        return voted if self.complete else strictest(voted, "warn")

    @cached_property
    def learned(self) -> "CalibratedVerdict | None":
        if self.calibration is None or not self.complete:
            return None
        return self.calibration.recommend({review.reviewer: review.vote for review in self.reviews})

    @cached_property
    def verdict(self) -> Verdict:
        if self.learned is None:
            return self.voted
        # A calibration may move a candidate across a threshold, but it never lifts a blocker.
        blocked = any(review.blockers for review in self.reviews)
        return strictest(self.learned.verdict, self.voted) if blocked else self.learned.verdict

    @cached_property
    def complete(self) -> bool:
        return all(blocker["code"] != UNAVAILABLE for review in self.reviews for blocker in review.blockers)

    @cached_property
    def score(self) -> float:
        return _mean(review.score for review in self.reviews)

    @property
    def rank(self) -> tuple[int, float]:
        return VERDICTS.index(self.verdict), -self.score

    def held_by(self, blocker: Reason) -> "Decision":
        held = (replace(it, blockers=(*it.blockers, blocker), vote=strictest(it.vote, "warn")) for it in self.reviews)
        return replace(self, reviews=tuple(held))


def scored_candidate(decision: Decision, panel: bool) -> ScoredCandidate:
    inspection, reviews = decision.inspection, decision.reviews
    components = _mean_components(reviews)
    blockers = _distinct(blocker for review in reviews for blocker in review.blockers)
    reasons = [*blockers, *filter(None, (review.shortfall for review in reviews)), *_joint_reasons(decision)]
    accepted = decision.verdict == "pass"
    result = CandidateResult(
        score=decision.score,
        recommendation=RECOMMENDATIONS[decision.verdict],
        heuristic_score=_mean(review.heuristic for review in reviews),
        risk_penalty=components["risk_penalty"],
        score_components=components,
        # What an outvoted reviewer objects to stays in the notes.
        blockers=[] if accepted else _codes(blockers),
        reasons=[] if accepted else reasons,
        judge_notes=[
            *map(_note, reasons),
            *inspection.remarks,
            *decision.notes,
            *(() if panel else reviews[0].arithmetic),
        ],
        check_scores={name: scored.score for name, scored in inspection.checked.dimensions.items()},
        check_issues=[issue.to_json() for issue in inspection.checked.issues],
        diff=inspection.item.content.get("diff", ""),
    )
    if evidence := reviews[0].signals.evidence:
        result["evaluator_score"] = round(evidence["pass_rate"] * TOP, 4)
        result["evaluator_evidence"] = evidence
    if decision.learned:
        result["calibration"] = {
            "uncalibrated_recommendation": RECOMMENDATIONS[decision.voted],
            "learned_recommendation": RECOMMENDATIONS[decision.learned.verdict],
            "probability": round(decision.learned.probability, 3),
        }
    fields = {**inspection.candidate.fields, **result, **_llm_fields(reviews)}
    if inspection.target.protected:
        fields["protected_target"] = True
    if panel:
        votes = Panel(
            panel_reviews=[_panel_review(review) for review in reviews],
            cognitive_label=cognitive_label([review.vote for review in reviews]),
            aggregated_score=decision.score,
        )
        fields |= {**votes, "panel": votes}
    return cast(ScoredCandidate, fields)


def _panel_review(review: Review) -> PanelReview:
    entry = PanelReview(
        reviewer=review.reviewer,
        score=review.score,
        recommendation=RECOMMENDATIONS[review.vote],
        notes=[*review.arithmetic, *map(_note, filter(None, (*review.blockers, review.shortfall)))],
        blockers=_codes(review.blockers),
        heuristic_score=review.heuristic,
        score_components=review.components,
    )
    return cast(PanelReview, {**entry, **_llm_fields([review])})


def _llm_fields(reviews: Sequence[Review]) -> dict[str, Any]:
    """The most cautious verdict, and the first failure."""
    fields: dict[str, Any] = {}
    if verdicts := [review.signals.llm for review in reviews if review.signals.llm]:
        order = list(DECISIONS.values())
        fields["llm_verdict"] = max(verdicts, key=lambda it: (order.index(it["decision"]), -it["score"]))
    if failures := [it.signals.asked.error for it in reviews if it.signals.asked and it.signals.asked.error]:
        fields["llm_error"] = failures[0].to_json()
    return fields


def _joint_reasons(decision: Decision) -> Iterator[Reason]:
    """The reasons that come from the votes taken together."""
    if cognitive_label([review.vote for review in decision.reviews]) == "DISPUTED":
        votes = ", ".join(f"{review.reviewer} votes {RECOMMENDATIONS[review.vote]}" for review in decision.reviews)
        yield Reason(code="panel_disputed", why=f"The panel is split: {votes}.", lift="Have a person settle it.")
    if decision.verdict not in (decision.voted, "pass"):
        why = f"By the calibration, people mostly {RECOMMENDATIONS[decision.verdict]} an edit that gets these votes."
        yield Reason(code="calibration", why=why, lift="Have a person settle it.")


def _mean_components(reviews: Sequence[Review]) -> ScoreComponents:
    if len(reviews) == 1:
        return reviews[0].components
    parts = [cast(dict[str, float], review.components) for review in reviews]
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
