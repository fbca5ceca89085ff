"""How firm a model's verdict is, from things that can be observed. It is an index from 0 to 1, not a probability."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from jurat.engine.judgment import HIGHEST_SCORE, LOWEST_SCORE, MemberReview
from jurat.engine.persona import Persona


def confidence_of(reviews: Sequence[MemberReview], persona: Persona) -> tuple[float, str]:
    """The confidence, and a sentence that names its basis."""
    if len(reviews) > 1:
        agreement = fmean(_agreement(first, second) for first, second in combinations(reviews, 2))
        return round(agreement, 3), f"agreement of {len(reviews)} members, pair by pair, on the verdict and the scores"
    (review,) = reviews
    thresholds = (persona.thresholds.fail_below, persona.thresholds.warn_below)
    margin = min(abs((review.overall_score or 0) - threshold) for threshold in thresholds)
    # A score on a threshold could have gone either way.
    firmness = 0.5 + 0.5 * min(margin, 1)
    basis = f"margin of {margin:.2f} between the score and the nearest threshold"
    if review.issues:
        verified = sum(issue.verified for issue in review.issues)
        firmness *= 0.5 + 0.5 * verified / len(review.issues)
        basis += f", and {verified} of {len(review.issues)} issues with a verified quote"
    return round(firmness, 3), basis


def _agreement(first: MemberReview, second: MemberReview) -> float:
    if first.error or second.error:
        return 0
    gaps = [
        abs(scored.score - second.rubric_dimensions[name].score) / (HIGHEST_SCORE - LOWEST_SCORE)
        for name, scored in first.rubric_dimensions.items()
        if name in second.rubric_dimensions
    ]
    return fmean([first.overall_verdict == second.overall_verdict, 1 - fmean(gaps) if gaps else 0])
