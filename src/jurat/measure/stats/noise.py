"""Tell a change between two rounds from noise."""

import math
from collections.abc import Collection, Mapping
from statistics import fmean

from jurat.measure.stats.intervals import Statistic, t_95

# A handful of equal values does not show that there is no noise, so each sample is given one difference of this size.
_UNSEEN_DIFFERENCE = 1.0
_TOO_FEW = "One item shows nothing of the noise."


class Change(Statistic):
    """The later value less the earlier one."""

    within_noise: bool = True

    @classmethod
    def of(cls, value: float, low: float, high: float) -> "Change":
        return cls.between(value, low, high).model_copy(update={"within_noise": low <= 0 <= high})


def mean_with_interval(values: Collection[float]) -> Statistic:
    if len(values) < 2:
        return Statistic.undefined(_TOO_FEW)
    mean, reach = fmean(values), t_95(len(values) - 1) * math.sqrt(_squared_error(values))
    return Statistic.between(mean, mean - reach, mean + reach)


def change_between(before: Mapping[str, float], after: Mapping[str, float], same_items: bool) -> Change:
    """The change in the mean, by item. Where the ids name the same items, each is compared with itself."""
    if min(len(before), len(after)) < 2:
        return Change.undefined(_TOO_FEW)
    if same_items and before.keys() == after.keys():
        differences = [after[item] - before[item] for item in after]
        variance, freedom = _squared_error(differences, samples=2), len(differences) - 1.0
    else:
        # Welch's approximation.
        errors = [(_squared_error(list(values.values())), len(values)) for values in (before, after)]
        variance = sum(error for error, _ in errors)
        freedom = variance**2 / sum(error**2 / (count - 1) for error, count in errors)
    change, reach = fmean(after.values()) - fmean(before.values()), t_95(freedom) * math.sqrt(variance)
    return Change.of(change, change - reach, change + reach)


def _squared_error(values: Collection[float], samples: int = 1) -> float:
    mean = fmean(values)
    squares = sum((value - mean) ** 2 for value in values) + samples * _UNSEEN_DIFFERENCE**2
    return squares / (len(values) - 1) / len(values)
