"""Assert a verdict in a test, and see the findings when it is another."""

from collections.abc import Collection
from typing import Any

from jurat.core.judge import judge
from jurat.core.judgment import VERDICTS, Failure, Judgment, Verdict
from jurat.core.persona import Persona
from jurat.core.scale import STANDARD
from jurat.errors import InputError, excerpt
from jurat.settings import Options, StrPath, one_or_many

__all__ = ["assert_verdict"]


def assert_verdict(
    item: Any,
    persona: StrPath | Persona | None = None,
    expected: Verdict | Collection[Verdict] = "pass",
    *,
    rubric: str | None = None,
    context: Any = None,
    options: Options | None = None,
) -> Judgment:
    """Judge an item as `jurat.judge` does, and raise AssertionError unless its verdict is among those expected.

    A Failure, or a jury with a member that failed, meets no expectation: an outage is not a "fail" either.
    """
    __tracebackhide__ = True
    allowed = one_or_many(expected)
    if not allowed or not set(allowed) <= set(VERDICTS):
        raise InputError(f"The expected verdict must be pass, warn or fail, not {excerpt(expected)}.")
    outcome = judge(item, persona, rubric=rubric, context=context, options=options)
    if isinstance(outcome, Judgment) and outcome.overall_verdict in allowed and not outcome.failed_members:
        return outcome
    raise AssertionError("\n".join([f"Expected {' or '.join(allowed)}. {_headline(outcome)}", *_findings(outcome)]))


def _headline(outcome: Judgment | Failure) -> str:
    who = f"{outcome.judge_persona} (judged by {outcome.judged_by})"
    if isinstance(outcome, Failure):
        return f"{who} gave no verdict. {outcome.cause} {outcome.remedy}"
    return f"{who} gave {outcome.overall_verdict}, with {outcome.overall_score:g} of {STANDARD.highest}."


def _findings(outcome: Judgment | Failure) -> list[str]:
    lines = []
    if isinstance(outcome, Judgment):
        lines += [f"  {it.reviewer} gave no verdict. {it.error.cause}" for it in outcome.failed_members if it.error]
        lines += [f"  {name}: {it.answer}. {it.reasoning}" for name, it in outcome.rubric_dimensions.items()]
    for issue in outcome.issues:
        lines.append(f"  {issue.severity} at {issue.location} ({issue.source}): {issue.issue}")
        lines += [f"    {issue.quote!r}{'' if issue.verified else ' (unverified)'}"] if issue.quote else []
        lines += [f"    Fix: {issue.suggestion}"] if issue.suggestion else []
    return lines
