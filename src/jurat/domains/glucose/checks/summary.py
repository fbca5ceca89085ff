"""Hold the report's summary and confidence against the raw forecast, and say so when there is none."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.glucose.checks import ReportCheck
from jurat.domains.glucose.reading import Forecast, report_of
from jurat.files.fields import bounded

_SUMMARY, _CONFIDENCE = "forecast_summary", "interpretation.confidence"
# The minutes between a sensor's readings.
_SENSOR_SPACINGS = (1, 5, 15)


@dataclass(frozen=True)
class RawForecast(ReportCheck):
    name = "raw_forecast"

    def run(self, item: Item) -> Iterator[Finding]:
        if item.view(report_of).forecast is None:
            yield finding(self.book["forecast.absent"], _SUMMARY)


@dataclass(frozen=True)
class ForecastSummary(ReportCheck):
    name = "forecast_summary"
    # In mg/dL. It allows for rounding.
    tolerance: float = bounded(1)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        low, high, mean = report.summary_min, report.summary_max, report.summary_mean
        if low is None or high is None:
            yield finding(self.book["summary.incomplete"], _SUMMARY)
        if report.forecast is None:
            given = [value for value in (low, mean, high) if value is not None]
            if given != sorted(given):
                yield finding(self.book["summary.out_of_order"], _SUMMARY)
            return
        values = report.forecast.mg_dl
        for name, stated, true in (
            ("pred_min", low, min(values)),
            ("pred_max", high, max(values)),
            ("pred_mean", mean, sum(values) / len(values)),
        ):
            if stated is not None and abs(stated - true) > self.tolerance:
                numbers = {"name": name, "stated": f"{stated:g}", "true": f"{round(true, 1):g}"}
                yield finding(self.book["summary.wrong"], f"{_SUMMARY}.{name}", f"{stated:g}", None, **numbers)
        if report.horizon_minutes:
            yield from self._wrong_horizon(report.forecast, report.horizon_minutes)

    def _wrong_horizon(self, forecast: Forecast, horizon: float) -> Iterator[Finding]:
        count, given = len(forecast.mg_dl), forecast.minutes_apart
        # A forecast may or may not start with the present moment.
        fitting = [spacing for spacing in (given, *_SENSOR_SPACINGS) if horizon / spacing in (count, count - 1)]
        location, values = f"{_SUMMARY}.horizon_minutes", {"horizon": f"{horizon:g}", "count": count, "given": given}
        if fitting and fitting[0] != given:
            yield finding(self.book["summary.spacing"], location, None, None, implied=fitting[0], **values)
        elif horizon > count * given:
            yield finding(self.book["summary.short_forecast"], location, None, None, covered=count * given, **values)


@dataclass(frozen=True)
class ConfidenceSpread(ReportCheck):
    """Both settings are the forecast's highest value less its lowest, in mg/dL."""

    name = "confidence_spread"
    high_up_to: float = bounded(100)
    low_from: float = bounded(15)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        if report.confidence is None or report.lowest is None or report.highest is None:
            what = "forecast" if report.confidence else "confidence"
            yield finding(self.book["confidence.unknown"], _CONFIDENCE, what=what)
            return
        spread = round(report.highest - report.lowest, 6)
        is_high = report.confidence == "high"
        if spread > self.high_up_to if is_high else report.confidence == "low" and spread < self.low_from:
            rule, limit = (
                self.book[f"confidence.too_{report.confidence}"],
                self.high_up_to if is_high else self.low_from,
            )
            yield finding(
                rule, _CONFIDENCE, report.confidence, basis=report.basis, spread=f"{spread:g}", limit=f"{limit:g}"
            )
