"""A finding of a check that has no rule file. Its code is also its rule, which a waiver can name."""

from jurat.core.check import Finding
from jurat.core.judgment import Severity


def fault(
    code: str,
    location: str,
    issue: str,
    remedy: str,
    quote: str | None,
    score: float | None = None,
    severity: Severity = "warning",
) -> Finding:
    """With a `score` of 5, a warning holds an edit by its code, and costs it no points."""
    return Finding(severity, location, issue, remedy, quote, score, code, rule=code)
