"""Fit people's scores in three ways, and keep the one that predicts best when each label is left out in turn."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from jurat.core.calibration.learned import ItemVotes, ScoreModel, Votes, Weighted, distances_from_means
from jurat.measure.stats.bootstrap import Floats, midranks

DECIMALS = 6
_PENALTIES = np.logspace(-1, 3, 9)
# The other dimensions enter at one of these sizes. The smaller holds their weights back more than the own ones.
_SIZES_OF_OTHERS = (0.3, 1)
# They bring many weights, so they must win by this many standard errors.
_MARGIN = 0.5


class _Scores(NamedTuple):
    """The raters' scores on one dimension."""

    means: dict[str, float]
    # A row for each item, of the raters' distances from their means.
    distances: Floats

    @classmethod
    def of(cls, items: Sequence[Votes]) -> "_Scores":
        raters = sorted({rater for votes in items for rater in votes})
        means = {rater: fmean(float(votes[rater]) for votes in items if rater in votes) for rater in raters}
        rows = (distances_from_means(votes, means) or dict.fromkeys(means, 0.0) for votes in items)
        return cls(means, np.array([list(row.values()) for row in rows]))


class _Fit(NamedTuple):
    model: ScoreModel
    # Each item's squared error under the fit to all the other items.
    errors: Floats
    # The rank correlation of those predictions with the labels.
    ranking: float


def fit_scores(key: str, items: Sequence[ItemVotes], labels: Sequence[float], span: tuple[float, float]) -> ScoreModel:
    """Each item has a vote on the dimension `key`. The others among its votes are scores too."""
    wanted = np.array(labels, float)
    own = _Scores.of([votes[key] for votes in items])
    best = _ridge(own, {}, 0, wanted, span)
    if others := _other_dimensions(key, items):
        fits = (_ridge(own, others, size, wanted, span) for size in _SIZES_OF_OTHERS)
        across = min(fits, key=lambda fit: fit.errors.mean())
        gains = best.errors - across.errors
        # Where most items share a score, more inputs can lower the error and still shuffle the ranking.
        if gains.mean() > _MARGIN * gains.std() / np.sqrt(len(gains)) and across.ranking >= best.ranking:
            best = across
    if len(own.means) > 1:
        column, errors = _best_alone(own.distances, wanted)
        if errors.mean() <= best.errors.mean():
            rater = list(own.means)[column]
            best = _ridge(_Scores({rater: own.means[rater]}, own.distances[:, [column]]), {}, 0, wanted, span)
    return best.model


def _other_dimensions(key: str, items: Sequence[ItemVotes]) -> dict[str, _Scores]:
    """Those that most items have, and that vary."""
    counts = Counter(name for votes in items for name, by_rater in votes.items() if by_rater and name != key)
    common = sorted(name for name, count in counts.items() if count * 2 > len(items))
    others = {name: _Scores.of([votes.get(name, {}) for votes in items]) for name in common}
    return {name: scores for name, scores in others.items() if scores.distances.std() > 1e-9}


def _ridge(own: _Scores, others: dict[str, _Scores], size: float, wanted: Floats, span: tuple[float, float]) -> _Fit:
    from sklearn.linear_model import RidgeCV

    spread = own.distances.std() or 1
    # Dimensions may have scales of their own.
    factors = {name: size * spread / scores.distances.std() for name, scores in others.items()}
    design = np.hstack([own.distances, *(factors[name] * scores.distances for name, scores in others.items())])
    # Shrunk towards the plain mean of the raters and not towards 0, so a low score stays low if no label met one.
    beyond_plain_mean = wanted - own.distances.mean(axis=1)
    fitted = RidgeCV(alphas=_PENALTIES * spread**2).fit(design, beyond_plain_mean)
    weights = iter(fitted.coef_.tolist())
    own_weights = {rater: round(next(weights) + 1 / len(own.means), DECIMALS) for rater in own.means}
    across = {
        name: Weighted(rater_means=means, weights={it: round(next(weights) * factors[name], DECIMALS) for it in means})
        for name, (means, _) in others.items()
    }
    model = ScoreModel(
        mean=round(fitted.intercept_, DECIMALS),
        lowest=span[0],
        highest=span[1],
        rater_means=own.means,
        weights=own_weights,
        across=across or None,
    )
    residuals = (beyond_plain_mean - fitted.predict(design)) / (1 - _leverages(design, fitted.alpha_))
    return _Fit(model, residuals**2, _ranking(design, np.clip(wanted - residuals, *span), wanted))


def _leverages(design: Floats, penalty: float) -> Floats:
    """How far each item pulls a ridge fit towards its own label."""
    directions, sizes, _ = np.linalg.svd(design - design.mean(axis=0), full_matrices=False)
    return np.asarray(1 / len(design) + directions**2 @ (sizes**2 / (sizes**2 + penalty)))


def _ranking(design: Floats, predicted: Floats, wanted: Floats) -> float:
    """Items with the same votes tie under any one fit, so they tie here too."""
    same = np.unique(design, axis=0, return_inverse=True)[1].ravel()
    tied = (np.bincount(same, predicted) / np.bincount(same))[same]
    return float(np.corrcoef(midranks(tied), midranks(wanted))[0, 1]) if np.ptp(tied) and np.ptp(wanted) else 0


def _best_alone(own: Floats, wanted: Floats) -> tuple[int, Floats]:
    """The rater whose straight line fits best, and the errors when the choice too is made without the item."""
    scores, wanted = own - own.mean(axis=0), wanted - wanted.mean()
    spreads = np.maximum((scores**2).sum(axis=0), 1e-12)
    residuals = wanted[:, None] - scores * (wanted @ scores / spreads)
    errors = (residuals / np.maximum(1 - 1 / len(wanted) - scores**2 / spreads, 1e-3)) ** 2
    totals = errors.sum(axis=0)
    return int(totals.argmin()), errors[np.arange(len(wanted)), (totals - errors).argmin(axis=1)]
