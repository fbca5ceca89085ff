"""Print what `calibrate` found."""

from jurat.cli.agreement_view import reading
from jurat.cli.measure_view import show_missing, show_table
from jurat.cli.terminal import say
from jurat.measure.accuracy import Accuracy, LabelAccuracy
from jurat.measure.calibrating import CalibrationReport, DimensionCalibration, PanelAccuracy
from jurat.measure.estimate import WANTED_MARGIN
from jurat.measure.wording import UNDEFINED, as_number, as_percent, counted

_ON_LABELS = ("items", "unrated", "right", "kappa", "false passes")
_ON_SCORES = ("items", "unrated", "rank correlation", "bias", "typical error")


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
        _show_people(dimension)
        _show_estimate(dimension, on_labels)
        say()
    show_missing(report.missing)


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
    methods = {"calibrated": panel.learned, "uncalibrated" if alone else "best single judge": panel.best_single}
    if not alone:
        methods["plain majority" if on_labels else "plain mean"] = panel.majority
    return [(method, *_cells(accuracy)) for method, accuracy in methods.items() if accuracy]


def _advice(panel: PanelAccuracy) -> str:
    learned, single, majority = map(_error, (panel.learned, panel.best_single, panel.majority))
    if learned < min(single, majority):
        return "The calibration does best on these labels. Save it with --output, and apply it with --calibration."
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
