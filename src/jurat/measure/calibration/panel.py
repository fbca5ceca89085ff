"""The judges of one dimension as a panel: their plain majority, their best member, and weights learned from labels."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from statistics import fmean

from jurat.core.calibration.learned import ItemVotes, Model, Votes
from jurat.core.judgment import VERDICTS, as_verdict
from jurat.core.scale import Scale
from jurat.measure.calibration.label_fitting import fit_labels
from jurat.measure.calibration.score_fitting import fit_scores
from jurat.measure.ratings.order import answer_on, commonest
from jurat.measure.ratings.table import Value

FOLDS = 5


class Panel:
    """`every_vote` is by folded dimension, item and rater: those of `key`, and for scores the other scores.

    `outcomes` are raters that only sum up others, and have no vote of their own. `span` is the range of the scores,
    and None for labels. `scale` is the persona's, where it is known. Where a method takes `asked`, it sees the votes
    of those raters alone.
    """

    def __init__(
        self,
        key: str,
        every_vote: Mapping[str, Mapping[str, Votes]],
        outcomes: set[str],
        span: tuple[float, float] | None,
        scale: Scale | None = None,
    ) -> None:
        self.key, self.span, self.scale = key, span, scale
        self.votes = every_vote[key]
        self._every_vote = every_vote
        self._outcomes = outcomes

    def ballots(self, item: str, asked: Collection[str] | None = None) -> ItemVotes:
        every = {key: by_item.get(item, {}) for key, by_item in self._every_vote.items()}
        if asked is None:
            return every
        return {key: {rater: votes[rater] for rater in asked if rater in votes} for key, votes in every.items()}

    def majority(self, item: str, asked: Collection[str] | None = None) -> Value:
        """The commonest label, and of several on a scale the worst; or the mean score."""
        votes = self.ballots(item, asked)[self.key]
        own = [vote for rater, vote in votes.items() if rater not in self._outcomes] or list(votes.values())
        if self.span:
            return fmean(map(float, own))
        return min(reversed(commonest(own)), key=lambda label: self.share(label) or 0)

    def share(self, value: Value) -> float | None:
        """How good an answer is, from 0 to 1. None for labels with no order, and numbers on an unknown scale."""
        if self.scale:
            answer = answer_on(self.scale, value)
            return None if answer is None else self.scale.share(answer)
        verdict = as_verdict(value) if isinstance(value, str) else None
        return 1 - VERDICTS.index(verdict) / (len(VERDICTS) - 1) if verdict else None

    def best_rater(self, labels: Mapping[str, Value], among: Collection[str] | None = None) -> str:
        """The rater that would have erred least on these items, with the majority standing in where it is missing."""
        gains: dict[str, float] = defaultdict(float)
        for item, label in labels.items():
            majority_error = self.error(self.majority(item), label)
            for rater, vote in self.ballots(item, among)[self.key].items():
                gains[rater] += majority_error - self.error(vote, label)
        return max(sorted(gains), key=gains.__getitem__, default="")

    def fit(self, labels: Mapping[str, Value], asked: Collection[str] | None = None) -> Model | None:
        """None if the raters rated fewer than two of the labelled items."""
        ballots = {item: self.ballots(item, asked) for item in sorted(labels)}
        rated = {item: votes for item, votes in ballots.items() if votes[self.key]}
        if len(rated) < 2:
            return None
        if self.span:
            return fit_scores(self.key, list(rated.values()), [float(labels[item]) for item in rated], self.span)
        return fit_labels([votes[self.key] for votes in rated.values()], [labels[item] for item in rated])

    def predict(self, model: Model | None, item: str, asked: Collection[str] | None = None) -> Value | None:
        """The model's answer, or the majority's where there is no model or the votes are new to it."""
        votes = self.ballots(item, asked)
        if not votes[self.key]:
            return None
        predicted = model.predict(self.key, votes) if model else None
        return self.majority(item, asked) if predicted is None else predicted

    def error(self, vote: Value, label: Value) -> float:
        return (float(vote) - float(label)) ** 2 if self.span else vote != label

    def is_wrong(self, value: Value, label: Value) -> bool:
        """A score is wrong when it is off by over an eighth of the range, after rounding if the votes are whole."""
        if not self.span:
            return value != label
        score = round(float(value)) if self._whole else float(value)
        return abs(score - float(label)) > (self.span[1] - self.span[0]) / 8 + 1e-9

    @cached_property
    def _whole(self) -> bool:
        return all(float(vote).is_integer() for votes in self.votes.values() for vote in votes.values())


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
