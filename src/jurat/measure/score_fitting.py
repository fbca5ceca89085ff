"""Fit people's scores in three ways, and keep the one that predicts best when each label is left out in turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from jurat.core.learned import ItemVotes, ScoreModel, Votes, Weighted, distances_from_means
from jurat.measure.bootstrap import Floats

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
        if gains.mean() > _MARGIN * gains.std() / np.sqrt(len(gains)):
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
    fitted = RidgeCV(alphas=_PENALTIES * spread**2, store_cv_results=True).fit(design, wanted - own.mean(axis=1))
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
    return _Fit(model, fitted.cv_results_[:, fitted.cv_results_.mean(axis=0).argmin()])


def _best_alone(own: Floats, wanted: Floats) -> tuple[int, Floats]:
    """The rater whose straight line fits best, and the errors when the choice too is made without the item."""
    scores, wanted = own - own.mean(axis=0), wanted - wanted.mean()
    spreads = np.maximum((scores**2).sum(axis=0), 1e-12)
    residuals = wanted[:, None] - scores * (wanted @ scores / spreads)
    errors = (residuals / np.maximum(1 - 1 / len(wanted) - scores**2 / spreads, 1e-3)) ** 2
    totals = errors.sum(axis=0)
    return int(totals.argmin()), errors[np.arange(len(wanted)), (totals - errors).argmin(axis=1)]
