"""Fit people's scores in three ways, and keep the one that predicts best when each label is left out in turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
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


class _Fit(NamedTuple):
    model: ScoreModel
    # Each item's squared error under the fit to all the other items.
    errors: Floats
    # The rank correlation of those predictions with the labels.
    ranking: float


def fit_scores(key: str, items: Sequence[ItemVotes], labels: Sequence[float], span: tuple[float, float]) -> ScoreModel:
    """Each item has a vote on the dimension `key`. The others among its votes are scores too."""
    wanted = np.array(labels, float)
    means, own = _design([votes[key] for votes in items])
    best = _ridge(means, own, wanted, span)
    if others := list(_other_dimensions(key, items)):
        across = min(
            (_ridge(means, own, wanted, span, others, size) for size in _SIZES_OF_OTHERS),
            key=lambda fit: fit.errors.mean(),
        )
        gains = best.errors - across.errors
        # Where most items share a score, more inputs can lower the error and still shuffle the ranking.
        if gains.mean() > _MARGIN * gains.std() / np.sqrt(len(gains)) and across.ranking >= best.ranking:
            best = across
    if len(means) > 1:
        rater, errors = _best_alone(own, wanted)
        name = list(means)[rater]
        if errors.mean() <= best.errors.mean():
            return _ridge({name: means[name]}, own[:, [rater]], wanted, span).model
    return best.model


def _design(votes: Sequence[Votes]) -> tuple[dict[str, float], Floats]:
    """Each rater's mean, and a row for each item of the raters' distances from their means."""
    scores = defaultdict(list)
    for by_rater in votes:
        for rater, vote in by_rater.items():
            scores[rater].append(float(vote))
    means = {rater: fmean(scores[rater]) for rater in sorted(scores)}
    rows = (distances_from_means(by_rater, means) or dict.fromkeys(means, 0.0) for by_rater in votes)
    return means, np.array([list(row.values()) for row in rows])


def _other_dimensions(key: str, items: Sequence[ItemVotes]) -> Iterator[tuple[str, dict[str, float], Floats]]:
    """Those that most items have, and that vary."""
    counts = Counter(name for votes in items for name, by_rater in votes.items() if by_rater and name != key)
    for name in sorted(name for name, count in counts.items() if count * 2 > len(items)):
        means, design = _design([votes.get(name, {}) for votes in items])
        if design.std() > 1e-9:
            yield name, means, design


def _ridge(
    means: dict[str, float],
    own: Floats,
    wanted: Floats,
    span: tuple[float, float],
    others: Sequence[tuple[str, dict[str, float], Floats]] = (),
    size: float = 0,
) -> _Fit:
    from sklearn.linear_model import RidgeCV

    spread = own.std() or 1
    # Dimensions may have scales of their own.
    factors = [size * spread / design.std() for _, _, design in others]
    design = np.hstack([own, *(factor * it for factor, (_, _, it) in zip(factors, others, strict=True))])
    # Shrunk towards the plain mean of the raters and not towards 0, so a low score stays low if no label met one.
    beyond_plain_mean = wanted - own.mean(axis=1)
    fitted = RidgeCV(alphas=_PENALTIES * spread**2).fit(design, beyond_plain_mean)
    weights = iter(fitted.coef_.tolist())
    own_weights = {rater: round(next(weights) + 1 / len(means), DECIMALS) for rater in means}
    across = {
        name: Weighted(rater_means=its_means, weights={it: round(next(weights) * factor, DECIMALS) for it in its_means})
        for factor, (name, its_means, _) in zip(factors, others, strict=True)
    }
    model = ScoreModel(
        mean=round(fitted.intercept_, DECIMALS),
        lowest=span[0],
        highest=span[1],
        rater_means=means,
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
    ranks = [midranks(np.unique(scores, return_inverse=True)[1]) for scores in (tied, wanted)]
    return float(np.corrcoef(ranks[0], ranks[1])[0, 1]) if all(np.ptp(it) for it in ranks) else 0


def _best_alone(own: Floats, wanted: Floats) -> tuple[int, Floats]:
    """The rater whose straight line fits best, and the errors when the choice too is made without the item."""
    scores, wanted = own - own.mean(axis=0), wanted - wanted.mean()
    spreads = np.maximum((scores**2).sum(axis=0), 1e-12)
    residuals = wanted[:, None] - scores * (wanted @ scores / spreads)
    errors = (residuals / np.maximum(1 - 1 / len(wanted) - scores**2 / spreads, 1e-3)) ** 2
    totals = errors.sum(axis=0)
    return int(totals.argmin()), errors[np.arange(len(wanted)), (totals - errors).argmin(axis=1)]
