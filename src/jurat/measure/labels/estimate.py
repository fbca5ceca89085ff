"""What people would say of a whole cohort, from their labels on a random sample and a judge's view of every item.

This is prediction-powered inference with power tuning (Angelopoulos, Duchi and Zrnic, "PPI++", 2023). The target is
the cohort at hand and not an endless population, so the interval closes as the sample nears the whole.

People also pick items, the worst first, and each draws from what they have not seen. So a draw speaks only for its
pool: the items that its rater could have drawn then, and that nobody had labelled. The others count by their own
labels. Each draw thus estimates the whole without bias, in whatever order people worked; these are averaged.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from jurat.core.judgment import optional
from jurat.measure.stats.intervals import Z_95, Statistic, t_95

FEWEST_LABELS = 10
# `labels_needed` aims at an interval that reaches this share of the scale to each side.
WANTED_MARGIN = 0.05
# A sample in which the judge was never wrong does not show that it never is: n labels easily miss 3 errors in n.
_UNSEEN_ERRORS = 3

# Every item of the cohort, with the judge's score or probability, or None where it failed. A prediction must not have
# been fitted to its own item's label.
Predictions = Mapping[str, float | None]


class Estimate(Statistic):
    labels_needed: int | None = optional(
        "Random labels in all: for any estimate, or else for a margin of 5% of the scale."
    )


class Encounter(NamedTuple):
    """A rater's first sight of an item: drawn at random and labelled, picked and labelled, or only opened."""

    rater: str
    item: str
    how: Literal["drawn", "picked", "opened"]


@dataclass(frozen=True)
class Sample:
    """Which labels are random, and for which items they speak."""

    # For each drawn item, how many others it stands for.
    stands_for: dict[str, float]
    # For each other item, the share of the draws' weight that could have fallen on it.
    in_reach: dict[str, float]
    # The variance of the estimated total is that of one label, divided by this.
    precision: float

    @classmethod
    def of(cls, encounters: Sequence[Encounter], drawable: Collection[str]) -> "Sample":
        """`encounters` are in the order of time."""
        # For each rater who draws: the items that have left their pool, with the weight of their draws until then.
        left: dict[str, dict[str, float]] = {it.rater: {} for it in encounters if it.how == "drawn"}
        weights: defaultdict[str, float] = defaultdict(float)
        drawn: dict[str, float] = {}
        for rater, item, how in (it for it in encounters if it.item in drawable):
            if how == "drawn" and item not in left[rater]:
                pool = len(drawable) - len(left[rater])
                # The inverse of its variance. With no picks in between, this gives the plain mean of the sample.
                weight = 1 / (pool * max(pool - 1, 1e-6))
                weights[rater] += weight
                drawn[item] = weight * pool
            for other in left.keys() & {rater} if how == "opened" else left:
                left[other].setdefault(item, weights[other])
        total = sum(weights.values())
        reach = {item: sum(left[it].get(item, weights[it]) for it in weights) / (total or 1) for item in drawable}
        return cls({item: share / total - reach.pop(item) for item, share in drawn.items()}, reach, total)


def estimate_share(labels: Mapping[str, float], predictions: Predictions, sample: Sample) -> Estimate:
    """The share of items to which people would give some label, such as pass. Each of `labels` is from 0 to 1."""
    return _estimate(labels, predictions, sample, (0, 1), bounded=True)


def estimate_mean(labels: Mapping[str, float], predictions: Predictions, sample: Sample) -> Estimate:
    """The mean score that people would give."""
    seen = [*labels.values(), *(value for value in predictions.values() if value is not None)]
    return _estimate(labels, predictions, sample, (min(seen, default=0), max(seen, default=0)), bounded=False)


