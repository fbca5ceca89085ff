"""What people would say of a whole cohort, from their labels on a random sample and a judge's view of every item.

This is prediction-powered inference with power tuning (Angelopoulos, Duchi and Zrnic, "PPI++", 2023). The target is
the cohort at hand and not an endless population, so the interval closes as the sample nears the whole.
"""

import math
from collections.abc import Mapping
from statistics import fmean
from typing import Annotated

from pydantic import Field

from jurat.core.judgment import OMITTED_WHEN_NONE
from jurat.measure.intervals import Z_95, Statistic, t_95

FEWEST_LABELS = 10
# `labels_needed` aims at an interval that reaches this share of the scale to each side.
WANTED_MARGIN = 0.05
# A sample in which the judge was never wrong does not show that it never is: n labels easily miss 3 errors in n.
_UNSEEN_ERRORS = 3


class Estimate(Statistic):
    labels_needed: Annotated[int | None, OMITTED_WHEN_NONE] = Field(
        default=None, description="Random labels in all: for any estimate, or else for a margin of 5% of the scale."
    )


def estimate_share(labels: Mapping[str, float], predictions: Mapping[str, float | None]) -> Estimate:
    """The share of items to which people would give some label, such as pass.

    `labels` holds 1 or 0 (or True or False) for items drawn at random. `predictions` holds every item of the cohort,
    with the judge's 1, 0 or probability, or None where it failed. A prediction must not have been fitted to its
    own item's label.
    """
    return _estimate(labels, predictions, bounds=(0, 1), span=1, typical_error=1)


def estimate_mean(labels: Mapping[str, float], predictions: Mapping[str, float | None]) -> Estimate:
    """The mean score that people would give. The arguments are those of estimate_share, with scores."""
    seen = [*labels.values(), *(value for value in predictions.values() if value is not None)]
    span = max(seen, default=0) - min(seen, default=0) or 1
    return _estimate(labels, predictions, bounds=None, span=span, typical_error=span / 2)


def _estimate(
    labels: Mapping[str, float],
    predictions: Mapping[str, float | None],
    bounds: tuple[float, float] | None,
    span: float,
    typical_error: float,
) -> Estimate:
    labels = {item: float(value) for item, value in labels.items() if item in predictions}
    labelled, cohort = len(labels), len(predictions)
    if labels and labelled == cohort:
        return Estimate.between(*[fmean(labels.values())] * 3)
    if labelled < FEWEST_LABELS:
        needed = min(FEWEST_LABELS, cohort) or FEWEST_LABELS
        reason = f"Needs at least {needed} labels drawn at random, and has {labelled}. Label {needed - labelled} more."
        return Estimate(value=None, reason=reason, labels_needed=needed)

    value, squared_errors = _correct(labels, predictions)
    variance = (squared_errors + _UNSEEN_ERRORS * typical_error**2) / (labelled - 1)
    reach = t_95(labelled - 2) * math.sqrt(variance * (1 / labelled - 1 / cohort))
    # The truth moves in whole items, which matters when few are left unlabelled.
    reach += typical_error / (2 * cohort)
    lowest, highest = -math.inf, math.inf
    if bounds:
        lowest, highest = ((sum(labels.values()) + (cohort - labelled) * bound) / cohort for bound in bounds)
    value = min(max(value, lowest), highest)
    needed = math.ceil(1 / ((WANTED_MARGIN * span / Z_95) ** 2 / variance + 1 / cohort))
    estimate = Estimate.between(value, max(value - reach, lowest), min(value + reach, highest))
    return estimate.model_copy(update={"labels_needed": min(needed, cohort)})


def _correct(labels: Mapping[str, float], predictions: Mapping[str, float | None]) -> tuple[float, float]:
    """The corrected mean, and the sample's sum of squared errors that the judge leaves unexplained."""
    cohort_mean = fmean([value for value in predictions.values() if value is not None] or [0])
    judged = [cohort_mean if (value := predictions[item]) is None else value for item in labels]
    judged_mean, label_mean = fmean(judged), fmean(labels.values())
    pairs = [(guess - judged_mean, label - label_mean) for guess, label in zip(judged, labels.values(), strict=True)]
    spread = sum(guess**2 for guess, _ in pairs)
    # Power tuning: lean on the judge as far as it follows the labels, and not at all when it tells nothing.
    trust = min(max(sum(guess * label for guess, label in pairs) / spread, 0), 1) if spread > 1e-12 else 0
    return label_mean + trust * (cohort_mean - judged_mean), sum((label - trust * guess) ** 2 for guess, label in pairs)
