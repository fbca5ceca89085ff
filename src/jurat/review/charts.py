"""The geometry of the two charts. The templates draw them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from jurat.reports.forecast import Forecast

LOW_MG_DL, HIGH_MG_DL = 70, 300
TOP_SCORE = 10
_TICK_MINUTES = (5, 10, 15, 30, 60, 120, 240, 720, 1440)
_HEURISTIC_PARTS = {
    "base": "Base",
    "category_bonus": "Category",
    "source_refs_bonus": "Sources cited",
    "executor_bonus": "Executor support",
}
_SIGNALS = {"weighted_heuristic": "Heuristic", "weighted_llm": "Model", "weighted_evaluator": "Evaluator"}


class Point(NamedTuple):
    x: float
    y: float
    minutes: int
    mg_dl: float


class ForecastChart:
    width, height = 640, 234
    left, right, top, bottom = 62, 614, 6, 208
    low, high = LOW_MG_DL, HIGH_MG_DL

    def __init__(self, forecast: Forecast, now: float | None) -> None:
        values = [*forecast.mg_dl, *([] if now is None else [now])]
        # Both limits stay in sight, with room for a label beyond each.
        self._floor, self._ceiling = min(20, min(values) - 35), max(340, max(values) * 1.1)
        self.minutes = len(forecast.mg_dl) * forecast.minutes_apart
        self.points = [self._point(n * forecast.minutes_apart, value) for n, value in enumerate(forecast.mg_dl, 1)]
        self.now = None if now is None else self._point(0, now)
        self.lowest = min(self.points, key=lambda point: point.mg_dl)
        self.highest = max(self.points, key=lambda point: point.mg_dl)
        self.outside = [point for point in self.points if not LOW_MG_DL <= point.mg_dl <= HIGH_MG_DL]
        self.line = " ".join(f"{point.x},{point.y}" for point in filter(None, (self.now, *self.points)))
        step = next((step for step in _TICK_MINUTES if self.minutes <= step * 6), math.ceil(self.minutes / 6))
        self.times = range(0, self.minutes + 1, step)
        self.levels = [180, *range(400, int(self._ceiling), 100 * math.ceil(self._ceiling / 600))]

    @property
    def labelled(self) -> list[tuple[Point, int]]:
        """The points whose value is written out, and how far below each. The highest gives way to "now"."""
        crowded = self.now is not None and self.highest.x - self.now.x < 50
        above = [self.now, None if crowded else self.highest]
        return [*((point, -10) for point in above if point), (self.lowest, 19)]

    def x(self, minutes: float) -> float:
        return round(self.left + (self.right - self.left) * minutes / self.minutes, 1)

    def y(self, mg_dl: float) -> float:
        return round(self.bottom - (self.bottom - self.top) * (mg_dl - self._floor) / (self._ceiling - self._floor), 1)

    def _point(self, minutes: int, mg_dl: float) -> Point:
        return Point(self.x(minutes), self.y(mg_dl), minutes, mg_dl)


@dataclass(frozen=True)
class Step:
    """A bar of a waterfall: a part that moves the sum from `start` by `change`, or the sum so far."""

    name: str
    start: float
    change: float
    is_total: bool = False

    @property
    def end(self) -> float:
        return self.start + self.change


def score_steps(components: Mapping[str, float], heuristic: float | None, score: float) -> list[Step]:
    """How the heuristic comes about, then how it blends with the other signals."""
    steps: list[Step] = []

    def add(name: str, change: float) -> float:
        start = steps[-1].end if steps and not steps[-1].is_total else 0
        steps.append(Step(name, start, change))
        return start + change

    for key, name in _HEURISTIC_PARTS.items():
        add(name, components[key])
    before_content = add("Risk", -components["risk_penalty"])
    signals = [key for key in _SIGNALS if key in components]
    if heuristic is None:
        heuristic = min(max(before_content, 0), TOP_SCORE) - components["content_penalty"]
    if abs(clamped := heuristic + components["content_penalty"] - before_content) > 0.005:
        add(f"Kept within 0 to {TOP_SCORE}", clamped)
    add("Content", -components["content_penalty"])
    if len(signals) > 1 or abs(heuristic - score) > 0.005:
        steps.append(Step("Heuristic", 0, heuristic, is_total=True))
        for key in signals:
            add(f"{_SIGNALS[key]}, weighted", components[key])
    return [*steps, Step("Score", 0, score, is_total=True)]
