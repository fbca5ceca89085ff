"""One item judged by one persona, with what it took. A line of results.jsonl is a Result."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from jurat.core.judgment import VERDICTS, Failure, Judgment, Stored, Verdict, is_none, optional
from jurat.files.writing import timestamp


class Telemetry(Stored):
    """For a jury, the sums over its members."""

    provider: str
    model: str | None = None
    session_id: str | None = None
    cost_usd_equiv: float | None = Field(default=None, description="What this run paid. Null when unknown.")
    usage: dict[str, int] | None = None
    stop_reason: str | None = None
    duration_ms: int = 0
    cached: bool = False
    reused_at: str | None = optional("When a later run took the result over unchanged. `ts` is when it was judged.")
    calls: int = Field(default=0, description="Replies that the service gave, unreadable ones too.")
    escalation_cost_usd: float | None = optional("The part of cost_usd_equiv that went to the model of --escalate-to.")
    member_costs_usd: dict[str, float] | None = optional(
        "What each member's reply cost when it was bought, where that is known."
    )


class JudgedInput(Stored):
    item: Any
    context: Any = None


class Result(Stored):
    format_version: Literal[1] = 1
    item: str
    persona: str
    status: Literal["ok", "error"]
    judgment: Judgment | None = optional()
    error: Failure | None = optional()
    needs_person: bool | None = Field(
        default_factory=lambda given: getattr(given.get("judgment"), "needs_person", None),
        exclude_if=is_none,
        description="The judgment's field of this name.",
    )
    telemetry: Telemetry
    ts: str = ""
    persona_fingerprint: str = ""
    input: JudgedInput | None = optional("What was judged, so that the line can be reviewed alone.")
    metadata: dict[str, Any] | None = optional("The row's other fields, which were neither checked nor sent.")
    # The model's reply goes to response.xml and not to results.jsonl.
    raw_reply: str | None = Field(default=None, exclude=True)
    # The stored result was still current, so nothing was judged or written.
    unchanged: bool = Field(default=False, exclude=True)

    @model_validator(mode="after")
    def _status_matches_content(self) -> Self:
        if (self.judgment is not None, self.error is not None) != (self.status == "ok", self.status == "error"):
            raise ValueError("status ok goes with a judgment, and status error with an error")
        return self

    @property
    def failures(self) -> list[Failure]:
        """Why there is no judgment, or why a member of its jury gave no review."""
        errors = [it.error for it in self.judgment.failed_members] if self.judgment else [self.error]
        return [error for error in errors if error]

    @property
    def outcome(self) -> Judgment | Failure:
        outcome = self.judgment or self.error
        assert outcome is not None
        return outcome

    @property
    def verdict(self) -> Verdict | None:
        return self.judgment.overall_verdict if self.judgment else None

    @property
    def complete(self) -> bool:
        """Whether there is a verdict, and every member of its jury answered."""
        return self.judgment is not None and not self.judgment.failed_members

    def reused(self, item_id: str) -> "Result":
        """This stored result as part of a later run, which paid nothing for it."""
        free = {"cached": True, "calls": 0, "cost_usd_equiv": 0.0, "duration_ms": 0, "reused_at": timestamp()}
        if self.judgment and self.judgment.escalated:
            free["escalation_cost_usd"] = 0.0
        unpaid = self.telemetry.model_copy(update=free)
        return self.model_copy(update={"item": item_id, "telemetry": unpaid, "unchanged": True})


def reaches(verdicts: Iterable[Verdict | None], level: Verdict | None) -> bool:
    """Whether any verdict is as strict as `level`."""
    return level is not None and not set(VERDICTS[VERDICTS.index(level) :]).isdisjoint(verdicts)


def total_cost(costs: Sequence[float | None]) -> float | None:
    """The sum, or None when any part is unknown."""
    return None if None in costs else round(sum(filter(None, costs), 0.0), 10)
