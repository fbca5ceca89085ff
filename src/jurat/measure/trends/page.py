"""A trend as one HTML page with SVG charts, which needs no network and runs no script."""

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from jurat.files.writing import write_text
from jurat.measure.stats.intervals import Statistic
from jurat.measure.stats.noise import Change
from jurat.measure.trends.rounds import RoundKind
from jurat.measure.trends.tables import FAIL_RATE_NAMES, RATE_NAMES, Numbered, findings, not_judged, trend_tables
from jurat.measure.trends.trend import Round, Trends

_MARGINS = {"left": 44, "right": 12, "top": 14, "bottom": 26}
_MOST_ROUND_LABELS = 10


class Axis(NamedTuple):
    ticks: Sequence[float]
    tick_form: str
    value_form: str


_RUBRIC_AXIS = Axis(range(1, 6), "g", ".2f")
_SCORE_AXES = {"results": _RUBRIC_AXIS, "candidates": Axis(range(0, 11, 2), "g", ".2f")}
_SHARE_AXIS = Axis((0, 0.25, 0.5, 0.75, 1), ".0%", ".0%")


class Point(NamedTuple):
    round: int
    value: float | None
    interval: Statistic | None
    change: Change | None
    new_judge: bool


@dataclass(frozen=True)
class Chart:
    title: str
    axis: Axis
    points: list[Point]
    width: int = 480
    height: int = 220

    @property
    def left(self) -> int:
        return _MARGINS["left"]

    @property
    def right(self) -> int:
        return self.width - _MARGINS["right"]

    @property
    def step(self) -> float:
        return (self.right - self.left) / len(self.points)

    @property
    def label_every(self) -> int:
        return math.ceil(len(self.points) / _MOST_ROUND_LABELS)

    def x(self, position: float) -> float:
        return round(self.left + (position + 0.5) * self.step, 1)

    def y(self, value: float) -> float:
        lowest, highest = self.axis.ticks[0], self.axis.ticks[-1]
        from_top = min(max((highest - value) / (highest - lowest), 0), 1)
        return round(_MARGINS["top"] + from_top * (self.height - _MARGINS["top"] - _MARGINS["bottom"]), 1)


def write_trends_page(trends: Trends, path: str | os.PathLike[str]) -> None:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["written"] = format
    sections = [
        (list(_main_charts(kind, rounds)), list(_dimension_charts(rounds))) for kind, rounds in trends.of_kind().items()
    ]
    page = templates.get_template("page.html").render(
        findings=[*not_judged(trends), *findings(trends)], sections=sections, tables=trend_tables(trends)
    )
    write_text(Path(path), page)


def _main_charts(kind: RoundKind, rounds: Numbered) -> Iterator[Chart]:
    scores, rates, fails = [], [], []
    for number, round_ in rounds:
        change, new_judge = round_.change, _has_new_judge(round_)
        score_change, rate_change = (change.mean_score, change.pass_rate) if change else (None, None)
        scores.append(Point(number, round_.mean_score, round_.score_interval, score_change, new_judge))
        rates.append(Point(number, round_.pass_rate.value, round_.pass_rate, rate_change, new_judge))
        fails.append(
            Point(number, round_.fail_rate.value, round_.fail_rate, change.fail_rate if change else None, new_judge)
        )
    yield Chart(f"Mean score of the {kind}", _SCORE_AXES[kind], scores)
    yield Chart(RATE_NAMES[kind].capitalize(), _SHARE_AXIS, rates)
    if kind == "candidates":
        yield Chart(FAIL_RATE_NAMES[kind].capitalize(), _SHARE_AXIS, fails)


def _dimension_charts(rounds: Numbered) -> Iterator[Chart]:
    for name in dict.fromkeys(name for _, round_ in rounds for name in round_.dimensions):
        points = [
            Point(
                number,
                it.dimensions.get(name),
                None,
                it.change.dimensions.get(name) if it.change else None,
                _has_new_judge(it),
            )
            for number, it in rounds
        ]
        yield Chart(name, _RUBRIC_AXIS, points, width=240, height=140)


def _has_new_judge(round_: Round) -> bool:
    return bool(round_.change and round_.change.judge)
