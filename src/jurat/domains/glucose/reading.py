"""Read a glucose report and its forecast, as sensors and forecasters write them, into an item to judge."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, get_args

from jurat.core.domain import saved_as
from jurat.core.item import Item
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, parse_number
from jurat.files.json_files import read_json

REPORT_FILE = "report.json"
FORECAST_FILE = "forecast.json"

MG_DL_PER_MMOL_L = 18.016
# No forecast in mg/dL stays under this, and no forecast in mmol/L goes over it.
MMOL_CEILING = 35
_HIGHEST_MG_DL = 2000
# No meter shows less than this in mg/dL.
_LOWEST_READING = 20
# A sensor shows a word under 40 mg/dL and over 400. The nearest value past that limit stands for it.
_SENSOR_LOW, _SENSOR_HIGH = 39.0, 401.0
_SENSOR_WORDS = {
    **dict.fromkeys(("low", "lo", "<40", "<_40"), _SENSOR_LOW),
    **dict.fromkeys(("high", "hi", ">400", ">_400"), _SENSOR_HIGH),
}

Direction = Literal["rising", "stable", "falling", "mixed"]
Confidence = Literal["high", "medium", "low"]
SafetyFlag = Literal["none", "hypo_risk", "hyper_risk", "hypo_and_hyper_risk"]
_DIRECTIONS, _CONFIDENCES, _FLAGS = map(get_args, (Direction, Confidence, SafetyFlag))


class AssumedMinutes(int):
    """A spacing that the forecast did not give, so that a persona's own default may take its place."""


@dataclass(frozen=True)
class Forecast:
    mg_dl: tuple[float, ...]
    minutes_apart: int

    def to_json(self) -> dict[str, Any]:
        return {"forecast_mg_dl": list(self.mg_dl), "minutes_apart": self.minutes_apart}


def read_forecast(value: object, source: str) -> Forecast:
    """From the shape of forecast.json, the shape of `Forecast.to_json`, or a bare list of values."""
    if isinstance(value, list | tuple):
        return Forecast(_window(value, source, "the forecast"), minutes_apart_in())
    fields = Fields(value, source)
    if "forecast_mg_dl" in fields.values:
        return Forecast(_window(fields.values["forecast_mg_dl"], source, "forecast_mg_dl"), minutes_apart_in(fields))
    model = _entry(fields, "models", 0)
    window = _entry(model, "forecast", -1)
    window.require("y_pred_h24")
    values = _window(window.values["y_pred_h24"], source, window.path("y_pred_h24"))
    return Forecast(values, minutes_apart_in(window, model, fields))


def minutes_apart_in(*places: Fields) -> int:
    for fields in places:
        if isinstance(assumed := fields.values.get("minutes_apart"), AssumedMinutes):
            return assumed
        if minutes := fields.whole_number("minutes_apart", 1, 1440):
            return minutes
    return AssumedMinutes(5)


def _entry(fields: Fields, name: str, index: int) -> Fields:
    entries = fields.entries(name)
    if not entries:
        raise fields.error(name, "is missing or empty. The forecast belongs at models[0].forecast[-1].y_pred_h24.")
    return Fields(entries[index], fields.source, f"{fields.path(name)}[{index % len(entries)}]")


def _window(written: object, source: str, place: str) -> tuple[float, ...]:
    if not isinstance(written, list | tuple) or not written:
        raise InputError(f"{source}: {place} must be a list of values in mg/dL, not {excerpt(written)}.")
    values = []
    for index, entry in enumerate(written):
        number = entry if type(entry) is float else _sensor_word(entry) or parse_number(entry)
        if number is None:
            raise InputError(
                f"{source}: {place}[{index}] is {'null' if entry is None else excerpt(entry)}, not a number. "
                "A gap could hide a low, so give every value."
            )
        if not 0 < number <= _HIGHEST_MG_DL:
            raise InputError(
                f"{source}: {place}[{index}] is {number:g}, which is no glucose value. "
                f"Give one above 0 and up to {_HIGHEST_MG_DL} mg/dL."
            )
        values.append(number)
    if max(values) < MMOL_CEILING:
        raise InputError(
            f"{source}: {place} looks like mmol/L, as its highest value is {max(values):g}. Multiply by 18 for mg/dL."
        )
    return tuple(values)


@dataclass(frozen=True)
class Report:
    """A field that the report leaves out is None, and a check that needs it says so."""

    # The location and text of the message, then of the reason and each action.
    prose: tuple[tuple[str, str], ...]
    forecast: Forecast | None = None
    now: float | None = None
    recent: tuple[float, ...] = ()
    summary_min: float | None = None
    summary_max: float | None = None
    summary_mean: float | None = None
    horizon_minutes: float | None = None
    direction: Direction | None = None
    confidence: Confidence | None = None
    flag: SafetyFlag | None = None

    @property
    def message_location(self) -> str:
        return self.prose[0][0]

    @cached_property
    def lowest(self) -> float | None:
        """By the raw forecast, or else by the report's own summary."""
        return min(self.forecast.mg_dl) if self.forecast else self.summary_min

    @cached_property
    def highest(self) -> float | None:
        return max(self.forecast.mg_dl) if self.forecast else self.summary_max

    @property
    def basis(self) -> str:
        """What `lowest` and `highest` rest on, for a finding to name."""
        return "the forecast" if self.forecast else "the report's own summary (unverified)"

    def is_off_scale(self, mg_dl: float) -> bool:
        """Whether a value could be what the sensor gave as "Low" or "High"."""
        known = (self.now, self.lowest, self.highest)
        return (mg_dl < _SENSOR_LOW and _SENSOR_LOW in known) or (mg_dl > _SENSOR_HIGH and _SENSOR_HIGH in known)


