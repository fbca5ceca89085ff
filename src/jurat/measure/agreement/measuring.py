"""How well raters agree with each other, on each dimension."""

import logging
from typing import Literal

import numpy as np
from pydantic import Field

from jurat.core.calibration.raters import ONE_ITEM, VERDICT
from jurat.core.judgment import Stored
from jurat.measure.agreement.coefficients import CONSTANT, MOST_CATEGORIES, ONE_RATER, UNORDERED, UNSHARED, Group
from jurat.measure.agreement.grid import Grid
from jurat.measure.agreement.pairs import Pair, pairs_of
from jurat.measure.ratings.order import Level
from jurat.measure.ratings.sources import Source, read_sources
from jurat.measure.ratings.table import Codes, Dimension, Value, reading_order
from jurat.measure.stats.bootstrap import Bootstrap, Floats, one_thread, summarise
from jurat.measure.stats.intervals import Statistic, wilson

logger = logging.getLogger(__name__)

LISTED_ITEMS = 10


class ItemVotes(Stored):
    item: str
    votes: dict[str, Value]


class Alphas(Stored):
    nominal: Statistic
    ordinal: Statistic
    interval: Statistic
    ratio: Statistic


class DimensionAgreement(Stored):
    items: int = Field(description="Items with two or more ratings. Only these count.")
    items_rated_once: int
    raters: list[str]
    scale: Level = Field(description="The alpha that suits the values.")
    percent_agreement: Statistic = Field(description="The share of an item's pairs of ratings that are equal, 0 to 1.")
    fleiss_kappa: Statistic
    krippendorff_alpha: Alphas
    pairs: list[Pair]
    worst_items: list[ItemVotes]
    votes: list[ItemVotes] = Field(description="Where alpha is undefined, the raw votes on the first items.")

    @property
    def alpha(self) -> Statistic:
        alpha: Statistic = getattr(self.krippendorff_alpha, self.scale)
        return alpha


class Agreement(Stored):
    format_version: Literal[1] = 1
    dimensions: dict[str, DimensionAgreement]
    weakest_dimension: str | None = Field(description="The lowest alpha, apart from the verdict, if it is under 1.")
    missing: dict[str, int] = Field(description="For each rater, its failed judgments and blank values.")


def agree(*sources: Source, seed: int = 0, missing: Codes = ()) -> Agreement:
    """Measure agreement in ratings tables, results.jsonl, scored.json, report folders or Ratings in memory.

    `missing` holds the codes that stand for no rating in a table, such as 99.
    """
    gathered = read_sources(sources, missing=missing)
    ratings = gathered.ratings
    for key, dimension in ratings.dimensions.items():
        if problem := gathered.off_the_scale(key, dimension.values()):
            logger.warning("%s", problem)
    in_order = [ratings.dimensions[key] for key in sorted(ratings.dimensions, key=reading_order)]
    with one_thread():
        dimensions = {dimension.name: measure_dimension(dimension, seed) for dimension in in_order}
    alphas = {
        name: alpha
        for name, measured in dimensions.items()
        if name != VERDICT and (alpha := measured.alpha.value) is not None and alpha < 1
    }
    return Agreement(
        dimensions=dimensions,
        weakest_dimension=min(alphas, key=alphas.__getitem__, default=None),
        missing=dict(sorted(ratings.missing.items())),
    )


def measure_dimension(dimension: Dimension, seed: int = 0) -> DimensionAgreement:
    grid = Grid(dimension)
    bootstrap = Bootstrap(len(grid.items), seed)
    group = Group(bootstrap, grid.item, grid.code) if grid.items else None
    if group and len(grid.items) > 1 and len(grid.values) > 1:
        fleiss, alphas = summarise(group.fleiss_kappa(), CONSTANT), _alphas(grid, group)
    else:
        fleiss = Statistic.undefined(_why_undefined(grid))
        alphas = Alphas(nominal=fleiss, ordinal=fleiss, interval=fleiss, ratio=fleiss)
    worst = _worst_items(grid, group) if group else []
    shown = (grid.items or sorted(dimension.by_item()))[:LISTED_ITEMS] if fleiss.value is None else []
    return DimensionAgreement(
        items=len(grid.items),
        items_rated_once=grid.rated_once,
        raters=grid.raters,
        scale=grid.scale,
        percent_agreement=_percent_agreement(group) if group else fleiss,
        fleiss_kappa=fleiss,
        krippendorff_alpha=alphas,
        pairs=list(pairs_of(grid, bootstrap, dimension.name)),
        worst_items=[ItemVotes(item=item, votes=dimension.votes_on(item)) for item in worst],
        votes=[ItemVotes(item=item, votes=dimension.votes_on(item)) for item in shown],
    )


def _percent_agreement(group: Group) -> Statistic:
    rows = group.percent_agreement()
    # When all items agree alike, so does every resample, and the bootstrap would claim certainty.
    if np.ptp(group.unequal_share) == 0:
        return wilson(rows[0] * len(group.unequal_share), len(group.unequal_share))
    return summarise(rows, UNSHARED)


def _why_undefined(grid: Grid) -> str:
    if not grid.items:
        return UNSHARED if len(grid.raters) > 1 else ONE_RATER
    return CONSTANT if len(grid.items) > 1 else ONE_ITEM


def _alphas(grid: Grid, group: Group) -> Alphas:
    unordered = Statistic.undefined(UNORDERED)
    if grid.scale == "interval" and grid.values[0] >= 0 and len(grid.values) <= MOST_CATEGORIES:
        ratio = summarise(group.ratio_alpha(grid.values), CONSTANT)
    else:
        ratio = Statistic.undefined(f"Needs numbers from 0 up, with at most {MOST_CATEGORIES} distinct values.")
    return Alphas(
        nominal=summarise(group.nominal_alpha(), CONSTANT),
        ordinal=summarise(group.ordinal_alpha(), CONSTANT) if grid.ordered else unordered,
        interval=summarise(group.interval_alpha(grid.values[grid.code]), CONSTANT) if grid.ordered else unordered,
        ratio=ratio,
    )


def _worst_items(grid: Grid, group: Group) -> list[str]:
    spread: Floats = group.variances(grid.values[grid.code]) if grid.ordered else group.unequal_share
    # Rounded, so that equal spreads stay in the order of their ids.
    worst = np.argsort(-np.round(spread / (spread.max() or 1), 9), kind="stable")[:LISTED_ITEMS]
    return [grid.items[number] for number in worst if group.unequal_share[number] > 0]
