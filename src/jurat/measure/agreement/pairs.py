"""Cohen's kappas of each pair of raters."""

import logging
import math
from collections.abc import Callable, Iterator

import numpy as np

from jurat.core.calibration.raters import ONE_ITEM
from jurat.core.judgment import Stored
from jurat.measure.agreement.coefficients import CONSTANT, UNORDERED, UNSHARED, cohen_kappas
from jurat.measure.agreement.grid import Grid
from jurat.measure.stats.bootstrap import Bootstrap, Floats, Ints, divide, summarise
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
    for position, rater in enumerate(raters[:-1]):
        start, end = np.searchsorted(whose, [position, position + 1])
        own_codes = np.full(len(grid.items), -1)
        own_codes[items[start:end]] = codes[start:end]
        # The ratings of every later rater, on the items that this one rated too.
        shared = end + np.flatnonzero(own_codes[items[end:]] >= 0)
        pair, item, later = whose[shared] - position - 1, items[shared], raters[position + 1 :]
        first, second = own_codes[item], codes[shared]
        if len(raters) <= MOST_RESAMPLED_RATERS:
            each = (pair == number for number in range(len(later)))
            kappas = [_by_resampling(bootstrap, item[its], first[its], second[its]) for its in each]
        else:
            kappas = _by_formula(pair, first, second, len(later), len(grid.values))
        for other, count, found in zip(later, np.bincount(pair, minlength=len(later)).tolist(), kappas, strict=True):
            yield _pair((grid.raters[rater], grid.raters[other]), count, found, grid.ordered)


def _by_resampling(bootstrap: Bootstrap, items: Ints, first: Ints, second: Ints) -> list[Statistic]:
    kappas = cohen_kappas(bootstrap, items, first, second) if len(items) > 1 else ()
    return [summarise(rows, CONSTANT) for rows in kappas]


def _by_formula(pair: Ints, first: Ints, second: Ints, pairs: int, size: int) -> list[list[Statistic]]:
    """The kappas of all the `pairs` at once, with intervals by the delta method. `size` is the number of codes."""
    # From here on an entry is a cell of a pair's cross table, and each code that a pair used has a slot.
    cells, counts = np.unique((pair * size + first) * size + second, return_counts=True)
    pair, first, second = np.unravel_index(cells, (pairs, size, size))
    slots, slot_of = np.unique([pair * size + first, pair * size + second], return_inverse=True)
    (first, second), owner = slot_of.reshape(2, -1), slots // size
    owners_start = np.searchsorted(owner, owner)
    position = np.arange(len(slots)) - owners_start

    def summed(terms: Floats, into: Ints = pair, bins: int = pairs) -> Floats:
        return np.bincount(into, terms, bins).astype(float)

    def total(terms: Floats) -> Floats:
        return summed(terms, owner)[owner]

    def running(terms: Floats) -> Floats:
        sums: Floats = terms.cumsum()
        return sums - (sums - terms)[owners_start]

    items = summed(counts.astype(float))
    share = counts / items[pair]
    of_first, of_second = summed(share, first, len(slots)), summed(share, second, len(slots))

    def kappa(distance: Floats, to_chance: Callable[[Floats], Floats]) -> list[Statistic]:
        """`to_chance` gives each slot's mean distance to a rating drawn from these shares."""
        by_chance = to_chance(of_second)[first] + to_chance(of_first)[second]
        observed, expected = summed(share * distance), summed(share * by_chance) / 2
        ratio = divide(observed, expected)
        influence = ratio[pair] * (by_chance - expected[pair]) - distance
        reaches = Z_95 * divide(np.sqrt(divide(summed(share * influence**2), items - 1)), expected)
        return [
            Statistic.between(value, max(value - reach, -1), min(value + reach, 1))
            if math.isfinite(reach)
            else Statistic.undefined(CONSTANT)
            for value, reach in zip((1 - ratio).tolist(), reaches.tolist(), strict=True)
        ]

    apart = np.abs(first - second).astype(float)
    plain = kappa(np.sign(apart), lambda shares: 1 - shares)
    linear = kappa(
        apart, lambda it: position * (2 * running(it) - 1) + total(it * position) - 2 * running(it * position)
    )
    quadratic = kappa(apart**2, lambda it: position**2 - 2 * position * total(it * position) + total(it * position**2))
    return list(map(list, zip(plain, linear, quadratic, strict=True)))


def _pair(raters: tuple[str, str], items: int, kappas: list[Statistic], ordered: bool) -> Pair:
    plain, linear, quadratic = kappas if items > 1 else [Statistic.undefined(ONE_ITEM if items else UNSHARED)] * 3
    if not ordered:
        linear = quadratic = Statistic.undefined(UNORDERED)
    return Pair(raters=raters, items=items, cohen_kappa=plain, linear_kappa=linear, quadratic_kappa=quadratic)
