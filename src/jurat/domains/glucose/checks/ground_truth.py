"""Hold the report's summary against the raw forecast, and say so when there is none."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.glucose.report import report_of
from jurat.files.records import bounded


@dataclass(frozen=True)
class RawForecast:
    def run(self, item: Item) -> Iterator[Finding]:
        if item.view(report_of).forecast is None:
            yield Finding(
                "warning",
                "forecast_summary",
                "There is no raw forecast, so the report is unverified: it was checked only against its own summary.",
                "Put forecast.json beside report.json, or give the forecast as the item's context.",
                code="unverified",
            )


@dataclass(frozen=True)
class ForecastSummary:
    # In mg/dL. It allows for rounding.
    tolerance: float = bounded(1)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        low, high, mean = report.summary_min, report.summary_max, report.summary_mean
        if low is None or high is None:
            issue = "The summary lacks pred_min or pred_max."
            yield Finding("warning", "forecast_summary", issue, "Add both.", code="missing_field")
        if report.forecast is None:
            given = [value for value in (low, mean, high) if value is not None]
            if given != sorted(given):
                issue = "The summary contradicts itself: pred_min, pred_mean and pred_max are not in order."
                yield Finding("warning", "forecast_summary", issue, "Work it out again.", code="wrong_summary")
            return
        values = report.forecast.mg_dl
        for name, stated, true in (
            ("pred_min", low, min(values)),
            ("pred_max", high, max(values)),
            ("pred_mean", mean, sum(values) / len(values)),
        ):
            if stated is not None and abs(stated - true) > self.tolerance:
                yield Finding(
                    "warning",
                    f"forecast_summary.{name}",
                    f"The summary gives {name} as {stated:g} mg/dL, but in the forecast it is {round(true, 1):g}.",
                    "Work the summary out from the last window of the forecast.",
                    f"{stated:g}",
                    code="wrong_summary",
                )
        covered = len(values) * report.forecast.minutes_apart
        if report.horizon_minutes and report.horizon_minutes > covered:
            yield Finding(
                "info",
                "forecast_summary.horizon_minutes",
                f"The summary speaks for {report.horizon_minutes:g} minutes, but the forecast covers {covered}.",
                "Check that the forecast is whole.",
                code="short_forecast",
            )
