"""What a cohort's results add up to. Its memory does not grow with the cohort."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import Field

from jurat.core.judge import Judge
from jurat.core.judgment import BAD_ITEM, VERDICTS, Failure, Severity, Stored, Verdict, optional
from jurat.core.result import Result, reaches, total_cost
from jurat.run.groups import group_of

ERROR = "error"
OUTCOMES = (*VERDICTS, ERROR)
_MOST_TRACKED = 1000
_MOST_LISTED = 10
_MOST_GROUPS = 200
_LONGEST_TEXT = 300


class CommonIssue(Stored):
    code: str | None
    severity: Severity
    issue: str = Field(description="Its wording for the first item.")
    first_item: str
    items: int = 0


class Problem(Stored):
    """One reason why items, or jury members, have no verdict."""

    kind: str
    cause: str
    remedy: str
    first_item: str
    items: int = 0


class Group(Stored):
    items: int
    counts: dict[str, int] = Field(description="pass, warn, fail and error. They add up to `items`.")
    mean_score: float | None = Field(description="Over the items that have a verdict, as are the dimensions' means.")


class PersonaSummary(Group):
    judged_by: str
    incomplete: int = Field(description="Verdicts from a jury of which a member failed.")
    escalated: int = Field(default=0, description="Verdicts for which the model of --escalate-to was asked.")
    needs_person: int = Field(default=0, description="Verdicts that the calibration's bound on error does not cover.")
    unchecked: int = Field(
        default=0, description="Verdicts that list advice which no rule recognised and no model read."
    )
    dimension_means: dict[str, float]
    common_issues: list[CommonIssue]
    groups: dict[str, Group] | None = optional("By the value of the column that `group_by` names.")


class Summary(Stored):
    format_version: Literal[1] = 1
    output: str
    items: int
    personas: dict[str, PersonaSummary]
    group_by: str | None = optional()
    problems: list[Problem]
    calls: int
    reused: int = Field(description="Results that were unchanged, or whose replies were cached.")
    cost_usd: float | None = Field(description="What this run paid. Null when unknown.")
    escalated: int = Field(default=0, description="Items for which the model of --escalate-to was asked.")
    escalation_cost_usd: float | None = Field(default=0.0, description="That model's part of cost_usd.")
    needs_person: int = Field(default=0, description="Items with a verdict that needs a person.")
    unchecked: int = Field(default=0, description="Items with advice that no rule recognised and no model read.")
    seconds: float

    @property
    def complete(self) -> bool:
        """Whether every item has every verdict, from its whole jury."""
        return not any(it.counts[ERROR] or it.incomplete for it in self.personas.values())

    def reaches(self, level: Verdict | None) -> bool:
        """Whether any verdict is as strict as `level`."""
        return reaches((verdict for it in self.personas.values() for verdict in VERDICTS if it.counts[verdict]), level)


Listed = TypeVar("Listed", CommonIssue, Problem)


class _Commonest(Generic[Listed]):
    """Counts with a first example each. When there are too many, the rarest are forgotten."""

    def __init__(self) -> None:
        self._counts: Counter[Hashable] = Counter()
        self._examples: dict[Hashable, Listed] = {}

    def count(self, found: Mapping[Hashable, Listed]) -> None:
        for key, example in found.items():
            self._counts[key] += 1
            self._examples.setdefault(key, example)
        if len(self._counts) > 2 * _MOST_TRACKED:
            self._counts = Counter(dict(self._counts.most_common(_MOST_TRACKED)))
            self._examples = {kept: self._examples[kept] for kept in self._counts}

    def commonest(self) -> list[Listed]:
        return [
            self._examples[key].model_copy(update={"items": n}) for key, n in self._counts.most_common(_MOST_LISTED)
        ]


class Problems(_Commonest[Problem]):
    """Why items have no verdict, each reason once."""

    def add(self, item: str, failures: Iterable[Failure]) -> None:
        found: dict[Hashable, Problem] = {}
        for it in failures:
            # A service words one fault differently each time, but each bad item needs its own repair.
            key = it.kind, it.cause if it.kind == BAD_ITEM else it.remedy
            found[key] = Problem(kind=it.kind, cause=it.cause, remedy=it.remedy, first_item=item)
        self.count(found)


class _Issues(_Commonest[CommonIssue]):
    def add(self, result: Result) -> None:
        found: dict[Hashable, CommonIssue] = {}
        for it in result.outcome.issues:
            text = it.issue[:_LONGEST_TEXT]
            key = it.code or text.casefold(), it.severity
            found[key] = CommonIssue(code=it.code, severity=it.severity, issue=text, first_item=result.item)
        self.count(found)


@dataclass
class _Mean:
    total: float = 0
    count: int = 0

    def add(self, score: float) -> None:
        self.total += score
        self.count += 1

    def value(self) -> float:
        return round(self.total / self.count, 3)


class _GroupTotals:
    def __init__(self) -> None:
        self._counts = dict.fromkeys(OUTCOMES, 0)
        self._mean = _Mean()

    def add(self, result: Result) -> None:
        self._counts[result.verdict or ERROR] += 1
        if result.judgment:
            self._mean.add(result.judgment.overall_score)

    def summary(self) -> Group:
        mean = self._mean.value() if self._mean.count else None
        return Group(items=sum(self._counts.values()), counts=self._counts, mean_score=mean)


class _PersonaTotals:
    def __init__(self, judged_by: str, group_by: str | None) -> None:
        self._judged_by = judged_by
        self._group_by = group_by
        self._whole = _GroupTotals()
        self._groups: dict[str, _GroupTotals] = defaultdict(_GroupTotals)
        self._dimensions: dict[str, _Mean] = defaultdict(_Mean)
        self._issues = _Issues()
        self._counts: Counter[str] = Counter(incomplete=0)

    def add(self, result: Result) -> None:
        self._whole.add(result)
        self._issues.add(result)
        if self._group_by:
            name = group_of(result, self._group_by)
            self._groups[name if name in self._groups or len(self._groups) < _MOST_GROUPS else "(others)"].add(result)
        if judgment := result.judgment:
            self._counts["incomplete"] += not result.complete
            self._counts["escalated"] += bool(judgment.escalated)
            self._counts["needs_person"] += bool(result.needs_person)
            self._counts["unchecked"] += bool(judgment.unchecked)
            for name, scored in judgment.rubric_dimensions.items():
                # A persona that lists no dimensions lets the model make up new ones for ever.
                if name in self._dimensions or len(self._dimensions) < _MOST_TRACKED:
                    self._dimensions[name].add(scored.score)

    def summary(self) -> PersonaSummary:
        return PersonaSummary(
            **dict(self._whole.summary(), **self._counts),
            judged_by=self._judged_by,
            dimension_means={name: mean.value() for name, mean in self._dimensions.items()},
            common_issues=self._issues.commonest(),
            groups={name: group.summary() for name, group in sorted(self._groups.items())} or None,
        )


class Totals:
    def __init__(self, judges: Sequence[Judge], group_by: str | None) -> None:
        self._personas = {judge.persona.name: _PersonaTotals(judge.judged_by, group_by) for judge in judges}
        self._group_by = group_by
        self._problems = Problems()
        self._counts: Counter[str] = Counter()
        self._cost: float | None = 0.0
        self._escalation_cost: float | None = 0.0

    def add(self, results: Sequence[Result]) -> None:
        """Count one item's results."""
        escalations = [it.telemetry.escalation_cost_usd for it in results if it.judgment and it.judgment.escalated]
        self._counts.update(
            items=1,
            calls=sum(result.telemetry.calls for result in results),
            reused=sum(result.telemetry.cached for result in results),
            escalated=int(bool(escalations)),
            needs_person=int(any(result.needs_person for result in results)),
            unchecked=int(any(result.judgment and result.judgment.unchecked for result in results)),
        )
        self._cost = total_cost([self._cost, *(result.telemetry.cost_usd_equiv for result in results)])
        self._escalation_cost = total_cost([self._escalation_cost, *escalations])
        self._problems.add(results[0].item, (failure for result in results for failure in result.failures))
        for result in results:
            self._personas[result.persona].add(result)

    def summary(self, output: str, seconds: float) -> Summary:
        return Summary(
            **dict[str, Any](self._counts),
            output=output,
            personas={name: totals.summary() for name, totals in self._personas.items()},
            group_by=self._group_by,
            problems=self._problems.commonest(),
            cost_usd=self._cost,
            escalation_cost_usd=self._escalation_cost,
            seconds=round(seconds, 3),
        )
