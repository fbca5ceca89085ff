"""Cohen's kappas of each pair of raters."""

import logging
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from jurat.core.calibration.raters import ONE_ITEM
from jurat.core.judgment import Stored
from jurat.measure.agreement.coefficients import MOST_CATEGORIES, cohen_kappas, kappas_by_formula
from jurat.measure.agreement.grid import Grid
from jurat.measure.agreement.reasons import CONSTANT, UNORDERED, UNSHARED
from jurat.measure.stats.bootstrap import Bootstrap, Floats, Ints, summarise
from jurat.measure.stats.intervals import Z_95, Statistic

logger = logging.getLogger(__name__)

# Pairs grow with the square of the raters, and a crowd has thousands.
MOST_PAIRED_RATERS = 100
# With more raters than this, a pair's interval comes from a formula, which costs a hundredth of resampling.
MOST_RESAMPLED_RATERS = 10


class Pair(Stored):
    raters: tuple[str, str]
    items: int
    cohen_kappa: Statistic
    linear_kappa: Statistic
    quadratic_kappa: Statistic


def pairs_of(grid: Grid, bootstrap: Bootstrap, name: str) -> Iterator[Pair]:
    if len(grid.raters) > MOST_PAIRED_RATERS:
        logger.warning("%s: pairs are listed for the %d raters who rated most.", name, MOST_PAIRED_RATERS)
    busiest = np.argsort(-np.bincount(grid.rater, minlength=len(grid.raters)), kind="stable")
    raters = sorted(busiest[:MOST_PAIRED_RATERS].tolist())
    listed = np.isin(grid.rater, raters)
    items, codes, whose = grid.item[listed], grid.code[listed], np.searchsorted(raters, grid.rater[listed])
    for position, first in enumerate(raters[:-1]):
        first_codes = np.full(len(grid.items), -1)
        np.put(first_codes, *grid.column(first))
        # The ratings of every later rater, on the items that this one rated too.
        start = int(np.searchsorted(whose, position + 1))
        shared = start + np.flatnonzero(first_codes[items[start:]] >= 0)
        later = raters[position + 1 :]
        both = _Shared(whose[shared] - position - 1, items[shared], first_codes[items[shared]], codes[shared])
        counts = np.bincount(both.pair, minlength=len(later)).tolist()
        if len(raters) <= MOST_RESAMPLED_RATERS:
            kappas = [_resampled(bootstrap, both.of(pair)) for pair in range(len(later))]
        elif len(grid.values) <= MOST_CATEGORIES:
            kappas = _from_cross_tables(both, len(later), len(grid.values))
        else:
            kappas = [_from_distinct_values(both.of(pair)) for pair in range(len(later))]
        for second, count, found in zip(later, counts, kappas, strict=True):
            yield _pair((grid.raters[first], grid.raters[second]), count, found, grid.ordered)


class _Shared(NamedTuple):
    """The two codes of each item that a pair of raters share, in the order of the pairs."""

    pair: Ints
    item: Ints
    first: Ints
    second: Ints

    def of(self, pair: int) -> "_Shared":
        start, end = np.searchsorted(self.pair, [pair, pair + 1])
        return _Shared(*(column[start:end] for column in self))


def _resampled(bootstrap: Bootstrap, both: _Shared) -> list[Statistic]:
    kappas = cohen_kappas(bootstrap, both.item, both.first, both.second) if len(both.item) > 1 else ()
    return [summarise(rows, CONSTANT) for rows in kappas]


def _from_cross_tables(both: _Shared, pairs: int, size: int) -> list[list[Statistic]]:
    tables = np.bincount((both.pair * size + both.first) * size + both.second)
    cells = np.flatnonzero(tables)
    pair, first, second = np.unravel_index(cells, (pairs, size, size))
    return _with_intervals(kappas_by_formula(pair, first, second, tables[cells].astype(float), (pairs, size)))


def _from_distinct_values(both: _Shared) -> list[Statistic]:
    if not len(both.item):
        return []
    values, codes = np.unique(np.concatenate([both.first, both.second]), return_inverse=True)
    first, second = np.split(codes, 2)
    return _with_intervals(kappas_by_formula(0 * first, first, second, np.ones(len(first)), (1, len(values))))[0]


def _with_intervals(kappas: Sequence[Floats]) -> list[list[Statistic]]:
    return [
        [
            Statistic.between(value, max(value - Z_95 * error, -1), min(value + Z_95 * error, 1))
            if math.isfinite(error)
            else Statistic.undefined(CONSTANT)
            for value, error in of_pair
        ]
        for of_pair in np.stack(kappas, axis=1).tolist()
    ]


def _pair(raters: tuple[str, str], items: int, kappas: list[Statistic], ordered: bool) -> Pair:
    plain, linear, quadratic = kappas if items > 1 else [Statistic.undefined(ONE_ITEM if items else UNSHARED)] * 3
    if not ordered:
        linear = quadratic = Statistic.undefined(UNORDERED)
    return Pair(raters=raters, items=items, cohen_kappa=plain, linear_kappa=linear, quadratic_kappa=quadratic)
