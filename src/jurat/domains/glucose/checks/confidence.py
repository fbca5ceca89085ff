"""Hold the report's confidence against the spread of the forecast."""

from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.glucose.report import report_of
from jurat.files.records import bounded

_LOCATION = "interpretation.confidence"


@dataclass(frozen=True)
class ConfidenceSpread:
    """Both settings are the forecast's highest value less its lowest, in mg/dL."""

    high_up_to: float = bounded(100)
    low_from: float = bounded(15)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        if report.confidence is None:
            fix = "Give high, medium or low."
            yield Finding("warning", _LOCATION, "The report states no confidence.", fix, code="missing_field")
            return
        if report.lowest is None or report.highest is None:
            issue = "With no forecast and no summary of it, the confidence cannot be checked."
            yield Finding("warning", _LOCATION, issue, "Add the forecast.", code="missing_field")
            return
        spread = round(report.highest - report.lowest, 6)
        spans = f"Confidence is {report.confidence}, but {report.basis} spans {spread:g} mg/dL"
        if report.confidence == "high" and spread > self.high_up_to:
            issue = f"{spans}, more than {self.high_up_to:g}."
            yield Finding("warning", _LOCATION, issue, "Say medium or low.", "high", code="overconfident")
        elif report.confidence == "low" and spread < self.low_from:
            issue = f"{spans}, less than {self.low_from:g}."
            yield Finding("warning", _LOCATION, issue, "Say medium or high.", "low", code="underconfident")
