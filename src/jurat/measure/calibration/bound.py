"""Choose which items to settle, so that few of the settled ones are wrong.

This is fixed-sequence testing, as in "Trust or Escalate" (Jung, Brahman and Choi, 2024). The labelled items are
ranked by the confidence of a fit that did not see them. Ever longer heads of that ranking take an exact binomial test,
and the first to fail ends the search. So the chance of a false claim is that of one test.
"""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import bdtr, betainccinv

from jurat.measure.stats.bootstrap import Floats, Ints

CONFIDENCE = 0.9
_RISK = 1 - CONFIDENCE
# To settle everything is also to settle items less sure than any that a label met, so it takes a stricter test.
_RISK_OF_ALL = _RISK / 2
_MOST_LABELS = 100_000


def threshold(confidences: Sequence[float], wrong: Sequence[bool], max_error: float) -> float | None:
    """The confidence above which items are settled. None if the labels vouch for none."""
    ranked, errors = _rank(confidences, wrong)
    allowed = _errors_allowed(len(ranked), max_error)
    # A head is worth testing where it may hold one more error than a shorter one. Equal confidences stay together.
    steps = np.flatnonzero(np.diff(allowed, prepend=-1) > 0)
    if not len(steps):
        return None
    sizes = np.unique(np.searchsorted(-ranked, -ranked[[*steps, -1]], side="right"))
    sizes = sizes[(ranked[sizes - 1] > 0) & (allowed[sizes - 1] >= 0)]
    if not len(sizes):
        return None
    # The shortest heads fail on a single error. The start is where the fit expects to pass, without a look at `wrong`.
    expected = np.cumsum(1 - ranked)[sizes - 1] / sizes
    start = np.argmax(bdtr(allowed[sizes - 1], sizes, expected))
    found = None
    for size in sizes[start:]:
        if errors[size - 1] > allowed[size - 1]:
            break
        found = float(ranked[size]) if size < len(ranked) else 0.0
    return found


def fewest_labels(max_error: float) -> int:
    """The labels that it takes if the judge is right on all of them."""
    return math.ceil(math.log(_RISK_OF_ALL) / math.log1p(-max_error))


def labels_needed(confidences: Sequence[float], wrong: Sequence[bool], max_error: float) -> int | None:
    """About how many labels would settle some items, if the errors go on as they are. None if no number would."""
    fewest = fewest_labels(max_error)
    if len(wrong) < fewest and not any(wrong):
        return fewest
    ranked, errors = _rank(confidences, wrong)
    # A head of under a quarter says little, and settles little.
    heads = np.unique(np.searchsorted(-ranked, -ranked[len(ranked) // 4 :], side="right"))
    heads = heads[ranked[heads - 1] > 0]
    total = max(fewest, math.ceil(len(ranked) * 1.25))
    while total <= _MOST_LABELS:
        grown = total / len(ranked)
        # Half an error more, since a head without one is partly luck.
        bad, good = (errors[heads - 1] + 0.5) * grown, np.maximum(heads - errors[heads - 1] - 0.5, 0.5) * grown
        # Clopper and Pearson's upper limit.
        if np.any(betainccinv(bad + 1, good, _RISK) <= max_error):
            return total
        total = math.ceil(total * 1.1)
    return fewest if len(wrong) < fewest else None


def _rank(confidences: Sequence[float], wrong: Sequence[bool]) -> tuple[Floats, Ints]:
    """The confidences from the highest down, and the errors up to each."""
    order = np.argsort(-np.array(confidences, float), kind="stable")
    return np.array(confidences, float)[order], np.cumsum(np.array(wrong, int)[order])


def _errors_allowed(labels: int, max_error: float) -> Ints:
    """For heads of 1 to `labels` items, the most errors that pass; -1 where even none is not enough."""
    allowed, most = np.empty(labels, np.intp), -1
    for size in range(1, labels + 1):
        most += bool(bdtr(most + 1, size, max_error) <= _RISK)
        allowed[size - 1] = most
    while labels and allowed[-1] >= 0 and bdtr(allowed[-1], labels, max_error) > _RISK_OF_ALL:
        allowed[-1] -= 1
    return allowed
