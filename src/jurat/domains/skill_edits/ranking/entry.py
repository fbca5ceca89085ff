"""A candidate's entry in scored.json."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from jurat.domains.skill_edits.ranking.assessment import Assessment, mean_of
from jurat.domains.skill_edits.ranking.decisions import Decision
from jurat.domains.skill_edits.ranking.reasons import ASK_A_PERSON, codes_of
from jurat.domains.skill_edits.ranking.scorecard import TOP, Scorecard
from jurat.domains.skill_edits.ranking.scored import (
    DECISIONS,
    RECOMMENDATIONS,
    CandidateResult,
    Panel,
    PanelReview,
    Reason,
    ScoreComponents,
    ScoredCandidate,
)
from jurat.errors import excerpt


def scored_candidate(assessment: Assessment, panel: bool) -> ScoredCandidate:
    inspection, cards = assessment.inspection, assessment.cards
    components = _mean_components(cards)
    blockers = [*_persons_blocker(assessment.decision), *assessment.blockers]
    reasons = [*blockers, *filter(None, (card.shortfall for card in cards)), *_joint_reasons(assessment)]
    accepted = assessment.verdict == "pass"
    result = CandidateResult(
        score=assessment.score,
        recommendation=RECOMMENDATIONS[assessment.verdict],
        heuristic_score=mean_of(card.heuristic for card in cards),
        risk_penalty=components["risk_penalty"],
        score_components=components,
        # What an outvoted reviewer objects to, or a person has lifted, stays in the notes.
        blockers=[] if accepted else codes_of(blockers),
        reasons=[] if accepted else reasons,
        judge_notes=[
            *_persons_accept(assessment),
            *map(_note, reasons),
            *inspection.remarks,
            *assessment.notes,
            *(() if panel else cards[0].arithmetic),
        ],
        check_scores={name: scored.score for name, scored in inspection.checked.dimensions.items()},
        check_issues=[issue.to_json() for issue in inspection.checked.issues],
        diff=inspection.diff,
        capabilities=inspection.reach.capabilities,
        unread=inspection.reach.unread,
        relevance=inspection.relevance,
        digest=inspection.digest,
    )
    if assessment.decision and assessment.decision.verdict == assessment.verdict:
        result["decided_by"] = assessment.decision.by
    if evidence := inspection.evaluation.evidence:
        result["evaluator_score"] = round(evidence["pass_rate"] * TOP, 4)
        result["evaluator_evidence"] = evidence
    fields = {**inspection.candidate.fields, **result, **assessment.ruling.fields, **_llm_fields(cards)}
    if panel:
        votes = Panel(
            panel_reviews=[_panel_review(card) for card in cards],
            cognitive_label=assessment.count.label,
            aggregated_score=assessment.score,
        )
        fields |= {**votes, "panel": votes}
    return cast(ScoredCandidate, fields)


def _persons_blocker(decision: Decision | None) -> Iterator[Reason]:
    if decision and decision.verdict != "pass":
        does = RECOMMENDATIONS[decision.verdict]
        why = f"{decision.by} {does}s it{f': {excerpt(decision.note, 300)}' * bool(decision.note)}."
        yield Reason(code=f"person_{does}", why=why, lift="Change the edit, or have them change their label.")


def _persons_accept(assessment: Assessment) -> Iterator[str]:
    if assessment.decision and assessment.decision.verdict == "pass" and assessment.ruling.verdict != "pass":
        lifted = assessment.verdict == "pass"
        effect = "which lifts the hold" if lifted else "but nothing lifts a reject, invalid_plan or no_effect"
        yield f"{assessment.decision.by} accepts it, {effect}."


def _panel_review(card: Scorecard) -> PanelReview:
    entry = PanelReview(
        reviewer=card.reviewer,
        score=card.score,
        recommendation=RECOMMENDATIONS[card.vote],
        notes=[*card.arithmetic, *map(_note, filter(None, (*card.blockers, card.shortfall)))],
        blockers=codes_of(card.blockers),
        heuristic_score=card.heuristic,
        score_components=card.components,
    )
    return cast(PanelReview, {**entry, **_llm_fields([card])})


def _llm_fields(cards: Sequence[Scorecard]) -> dict[str, Any]:
    """The most cautious verdict, and the first failure."""
    fields: dict[str, Any] = {}
    if verdicts := [card.llm for card in cards if card.llm]:
        order = list(DECISIONS.values())
        fields["llm_verdict"] = max(verdicts, key=lambda it: (order.index(it["decision"]), -it["score"]))
    if failures := [it.result.error for it in cards if it.result and it.result.error]:
        fields["llm_error"] = failures[0].to_json()
    return fields


def _joint_reasons(assessment: Assessment) -> Iterator[Reason]:
    """The reasons that come from the votes taken together."""
    if assessment.count.label == "DISPUTED":
        votes = ", ".join(f"{card.reviewer} votes {RECOMMENDATIONS[card.vote]}" for card in assessment.cards)
        yield Reason(code="panel_disputed", why=f"The panel is split: {votes}.", lift=ASK_A_PERSON)
    yield from assessment.ruling.reasons


def _mean_components(cards: Sequence[Scorecard]) -> ScoreComponents:
    if len(cards) == 1:
        return cards[0].components
    parts = [cast(dict[str, float], card.components) for card in cards]
    names = dict.fromkeys(name for part in parts for name in part)
    return cast(ScoreComponents, {name: mean_of(part.get(name, 0) for part in parts) for name in names})


def _note(reason: Reason) -> str:
    return f"{reason['code']}: {reason['why']} To lift it: {reason['lift']}"
