"""The Check protocol: plain code that settles what it can about an item."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from jurat.engine.item import Item
from jurat.engine.judgment import HIGHEST_SCORE, LOWEST_SCORE, SEVERITIES, DimensionScore, Issue, Severity
from jurat.engine.quotes import is_quoted
from jurat.errors import InputError, JuratError

_CAP_BY_SEVERITY = {"critical": 1, "warning": 3, "info": 5}


@dataclass(frozen=True)
class Finding:
    """One problem that a check found.

    It caps the check's dimension at `score`; by default 1 when critical, 3 for a warning and 5 for info.
    `quote` is the exact text at `location`. `code` names the kind of fault, for programs and for counting.
    """

    severity: Severity
    location: str
    issue: str
    suggestion: str | None = None
    quote: str | None = None
    score: int | None = None
    code: str | None = None

    def __post_init__(self) -> None:
        if self.severity not in SEVERITIES or not LOWEST_SCORE <= self.cap <= HIGHEST_SCORE:
            raise ValueError("a finding's severity is info, warning or critical, and its score is from 1 to 5")

    @property
    def cap(self) -> int:
        return _CAP_BY_SEVERITY[self.severity] if self.score is None else self.score


class Check(Protocol):
    """A dataclass whose fields are its settings in persona.yaml. It raises InputError for an item it cannot read."""

    def run(self, item: Item) -> Iterable[Finding]: ...


class CheckCrashError(JuratError):
    """A check raised, so what it would have found is unknown."""


@dataclass(frozen=True)
class BoundCheck:
    name: str
    check: Check
    dimension: str | None


@dataclass(frozen=True)
class Checked:
    """What a persona's checks found: their issues, and the score that they leave each dimension they cover."""

    issues: list[Issue]
    dimensions: dict[str, DimensionScore]


def run_checks(checks: Sequence[BoundCheck], item: Item) -> Checked:
    issues = []
    by_dimension: dict[str, list[Finding]] = {}
    for bound in checks:
        try:
            findings = list(dict.fromkeys(bound.check.run(item)))
            issues += [_as_issue(finding, bound, item) for finding in findings]
        except InputError:
            raise
        except Exception as error:
            raise CheckCrashError(f"The check '{bound.name}' raised {type(error).__name__}: {error}") from error
        if bound.dimension:
            by_dimension.setdefault(bound.dimension, []).extend(findings)
    return Checked(issues, {name: _score(findings) for name, findings in by_dimension.items()})


def _as_issue(finding: Finding, bound: BoundCheck, item: Item) -> Issue:
    return Issue(
        severity=finding.severity,
        location=finding.location,
        issue=finding.issue,
        suggestion=finding.suggestion,
        source="check",
        quote=finding.quote,
        verified=is_quoted(finding.quote, item),
        raised_by=bound.name,
        code=finding.code or bound.name,
        dimension=bound.dimension,
    )


def _score(findings: list[Finding]) -> DimensionScore:
    capping = [finding for finding in findings if finding.cap < HIGHEST_SCORE]
    if not capping:
        return _full_marks()
    reasons = dict.fromkeys(finding.issue for finding in capping)
    return DimensionScore(score=min(finding.cap for finding in capping), reasoning=" ".join(reasons))


@cache
def _full_marks() -> DimensionScore:
    return DimensionScore(score=HIGHEST_SCORE, reasoning="The checks found no problem.")
