"""A seeded bootstrap over items, for statistics that are built from sums."""

from contextlib import AbstractContextManager

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from jurat.measure.stats.intervals import Statistic

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

RESAMPLES = 1000
# Past this many items, they are dealt at random into this many blocks, and whole blocks are resampled. The blocks
# are as independent as the items, so the interval is the same, and its cost no longer grows with the data.
_BLOCKS = 500
_NEARLY_ZERO = 1e-12


class Bootstrap:
    """Sums over items. Row 0 of each result is the data itself, and every other row is one resample."""

    def __init__(self, items: int, seed: int) -> None:
        random = np.random.default_rng(seed)
        self._blocks = max(min(items, _BLOCKS), 1)
        self._block_of = random.permutation(items) % self._blocks
        drawn = random.multinomial(self._blocks, np.full(self._blocks, 1 / self._blocks), size=RESAMPLES)
        self._weights = np.vstack([np.ones(self._blocks), drawn])

    def sums(self, items: Ints, *terms: Floats) -> list[Floats]:
        """The count of the entries, then the sum of each term. `items` says whose each entry is."""
        block = self._block_of[items]
        by_block = np.array([np.bincount(block, term, self._blocks) for term in (None, *terms)])
        return list(by_block @ self._weights.T)

    def histogram(self, items: Ints, codes: Ints, size: int, weights: Floats | None = None) -> Floats:
        """How often each of `size` codes occurs."""
        by_block = np.bincount(self._block_of[items] * size + codes, weights, self._blocks * size)
        counts: Floats = self._weights @ by_block.reshape(self._blocks, size)
        return counts


def one_thread() -> AbstractContextManager[object]:
    """These matrices are small. Threads gain nothing on them, and on a busy machine they wait for each other."""
    limit: AbstractContextManager[object] = threadpool_limits(1)
    return limit


def divide(numerator: Floats, denominator: Floats) -> Floats:
    """The quotient, and NaN in a resample that leaves nothing to divide by."""
    return numerator / np.where(denominator > _NEARLY_ZERO, denominator, np.nan)


def summarise(rows: Floats, if_undefined: str) -> Statistic:
    """Row 0 as the value, with the middle 95% of the resamples in which the statistic is defined."""
    if not np.isfinite(rows[0]):
        return Statistic.undefined(if_undefined)
    defined = np.sort(rows[np.isfinite(rows)])
    tail = int(0.025 * len(defined))
    return Statistic.between(rows[0], defined[tail], defined[-1 - tail])


def midranks(values: Floats | Ints) -> Floats:
    """Each value's rank among them all, with ties sharing the mean of their ranks."""
    _, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - counts / 2)[codes]


def standardised(values: Floats) -> Floats:
    """The values around 0 and within 1 of it, so that sums of squares lose no digits."""
    centred: Floats = values - values.mean()
    return centred / (np.abs(centred).max() or 1)
