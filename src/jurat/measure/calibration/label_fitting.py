"""Fit a model of labels to people's labels."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from jurat.core.calibration.learned import LabelModel, Model, ScoreModel, Votes
from jurat.measure.calibration.score_fitting import DECIMALS
from jurat.measure.ratings.order import ordered_labels
from jurat.measure.ratings.table import Value

# A vote needs this many labelled items behind it, or one odd label could turn every fail into a pass.
FEWEST_VOTES = 3
# scikit-learn's C for one rater. More raters share it, since they mostly repeat each other.
_FREEDOM = 3.0


def weight_of_each_rater(model: Model) -> dict[str, float]:
    """For labels, how far a rater's vote lifts that label's log-odds over the others', on average."""
    if isinstance(model, ScoreModel):
        return model.weights
    rivals = max(len(model.labels) - 1, 1)
    weights = {}
    for rater, by_vote in model.weights.items():
        own = [(dict(zip(model.labels, lifts, strict=True))[vote], sum(lifts)) for vote, lifts in by_vote.items()]
        weights[rater] = round(fmean([lift - (total - lift) / rivals for lift, total in own] or [0]), DECIMALS)
    return weights


def fit_labels(items: Sequence[Votes], answers: Sequence[Value]) -> LabelModel:
    seen = Counter((rater, str(vote)) for votes in items for rater, vote in votes.items())
    features = sorted(feature for feature, count in seen.items() if count >= FEWEST_VOTES)
    raters = sorted({rater for rater, _ in seen})
    labels, _ = ordered_labels([*answers, *(vote for _, vote in features)])
    # One made-up item for each label, on which all raters are right: without evidence, the judges are believed.
    items, answers = [*items, *(dict.fromkeys(raters, label) for label in labels)], [*answers, *labels]
    intercepts, coefficients = np.zeros(len(labels)), np.zeros((len(labels), len(features)))
    if features and len(labels) > 1:
        from sklearn.linear_model import LogisticRegression

        design = np.array([[votes.get(rater) == vote for rater, vote in features] for votes in items], float)
        fitted = LogisticRegression(C=_FREEDOM / math.sqrt(len(raters)), max_iter=1000)
        fitted.fit(design, [labels.index(str(answer)) for answer in answers])
        # For two labels scikit-learn gives one row: the second label against the first.
        rows = len(fitted.intercept_)
        intercepts[-rows:], coefficients[-rows:] = fitted.intercept_, fitted.coef_
    weights: dict[str, dict[str, list[float]]] = {rater: {} for rater in raters}
    for (rater, vote), column in zip(features, coefficients.T.round(DECIMALS).tolist(), strict=True):
        weights[rater][vote] = column
    return LabelModel(labels=labels, intercepts=intercepts.round(DECIMALS).tolist(), weights=weights)
