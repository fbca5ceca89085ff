"""Glucose-forecast reports: a folder with report.json and forecast.json, or a row with the same fields."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from jurat.core.domain import Curve, Display, Domain
from jurat.core.item import Item
from jurat.domains.glucose.reading import (
    FORECAST_FILE,
    REPORT_FILE,
    AssumedMinutes,
    looks_like_report,
    minutes_apart_in,
    read_report_folder,
    report_item,
    report_of,
)
from jurat.errors import InputError
from jurat.files.fields import Fields

DEFAULT_PERSONA = "patient-comprehension"
_LOW_MG_DL, _HIGH_MG_DL = 70, 300


class Reports(Domain):
    noun = "report"
    personas = Path(__file__).parent / "personas"
    default_persona = DEFAULT_PERSONA
    folder_files = (REPORT_FILE, FORECAST_FILE)
    json_columns = ("basics", "current", "forecast_summary", "interpretation", "interpretation.actions")
    persona_keys = ("minutes_apart",)

    def recognises(self, content: object) -> bool:
        return looks_like_report(content)

    def read(self, content: Any, context: Any, *, id: str, source: str) -> Item:
        return report_item(content, context, id=id, source=source)

    def read_folder(self, folder: Path, *, id: str) -> Item:
        return read_report_folder(folder, id)

    def fit(self, item: Item, settings: Fields) -> Item:
        minutes = minutes_apart_in(settings)
        if isinstance(item.context, dict) and isinstance(item.context.get("minutes_apart"), AssumedMinutes):
            return Item(item.content, item.context | {"minutes_apart": minutes}, item.id)
        return item

    def show(self, item: Item) -> Display | None:
        has_forecast = isinstance(item.context, dict) and "forecast_mg_dl" in item.context
        if not (has_forecast or looks_like_report(item.content)):
            return None
        curve = None
        with suppress(InputError):  # The ground truth is then listed as it is.
            report = report_of(item)
            if forecast := report.forecast:
                limits = _LOW_MG_DL, _HIGH_MG_DL
                curve = Curve(forecast.mg_dl, forecast.minutes_apart, "mg/dL", *limits, report.now, "Forecast")
        return Display(
            "text" if isinstance(item.content, str) else "nl",
            ("interpretation",),
            curve,
            title="The message, as the patient sees it",
            without_truth="There is no raw forecast to hold this report against.",
            notice="jurat is not a medical device. Its verdicts point a person to what needs reading, and a pass does "
            "not show that a text is safe.",
        )
