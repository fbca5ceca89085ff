"""Statistics as text, for terminals and pages."""

from jurat.measure.stats.intervals import Statistic
from jurat.measure.stats.noise import Change

UNDEFINED = "-"


def as_number(statistic: Statistic, form: str = ".2f") -> str:
    """Such as `0.56 (0.53 to 0.59)`."""
    if statistic.value is None:
        return UNDEFINED
    return f"{statistic.value:z{form}} ({statistic.low:z{form}} to {statistic.high:z{form}})"


def as_percent(statistic: Statistic) -> str:
    return as_number(statistic, ".0%")


def as_change(change: Change | None, percent: bool = False) -> str:
    """Such as `+0.40, beyond noise` or `-3 points, within noise`."""
    if change is None:
        return ""
    if change.value is None:
        return "too few items to tell"
    size = f"{change.value * 100:+z.0f} points" if percent else f"{change.value:+z.2f}"
    return f"{size}, {'within noise' if change.within_noise else 'beyond noise'}"
