"""One dimension of a calibration: its labels, its ratings, its bound on error and its report."""

import logging
import random
from collections.abc import Iterator, Mapping
from typing import Literal

from jurat.core.calibration.learned import LabelModel, Model, ScoreModel, Votes
from jurat.core.calibration.saved import Bound
from jurat.errors import InputError, excerpt
from jurat.measure.agreement.measuring import measure_dimension
from jurat.measure.calibration import bound
from jurat.measure.calibration.accuracy import Yardstick
from jurat.measure.calibration.label_fitting import weight_of_each_rater
from jurat.measure.calibration.learning import Learner, Prediction, Predictor
from jurat.measure.calibration.panel import Panel, split
from jurat.measure.calibration.report import BoundReport, DimensionCalibration, PanelAccuracy, Route
from jurat.measure.labels.estimate import FEWEST_LABELS
from jurat.measure.labels.matching import Labels, consensus
from jurat.measure.ratings.order import ordered_labels
from jurat.measure.ratings.sources import Sources
from jurat.measure.ratings.table import Value

logger = logging.getLogger(__name__)

MOST_LABELS = 50
_ROUTE_DECIMALS = 4


class Calibrator:
    """One dimension. `rate` comes before `report` and `routes`."""

    def __init__(
        self, key: str, labels: Labels, votes: Mapping[str, Mapping[str, Votes]], judged: Sources, seed: int
    ) -> None:
        self.key, self.name, self.labels, self.seed = key, labels.judged.name, labels, seed
        self.items = sorted(judged.ratings.items)
        self.numeric = labels.judged.numeric
        values = {value for rated in (labels.judged, labels.people) for value in rated.values()}
        if not self.numeric and len(values) > MOST_LABELS:
            raise InputError(
                f"The dimension {excerpt(self.name)} has {len(values):,} different labels, over the limit of "
                f"{MOST_LABELS}. Keep free text out of the value column."
            )
        if problem := judged.off_the_scale(key, labels.people.values()):
            # A fit to them would be cut off at the top of the scale, and so pass everything.
            raise InputError(f"In the labels, {problem}")
        span = (min(map(float, values)), max(map(float, values))) if self.numeric else None
        self.categories = [] if self.numeric else ordered_labels(values)[0]
        self.panel = Panel(key, votes, judged.outcomes, span, judged.scales.get(key))
        self.answers = {item: said for item, said in labels.answers.items() if item in judged.ratings.items}
        self.truth = _untied(self.answers)
        self.training = {item: label for item, label in self.truth.items() if item in self.panel.votes}
        if len(self.training) >= FEWEST_LABELS and len(set(self.training.values())) == 1:
            logger.warning(
                "Every label on %s is the same, so little can be learned from them. Label a wider range of items.",
                self.name,
            )
        # Every item's rating by the fit to all the labels, and each labelled item's by a fit that did not see it.
        self.predictions: dict[str, Prediction] = {}
        self.held_out: dict[str, Prediction] = {}
        self.bound: Bound | None = None

    def rate(self, learner: Learner, predictor: Predictor, max_calls: float | None, max_error: float | None) -> None:
        self.predictions = {item: predictor.rate(self.key, item) for item in self.items}
        self.held_out = learner.cross_validate(self.key, max_calls)
        if max_error is not None:
            self.bound = Bound(max_error=max_error, settle_above=bound.threshold(*self._trials(), max_error))

    def routes(self) -> Iterator[Route]:
        for item, it in self.predictions.items():
            value = round(it.value, _ROUTE_DECIMALS) if isinstance(it.value, float) else it.value
            yield Route(item=item, dimension=self.name, asked=list(it.asked), value=value, settled=self._settled(it))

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
            panel=self._compare(model, yardstick),
            estimate=self.labels.estimate(self._expect_without_own_label(drawn), self.categories),
            assumption=assumption,
            bound=self.bound and self._report_bound(self.bound),
        )

    def _settled(self, prediction: Prediction) -> bool:
        return self.bound.settles(prediction.confidence) if self.bound else prediction.value is not None

    def _trials(self) -> tuple[list[float], list[bool]]:
        """For each label drawn at random, the confidence of a fit that did not see it, and whether it was wrong."""
        drawn = {item for by_item in self.labels.drawn.by_rater.values() for item in by_item}
        # Draws that come after the worst items were picked are of the easier rest. So the picked ones that no draw
        # could reach are sampled here, at the same rate.
        rate, chance = len(drawn) / len(self.items), random.Random(self.seed).random
        in_reach = self.labels.sample.in_reach
        drawn |= {item for item in sorted(self.held_out) if chance() < rate * (1 - in_reach.get(item, 1))}
        trials = {item: it for item, it in self.held_out.items() if item in drawn}
        wrong = [it.value is None or self.panel.is_wrong(it.value, self.truth[item]) for item, it in trials.items()]
        return [prediction.confidence for prediction in trials.values()], wrong

    def _report_bound(self, limit: Bound) -> BoundReport:
        confidences, wrong = self._trials()
        tried = [is_wrong for confidence, is_wrong in zip(confidences, wrong, strict=True) if limit.settles(confidence)]
        settled = sum(map(self._settled, self.predictions.values()))
        needed = reason = None
        if not settled:
            needed = bound.labels_needed(confidences, wrong, limit.max_error)
            reason = (
                f"The labels are too few to vouch for any item. About {needed:,} drawn at random would do."
                if needed
                else "The judges are wrong too often, even where they are sure. More labels are unlikely to help."
            )
        return BoundReport(
            max_error=limit.max_error,
            confidence=bound.CONFIDENCE,
            labels=len(wrong),
            settled_labels=len(tried),
            wrong=sum(tried),
            settled=settled,
            needs_person=len(self.items) - settled,
            labels_needed=needed,
            reason=reason,
        )

    def _compare(self, final: Model | None, yardstick: Yardstick) -> PanelAccuracy:
        majority = {item: self.panel.majority(item) for item in self.training}
        if final is None:
            lacking = max(FEWEST_LABELS - len(self.training), 1)
            reason = f"Learning weights needs at least {FEWEST_LABELS} labelled items. Label {lacking} more."
            return PanelAccuracy(majority=yardstick.measure(majority), reason=reason)
        single: dict[str, Value] = {}
        for training, held_out in split(self.training, (), self.seed):
            best = self.panel.best_rater(training)
            single |= {item: self.panel.votes[item].get(best, majority[item]) for item in held_out}
        return PanelAccuracy(
            learned=yardstick.measure({item: it.value for item, it in self.held_out.items()}),
            best_single=yardstick.measure(single),
            best_rater=self.panel.best_rater(self.training),
            majority=yardstick.measure(majority),
            weights=weight_of_each_rater(final),
            fit=_kind_of(final) if isinstance(final, ScoreModel) else None,
        )

    def _expect_without_own_label(self, drawn: Mapping[str, list[Value]]) -> dict[str, dict[str, float]]:
        """Each item's chance of each label, or its mean. A model that saw the item's label would look too good."""
        sample = {item: label for item, label in _untied(drawn).items() if item in self.panel.votes}
        expected = {}
        for training, items in split(sample, self.panel.votes, self.seed):
            model = self.panel.fit(training) if len(sample) >= FEWEST_LABELS else None
            for item in items:
                if self.numeric:
                    expected[item] = {"mean": float(self.panel.predict(model, item) or 0)}
                else:
                    chances = model.probabilities(self.panel.votes[item]) if isinstance(model, LabelModel) else None
                    expected[item] = chances or {str(self.panel.majority(item)): 1.0}
        return expected


def _untied(answers: Mapping[str, list[Value]]) -> dict[str, Value]:
    return {item: tied[0] for item, tied in answers.items() if len(tied) == 1}


def _kind_of(model: ScoreModel) -> Literal["own", "across", "single"]:
    if model.across:
        return "across"
    return "own" if len(model.weights) > 1 else "single"
