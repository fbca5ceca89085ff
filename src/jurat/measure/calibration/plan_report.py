"""What a plan spends and how often it is right, beside other budgets and the best single judge."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, stdev

from jurat.core.calibration.plan import Plan
from jurat.measure.calibration.accuracy import Yardstick
from jurat.measure.calibration.learning import Learner, Prediction
from jurat.measure.calibration.panel import split
from jurat.measure.calibration.report import PlanReport, Spending, StageReport

_BUDGETS = (0.25, 0.5, 2)


def report_plan(
    plan: Plan, name: str, routes: Sequence[Sequence[str]], learner: Learner, costs: Mapping[str, float]
) -> PlanReport:
    """`routes` holds the raters that each item is put to, and `costs` the price of one call of each, where known."""
    key = plan.dimension
    panel, labels = learner.panels[key], learner.labels[key]
    yardstick = Yardstick(labels, bool(panel.span), learner.seed)

    def spending(predictions: Mapping[str, Prediction], max_calls: float | None = None) -> Spending:
        asked = [it.asked for it in predictions.values()]
        accuracy = yardstick.measure({item: it.value for item, it in predictions.items()})
        return Spending(max_calls=max_calls, calls=_calls(asked), cost_usd=_cost(asked, costs), accuracy=accuracy)

    others = {math.ceil(plan.max_calls * factor) for factor in _BUDGETS}
    budgets = sorted({plan.max_calls, *(it for it in others if learner.fewest_calls <= it < len(learner.raters))})
    by_budget = {budget: learner.cross_validate(key, budget) for budget in budgets}
    alone: dict[str, Prediction] = {}
    for training, held_out in split(labels, (), learner.seed):
        best = panel.best_rater(training, learner.raters)
        alone |= {item: Prediction([best], panel.votes[item].get(best), 0) for item in held_out}
    gains = [
        panel.error(single, label) - panel.error(planned, label)
        for item, label in labels.items()
        if (single := alone[item].value) is not None and (planned := by_budget[plan.max_calls][item].value) is not None
    ]
    reached = Counter(rater for asked in routes for rater in asked)
    return PlanReport(
        dimension=name,
        max_calls=plan.max_calls,
        calls=_calls(routes),
        cost_usd=_cost(routes, costs),
        stages=[StageReport(ask=stage.ask, items=reached[stage.ask[0]]) for stage in plan.stages],
        curve=[spending(predictions, budget) for budget, predictions in by_budget.items()],
        everyone=spending(learner.cross_validate(key, None)),
        best_single=spending(alone),
        best_rater=panel.best_rater(labels, learner.raters),
        one_judge_suffices=len(gains) > 1 and fmean(gains) <= stdev(gains) / math.sqrt(len(gains)) + 1e-12,
    )


def _calls(routes: Iterable[Sequence[str]]) -> float:
    return round(fmean(map(len, routes)), 3)


def _cost(routes: Sequence[Sequence[str]], costs: Mapping[str, float]) -> float | None:
    calls = Counter(rater for asked in routes for rater in asked)
    if not calls.keys() <= costs.keys():
        return None
    return round(sum(costs[rater] * count for rater, count in calls.items()) / len(routes), 10)