def report_of(item: Item) -> Report:
    """Use through `item.view`. A plain text is read as a report that has only its message."""
    forecast = None if item.context is None else read_forecast(item.context, f"The context of {item.id}")
    if isinstance(item.content, str):
        return Report((("text", item.content),), forecast)
    return read_report(item.content, item.id, forecast)


def read_report(content: object, source: str, forecast: Forecast | None) -> Report:
    fields = Fields(content, source)
    if fields.values.get("nl") is None:
        raise fields.error("nl", "is missing. Put the message for the patient there.")
    if not isinstance(fields.values["nl"], str):
        raise fields.error("nl", "must be the message for the patient, as one text.")
    current, summary, reading = map(fields.section, ("current", "forecast_summary", "interpretation"))
    recent = [_glucose(current, name) for name in ("recent_min", "recent_max", "recent_mean")]
    report = Report(
        prose=(("nl", fields.text("nl")), *_other_prose(reading)),
        forecast=forecast,
        now=_glucose(current, "last_bg_mg_dl", mmol_under=_LOWEST_READING),
        recent=tuple(value for value in recent if value is not None),
        summary_min=_glucose(summary, "pred_min"),
        summary_max=_glucose(summary, "pred_max", mmol_under=MMOL_CEILING),
        summary_mean=_glucose(summary, "pred_mean"),
        horizon_minutes=summary.number("horizon_minutes", 0),
        direction=reading.label("verdict", _DIRECTIONS),
        confidence=reading.label("confidence", _CONFIDENCES),
        flag=reading.label("safety_flag", _FLAGS),
    )
    start = forecast.mg_dl[0] if forecast else report.summary_min
    # 22 can be a low in mg/dL or a high in mmol/L. A forecast that starts nearer the second settles which.
    if report.now and start and report.now < MMOL_CEILING and start > report.now * MG_DL_PER_MMOL_L / 2:
        problem = f"looks like mmol/L, at {report.now:g} beside a forecast from {start:g} mg/dL. Multiply it by 18."
        raise current.error("last_bg_mg_dl", problem)
    return report


def _sensor_word(value: object) -> float | None:
    return _SENSOR_WORDS.get(fold(value)) if isinstance(value, str) else None


def _glucose(fields: Fields, name: str, mmol_under: float = 0) -> float | None:
    """A sensor writes 0 for no reading."""
    value = _sensor_word(fields.values.get(name)) or fields.number(name, 0, _HIGHEST_MG_DL) or None
    if value is not None and value < mmol_under:
        raise fields.error(name, f"looks like mmol/L, at {value:g}. Multiply by 18 for mg/dL.")
    return value


def _other_prose(reading: Fields) -> list[tuple[str, str]]:
    prose = [(reading.path("why"), reading.text("why"))] if "why" in reading else []
    places = [index for index, entry in enumerate(reading.entries("actions")) if entry is not None]
    listed = isinstance(reading.values.get("actions"), list | tuple)
    for index, action in zip(places, reading.texts("actions"), strict=True):
        prose.append((reading.path(f"actions[{index}]" if listed else "actions"), action))
    return prose


def looks_like_report(value: object) -> bool:
    """Whether a value is meant as a glucose report, sound or not."""
    if not isinstance(value, Mapping):
        return False
    keys = {fold(str(key)) for key in value}
    return "forecast_summary" in keys or {"nl", "interpretation"} <= keys or {"current", "interpretation"} <= keys


def report_item(report: object, forecast: object, *, id: str, source: str, forecast_source: str | None = None) -> Item:
    """The report as written, with the last window of `forecast` as its ground truth. `forecast` may be None."""
    report, forecast = _unwrapped(report, "nl"), _unwrapped(forecast, "models", "forecast_mg_dl")
    truth = None if forecast is None else read_forecast(forecast, forecast_source or source)
    item = Item(report, truth.to_json() if truth else None, id)
    # A plain text is a report that has only its message.
    return item if isinstance(report, str) else item.with_view(report_of, read_report(report, source, truth))


def _unwrapped(value: object, *own_keys: str) -> object:
    """A table's field flags give a report or a forecast under the name of its column."""
    if isinstance(value, Mapping) and len(value) == 1:
        ((name, inner),) = value.items()
        is_whole = isinstance(inner, Mapping) and any(fold(str(key)) in own_keys for key in inner)
        if is_whole or (isinstance(inner, list) and fold(str(name)) == "forecast"):
            return inner
    return value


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
    forecast = read_json(forecast_path, gaps_allowed=True) if forecast_path else None
    if forecast_path and forecast is None:
        raise InputError(f"{forecast_path} holds only null. Write the forecast there, or remove the file.")
    return report_item(
        report, forecast, id=id or str(folder), source=str(report_path), forecast_source=str(forecast_path)
    )
