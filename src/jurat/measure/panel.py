"""The judges of one dimension as a panel: their plain majority, their best member, and weights learned from labels."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean

from jurat.core.learned import Model, Votes
from jurat.measure.fitting import Example, fit
from jurat.measure.grid import in_order
from jurat.measure.ratings import Value

FOLDS = 5


def commonest(labels: Iterable[Value]) -> list[str]:
    """The labels that share the highest count. Of verdicts only the strictest, since a tie must not pass."""
    counts = Counter(labels)
    most = max(counts.values())
    tied, scale = in_order(label for label, count in counts.items() if count == most)
    return tied[-1:] if scale == "ordinal" else tied


class Panel:
    """`votes` is by item, then by rater. `outcomes` are raters that only sum up others, and have no vote of their own.

    `span` is the range of the scores, and None for labels.
    """

    def __init__(self, votes: Mapping[str, Votes], outcomes: set[str], span: tuple[float, float] | None) -> None:
        self.votes = votes
        self._outcomes = outcomes
        self._span = span

    def majority(self, item: str) -> Value:
        """The commonest label, or the mean score."""
        votes = self.votes[item]
        own = [vote for rater, vote in votes.items() if rater not in self._outcomes] or list(votes.values())
        return fmean(map(float, own)) if self._span else commonest(own)[-1]

    def best_rater(self, labels: Mapping[str, Value]) -> str:
        """The rater that would have erred least on these items, with the majority standing in where it is missing."""
        gains: dict[str, float] = defaultdict(float)
        for item, label in labels.items():
            majority_error = self._error(self.majority(item), label)
            for rater, vote in self.votes[item].items():
                gains[rater] += majority_error - self._error(vote, label)
        return max(sorted(gains), key=gains.__getitem__)

    def fit(self, labels: Mapping[str, Value]) -> Model:
        return fit([Example(self.votes[item], label) for item, label in sorted(labels.items())], self._span)

    def predict(self, model: Model | None, item: str) -> Value:
        """The model's answer, or the majority's where there is no model or the votes are new to it."""
        predicted = model.predict(self.votes[item]) if model else None
        return self.majority(item) if predicted is None else predicted

    def _error(self, vote: Value, label: Value) -> float:
        return (float(vote) - float(label)) ** 2 if self._span else vote != label


def split(labels: Mapping[str, Value], others: Iterable[str], seed: int) -> list[tuple[dict[str, Value], list[str]]]:
    """For each fold, the labels to learn from and the items to predict: its own labelled ones, and some `others`."""
    labelled, unlabelled = sorted(labels), sorted(item for item in others if item not in labels)
    for items in (labelled, unlabelled):
        random.Random(seed).shuffle(items)
    return [
        (
            {item: labels[item] for place, item in enumerate(labelled) if place % FOLDS != fold},
            labelled[fold::FOLDS] + unlabelled[fold::FOLDS],
        )
        for fold in range(FOLDS)
    ]
