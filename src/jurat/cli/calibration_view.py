"""Print what `calibrate` found."""

from jurat.cli.agreement_view import reading
from jurat.cli.measure_view import show_missing, show_table
from jurat.cli.terminal import say
from jurat.measure.calibration.accuracy import Accuracy, LabelAccuracy
from jurat.measure.calibration.report import (
    CalibrationReport,
    DimensionCalibration,
    PanelAccuracy,
    PlanReport,
    Spending,
)
from jurat.measure.labels.estimate import WANTED_MARGIN
from jurat.measure.stats.wording import UNDEFINED, as_number, as_percent
from jurat.run.tables import counted

_ON_LABELS = ("items", "unrated", "right", "kappa", "false passes")
_ON_SCORES = ("items", "unrated", "rank correlation", "bias", "typical error")
_FITS = {
    "across": "The fit draws on the judges' scores on other dimensions too.",
    "single": "The fit corrects one judge alone, since a fit to more does no better.",
}


def show_calibration(report: CalibrationReport, show_all: bool) -> None:
    for name, dimension in report.dimensions.items():
        on_labels = isinstance(dimension.panel.majority, LabelAccuracy)
        headings = _ON_LABELS if on_labels else _ON_SCORES
        weights = {rater: f"{weight:z.2f}" for rater, weight in dimension.panel.weights.items()}
        ranked = sorted(dimension.raters.items(), key=lambda entry: _error(entry[1]))
        show_table(
            f"{name}: each judge against {counted(dimension.labelled, 'label')}, best first, with 95% intervals",
            ("judge", *headings, "weight"),
            [(rater, *_cells(accuracy), weights.get(rater, UNDEFINED)) for rater, accuracy in ranked],
            show_all,
        )
        rows = _panel_rows(dimension.panel, on_labels, alone=len(dimension.raters) == 1)
        show_table(f"{name}: on items that the fit did not see", ("method", *headings), rows)
        say(dimension.panel.reason or _advice(dimension.panel))
        if dimension.panel.fit in _FITS and len(dimension.raters) > 1:
            say(_FITS[dimension.panel.fit])
        _show_people(dimension)
        _show_estimate(dimension, on_labels)
        _show_bound(dimension)
        say()
    if report.plan:
        _show_plan(report.plan)
    show_missing(report.missing)


def _show_bound(dimension: DimensionCalibration) -> None:
    if (bound := dimension.bound) is None:
        return
    if bound.reason:
        say(f"Nothing is settled within an error of {bound.max_error * 100:g}%. {bound.reason}", "yellow")
        return
    say(
        f"Settled: {bound.settled:,} of {counted(dimension.items, 'item')}. With {bound.confidence:.0%} confidence, at "
        f"most {bound.max_error * 100:g}% of those are wrong. Left for a person: {bound.needs_person:,}.",
        "bold",
    )
    say(f"Of the {bound.settled_labels:,} labelled items that were as sure, {bound.wrong:,} came out wrong.")


def _show_plan(plan: PlanReport) -> None:
    ways: dict[str, Spending] = {"best single judge": plan.best_single}
    for it in plan.curve:
        ways[f"--max-calls {it.max_calls:g}{' (this plan)' if it.max_calls == plan.max_calls else ''}"] = it
    ways["every judge"] = plan.everyone
    headings = _ON_LABELS if isinstance(plan.everyone.accuracy, LabelAccuracy) else _ON_SCORES
    priced = any(it.cost_usd is not None for it in ways.values())
    show_table(
        f"{plan.dimension}: accuracy against calls, on items that the plan did not see",
        ("whom to ask", "calls an item", *(["cost of 1,000"] if priced else []), *headings[2:]),
        [
            (way, f"{it.calls:.1f}", *([_thousand(it.cost_usd)] if priced else []), *_cells(it.accuracy)[2:])
            for way, it in ways.items()
        ],
    )
    stages = [("in doubt" if n else "first", f"{it.items:,}", ", ".join(it.ask)) for n, it in enumerate(plan.stages)]
    show_table(f"The plan: {plan.calls:.1f} calls an item", ("when", "items", "ask"), stages)
    if plan.one_judge_suffices:
        say(f"One judge is as good, as far as these labels can tell: {plan.best_rater}.", "yellow")


