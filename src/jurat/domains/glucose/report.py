"""The fields of a glucose report that the checks read."""

from dataclasses import dataclass
from typing import Literal, get_args

from jurat.core.item import Item
from jurat.domains.glucose.forecast import HIGHEST_MG_DL, MMOL_CEILING, Forecast, read_forecast
from jurat.files.fields import Fields

Direction = Literal["rising", "stable", "falling", "mixed"]
Confidence = Literal["high", "medium", "low"]
SafetyFlag = Literal["none", "hypo_risk", "hyper_risk", "hypo_and_hyper_risk"]


# No meter shows less than this in mg/dL.
_LOWEST_READING = 20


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

    @property
    def lowest(self) -> float | None:
        """By the raw forecast, or else by the report's own summary."""
        return min(self.forecast.mg_dl) if self.forecast else self.summary_min

    @property
    def highest(self) -> float | None:
        return max(self.forecast.mg_dl) if self.forecast else self.summary_max

    @property
    def basis(self) -> str:
        """What `lowest` and `highest` rest on, for a finding to name."""
        return "the forecast" if self.forecast else "the report's own summary (unverified)"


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
    return Report(
        prose=(("nl", fields.text("nl")), *_other_prose(reading)),
        forecast=forecast,
        now=_glucose(current, "last_bg_mg_dl", mmol_under=_LOWEST_READING),
        recent=tuple(value for value in recent if value is not None),
        summary_min=_glucose(summary, "pred_min"),
        summary_max=_glucose(summary, "pred_max", mmol_under=MMOL_CEILING),
        summary_mean=_glucose(summary, "pred_mean"),
        horizon_minutes=summary.number("horizon_minutes", 0),
        direction=reading.label("verdict", get_args(Direction)),
        confidence=reading.label("confidence", get_args(Confidence)),
        flag=reading.label("safety_flag", get_args(SafetyFlag)),
    )


def _glucose(fields: Fields, name: str, mmol_under: float = 0) -> float | None:
    value = fields.number(name, 0, HIGHEST_MG_DL)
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
