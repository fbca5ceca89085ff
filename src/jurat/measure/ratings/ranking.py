"""The judge of a scored.json, and its raters' ballots."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jurat.core.calibration.raters import VERDICT, Ballot, JudgeIdentity, ballot_of, rated_as
from jurat.core.judgment import Review, as_verdict
from jurat.domains.skill_edits.ranking.llm import UNAVAILABLE
from jurat.domains.skill_edits.ranking.policy import SINGLE
from jurat.domains.skill_edits.ranking.scored import LlmVerdict, PanelReview, Ranking, ScoredCandidate
from jurat.domains.skill_edits.ranking.stored import read_scored
from jurat.errors import InputError
from jurat.files.json_files import load_stored
from jurat.files.text import read_lines
from jurat.settings import RULES


def read_ranking(path: Path) -> Ranking:
    """Any JSON that is not results comes here, so a file of another kind is told from a damaged one."""
    if not any(isinstance(line, InputError) or "scored_candidates" in line for line in read_lines(path)):
        raise InputError(f"{path} is not a scored.json or a results.jsonl. Give what `jurat score` or `batch` wrote.")
    return read_scored(path)


def judge_of(ranking: Ranking) -> JudgeIdentity:
    candidates = ranking["scored_candidates"]
    reviewers = {review["reviewer"] for candidate in candidates for review in candidate.get("panel_reviews", ())}
    return JudgeIdentity(
        ranking.get("judge_persona", "skill-edit"),
        ranking.get("persona_fingerprint", ""),
        ranking.get("judged_by", RULES),
        tuple(reviewers or [SINGLE]),
    )


def ballots_on(candidate: ScoredCandidate, where: str) -> dict[str | None, Ballot | None]:
    """Each reviewer's ballot, and under None the panel's. With no panel, the one reviewer's and each model's."""
    own = _reviewers_ballot(candidate)
    if own and (before := as_verdict(str(candidate.get("calibration", {}).get("uncalibrated_recommendation")))):
        own[VERDICT] = before
    if reviews := candidate.get("panel_reviews"):
        by_reviewer = [(review["reviewer"], _reviewers_ballot(review, review.get("llm_verdict"))) for review in reviews]
        return dict([(None, own), *by_reviewer])
    return dict([(SINGLE, own), *_models_ballots(candidate, where).items()])


def rubric_scores(llm: LlmVerdict) -> dict[str, float]:
    """The LLM's dimensions, back on the rubric's scale of 1 to 5, on which people label them."""
    return {rated_as(name): round(1 + 4 * score, 2) for name, score in llm["dimensions"].items()}


def llm_failed(review: ScoredCandidate | PanelReview) -> bool:
    return UNAVAILABLE in review.get("blockers", ())


def _reviewers_ballot(review: ScoredCandidate | PanelReview, llm: LlmVerdict | None = None) -> Ballot | None:
    # Such a reviewer holds the candidate whatever it thinks of it, so its vote is no rating.
    if llm_failed(review):
        return None
    verdict = str(as_verdict(review["recommendation"]))
    return {**(rubric_scores(llm) if llm else {}), "score": review["score"], VERDICT: verdict}


def _models_ballots(candidate: ScoredCandidate, where: str) -> Mapping[str, Ballot | None]:
    if (llm := candidate.get("llm_verdict")) is None:
        failure: dict[str, Any] = candidate.get("llm_error", {})
        return dict.fromkeys(str(failure.get("judged_by", "llm")).split(" + ")) if failure else {}
    if jury := [load_stored(Review, review, where) for review in llm.get("panel_reviews", ())]:
        return {review.reviewer: ballot_of(review) for review in jury}
    return {llm.get("judged_by", "llm"): {**rubric_scores(llm), VERDICT: str(as_verdict(llm["decision"]))}}
