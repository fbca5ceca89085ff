"""What judging gives: a Judgment or a Failure, and never something between."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

Verdict = Literal["pass", "warn", "fail"]
Severity = Literal["info", "warning", "critical"]
CognitiveLabel = Literal["CONSENSUS", "VERIFIED", "DISPUTED"]

# Both run from mildest to strictest.
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
LOWEST_SCORE, HIGHEST_SCORE = 1, 5


def _absent(value: object) -> bool:
    return value is None


# Marks a field that the JSON leaves out, where null would trip a reader that calls .get on it.
OMITTED_WHEN_NONE = Field(exclude_if=_absent)


class Stored(BaseModel):
    """Base of everything that jurat writes. Schemas are built on first use, to keep start-up short."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    def to_json(self) -> dict[str, Any]:
        """The object as it stands in jurat's files."""
        return self.model_dump(mode="json")


class DimensionScore(Stored):
    score: int = Field(ge=LOWEST_SCORE, le=HIGHEST_SCORE)
    reasoning: str


class Issue(Stored):
    severity: Severity
    location: str
    issue: str
    suggestion: str | None = None
    source: Literal["check", "model"]
    quote: str | None = None
    verified: bool = Field(default=False, description="The quote stands in the judged text.")
    raised_by: Annotated[str | None, OMITTED_WHEN_NONE] = Field(default=None, description="The check or jury member.")
    code: Annotated[str | None, OMITTED_WHEN_NONE] = Field(default=None, description="A check's name for the fault.")
    dimension: Annotated[str | None, OMITTED_WHEN_NONE] = None


class Failure(Stored):
    """Why there is no verdict."""

    format_version: Literal[1] = 1
    judge_persona: str
    judged_by: str
    kind: str = Field(description="Such as bad_item, unreadable_reply, timeout or budget.")
    cause: str
    remedy: str
    issues: list[Issue] = Field(default=[], description="What the checks found.")
    raw_reply: Annotated[str | None, OMITTED_WHEN_NONE] = None


class MemberReview(Stored):
    """One jury member's own view, without the checks. A member that failed has an error and no verdict."""

    reviewer: str
    status: Literal["ok", "error"]
    overall_verdict: Annotated[Verdict | None, OMITTED_WHEN_NONE] = None
    overall_score: Annotated[float | None, OMITTED_WHEN_NONE] = None
    rubric_dimensions: dict[str, DimensionScore] = {}
    issues: list[Issue] = []
    summary: str = ""
    error: Annotated[Failure | None, OMITTED_WHEN_NONE] = None


class Judgment(Stored):
    format_version: Literal[1] = 1
    judge_persona: str
    rubric_dimensions: dict[str, DimensionScore] = Field(min_length=1)
    issues: list[Issue]
    overall_verdict: Verdict
    overall_score: float = Field(ge=0, le=HIGHEST_SCORE)
    summary: str
    judged_by: str = Field(description="rules, PROVIDER:MODEL, or the members of a jury joined by ' + '.")
    confidence: Annotated[float | None, OMITTED_WHEN_NONE] = Field(default=None, ge=0, le=1)
    confidence_basis: Annotated[str | None, OMITTED_WHEN_NONE] = None
    panel_reviews: Annotated[list[MemberReview] | None, OMITTED_WHEN_NONE] = None
    cognitive_label: Annotated[CognitiveLabel | None, OMITTED_WHEN_NONE] = None
    warnings: Annotated[list[str] | None, OMITTED_WHEN_NONE] = Field(
        default=None, description="Notes on the reply, such as a dimension that the persona does not list."
    )
    calibration: Annotated[dict[str, Any] | None, OMITTED_WHEN_NONE] = Field(
        default=None, description="What a calibration file changed."
    )

    @property
    def failed_members(self) -> list[MemberReview]:
        return [review for review in self.panel_reviews or () if review.status == "error"]


def strictest(*verdicts: Verdict) -> Verdict:
    return max(verdicts, key=VERDICTS.index)
