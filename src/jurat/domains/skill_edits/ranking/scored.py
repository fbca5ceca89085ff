"""The format of scored.json. The executor and the gate read it, so a field that does not apply is left out."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from jurat.core.judgment import CognitiveLabel, Verdict
from jurat.domains.skill_edits.change import Capability, Unread

Recommendation = Literal["accept_for_execution", "hold", "reject"]
LlmDecision = Literal["accept", "conditional", "reject"]

# Both run from mildest to strictest.
RECOMMENDATIONS: dict[Verdict, Recommendation] = {"pass": "accept_for_execution", "warn": "hold", "fail": "reject"}
DECISIONS: dict[Verdict, LlmDecision] = {"pass": "accept", "warn": "conditional", "fail": "reject"}


class Reason(TypedDict):
    """Why a candidate is not accepted, and what would lift that."""

    code: str
    why: str
    lift: str


class ScoreComponents(TypedDict):
    """The heuristic is the first four less `risk_penalty`, clamped to 0-10, less `content_penalty`.

    The score is the sum of the weighted signals.
    """

    base: float
    category_bonus: float
    source_refs_bonus: float
    executor_bonus: float
    risk_penalty: float
    content_penalty: float
    weighted_heuristic: float
    weighted_llm: NotRequired[float]
    weighted_evaluator: NotRequired[float]


class EvaluatorEvidence(TypedDict):
    source: Literal["task_suite", "rubric"]
    pass_rate: float
    verdict: NotRequired[str]
    file: NotRequired[str]
    standalone: NotRequired[bool]
    criteria: NotRequired[dict[str, bool]]


class LlmVerdict(TypedDict):
    score: float
    decision: LlmDecision
    dimensions: dict[str, float]
    confidence: float
    confidence_basis: str
    reasoning: str
    suggestions: list[str]
    judged_by: NotRequired[str]
    issues: NotRequired[list[dict[str, Any]]]
    cognitive_label: NotRequired[CognitiveLabel]
    panel_reviews: NotRequired[list[dict[str, Any]]]


class PanelReview(TypedDict):
    reviewer: str
    score: float
    recommendation: Recommendation
    notes: NotRequired[list[str]]
    blockers: NotRequired[list[str]]
    heuristic_score: NotRequired[float]
    score_components: NotRequired[ScoreComponents]
    llm_verdict: NotRequired[LlmVerdict]
    llm_error: NotRequired[dict[str, Any]]


class Panel(TypedDict):
    panel_reviews: list[PanelReview]
    cognitive_label: CognitiveLabel
    aggregated_score: float


class CandidateResult(TypedDict):
    """What a candidate gains. With a panel, the numbers are the means of the reviewers'."""

    score: float
    recommendation: Recommendation
    heuristic_score: NotRequired[float]
    risk_penalty: NotRequired[float]
    score_components: NotRequired[ScoreComponents]
    blockers: list[str]
    reasons: NotRequired[list[Reason]]
    judge_notes: NotRequired[list[str]]
    check_scores: NotRequired[dict[str, int | float]]
    check_issues: NotRequired[list[dict[str, Any]]]
    diff: NotRequired[str]
    capabilities: NotRequired[list[Capability]]
    unread: NotRequired[list[Unread]]
    relevance: NotRequired[float]
    digest: NotRequired[str]
    decided_by: NotRequired[str]
    needs_person: NotRequired[bool]
    evaluator_score: NotRequired[float]
    evaluator_evidence: NotRequired[EvaluatorEvidence]
    llm_verdict: NotRequired[LlmVerdict]
    llm_error: NotRequired[dict[str, Any]]
    panel_reviews: NotRequired[list[PanelReview]]
    cognitive_label: NotRequired[CognitiveLabel]
    aggregated_score: NotRequired[float]
    panel: NotRequired[Panel]
    calibration: NotRequired[dict[str, Any]]


class ScoredCandidate(CandidateResult):
    """It also keeps every field of its input."""

    id: str | int | float
    title: NotRequired[str]


class Ranking(TypedDict):
    schema_version: Literal["1.0"]
    lane: NotRequired[str]
    run_id: str
    stage: Literal["ranked"]
    status: NotRequired[Literal["success", "partial"]]
    created_at: str
    source_candidate_artifact: NotRequired[str]
    target: NotRequired[dict[str, Any]]
    critic_mode: str
    judge_persona: NotRequired[str]
    persona_fingerprint: NotRequired[str]
    judged_by: NotRequired[str]
    cost_usd_equiv: NotRequired[float | None]
    calibration: NotRequired[dict[str, Any]]
    # The evaluator's files and folders that were read.
    evidence_paths: NotRequired[list[str]]
    summary: NotRequired[dict[Recommendation, int]]
    next_step: NotRequired[str]
    next_owner: NotRequired[str]
    truth_anchor: str
    scored_candidates: list[ScoredCandidate]


RESULT_FIELDS = frozenset(CandidateResult.__annotations__)
