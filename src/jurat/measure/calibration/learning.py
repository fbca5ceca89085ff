"""Learn from some of the labels how to rate any item, on every dimension at once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from jurat.core.calibration.learned import Model
from jurat.core.calibration.plan import Plan
from jurat.core.calibration.raters import VERDICT
from jurat.measure.calibration.panel import Panel, split
from jurat.measure.calibration.planning import Planner
from jurat.measure.labels.estimate import FEWEST_LABELS
from jurat.measure.ratings.table import Value

# A fold's plan sets its thresholds on about this many items.
_ITEMS_FOR_A_FOLD = 2000


class Prediction(NamedTuple):
    asked: Sequence[str]
    # None where nobody who was asked rated the item.
    value: Value | None
    confidence: float


@dataclass(frozen=True)
class Predictor:
    """With no plan, every rater is asked."""

    panels: Mapping[str, Panel]
    raters: Sequence[str]
    models: Mapping[str, Model]
    plan: Plan | None = None

    def rate(self, key: str, item: str) -> Prediction:
        panel, asked, models = self.panels[key], None, self.models
        if self.plan:
            asked, stage = self.plan.follow(self.panels[self.plan.dimension].ballots(item))
            models = stage.dimensions
        confidence = models[key].confidence(key, panel.ballots(item)) if key in models else 0
        return Prediction(asked or self.raters, panel.predict(models.get(key), item, asked), confidence)


class Learner:
    """`labels` are by folded dimension and item. `raters` and `personas` are those that a plan may choose from."""

    def __init__(
        self,
        panels: Mapping[str, Panel],
        labels: Mapping[str, Mapping[str, Value]],
        items: Sequence[str],
        raters: Sequence[str],
        personas: Sequence[Collection[str]],
        seed: int,
    ) -> None:
        self.panels, self.items, self.raters, self._personas, self.seed = panels, items, raters, personas, seed
        self.labels = {key: by_item for key, by_item in labels.items() if len(by_item) >= FEWEST_LABELS}
        self.fewest_calls = max(len(personas), 1)
        self._planners: dict[frozenset[str], Planner] = {}
        plannable = [key for key in self.labels if len(self._rated_by_raters(key)) >= FEWEST_LABELS]
        # A plan goes by the verdict; else by labels before scores, and by the dimension that has the most of them.
        self.lead = max(
            plannable, key=lambda key: (key == VERDICT, not panels[key].span, len(labels[key])), default=None
        )

    def learn(self, max_calls: float | None) -> Predictor:
        return self._learn(self.labels, frozenset(), max_calls, self.items)

    def cross_validate(self, key: str, max_calls: float | None) -> dict[str, Prediction]:
        """Each labelled item's rating by a fit, and a plan, that saw none of the item's labels."""
        some = self.items[:: len(self.items) // _ITEMS_FOR_A_FOLD + 1]
        predictions: dict[str, Prediction] = {}
        for _, held_out in split(self.labels[key], (), self.seed) if key in self.labels else ():
            predictor = self._learn([key], frozenset(held_out), max_calls, some)
            predictions |= {item: predictor.rate(key, item) for item in held_out}
        return predictions

    def _learn(
        self, keys: Collection[str], held_out: frozenset[str], max_calls: float | None, items: Sequence[str]
    ) -> Predictor:
        labels = {
            key: {item: label for item, label in by_item.items() if item not in held_out}
            for key, by_item in self.labels.items()
        }
        if max_calls is None or self.lead is None:
            fits = {key: self.panels[key].fit(labels[key]) for key in keys}
            return Predictor(self.panels, self.raters, {key: model for key, model in fits.items() if model})
        if labels[self.lead] and held_out not in self._planners:
            self._planners[held_out] = Planner(self.panels, labels, self.lead, self.raters, self._personas)
        if not (labels[self.lead] and (plan := self._planners[held_out].plan(max_calls, items, keys))):
            return Predictor(self.panels, (), {})
        return Predictor(self.panels, self.raters, plan.stages[-1].dimensions, plan)

    def _rated_by_raters(self, key: str) -> list[str]:
        return [item for item in self.labels[key] if not self.panels[key].votes[item].keys().isdisjoint(self.raters)]