def _thousand(cost: float | None) -> str:
    return UNDEFINED if cost is None else f"${cost * 1000:,.2f}"


def _cells(accuracy: Accuracy) -> tuple[object, ...]:
    if isinstance(accuracy, LabelAccuracy):
        measures = as_percent(accuracy.accuracy), as_number(accuracy.kappa), as_percent(accuracy.false_pass_rate)
    else:
        measures = as_number(accuracy.spearman), as_number(accuracy.bias), as_number(accuracy.root_mean_squared_error)
    return f"{accuracy.items:,}", f"{accuracy.missing:,}", *measures


def _error(accuracy: Accuracy | None) -> float:
    if isinstance(accuracy, LabelAccuracy) and accuracy.accuracy.value is not None:
        return 1 - accuracy.accuracy.value
    if accuracy is None or isinstance(accuracy, LabelAccuracy) or accuracy.root_mean_squared_error.value is None:
        return float("inf")
    return accuracy.root_mean_squared_error.value


def _panel_rows(panel: PanelAccuracy, on_labels: bool, alone: bool) -> list[tuple[object, ...]]:
    if panel.learned is None:
        return []
    best = "uncalibrated" if alone else "best judge or jury" if _is_jury(panel) else "best single judge"
    methods = {"calibrated": panel.learned, best: panel.best_single}
    if not alone:
        methods["plain majority" if on_labels else "plain mean"] = panel.majority
    return [(method, *_cells(accuracy)) for method, accuracy in methods.items() if accuracy]


def _is_jury(panel: PanelAccuracy) -> bool:
    """Whether the best rater is what a jury made of its members' votes, and so no single judge."""
    return (panel.best_rater or "").endswith((" (jury)", " (panel)"))


def _advice(panel: PanelAccuracy) -> str:
    learned, single, majority = map(_error, (panel.learned, panel.best_single, panel.majority))
    if learned < min(single, majority):
        return "The calibration does best on these labels. Save it with --output, and apply it with --calibration."
    if single <= learned and single < majority and _is_jury(panel):
        return f"The calibration does no better than {panel.best_rater} as it is. Leave it out, or label more items."
    if single < min(learned, majority):
        return f"One judge alone does best on these labels: {panel.best_rater}. More labels may change that."
    if learned < majority:
        return f"The calibration beats the plain panel, and so does one judge alone: {panel.best_rater}."
    return "The calibration does no better than the judges as they are. Leave it out, or label more items."


def _show_people(dimension: DimensionCalibration) -> None:
    if (people := dimension.people) is None:
        return
    if people.alpha.value is None:
        say(f"The people's agreement with each other is undefined. {people.alpha.reason}")
    else:
        say(
            f"The {len(people.raters)} people agree {as_percent(people.percent_agreement)} of the time, "
            f"with an alpha of {as_number(people.alpha)}: {reading(people.alpha)}."
        )
    if dimension.tied:
        say(f"They tie on {counted(dimension.tied, 'item')}, which only the estimate uses.")


def _show_estimate(dimension: DimensionCalibration, on_labels: bool) -> None:
    estimates = dimension.estimate
    if reason := next((estimate.reason for estimate in estimates.values() if estimate.reason), None):
        say(f"No estimate for all {counted(dimension.items, 'item')}. {reason} {dimension.assumption}", "yellow")
        return
    shown = as_percent if on_labels else as_number
    listed = ", ".join(f"{label} {shown(estimate)}" for label, estimate in estimates.items())
    say(f"What people would say of all {counted(dimension.items, 'item')}: {listed}.", "bold")
    if dimension.sampled < dimension.items:
        needed = max(estimate.labels_needed or 0 for estimate in estimates.values())
        margin = f"{WANTED_MARGIN * 100:g} points" if on_labels else f"{WANTED_MARGIN:.0%} of the scale"
        more = f" About {needed:,} in all would give a margin of {margin}." if needed > dimension.sampled else ""
        say(f"From {counted(dimension.sampled, 'label')}.{more} {dimension.assumption}")
