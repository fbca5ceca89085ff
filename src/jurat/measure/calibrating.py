"""Measure judges against people's labels, learn to correct them, and estimate what people would say of all items."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import Field

from jurat.core.calibration import Calibration
from jurat.core.judgment import Stored
from jurat.core.learned import LabelModel, Model
from jurat.errors import InputError, excerpt
from jurat.files.tables import csv_text
from jurat.files.writing import write_text
from jurat.measure.accuracy import Accuracy, Yardstick
from jurat.measure.agreement import DimensionAgreement, measure_dimension
from jurat.measure.bootstrap import one_thread
from jurat.measure.estimate import FEWEST_LABELS, Estimate, estimate_mean, estimate_share
from jurat.measure.fitting import weight_of_each_rater
from jurat.measure.grid import in_order
from jurat.measure.labels import Labels, consensus, match_labels
from jurat.measure.panel import FOLDS, Panel, split
from jurat.measure.ratings import COLUMNS, Ratings, Value, read_ratings, reading_order
from jurat.measure.sources import Source, Sources, read_sources

logger = logging.getLogger(__name__)

MOST_LABELS = 50
_MARKED = "Uses only the labels that are marked as sampled."
_ASSUMED = "Assumes that the labelled items were drawn at random. If they were picked, it can be far off."


class PanelAccuracy(Stored):
    """Each item is predicted from the labels of the other folds, and so is the choice of the best judge."""

    folds: int = FOLDS
    learned: Accuracy | None = None
    best_single: Accuracy | None = None
    best_rater: str | None = Field(default=None, description="The best judge on all the labels.")
    majority: Accuracy = Field(description="For scores, the plain mean.")
    weights: dict[str, float] = Field(default={}, description="Each rater's say in the fit to all the labels.")
    reason: str | None = Field(default=None, description="Why nothing was learned.")


class DimensionCalibration(Stored):
    items: int
    labelled: int = Field(description="Items on which the people's labels give one answer.")
    tied: int = Field(description="Items on which they tie. These count only in the estimate.")
    sampled: int = Field(description="Labelled items that the estimate uses.")
    raters: dict[str, Accuracy]
    people: DimensionAgreement | None = Field(description="Their agreement with each other, where there are several.")
    panel: PanelAccuracy
    estimate: dict[str, Estimate] = Field(description="Each label's share of all items, or `mean` for numbers.")
    assumption: str


class CalibrationReport(Stored):
    format_version: Literal[1] = 1
    dimensions: dict[str, DimensionCalibration]
    missing: dict[str, int] = Field(description="For each rater, its failed judgments and blank values.")
    calibration: Calibration = Field(exclude=True)
    # By dimension, then by item. None where no judge rated the item.
    predictions: dict[str, dict[str, Value | None]] = Field(exclude=True)

    def save_predictions(self, path: str | os.PathLike[str]) -> None:
        rows = [
            (item, "calibrated", dimension, round(value, 4) if isinstance(value, float) else value)
            for dimension, values in self.predictions.items()
            for item, value in values.items()
        ]
        write_text(Path(path), csv_text([COLUMNS, *rows]))


def calibrate(*sources: Source, labels: Source, seed: int = 0) -> CalibrationReport:
    """Compare the judges in `sources`, which are as for `agree`, with a ratings table of people's labels."""
    judged = read_sources(sources, with_outcomes=True)
    people, where = (labels, "The labels") if isinstance(labels, Ratings) else (read_ratings(Path(labels)), str(labels))
    matched = match_labels(people, judged.ratings, where)
    assumption = _MARKED if people.has_sampled_column else _ASSUMED
    dimensions, models, predictions = {}, {}, {}
    for key in sorted(matched, key=reading_order):
        name = matched[key].judged.name
        dimension = _Calibrator(matched[key], judged, seed)
        with one_thread():
            model = dimension.fit()
            dimensions[name] = dimension.report(model, assumption)
        predictions[name] = dimension.predict_all(model)
        if model:
            models[key] = model
    return CalibrationReport(
        dimensions=dimensions,
        missing=dict(sorted(judged.ratings.missing.items())),
        calibration=Calibration(judges=judged.judges, raters=sorted(judged.voters), dimensions=models),
        predictions=predictions,
    )


