"""What judging gives: a Judgment or a Failure, and never something between."""

import operator
from functools import partial
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, computed_field, model_validator
from pydantic.json_schema import SkipJsonSchema

from jurat.core.scale import STANDARD, Scale, Value
from jurat.files.fields import fold
from jurat.models.protocol import Reply

Verdict = Literal["pass", "warn", "fail"]
Severity = Literal["info", "warning", "critical"]
CognitiveLabel = Literal["CONSENSUS", "VERIFIED", "DISPUTED"]

# Both run from mildest to strictest.
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
# The kind of Failure for an item that cannot be read.
BAD_ITEM = "bad_item"
_VERDICT_WORDS: dict[str, Verdict] = {
    **dict.fromkeys(("pass", "passed", "accept", "accepted", "accept_for_execution"), "pass"),
    **dict.fromkeys(("warn", "warning", "hold", "held", "conditional"), "warn"),
    **dict.fromkeys(("fail", "failed", "reject", "rejected"), "fail"),
}
# The kind of Failure for a question whose answer a batch API has not given yet.
PENDING = "not_submitted"
# It runs for each optional field that is written, and a lambda would be much slower.
is_none = partial(operator.is_, None)


def optional(description: str | None = None, **constraints: Any) -> Any:
    """A field that the JSON leaves out when it is None, where null would trip a reader that calls .get on it."""
    return Field(default=None, description=description, exclude_if=is_none, **constraints)


class Stored(BaseModel):
    """Base of everything that jurat writes. Schemas are built on first use, to keep start-up short."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    def to_json(self) -> dict[str, Any]:
        """The object as it stands in jurat's files."""
        return self.model_dump(mode="json")


class DimensionScore(Stored):
    score: int | float = Field(ge=STANDARD.lowest, le=STANDARD.highest, description="From 1 to 5, on any scale.")
    reasoning: str
    value: Value | None = optional("The answer on the persona's scale.")

    @classmethod
    def of(cls, value: Value, scale: Scale, reasoning: str) -> "DimensionScore":
        return cls(score=scale.score_of(value), reasoning=reasoning, value=value)

    @property
    def answer(self) -> Value:
        """`value`, which a file from before there were other scales holds as its score."""
        return self.score if self.value is None else self.value


class Issue(Stored):
    severity: Severity
    location: str
    issue: str
    suggestion: str | None = None
    source: Literal["check", "model"]
    quote: str | None = None
    verified: bool = Field(default=False, description="The quote stands in the judged text.")
    raised_by: str | None = optional("The check or jury member.")
    code: str | None = optional("A check's name for the fault.")
    rule: str | None = optional("The rule that raised it.")
    dimension: str | None = optional()


class Failure(Stored):
    """Why there is no verdict."""

    format_version: Literal[1] = 1
    judge_persona: str
    judged_by: str
    kind: str = Field(description="Such as bad_item, unreadable_reply, timeout or budget.")
    cause: str
    remedy: str
    issues: list[Issue] = Field(default=[], description="What the checks found.")
    raw_reply: str | None = optional()


class Review(Stored):
    """What one model or one reviewer said, without the checks. One that failed has an error and no verdict."""

    reviewer: str
    status: Literal["ok", "error"]
    overall_verdict: Verdict | None = optional()
    overall_score: float | None = optional()
    rubric_dimensions: dict[str, DimensionScore] = {}
    issues: list[Issue] = []
    summary: str = ""
    error: Failure | None = optional()
    # The <judgment> block as written, and the calls that it took. They go to response.xml and the telemetry.
    raw_reply: SkipJsonSchema[str | None] = Field(default=None, exclude=True)
    replies: SkipJsonSchema[tuple[Reply, ...]] = Field(default=(), exclude=True)
    cached: SkipJsonSchema[bool] = Field(default=False, exclude=True)

    @property
    def pending(self) -> bool:
        return self.error is not None and self.error.kind == PENDING

    def as_stored(self) -> "Review":
        return self.model_copy(update={"raw_reply": None, "replies": (), "cached": False})


class Unchecked(Stored):
    """Text that matters to the verdict, and that no rule recognised."""

    location: str
    quote: str


class Judgment(Stored):
    # Older files have no share, and are still valid.
    model_config = ConfigDict(json_schema_extra=lambda schema: _make_optional(schema, "share"))

    format_version: Literal[1] = 1
    judge_persona: str
    rubric_dimensions: dict[str, DimensionScore] = Field(min_length=1)
    issues: list[Issue]
    overall_verdict: Verdict
    overall_score: float = Field(ge=0, le=STANDARD.highest)
    summary: str
    judged_by: str = Field(description="rules, PROVIDER:MODEL, or the members of a jury joined by ' + '.")
    scale: Scale | None = optional("The scale of each dimension's value, unless that is the whole numbers from 1 to 5.")
    unchecked: list[Unchecked] | None = optional("What no rule recognised, when no model read the item.")
    confidence: float | None = optional(ge=0, le=1)
    confidence_basis: str | None = optional()
    panel_reviews: list[Review] | None = optional()
    cognitive_label: CognitiveLabel | None = optional()
    warnings: list[str] | None = optional("Notes on the reply, such as a dimension that the persona does not list.")
    calibration: dict[str, Any] | None = optional("What a calibration file changed.")
    escalated: bool | None = optional("True when the model of --escalate-to was asked.")
    not_asked: list[str] | None = optional("The members that a plan or an escalation did not need.")
    needs_person: bool | None = optional("True when the calibration's bound on error does not cover this verdict.")
    shown_as_example: bool | None = optional(
        "True when the item is one of the persona's examples, and so no test of the judge."
    )

    @model_validator(mode="after")
    def _words_are_labels(self) -> Self:
        for name, rated in self.rubric_dimensions.items():
            if isinstance(rated.value, str) and rated.value not in self.scale_of(name).labels:
                raise ValueError(f"the value of {name} is not on the scale")
        return self

    @computed_field(description="The overall score, from 0 to 1.")  # type: ignore[prop-decorator]
    @property
    def share(self) -> float:
        return round(max(STANDARD.share(self.overall_score), 0), 4)

    def scale_of(self, dimension: str) -> Scale:
        return (self.scale or STANDARD).of(dimension)

    @property
    def standing_reviews(self) -> list[Review]:
        """The jury's reviews, less those that an escalation has replaced."""
        reviews = self.panel_reviews or []
        return [review for review in reviews if review.reviewer == self.judged_by] or reviews

    @property
    def failed_members(self) -> list[Review]:
        return [review for review in self.standing_reviews if review.status == "error"]


def _make_optional(schema: dict[str, Any], name: str) -> None:
    schema["required"] = [required for required in schema["required"] if required != name]


def strictest(*verdicts: Verdict) -> Verdict:
    return max(verdicts, key=VERDICTS.index)


def as_verdict(word: str) -> Verdict | None:
    """The verdict that a word stands for. A candidate's accept, hold and reject are pass, warn and fail."""
    return _VERDICT_WORDS.get(fold(word))
