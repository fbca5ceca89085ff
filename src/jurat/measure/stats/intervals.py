"""A statistic with its 95% interval, or the reason why there is none."""

import math
from typing import Self

from jurat.core.judgment import Stored, optional

Z_95 = 1.959963984540054
# Enough to compare with published figures, and few enough to hide the last bits of floating-point sums.
_DECIMALS = 10


class Statistic(Stored):
    """`value`, `low` and `high` are all numbers, or all null with a `reason`."""

    value: float | None
    low: float | None = None
    high: float | None = None
    reason: str | None = optional()

    @classmethod
    def between(cls, value: float, low: float, high: float) -> Self:
        """A value and its interval, which is stretched to hold it."""
        value, low, high = (round(float(number), _DECIMALS) + 0.0 for number in (value, low, high))
        return cls(value=value, low=min(low, value), high=max(high, value))

    @classmethod
    def undefined(cls, reason: str) -> Self:
        return cls(value=None, reason=reason)

    def moved_to(self, value: float) -> Self:
        """The same interval, with a value as near to `value` as it allows."""
        if self.low is None or self.high is None:
            return self
        return self.model_copy(update={"value": min(max(round(value, _DECIMALS), self.low), self.high)})


def wilson(successes: float, total: int, if_empty: str = "There is nothing to count.") -> Statistic:
    """A share with Wilson's interval, which stays honest at 0 of n and at n of n."""
    if not total:
        return Statistic.undefined(if_empty)
    share, pull = successes / total, Z_95**2 / total
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Statistic.between(share, max(0, centre - reach), min(1, centre + reach))


def t_95(degrees_of_freedom: float) -> float:
    """How many standard errors a 95% interval reaches, when the error is itself estimated."""
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, 0.975))
