"""A trend as one HTML page with SVG charts, which needs no network and runs no script."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from jurat.files.writing import write_text
from jurat.measure.stats.intervals import Statistic
from jurat.measure.stats.noise import Change
from jurat.measure.trends.rounds import RoundKind
from jurat.measure.trends.tables import OUTCOMES, Numbered, findings, not_judged, trend_tables
from jurat.measure.trends.trend import Round, Trends

# A chart's margins.
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 12, 14, 26
_MOST_ROUND_LABELS = 10


class Axis(NamedTuple):
    ticks: Sequence[float]
    tick_form: str
    value_form: str


_RUBRIC_AXIS = Axis(range(1, 6), "g", ".2f")
_SCORE_AXES = {"results": _RUBRIC_AXIS, "candidates": Axis(range(0, 11, 2), "g", ".2f")}
_SHARE_AXIS = Axis((0, 0.25, 0.5, 0.75, 1), ".0%", ".0%")


class Point(NamedTuple):
    number: int
    round: Round
    value: float | None
    interval: Statistic | None
    change: Change | None


@dataclass(frozen=True)
class Chart:
    title: str
    axis: Axis
    points: list[Point]
    width: int = 480
    height: int = 220

    @property
    def label_every(self) -> int:
        return math.ceil(len(self.points) / _MOST_ROUND_LABELS)

    def x(self, position: float) -> float:
        """Each round stands in the middle of an equal share of the width."""
        return round(_LEFT + (position + 0.5) * ((self.width - _LEFT - _RIGHT) / len(self.points)), 1)

    def y(self, value: float) -> float:
        lowest, highest = self.axis.ticks[0], self.axis.ticks[-1]
        from_top = min(max((highest - value) / (highest - lowest), 0), 1)
        return round(_TOP + from_top * (self.height - _TOP - _BOTTOM), 1)


def write_trends_page(trends: Trends, path: Path) -> None:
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
    write_text(path, page)


def _main_charts(kind: RoundKind, rounds: Numbered) -> Iterator[Chart]:
    scores, passes, fails = [], [], []
    for number, it in rounds:
        scores.append(Point(number, it, it.mean_score, it.score_interval, it.change.mean_score if it.change else None))
        passes.append(Point(number, it, it.pass_rate.value, it.pass_rate, it.change.pass_rate if it.change else None))
        fails.append(Point(number, it, it.fail_rate.value, it.fail_rate, it.change.fail_rate if it.change else None))
    yield Chart(f"Mean score of the {kind}", _SCORE_AXES[kind], scores)
    yield Chart(f"{OUTCOMES[kind][0].capitalize()} rate", _SHARE_AXIS, passes)
    if kind == "candidates":
        yield Chart("Reject rate", _SHARE_AXIS, fails)


def _dimension_charts(rounds: Numbered) -> Iterator[Chart]:
    for name in dict.fromkeys(name for _, round_ in rounds for name in round_.dimensions):
        means = [Point(n, it, it.dimensions.get(name), None, it.change_in(name)) for n, it in rounds]
        yield Chart(name, _RUBRIC_AXIS, means, width=240, height=140)
