"""Where a rating stands on its scale, and which of several prevails."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from jurat.core.judgment import VERDICTS, as_verdict
from jurat.core.scale import Scale
from jurat.measure.ratings.table import Value

# The level of measurement.
Level = Literal["nominal", "ordinal", "interval"]


def ordered_labels(labels: Iterable[Value]) -> tuple[list[str], Level]:
    """The distinct labels: from pass to fail where they are verdicts, and else by the alphabet."""
    distinct = sorted(map(str, set(labels)))
    ranks = {label: VERDICTS.index(verdict) for label in distinct if (verdict := as_verdict(label))}
    if distinct and len(ranks) == len(distinct):
        return sorted(distinct, key=ranks.__getitem__), "ordinal"
    return distinct, "nominal"


def answer_on(scale: Scale, value: Value) -> Value | None:
    """A rating as the scale spells it, or None if it is off the scale. People may give halves on any scale."""
    if isinstance(value, str):
        return scale.read(value)
    return value if scale.lowest <= value <= scale.highest else None


def commonest(labels: Iterable[Value]) -> list[str]:
    """The labels that share the highest count. Of verdicts only the strictest, since a tie must not pass."""
    counts = Counter(labels)
    most = max(counts.values())
    tied, level = ordered_labels(label for label, count in counts.items() if count == most)
    return tied[-1:] if level == "ordinal" else tied
