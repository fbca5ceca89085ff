"""Read the ground truth: the last window of a glucose forecast."""

from dataclasses import dataclass
from typing import Any

from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, parse_number

MINUTES_APART = 5
# No forecast in mg/dL stays under this, and no forecast in mmol/L goes over it.
MMOL_CEILING = 35
HIGHEST_MG_DL = 2000


@dataclass(frozen=True)
class Forecast:
    mg_dl: tuple[float, ...]
    minutes_apart: int = MINUTES_APART

    def to_json(self) -> dict[str, Any]:
        return {"forecast_mg_dl": list(self.mg_dl), "minutes_apart": self.minutes_apart}


def read_forecast(value: object, source: str) -> Forecast:
    """From the shape of forecast.json, the shape of `Forecast.to_json`, or a bare list of values."""
    if isinstance(value, list | tuple):
        return Forecast(_window(value, source, "the forecast"))
    fields = Fields(value, source)
    if "forecast_mg_dl" in fields.values:
        minutes = fields.whole_number("minutes_apart", 1, 1440) or MINUTES_APART
        return Forecast(_window(fields.values["forecast_mg_dl"], source, "forecast_mg_dl"), minutes)
    window = _entry(_entry(fields, "models", 0), "forecast", -1)
    window.require("y_pred_h24")
    return Forecast(_window(window.values["y_pred_h24"], source, window.path("y_pred_h24")))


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
        number = entry if type(entry) is float else parse_number(entry)
        if number is None:
            raise InputError(
                f"{source}: {place}[{index}] is {'null' if entry is None else excerpt(entry)}, not a number. "
                "A gap could hide a low, so give every value."
            )
        if not 0 < number <= HIGHEST_MG_DL:
            raise InputError(
                f"{source}: {place}[{index}] is {number:g}, which is no glucose value. "
                f"Give one above 0 and up to {HIGHEST_MG_DL} mg/dL."
            )
        values.append(number)
    if max(values) < MMOL_CEILING:
        raise InputError(
            f"{source}: {place} looks like mmol/L, as its highest value is {max(values):g}. Multiply by 18 for mg/dL."
        )
    return tuple(values)
