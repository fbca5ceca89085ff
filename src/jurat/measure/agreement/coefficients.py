"""Chance-corrected agreement. Each coefficient is 1 - observed disagreement / the disagreement expected by chance.

Ratings come as parallel arrays: the number of each rating's item, and the code of its value, which is the value's
position among the sorted distinct values. Each function gives one row for each row of the Bootstrap.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from jurat.measure.stats.bootstrap import Bootstrap, Floats, Ints, divide, midranks, standardised

# With more distinct values than this, a resample's chance term is worked out on this many groups of neighbours.
MOST_CATEGORIES = 128

# Why a coefficient can be undefined.
ONE_RATER = "Only one rater rated this, and agreement needs two."
UNSHARED = "No item was rated by two of these raters."
CONSTANT = "Every rating is the same, so agreement cannot be told from chance."
UNORDERED = "These labels have no order."


class Kappas(NamedTuple):
    plain: Floats
    linear: Floats
    quadratic: Floats


def cohen_kappas(bootstrap: Bootstrap, items: Ints, first: Ints, second: Ints) -> Kappas:
    """Cohen's kappas of two raters. Weights go by position among the values that these two gave, as in R's irr."""
    codes = np.concatenate([first, second])
    codes = (np.cumsum(np.bincount(codes) > 0) - 1)[codes]
    size = int(codes.max()) + 1
    first, second = codes[: len(items)], codes[len(items) :]
    a, b = first / size, second / size
    count, unequal, apart, squared, sum_a, sum_b, squares = bootstrap.sums(
        items, (a != b).astype(float), np.abs(a - b) * size, (a - b) ** 2, a, b, a**2 + b**2
    )
    frequencies = [_Frequencies(bootstrap, items, rated, size) for rated in (first, second)]
    return Kappas(
        plain=1 - divide(unequal * count, _by_chance(_unequal_pairs, *frequencies)),
        linear=1 - divide(apart * count, _by_chance(_steps_between_pairs, *frequencies)),
        quadratic=1 - divide(squared * count, squares * count - 2 * sum_a * sum_b),
    )


class Group:
    """Any number of raters on the items that two or more of them rated, which are numbered from 0."""

    def __init__(self, bootstrap: Bootstrap, items: Ints, codes: Ints) -> None:
        self._bootstrap, self._items, self._codes = bootstrap, items, codes
        self._size = int(codes.max()) + 1
        self._raters = np.bincount(items).astype(float)
        self._units = np.arange(len(self._raters))
        cells, self._cell_counts = np.unique(items * self._size + codes, return_counts=True)
        self._cell_items, self._cell_codes = np.divmod(cells, self._size)
        self._frequencies = _Frequencies(bootstrap, items, codes, self._size)
        # For each item, the share of its pairs of ratings that differ.
        alike = np.bincount(self._cell_items, self._cell_counts * (self._cell_counts - 1))
        self.unequal_share: Floats = 1 - alike / (self._raters * (self._raters - 1))

    def percent_agreement(self) -> Floats:
        count, unequal = self._bootstrap.sums(self._units, self.unequal_share)
        return 1 - unequal / count

    def fleiss_kappa(self) -> Floats:
        """Where items differ in their number of raters, each item still counts once (Gwet's generalisation)."""
        count, unequal = self._bootstrap.sums(self._units, self.unequal_share)
        frequencies = _Frequencies(self._bootstrap, self._items, self._codes, self._size, 1 / self._raters[self._items])
        return 1 - divide(unequal / count, _by_chance(_unequal_pairs, frequencies, frequencies) / count**2)

    def nominal_alpha(self) -> Floats:
        return self._alpha(
            self.unequal_share * self._raters, _by_chance(_unequal_pairs, self._frequencies, self._frequencies)
        )

    def ordinal_alpha(self) -> Floats:
        """The ordinal distance is the interval distance between midranks. Resamples keep the data's ranks."""
        return self.interval_alpha(midranks(self._codes))

    def interval_alpha(self, values: Floats) -> Floats:
        values = standardised(values)
        count, total, squares = self._bootstrap.sums(self._items, values, values**2)
        return self._alpha(2 * self._raters * self.variances(values), 2 * (count * squares - total**2))

    def ratio_alpha(self, scale: Floats) -> Floats:
        """`scale` holds each code's value: at most MOST_CATEGORIES of them, and none below 0."""
        sums = scale[:, None] + scale
        distance = ((scale[:, None] - scale) / np.where(sums > 0, sums, 1)) ** 2
        within = np.zeros(len(self._units))
        for offset in range(1, self._size):
            left = np.flatnonzero(self._cell_items[:-offset] == self._cell_items[offset:])
            right = left + offset
            pairs = 2 * self._cell_counts[left] * self._cell_counts[right]
            apart = distance[self._cell_codes[left], self._cell_codes[right]]
            within += np.bincount(self._cell_items[left], pairs * apart, len(within))
        counts = self._frequencies.resampled
        return self._alpha(within / (self._raters - 1), ((counts @ distance) * counts).sum(axis=1))

    def variances(self, values: Floats) -> Floats:
        """The variance of each item's ratings."""
        means = np.bincount(self._items, values) / self._raters
        variances: Floats = np.bincount(self._items, (values - means[self._items]) ** 2) / (self._raters - 1)
        return variances

    def _alpha(self, within_items: Floats, among_all: Floats) -> Floats:
        _, ratings, observed = self._bootstrap.sums(self._units, self._raters, within_items)
        return 1 - divide(observed / ratings, among_all / (ratings * (ratings - 1)))


class _Frequencies:
    """How often each code occurs: exactly in the data, and in at most MOST_CATEGORIES groups in the resamples."""

    def __init__(self, bootstrap: Bootstrap, items: Ints, codes: Ints, size: int, weights: Floats | None = None):
        groups = min(size, MOST_CATEGORIES)
        self.exact: Floats = np.bincount(codes, weights, size)[None].astype(float)
        self.resampled = bootstrap.histogram(items, codes * groups // size, groups, weights)


def _by_chance(disagreement: Callable[[Floats, Floats], Floats], first: _Frequencies, second: _Frequencies) -> Floats:
    """The disagreement summed over every pairing of ratings. Grouping only affects how it varies, never its value."""
    resampled = disagreement(first.resampled, second.resampled)
    exact: Floats = disagreement(first.exact, second.exact)
    return exact * (resampled / resampled[0] if resampled[0] > 0 else np.ones(len(resampled)))


def _unequal_pairs(first: Floats, second: Floats) -> Floats:
    pairs: Floats = (first * (second.sum(axis=1, keepdims=True) - second)).sum(axis=1)
    return pairs


def _steps_between_pairs(first: Floats, second: Floats) -> Floats:
    """Two ratings are as many steps apart as there are cuts of the scale that fall between them."""
    under_first, under_second = first.cumsum(axis=1), second.cumsum(axis=1)
    over_first, over_second = under_first[:, -1:] - under_first, under_second[:, -1:] - under_second
    steps: Floats = (under_first * over_second + under_second * over_first).sum(axis=1)
    return steps
