"""The one vote counter. A jury and a panel both use it, with accept, hold and reject as pass, warn and fail."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from jurat.core.judgment import CognitiveLabel, Review, Verdict, strictest
from jurat.core.persona import Persona
from jurat.core.scale import STANDARD


class Count(NamedTuple):
    verdict: Verdict
    label: CognitiveLabel


def count_votes(reviews: Sequence[Review], half_can_fail: bool) -> Count:
    """The majority's vote; the middle one on a tie or a dispute. With a review that failed, there is no pass.

    At least one review has a verdict. A jury's `half_can_fail`: half of the votes are then enough to fail.
    """
    votes = Counter(review.overall_verdict for review in reviews if review.overall_verdict)
    label: CognitiveLabel = "CONSENSUS" if len(votes) == 1 else "VERIFIED"
    if votes["pass"] and votes["fail"]:
        label = "DISPUTED"
    verdict, count = votes.most_common(1)[0]
    if half_can_fail and votes["fail"] * 2 >= votes.total():
        verdict = "fail"
    elif count * 2 <= votes.total() or label == "DISPUTED":
        verdict = "warn"
    return Count(strictest(verdict, "warn") if any(review.error for review in reviews) else verdict, label)


def confidence_of(reviews: Sequence[Review], persona: Persona) -> tuple[float, str]:
    """How firm the verdict is, and a sentence that names the basis. An index from 0 to 1, not a probability."""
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


def _agreement(first: Review, second: Review) -> float:
    if first.error or second.error:
        return 0
    gaps = [
        abs(scored.score - second.rubric_dimensions[name].score) / (STANDARD.highest - STANDARD.lowest)
        for name, scored in first.rubric_dimensions.items()
        if name in second.rubric_dimensions
    ]
    return fmean([first.overall_verdict == second.overall_verdict, 1 - fmean(gaps) if gaps else 0])
