"""One item with all that was said of it, and the short form of that which the overview and the queue count."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from jurat.core.judgment import Failure, Issue, Severity
from jurat.core.result import Result

Standing = Literal["pass", "warn", "error", "fail"]
# From mildest to strictest. An error outranks a warning, since it may hide a fail.
STANDINGS: tuple[Standing, ...] = ("pass", "warn", "error", "fail")
# Stands in for the persona of a result that cannot be read.
UNREADABLE = "(unreadable)"


class Problem(NamedTuple):
    """An issue or a blocker. Those with one `topic` are counted together."""

    topic: str
    source: str
    severity: Severity
    text: str

    @classmethod
    def of(cls, issue: Issue) -> "Problem":
        if issue.source == "model":
            # A model words each issue afresh, so its place is all that two of them can share.
            place = issue.location.partition("[")[0]
            topic = f"{issue.severity} in {'the message' if place == 'nl' else place}"
        else:
            topic = ": ".join(dict.fromkeys(filter(None, (issue.raised_by, issue.code)))) or issue.location
        return cls(topic, issue.source, issue.severity, issue.issue)


class Outcome(NamedTuple):
    """What one persona, or one panel, made of an item."""

    persona: str
    judged_by: str
    standing: Standing
    score: float | None = None
    # The rubric, the dimension and its score from 1 to 5.
    scores: Sequence[tuple[str, str, int]] = ()
    problems: Sequence[Problem] = ()
    failures: Sequence[Failure] = ()
    disputed: bool = False
    cost: float | None = 0.0
    reviewers: Sequence[tuple[str, Standing]] = ()

    @property
    def votes(self) -> tuple[tuple[str, Standing], ...]:
        """Each reviewer's of a panel, or else the persona's own."""
        return tuple(self.reviewers) or ((self.persona, self.standing),)


@dataclass
class Case:
    id: str
    outcomes: list[Outcome]
    # None when the source does not hold what was judged.
    content: Any = None
    context: Any = None
    title: str = ""
    results: Sequence[Result] = ()
    candidate: Any = None
    # Why the item itself cannot be shown, or shown whole.
    trouble: str = ""

    @property
    def standing(self) -> Standing:
        return strictest_standing(outcome.standing for outcome in self.outcomes)


# A case for the index, and the way to read it in full when it is opened. One with no outcome has not been judged.
Entry = tuple[Case, Callable[[], Case]]


def strictest_standing(standings: Iterable[Standing]) -> Standing:
    return max(standings, key=STANDINGS.index)


def outcome_of(result: Result) -> Outcome:
    judgment, persona, cost = result.judgment, result.persona, result.telemetry.cost_usd_equiv
    problems = [Problem.of(issue) for issue in result.outcome.issues]
    if judgment is None:
        assert result.error is not None
        return Outcome(persona, result.error.judged_by, "error", problems=problems, failures=[result.error], cost=cost)
    return Outcome(
        persona,
        judgment.judged_by,
        judgment.overall_verdict,
        judgment.overall_score,
        [(persona, name, rated.score) for name, rated in judgment.rubric_dimensions.items()],
        problems,
        [member.error for member in judgment.failed_members if member.error],
        judgment.cognitive_label == "DISPUTED",
        cost,
    )


def unreadable_result(cause: object) -> Result:
    """A damaged result stays in sight as an error: leaving it out could hide a fail."""
    failure = {"judge_persona": UNREADABLE, "judged_by": "", "kind": "unreadable_result", "cause": str(cause)}
    return Result.model_validate(
        {
            "item": "",
            "persona": UNREADABLE,
            "status": "error",
            "error": {**failure, "remedy": "Mend that, and judge the item again."},
            "telemetry": {"provider": "", "cost_usd_equiv": None},
        }
    )
