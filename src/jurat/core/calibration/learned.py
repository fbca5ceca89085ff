"""What was learned about one dimension: how to turn the raters' votes into what people would say.

measure/calibration/label_fitting.py fits these. They are plain Python, so that applying one adds nothing to start-up.
"""

import math
from collections.abc import Collection, Mapping
from statistics import fmean
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from jurat.core.judgment import Stored, optional

Votes = Mapping[str, float | str]
# One item's votes, by folded dimension.
ItemVotes = Mapping[str, Votes]
# Bounded, so that sums of them stay finite.
Number = Annotated[float, Field(ge=-1e30, le=1e30)]


class LabelModel(Stored):
    """A multinomial logistic model. `intercepts` and each list of weights run parallel to `labels`."""

    kind: Literal["labels"] = "labels"
    labels: list[str] = Field(min_length=1)
    intercepts: list[Number]
    weights: dict[str, dict[str, list[Number]]] = Field(
        description="By rater, then by vote. A vote that the labelled items seldom had is left out."
    )

    @model_validator(mode="after")
    def _require_parallel(self) -> Self:
        lists = [self.intercepts, *(weights for by_vote in self.weights.values() for weights in by_vote.values())]
        if any(len(numbers) != len(self.labels) for numbers in lists):
            raise ValueError("each list of weights needs one number for each label")
        return self

    def knows(self, votes: Votes, excused: Collection[str] = ()) -> bool:
        """Whether these are the fitted raters, all but the `excused`, each with a vote that has a weight."""
        return self.weights.keys() <= {*votes, *excused} and len(self._evidence(votes)) == len(votes)

    def confidence(self, dimension: str, votes: ItemVotes) -> float:
        """The likeliest label's probability; or 0, if a fitted rater gave a vote that the fit has no weight for."""
        own = {rater: vote for rater, vote in votes.get(dimension, {}).items() if rater in self.weights}
        return max((self.probabilities(own) or {}).values(), default=0) if self.knows(own, self.weights) else 0

    def probabilities(self, votes: Votes) -> dict[str, float] | None:
        """Each label's probability, or None unless the fit has a weight for most of the votes."""
        evidence = self._evidence(votes)
        if len(evidence) * 2 <= len(votes):
            return None
        scores = list(map(sum, zip(self.intercepts, *evidence, strict=True)))
        highest = max(scores)
        odds = [math.exp(score - highest) for score in scores]
        total = sum(odds)
        return {label: odd / total for label, odd in zip(self.labels, odds, strict=True)}

    def predict(self, dimension: str, votes: ItemVotes) -> str | None:
        probabilities = self.probabilities(votes.get(dimension, {}))
        # Verdicts run from pass to fail, so a tie goes to the stricter.
        return max(reversed(probabilities), key=probabilities.__getitem__) if probabilities else None

    def _evidence(self, votes: Votes) -> list[list[float]]:
        found = (self.weights[rater].get(str(vote)) for rater, vote in votes.items() if rater in self.weights)
        return [weights for weights in found if weights is not None]


class Weighted(Stored):
    """A weight for each rater's distance from its own mean."""

    rater_means: dict[str, Number]
    weights: dict[str, Number]

    @model_validator(mode="after")
    def _require_same_raters(self) -> Self:
        if self.weights.keys() != self.rater_means.keys():
            raise ValueError("weights and rater_means must name the same raters")
        return self

    def shift(self, votes: Votes) -> float | None:
        distances = distances_from_means(votes, self.rater_means)
        return sum(self.weights[rater] * distance for rater, distance in distances.items()) if distances else None


class _Centre(Stored):
    """As the last base, it puts these fields first. A calibration's fingerprint depends on their order."""

    kind: Literal["scores"] = "scores"
    mean: Number
    lowest: Number
    highest: Number


class ScoreModel(Weighted, _Centre):
    """The people's mean, plus a weight times each rater's distance from its own mean, kept within the scale."""

    across: dict[str, Weighted] | None = optional(
        "The same for the raters' scores on other dimensions, by folded name."
    )

    def predict(self, dimension: str, votes: ItemVotes) -> float | None:
        own = self.shift(votes.get(dimension, {}))
        if own is None:
            return None
        others = sum(weighted.shift(votes.get(name, {})) or 0 for name, weighted in (self.across or {}).items())
        return min(max(self.mean + own + others, self.lowest), self.highest)

    def confidence(self, dimension: str, votes: ItemVotes) -> float:
        """An index that falls from 1 as the raters spread, and as the score nears the middle between two points."""
        score = self.predict(dimension, votes)
        if score is None:
            return 0
        distances = (distances_from_means(votes[dimension], self.rater_means) or {}).values()
        middle = fmean(distances)
        doubt = fmean(abs(distance - middle) for distance in distances) + abs(score - round(score))
        return 1 / (1 + doubt / (self.highest - self.lowest or 1))


def distances_from_means(votes: Votes, means: Mapping[str, float]) -> dict[str, float] | None:
    """How far above its own mean each rater scored. One that is missing is taken to move with the rest."""
    given = {rater: float(votes[rater]) - mean for rater, mean in means.items() if rater in votes}
    if not given:
        return None
    typical = sum(given.values()) / len(given)
    return {rater: given.get(rater, typical) for rater in means}


Model = LabelModel | ScoreModel
Models = dict[str, Annotated[Model, Field(discriminator="kind")]]
