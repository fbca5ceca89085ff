"""What a cohort's results add up to. Its memory does not grow with the cohort."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from jurat.core.judge import Judge
from jurat.core.judgment import BAD_ITEM, OMITTED_WHEN_NONE, VERDICTS, Failure, Judgment, Severity, Stored, Verdict
from jurat.core.result import Result, reaches, total_cost
from jurat.run.groups import Group, Groups

ERROR = "error"
OUTCOMES = (*VERDICTS, ERROR)
_MOST_TRACKED = 1000
_MOST_LISTED = 10
_LONGEST_TEXT = 300

Example = TypeVar("Example")


class CommonIssue(Stored):
    code: str | None
    severity: Severity
    issue: str = Field(description="Its wording for the first item.")
    first_item: str
    items: int


class Problem(Stored):
    """One reason why items, or jury members, have no verdict."""

    kind: str
    cause: str
    remedy: str
    first_item: str
    items: int = 0


class PersonaSummary(Stored):
    judged_by: str
    items: int
    counts: dict[str, int] = Field(description="pass, warn, fail and error. They add up to `items`.")
    incomplete: int = Field(description="Verdicts from a jury of which a member failed.")
    escalated: int = Field(default=0, description="Verdicts for which the model of --escalate-to was asked.")
    needs_person: int = Field(default=0, description="Verdicts that the calibration's bound on error does not cover.")
    mean_score: float | None = Field(description="Over the items that have a verdict, as are the dimensions' means.")
    dimension_means: dict[str, float]
    common_issues: list[CommonIssue]
    groups: Annotated[dict[str, Group] | None, OMITTED_WHEN_NONE] = Field(
        default=None, description="By the value of the column that `group_by` names."
    )


class Summary(Stored):
    format_version: Literal[1] = 1
    output: str
    items: int
    personas: dict[str, PersonaSummary]
    group_by: Annotated[str | None, OMITTED_WHEN_NONE] = None
    problems: list[Problem]
    calls: int
    reused: int = Field(description="Results that were unchanged, or whose replies were cached.")
    cost_usd: float | None = Field(description="What this run paid. Null when unknown.")
    escalated: int = Field(default=0, description="Items for which the model of --escalate-to was asked.")
    escalation_cost_usd: float | None = Field(default=0.0, description="That model's part of cost_usd.")
    needs_person: int = Field(default=0, description="Items with a verdict that needs a person.")
    seconds: float

    @property
    def complete(self) -> bool:
        """Whether every item has every verdict, from its whole jury."""
        return not any(it.counts[ERROR] or it.incomplete for it in self.personas.values())

    def reaches(self, level: Verdict | None) -> bool:
        """Whether any verdict is as strict as `level`."""
        return reaches((verdict for it in self.personas.values() for verdict in VERDICTS if it.counts[verdict]), level)


class _Commonest(Generic[Example]):
    """Counts with a first example each. When there are too many, the rarest are forgotten."""

    def __init__(self) -> None:
        self._counts: Counter[Hashable] = Counter()
        self._examples: dict[Hashable, Example] = {}

    def add(self, key: Hashable, example: Example) -> None:
        self._counts[key] += 1
        self._examples.setdefault(key, example)
        if len(self._counts) > 2 * _MOST_TRACKED:
            self._counts = Counter(dict(self._counts.most_common(_MOST_TRACKED)))
            self._examples = {kept: self._examples[kept] for kept in self._counts}

    def top(self) -> list[tuple[Example, int]]:
        return [(self._examples[key], count) for key, count in self._counts.most_common(_MOST_LISTED)]


class _PersonaTotals:
    def __init__(self, judge: Judge, group_by: str | None) -> None:
        self._groups = Groups(group_by) if group_by else None
        self._judged_by = judge.judged_by
        self._counts = dict.fromkeys(OUTCOMES, 0)
        self._incomplete = self._escalated = self._needs_person = 0
        self._score_sum = 0.0
        self._dimension_sums: dict[str, float] = defaultdict(float)
        self._dimension_counts: Counter[str] = Counter()
        self._issues: _Commonest[tuple[str | None, Severity, str, str]] = _Commonest()

    def add(self, result: Result) -> None:
        self._counts[result.verdict or ERROR] += 1
        if self._groups:
            self._groups.add(result)
        if result.judgment:
            self._incomplete += not result.complete
            self._escalated += bool(result.judgment.escalated)
            self._needs_person += bool(result.needs_person)
            self._add_scores(result.judgment)
        distinct = {(it.code or it.issue[:_LONGEST_TEXT].casefold(), it.severity): it for it in result.outcome.issues}
        for key, issue in distinct.items():
            self._issues.add(key, (issue.code, issue.severity, issue.issue[:_LONGEST_TEXT], result.item))

    def _add_scores(self, judgment: Judgment) -> None:
        self._score_sum += judgment.overall_score
        for name, scored in judgment.rubric_dimensions.items():
            # A persona that lists no dimensions lets the model make up new ones for ever.
            if name in self._dimension_counts or len(self._dimension_counts) < _MOST_TRACKED:
                self._dimension_sums[name] += scored.score
                self._dimension_counts[name] += 1

    def summary(self) -> PersonaSummary:
        items = sum(self._counts.values())
        judged = items - self._counts[ERROR]
        return PersonaSummary(
            judged_by=self._judged_by,
            items=items,
            counts=self._counts,
            incomplete=self._incomplete,
            escalated=self._escalated,
            needs_person=self._needs_person,
            mean_score=round(self._score_sum / judged, 3) if judged else None,
            dimension_means={
                name: round(self._dimension_sums[name] / n, 3) for name, n in self._dimension_counts.items()
            },
            common_issues=[
                CommonIssue(code=code, severity=severity, issue=issue, first_item=item, items=count)
                for (code, severity, issue, item), count in self._issues.top()
            ],
            groups=self._groups.summary() if self._groups else None,
        )


class Problems:
    """Why items have no verdict, each reason once."""

    def __init__(self) -> None:
        self._problems: _Commonest[Problem] = _Commonest()

    def add(self, item: str, failures: Iterable[Failure]) -> None:
        for key, it in {_same_problem(it): it for it in failures}.items():
            self._problems.add(key, Problem(kind=it.kind, cause=it.cause, remedy=it.remedy, first_item=item))

    def commonest(self) -> list[Problem]:
        return [problem.model_copy(update={"items": count}) for problem, count in self._problems.top()]


class Totals:
    def __init__(self, judges: Sequence[Judge], group_by: str | None = None) -> None:
        self._personas = {judge.persona.name: _PersonaTotals(judge, group_by) for judge in judges}
        self._group_by = group_by
        self._problems = Problems()
        self._items = self._calls = self._reused = self._escalated = self._needs_person = 0
        self._cost: float | None = 0.0
        self._escalation_cost: float | None = 0.0

    def add(self, results: Sequence[Result]) -> None:
        """Count one item's results."""
        self._items += 1
        self._needs_person += any(result.needs_person for result in results)
        if costs := [it.telemetry.escalation_cost_usd for it in results if it.judgment and it.judgment.escalated]:
            self._escalated += 1
            self._escalation_cost = total_cost([self._escalation_cost, *costs])
        for result in results:
            self._personas[result.persona].add(result)
            self._calls += result.telemetry.calls
            self._reused += result.telemetry.cached
            self._cost = total_cost([self._cost, result.telemetry.cost_usd_equiv])
        self._problems.add(results[0].item, (it for result in results for it in result.failures))

    def summary(self, output: str, seconds: float) -> Summary:
        return Summary(
            output=output,
            items=self._items,
            personas={name: totals.summary() for name, totals in self._personas.items()},
            group_by=self._group_by,
            problems=self._problems.commonest(),
            calls=self._calls,
            reused=self._reused,
            cost_usd=self._cost,
            escalated=self._escalated,
            escalation_cost_usd=self._escalation_cost,
            needs_person=self._needs_person,
            seconds=round(seconds, 3),
        )


def _same_problem(failure: Failure) -> tuple[str, str]:
    # A service words one fault differently each time, but each bad item needs its own repair.
    return failure.kind, failure.cause if failure.kind == BAD_ITEM else failure.remedy
