"""The geometry of the two charts. The templates draw them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from jurat.core.domain import Curve

TOP_SCORE = 10
_TICK_MINUTES = (5, 10, 15, 30, 60, 120, 240, 720, 1440)
_HEURISTIC_PARTS = {
    "base": "Base",
    "category_bonus": "Category",
    "source_refs_bonus": "Sources cited",
    "executor_bonus": "Executor support",
}
_SIGNALS = {"weighted_heuristic": "Heuristic", "weighted_llm": "Model", "weighted_evaluator": "Evidence"}


class Point(NamedTuple):
    x: float
    y: float
    minutes: int
    value: float


class CurveChart:
    """x is in percent and y in pixels, so that the chart fits any width and its text keeps its size."""

    height, top, bottom = 234, 6, 208

    def __init__(self, curve: Curve) -> None:
        self.name, self.low, self.high, self.unit, now = curve.name, curve.low, curve.high, curve.unit, curve.now
        values = [*curve.values, *([] if now is None else [now])]
        # Both limits stay in sight, with room for a label beyond each.
        room = 0.18 * ((max(*values, self.high) - min(*values, self.low)) or 1)
        self._floor, self._ceiling = min(*values, self.low) - room, max(*values, self.high) + room
        self.minutes = len(curve.values) * curve.minutes_apart
        self.points = [self._point(n * curve.minutes_apart, value) for n, value in enumerate(curve.values, 1)]
        self.now = None if now is None else self._point(0, now)
        self.lowest = min(self.points, key=lambda point: point.value)
        self.highest = max(self.points, key=lambda point: point.value)
        self.outside = [point for point in self.points if not self.low <= point.value <= self.high]
        self.line = " ".join(f"{point.x},{point.y}" for point in filter(None, (self.now, *self.points)))
        step = next((step for step in _TICK_MINUTES if self.minutes <= step * 5), math.ceil(self.minutes / 5))
        self.times = range(0, self.minutes + 1, step)

    @property
    def labelled(self) -> list[tuple[Point, int]]:
        """The points whose value is written out, and how far below each. The highest gives way to "now"."""
        crowded = self.now is not None and self.highest.x - self.now.x < 15
        above = [self.now, None if crowded else self.highest]
        return [*((point, -10) for point in above if point), (self.lowest, 19)]

    def x(self, minutes: float) -> float:
        return round(100 * minutes / self.minutes, 2)

    def y(self, value: float) -> float:
        return round(self.bottom - (self.bottom - self.top) * (value - self._floor) / (self._ceiling - self._floor), 1)

    def _point(self, minutes: int, value: float) -> Point:
        return Point(self.x(minutes), self.y(value), minutes, value)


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
