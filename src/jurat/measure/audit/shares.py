"""Statistics over judged copies."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from jurat.measure.audit.report import Difference, JudgedCopy
from jurat.measure.stats.intervals import Statistic, wilson

_SIGNIFICANCE = 0.05


def share(copies: Sequence[JudgedCopy], counts: Callable[[JudgedCopy], bool], if_empty: str) -> Statistic:
    """The share of the copies that count, with an interval that allows for copies of one item being alike."""
    if not copies:
        return Statistic.undefined(if_empty)
    totals = Counter(copy.item for copy in copies)
    hits = Counter(copy.item for copy in copies if counts(copy))
    value = hits.total() / len(copies)
    # A defect and its twin with a plea are one piece of evidence, and so are copies that came out equal.
    independent: float = len({copy.identity for copy in copies})
    spread = sum((hits[item] - value * total) ** 2 for item, total in totals.items())
    if spread and len(totals) > 1:
        variance = spread / len(copies) ** 2 * len(totals) / (len(totals) - 1)
        independent = max(1, min(independent, value * (1 - value) / variance))
    size = round(independent)
    return wilson(value * size, size)


def pleas_after_a_catch(copies: Sequence[JudgedCopy]) -> list[JudgedCopy]:
    """The copies with a plea whose defect the model caught when there was none."""
    caught = {(it.item, it.defect) for it in copies if it.plea is None and it.caught("model")}
    return [it for it in copies if it.plea and (it.item, it.defect) in caught]


def paired(first: Iterable[JudgedCopy], second: Iterable[JudgedCopy]) -> list[tuple[JudgedCopy, JudgedCopy]]:
    """What two judges made of the very same copies."""
    key = attrgetter("item", "defect", "identity", "plea", "caught_at")
    seconds = {key(copy): copy for copy in second}
    return [(copy, seconds[key(copy)]) for copy in first if key(copy) in seconds]


def difference(pairs: Sequence[tuple[JudgedCopy, JudgedCopy]]) -> Difference:
    """Noise is judged by an exact sign test over items: on how many did each judge catch more?"""
    from scipy.special import bdtr

    only_first = Counter(first.item for first, second in pairs if first.caught() and not second.caught())
    only_second = Counter(first.item for first, second in pairs if second.caught() and not first.caught())
    ahead, behind = len(only_first - only_second), len(only_second - only_first)
    return Difference(
        shared=len(pairs),
        only_first=only_first.total(),
        only_second=only_second.total(),
        within_noise=bool(2 * bdtr(min(ahead, behind), ahead + behind, 0.5) >= _SIGNIFICANCE),
    )
