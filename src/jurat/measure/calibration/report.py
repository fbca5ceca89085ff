"""What `calibrate` reports, and the files that it writes."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field

from jurat.core.calibration.saved import Calibration
from jurat.core.judgment import Stored, optional
from jurat.files.tables import csv_text
from jurat.files.writing import json_text, replacing, write_text
from jurat.measure.agreement.measuring import DimensionAgreement
from jurat.measure.calibration.accuracy import Accuracy
from jurat.measure.calibration.misses import Miss
from jurat.measure.calibration.panel import FOLDS
from jurat.measure.labels.estimate import Estimate
from jurat.measure.ratings.table import COLUMNS, Value
from jurat.settings import StrPath


class PanelAccuracy(Stored):
    """Each item is predicted from the labels of the other folds, and so is the choice of the best judge."""

    folds: int = FOLDS
    learned: Accuracy | None = None
    best_single: Accuracy | None = None
    best_rater: str | None = Field(default=None, description="The best judge on all the labels.")
    majority: Accuracy = Field(description="For scores, the plain mean.")
    weights: dict[str, float] = Field(default={}, description="Each rater's say in the fit to all the labels.")
    fit: Literal["own", "across", "single"] | None = optional(
        "For scores: from this dimension's scores, from all dimensions', or from one judge's."
    )
    reason: str | None = Field(default=None, description="Why nothing was learned.")


class BoundReport(Stored):
    max_error: float
    confidence: float
    labels: int = Field(description="Labels drawn at random, each rated by a fit that did not see it.")
    settled_labels: int
    wrong: int = Field(description="Of the settled labels.")
    settled: int = Field(description="Of all the items.")
    needs_person: int
    labels_needed: int | None = Field(description="Where nothing is settled, about how many labels in all would do.")
    reason: str | None = Field(description="Why nothing is settled.")


class DimensionCalibration(Stored):
    items: int
    labelled: int = Field(description="Items on which the people's labels give one answer.")
    tied: int = Field(description="Items on which they tie. These count only in the estimate.")
    sampled: int = Field(description="Labelled items that the estimate uses.")
    raters: dict[str, Accuracy]
    people: DimensionAgreement | None = Field(description="Their agreement with each other, where there are several.")
    panel: PanelAccuracy
    estimate: dict[str, Estimate] = Field(description="Each label's share of all items, or `mean` for numbers.")
    assumption: str
    bound: BoundReport | None = optional()


class Spending(Stored):
    """One way to judge, by cross-validation."""

    max_calls: float | None = Field(description="The plan's budget. Null where there is no plan.")
    calls: float = Field(description="For one item, on average.")
    cost_usd: float | None = Field(description="For one item, on average. Null where a price is unknown.")
    accuracy: Accuracy


class StageReport(Stored):
    ask: list[str]
    items: int = Field(description="Items that reach it.")


class PlanReport(Stored):
    dimension: str = Field(description="The one whose doubt decides, and on which accuracy is measured.")
    max_calls: float
    calls: float = Field(description="For one of the items at hand, on average.")
    cost_usd: float | None
    stages: list[StageReport]
    curve: list[Spending] = Field(description="This budget, and some above and below it.")
    everyone: Spending
    best_single: Spending
    best_rater: str
    one_judge_suffices: bool = Field(description="The plan beats the best judge by at most one standard error.")


class Route(Stored):
    """A line of --routes."""

    format_version: Literal[1] = 1
    item: str
    dimension: str
    asked: list[str]
    value: Value | None = Field(description="Null where nobody who was asked rated the item.")
    settled: bool = Field(description="With no bound on error, whether there is a value.")


class CalibrationReport(Stored):
    format_version: Literal[1] = 1
    dimensions: dict[str, DimensionCalibration]
    missing: dict[str, int] = Field(description="For each rater, its failed judgments and blank values.")
    plan: PlanReport | None = optional()
    calibration: Calibration = Field(exclude=True)
    # By dimension, then by item. None where no judge rated the item.
    predictions: dict[str, dict[str, Value | None]] = Field(exclude=True)
    routes: list[Route] = Field(exclude=True, repr=False)
    misses: list[Miss] = Field(exclude=True, repr=False)

    def save_predictions(self, path: StrPath) -> None:
        rows = [(route.item, "calibrated", route.dimension, route.value) for route in self.routes]
        write_text(Path(path), csv_text([COLUMNS, *rows]))

    def save_routes(self, path: StrPath) -> None:
        _write_lines(path, self.routes)

    def save_misses(self, path: StrPath) -> None:
        _write_lines(path, self.misses)


def _write_lines(path: StrPath, lines: Iterable[Stored]) -> None:
    with replacing(Path(path)) as file:
        file.writelines(f"{json_text(line.to_json())}\n" for line in lines)
