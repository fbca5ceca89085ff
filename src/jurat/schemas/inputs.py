"""The plain form of each input, for schemas only. The readers take more, as docs/formats.md lists."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from jurat import limits
from jurat.domains.glucose.reading import Confidence, Direction, SafetyFlag
from jurat.domains.skill_edits.ranking.proposal import Risk

Rate = Annotated[float, Field(ge=0, le=1)]
SensorWord = Literal["Low", "High"]


class Current(TypedDict, total=False):
    last_bg_mg_dl: Annotated[float | SensorWord | None, Field(description="0 is a missing reading.")]


class ForecastSummary(TypedDict, total=False):
    pred_min: float
    pred_max: float
    pred_mean: float


class Interpretation(TypedDict, total=False):
    verdict: Direction
    why: str
    actions: list[str]
    confidence: Confidence
    safety_flag: SafetyFlag


class Report(TypedDict):
    """report.json. `nl` is the message to the patient."""

    basics: NotRequired[dict[str, Any]]
    current: NotRequired[Current]
    forecast_summary: NotRequired[ForecastSummary]
    interpretation: NotRequired[Interpretation]
    nl: str


class Window(TypedDict):
    y_pred_h24: Annotated[list[float | SensorWord | None], Field(min_length=1, description="mg/dL")]


class ForecastModel(TypedDict):
    forecast: Annotated[list[Window], Field(min_length=1)]


class Forecast(TypedDict):
    """forecast.json. The first model's last window is the ground truth."""

    models: Annotated[list[ForecastModel], Field(min_length=1)]
    minutes_apart: NotRequired[Annotated[int, Field(ge=1, le=1440, description="5 by default.")]]


class ExecutionPlan(TypedDict, total=False):
    action: str
    section_heading: str
    content_lines: list[str]
    frontmatter_updates: dict[str, Any]


class Candidate(TypedDict):
    id: str
    title: NotRequired[str]
    target_path: str
    category: NotRequired[str]
    risk_level: Risk
    rationale: NotRequired[str]
    proposed_change_summary: NotRequired[str]
    source_refs: NotRequired[list[str]]
    executor_support: NotRequired[bool]
    protected_target: NotRequired[bool]
    execution_plan: NotRequired[ExecutionPlan]


class Target(TypedDict):
    path: str


class Candidates(TypedDict):
    """candidates.json. Relative paths start from this file."""

    run_id: str
    lane: NotRequired[str]
    target: Target
    candidates: Annotated[list[Candidate], Field(min_length=1, max_length=limits.CANDIDATES)]


class Evaluation(TypedDict, total=False):
    execution_pass_rate: Rate
    pass_rate: Rate
    verdict: str


class Evidence(TypedDict):
    """An evaluator's file: execution_pass_rate for one candidate_id of a run_id, or a standalone run's pass_rate."""

    run_id: NotRequired[str]
    candidate_id: NotRequired[str]
    created_at: NotRequired[str]
    evaluation: Evaluation


class ItemRow(TypedDict, total=False):
    """A row of a cohort's file. With `item`, other keys are metadata; without it, the row itself is the item."""

    id: str | int
    item: Any
    context: Any


class RatingRow(TypedDict):
    """A row of a ratings table, which is a CSV file."""

    item: str
    rater: str
    dimension: str
    value: float | str
    sampled: NotRequired[bool]


class Thresholds(TypedDict, total=False):
    """On the persona's scale. For a checklist, shares."""

    fail_below: float | str
    warn_below: float | str
    dimension_fail_below: float | str | dict[str, float | str]
    dimension_warn_below: float | str | dict[str, float | str]


class NumberScale(TypedDict):
    min: float
    max: float
    decimals: NotRequired[bool]


class LabelScale(TypedDict):
    """The labels run from the worst to the best."""

    labels: list[str]


class ChecklistItem(TypedDict):
    name: str
    ask: str
    points: NotRequired[float]


class CheckEntry(TypedDict):
    """Any other key is a setting of the check."""

    name: str
    dimension: NotRequired[str]


class PersonaFile(TypedDict):
    """persona.yaml."""

    rubric: str
    target_audience: str
    model: NotRequired[str]
    dimensions: NotRequired[list[str]]
    scale: NotRequired[NumberScale | LabelScale]
    checklist: NotRequired[list[ChecklistItem]]
    examples: NotRequired[str]
    require_dimensions: NotRequired[bool]
    weights: NotRequired[dict[str, float]]
    thresholds: NotRequired[Thresholds]
    checks: NotRequired[list[CheckEntry | str]]
    applies_to: NotRequired[str]
    withhold: NotRequired[list[str]]
    rules: NotRequired[list[str]]
    disable_rules: NotRequired[list[str]]
    unchecked: NotRequired[Literal["info", "warning"]]
    minutes_apart: NotRequired[int]
    defects: NotRequired[list[dict[str, Any]]]