def _estimate(
    labels: Mapping[str, float], predictions: Predictions, sample: Sample, ends: tuple[float, float], bounded: bool
) -> Estimate:
    draws, cohort, known = len(sample.stands_for), len(predictions), sum(labels.values())
    if labels and len(labels) == cohort:
        return Estimate.between(*[known / cohort] * 3)
    if draws < FEWEST_LABELS:
        needed = min(FEWEST_LABELS, cohort - len(labels) + draws) or FEWEST_LABELS
        reason = f"Needs at least {needed} labels drawn at random, and has {draws}. Label {needed - draws} more."
        return Estimate(value=None, reason=reason, labels_needed=needed)

    typical = fmean([value for value in predictions.values() if value is not None] or [0])
    guesses = {item: typical if value is None else value for item, value in predictions.items()}
    total, squared_errors = _correct(labels, guesses, sample)
    span = ends[1] - ends[0] or 1
    typical_error = span if bounded else span / 2
    variance = (squared_errors + _UNSEEN_ERRORS * typical_error**2) / (draws - 1)
    # The truth moves in whole items, which matters when few are left unlabelled.
    reach = t_95(draws - 2) * math.sqrt(variance / sample.precision) + typical_error / 2
    low, high = total - reach, total + reach
    # How much of each label the estimate takes as it is.
    counted = dict.fromkeys(sample.stands_for, 1.0)
    for item in predictions.keys() - sample.stands_for.keys():
        # With neither a draw to speak for it nor a label, it counts as the judge has it, and may be anything.
        share, label = 1 - sample.in_reach.get(item, 0), labels.get(item)
        total += share * (guesses[item] if label is None else label)
        low += share * (ends[0] if label is None else label)
        high += share * (ends[1] if label is None else label)
        if label is not None:
            counted[item] = share
    if bounded:
        total, low, high = _possible((total, low, high), labels, counted, cohort)
        # Items picked after the last draw matter once they rule the estimate out, or say more than the sample does.
        if cohort - len(labels) < high - low or not known <= total <= known + cohort - len(labels):
            total, low, high = _possible((total, low, high), labels, dict.fromkeys(labels, 1.0), cohort)
    estimate = Estimate.between(total / cohort, low / cohort, high / cohort)
    pool = draws + sum(sample.stands_for.values())
    needed = math.ceil(round(1 / ((WANTED_MARGIN * span * cohort / pool / Z_95) ** 2 / variance + 1 / pool), 6))
    return estimate.model_copy(update={"labels_needed": min(needed, cohort)})


def _possible(
    totals: Sequence[float], labels: Mapping[str, float], counted: Mapping[str, float], cohort: int
) -> list[float]:
    """The totals, kept between what the counted labels give if no other item is a 1, and if every other is."""
    lowest = math.fsum(share * labels[item] for item, share in counted.items())
    return [min(max(total, lowest), lowest + cohort - math.fsum(counted.values())) for total in totals]


def _correct(labels: Mapping[str, float], guesses: Mapping[str, float], sample: Sample) -> tuple[float, float]:
    """The corrected total of what the sample speaks for, and its squared errors that the judge leaves unexplained."""
    drawn = sample.stands_for
    judged_mean, label_mean = fmean(guesses[item] for item in drawn), fmean(labels[item] for item in drawn)
    pairs = {item: (guesses[item] - judged_mean, labels[item] - label_mean) for item in drawn}
    spread, together = sum(guess**2 for guess, _ in pairs.values()), sum(math.prod(pair) for pair in pairs.values())
    rest_mean = sum(share * guesses[item] for item, share in sample.in_reach.items()) / (sum(drawn.values()) or 1)
    total = squared_errors = 0.0
    for item, (guess, label) in pairs.items():
        # Power tuning: lean on the judge as far as it follows the labels, and not at all when it tells nothing.
        # Each label is left out of its own tuning, which would otherwise bias a small sample by a point or two.
        own = guess * len(drawn) / (len(drawn) - 1)
        rest = spread - own * guess
        trust = min(max((together - own * label) / rest, 0), 1) if rest > 1e-9 else 1
        total += labels[item] + drawn[item] * (labels[item] + trust * (rest_mean - guesses[item]))
        squared_errors += (label - trust * guess) ** 2
    return total, squared_errors