class _Calibrator:
    def __init__(self, labels: Labels, judged: Sources, seed: int) -> None:
        self.labels, self.seed = labels, seed
        self.items = sorted(judged.ratings.items)
        self.numeric = labels.judged.numeric
        values = {value for rated in (labels.judged, labels.people) for value in rated.values()}
        if not self.numeric and len(values) > MOST_LABELS:
            raise InputError(
                f"The dimension {excerpt(labels.judged.name)} has {len(values):,} different labels, over the limit of "
                f"{MOST_LABELS}. Keep free text out of the value column."
            )
        span = (min(map(float, values)), max(map(float, values))) if self.numeric else None
        self.categories = [] if self.numeric else in_order(values)[0]
        self.panel = Panel(labels.judged.by_item(leaving_out=judged.asides), judged.outcomes, span)
        self.answers = consensus(labels.people)
        self.truth = _untied(self.answers)
        self.training = {item: label for item, label in self.truth.items() if item in self.panel.votes}

    def fit(self) -> Model | None:
        if len(self.training) < FEWEST_LABELS:
            return None
        if len(set(self.training.values())) == 1:
            logger.warning(
                "Every label on %s is the same, so little can be learned from them. Label a wider range of items.",
                self.labels.judged.name,
            )
        return self.panel.fit(self.training)

    def predict_all(self, model: Model | None) -> dict[str, Value | None]:
        return {item: self.panel.predict(model, item) if item in self.panel.votes else None for item in self.items}

    def report(self, model: Model | None, assumption: str) -> DimensionCalibration:
        yardstick = Yardstick(self.truth, self.numeric, self.seed)
        people, drawn = self.labels.people, consensus(self.labels.drawn)
        return DimensionCalibration(
            items=len(self.items),
            labelled=len(self.truth),
            tied=len(self.answers) - len(self.truth),
            sampled=len(drawn),
            raters={rater: yardstick.measure(votes) for rater, votes in sorted(self.labels.judged.by_rater.items())},
            people=measure_dimension(people, self.seed) if len(people.by_rater) > 1 else None,
            panel=self._cross_validate(model, yardstick),
            estimate=self._estimate(drawn),
            assumption=assumption,
        )

    def _cross_validate(self, final: Model | None, yardstick: Yardstick) -> PanelAccuracy:
        majority = {item: self.panel.majority(item) for item in self.training}
        if final is None:
            lacking = FEWEST_LABELS - len(self.training)
            reason = f"Learning weights needs at least {FEWEST_LABELS} labelled items. Label {lacking} more."
            return PanelAccuracy(majority=yardstick.measure(majority), reason=reason)
        learned: dict[str, Value] = {}
        single: dict[str, Value] = {}
        for training, held_out in split(self.training, (), self.seed):
            model, best = self.panel.fit(training), self.panel.best_rater(training)
            learned |= {item: self.panel.predict(model, item) for item in held_out}
            single |= {item: self.panel.votes[item].get(best, majority[item]) for item in held_out}
        return PanelAccuracy(
            learned=yardstick.measure(learned),
            best_single=yardstick.measure(single),
            best_rater=self.panel.best_rater(self.training),
            majority=yardstick.measure(majority),
            weights=weight_of_each_rater(final),
        )

    def _estimate(self, drawn: Mapping[str, list[Value]]) -> dict[str, Estimate]:
        expected = self._expect_without_own_label(drawn)
        estimates = {}
        for name in self.categories or ["mean"]:
            predictions = {item: expected[item].get(name, 0) if item in expected else None for item in self.items}
            if self.numeric:
                estimates[name] = estimate_mean({item: float(mean) for item, (mean,) in drawn.items()}, predictions)
            else:
                shares = {item: tied.count(name) / len(tied) for item, tied in drawn.items()}
                estimates[name] = estimate_share(shares, predictions)
        return estimates if self.numeric else _summing_to_one(estimates)

    def _expect_without_own_label(self, drawn: Mapping[str, list[Value]]) -> dict[str, dict[str, float]]:
        """Each item's chance of each label, or its mean. A model that saw the item's label would look too good."""
        sample = {item: label for item, label in _untied(drawn).items() if item in self.panel.votes}
        expected = {}
        for training, items in split(sample, self.panel.votes, self.seed):
            model = self.panel.fit(training) if len(sample) >= FEWEST_LABELS else None
            for item in items:
                if self.numeric:
                    expected[item] = {"mean": float(self.panel.predict(model, item))}
                else:
                    chances = model.probabilities(self.panel.votes[item]) if isinstance(model, LabelModel) else None
                    expected[item] = chances or {str(self.panel.majority(item)): 1.0}
        return expected


def _untied(answers: Mapping[str, list[Value]]) -> dict[str, Value]:
    return {item: tied[0] for item, tied in answers.items() if len(tied) == 1}


def _summing_to_one(estimates: dict[str, Estimate]) -> dict[str, Estimate]:
    """Each share leans on the judge to its own degree, so three or more can miss a total of 1 by a little."""
    total = sum(estimate.value or 0 for estimate in estimates.values())
    return {label: estimate.moved_to((estimate.value or 0) / (total or 1)) for label, estimate in estimates.items()}
