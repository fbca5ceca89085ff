"""The Check protocol: plain code that settles what it can about an item."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from jurat.core.item import Item
from jurat.core.judgment import SEVERITIES, DimensionScore, Issue, Severity, Unchecked
from jurat.core.scale import STANDARD
from jurat.errors import InputError, JuratError

_CAP_BY_SEVERITY = {"critical": 1, "warning": 3, "info": 5}


@dataclass(frozen=True)
class Finding:
    """One problem that a check found.

    It caps the check's dimension at `score`; by default 1 when critical, 3 for a warning and 5 for info.
    `quote` is the exact text at `location`. `code` names the kind of fault, for programs and for counting.
    `rule` is the id of the rule that raised it.
    """

    severity: Severity
    location: str
    issue: str
    suggestion: str | None = None
    quote: str | None = None
    score: float | None = None
    code: str | None = None
    rule: str | None = None

    def __post_init__(self) -> None:
        if self.severity not in SEVERITIES or not STANDARD.lowest <= self.cap <= STANDARD.highest:
            raise ValueError("a finding's severity is info, warning or critical, and its score is from 1 to 5")

    @property
    def cap(self) -> float:
        return _CAP_BY_SEVERITY[self.severity] if self.score is None else self.score


class Check(Protocol):
    """A dataclass whose fields are its settings in persona.yaml. It raises InputError for an item it cannot read.

    It may also have a method `unchecked(item)`, which gives an `Unchecked` for each text that it could not place.
    """

    def run(self, item: Item) -> Iterable[Finding]: ...


class CheckCrashError(JuratError):
    """A check raised, so what it would have found is unknown."""


@dataclass(frozen=True)
class BoundCheck:
    name: str
    check: Check
    dimension: str | None
    # The ids of the rules that the persona turns off.
    disabled: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Checked:
    """What a persona's checks found: their issues, and the score that they leave each dimension they cover."""

    issues: list[Issue]
    dimensions: dict[str, DimensionScore]
    # None when no check looks for such text.
    unchecked: list[Unchecked] | None = None


def run_checks(checks: Sequence[BoundCheck], item: Item) -> Checked:
    issues: list[Issue] = []
    unchecked: list[Unchecked] | None = None
    dimensions: dict[str, list[Finding]] = {bound.dimension: [] for bound in checks if bound.dimension}
    for bound in checks:
        try:
            for finding in dict.fromkeys(bound.check.run(item)):
                if finding.rule not in bound.disabled:
                    issues.append(_as_issue(finding, bound, item))
                    if bound.dimension and finding.cap < STANDARD.highest:
                        dimensions[bound.dimension].append(finding)
            if hasattr(bound.check, "unchecked"):
                unchecked = [*(unchecked or ()), *bound.check.unchecked(item)]
        except InputError:
            raise
        except Exception as error:
            raise CheckCrashError(f"The check '{bound.name}' raised {type(error).__name__}: {error}") from error
    if unchecked:
        recognised = {(issue.location, issue.quote) for issue in issues if issue.rule}
        unchecked = [text for text in unchecked if (text.location, text.quote) not in recognised]
    return Checked(
        issues, {name: _score(capping) if capping else _full_marks() for name, capping in dimensions.items()}, unchecked
    )


def _as_issue(finding: Finding, bound: BoundCheck, item: Item) -> Issue:
    return Issue(
        severity=finding.severity,
        location=finding.location,
        issue=finding.issue,
        suggestion=finding.suggestion,
        source="check",
        quote=finding.quote,
        verified=item.holds(finding.quote),
        raised_by=bound.name,
        code=finding.code or bound.name,
        rule=finding.rule,
        dimension=bound.dimension,
    )


def _score(capping: list[Finding]) -> DimensionScore:
    reasons = dict.fromkeys(finding.issue for finding in capping)
    return DimensionScore(score=min(finding.cap for finding in capping), reasoning=" ".join(reasons))


@cache
def _full_marks() -> DimensionScore:
    return DimensionScore(score=STANDARD.highest, reasoning="The checks found no problem.")
