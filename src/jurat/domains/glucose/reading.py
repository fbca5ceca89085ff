"""Turn a report and its forecast into an item to judge."""

import os
from collections.abc import Mapping
from pathlib import Path

from jurat.core.domain import saved_as
from jurat.core.item import Item
from jurat.domains.glucose.forecast import read_forecast
from jurat.domains.glucose.report import read_report, report_of
from jurat.errors import InputError
from jurat.files.fields import Fields, fold
from jurat.files.json_files import read_json

REPORT_FILE = "report.json"
FORECAST_FILE = "forecast.json"


def looks_like_report(value: object) -> bool:
    """Whether a value is meant as a glucose report, sound or not."""
    if not isinstance(value, Mapping):
        return False
    keys = {fold(str(key)) for key in value}
    return "forecast_summary" in keys or {"nl", "interpretation"} <= keys or {"current", "interpretation"} <= keys


def report_item(report: object, forecast: object, *, id: str, source: str, forecast_source: str | None = None) -> Item:
    """The report as written, with the last window of `forecast` as its ground truth. `forecast` may be None."""
    truth = None if forecast is None else read_forecast(forecast, forecast_source or source)
    item = Item(report, truth.to_json() if truth else None, id)
    # A plain text is a report that has only its message.
    return item if isinstance(report, str) else item.with_view(report_of, read_report(report, source, truth))


def report_folder(path: "str | os.PathLike[str]") -> Path:
    """The folder of a report, from the path of that folder or of its report.json."""
    path = Path(path)
    if path.name.lower() == REPORT_FILE and os.path.isfile(path):
        path = path.parent
    if not saved_as(path, REPORT_FILE):
        raise InputError(f"No report.json at {path}. Give a report's folder, or the path of its report.json.")
    return path


def read_report_folder(path: "str | os.PathLike[str]", id: str | None = None) -> Item:
    """The item for a report folder, or for the path of its report.json."""
    folder = report_folder(path)
    report_path = saved_as(folder, REPORT_FILE) or folder / REPORT_FILE
    report = Fields(read_json(report_path), str(report_path)).raw
    forecast_path = saved_as(folder, FORECAST_FILE)
    forecast = read_json(forecast_path) if forecast_path else None
    if forecast_path and forecast is None:
        raise InputError(f"{forecast_path} holds only null. Write the forecast there, or remove the file.")
    return report_item(
        report, forecast, id=id or str(folder), source=str(report_path), forecast_source=str(forecast_path)
    )
