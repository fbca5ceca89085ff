"""Show one item's results in the terminal."""

from collections.abc import Sequence
from pathlib import Path

from rich.padding import Padding

from jurat.cli.terminal import add_row, badge, console, one_line, plain, say, table
from jurat.core.judgment import Issue, Judgment, Unchecked
from jurat.core.result import Result
from jurat.core.scale import STANDARD
from jurat.run.judge_folder import judge_folder

_MOST_ISSUES = 20


def show_results(results: Sequence[Result], report_folder: Path) -> None:
    for result in results:
        judgment = result.judgment
        headline = plain(f"{result.persona}: ", "bold") + badge((result.verdict or "error").upper())
        details = [STANDARD.show(judgment.overall_score)] if judgment else ["no verdict"]
        details.append(f"judged by {result.outcome.judged_by}")
        if judgment and judgment.cognitive_label:
            details.append(judgment.cognitive_label)
        if judgment and judgment.escalated:
            details.append("escalated")
        if result.needs_person:
            details.append("needs a person")
        if result.telemetry.cost_usd_equiv:
            details.append(f"${result.telemetry.cost_usd_equiv:.4f}")
        console().print(headline + plain(f"  {', '.join(details)}"), soft_wrap=True)
        if judgment:
            _show_judgment(judgment)
        _show_issues(result.outcome.issues)
        if judgment and judgment.unchecked:
            _show_unchecked(judgment.unchecked)
        action = "Unchanged, so skipped (--force judges it again)" if result.unchanged else "Written"
        say(f"  {action}: {judge_folder(report_folder, result.persona)}\n", "dim")


def show_problems(results: Sequence[Result]) -> None:
    """Failures and warnings, on stderr."""
    for result in results:
        if result.error:
            say(f"{result.persona} could not be judged. {result.error.cause} {result.error.remedy}", stderr=True)
        elif result.judgment:
            for member in result.judgment.failed_members:
                problem = f"{member.error.cause} {member.error.remedy}" if member.error else ""
                say(f"{result.persona}: the jury member {member.reviewer} gave no verdict. {problem}", stderr=True)
            for warning in result.judgment.warnings or ():
                say(f"warning: {result.persona}: {warning}", stderr=True)


def _show_judgment(judgment: Judgment) -> None:
    scores = table("dimension", "score", "why")
    for name, scored in judgment.rubric_dimensions.items():
        add_row(scores, name, scored.answer, one_line(scored.reasoning))
    console().print(Padding(scores, (0, 2), expand=False))
    if judgment.summary:
        say(f"  {one_line(judgment.summary)}")
    if (before := (judgment.calibration or {}).get("uncalibrated_verdict")) not in (None, judgment.overall_verdict):
        say(f"  The calibration changed the verdict from {before} to {judgment.overall_verdict}.")


def _show_issues(issues: Sequence[Issue]) -> None:
    for issue in issues[:_MOST_ISSUES]:
        origin = f"{issue.source} {issue.raised_by}" if issue.raised_by else issue.source
        origin += f", rule {issue.rule}" if issue.rule else ""
        line = (
            plain("  ")
            + badge(issue.severity)
            + plain(f" at {one_line(issue.location)} ({origin}): {one_line(issue.issue)}")
        )
        console().print(line, soft_wrap=True)
        if issue.quote:
            say(f'      "{one_line(issue.quote)}"' + ("" if issue.verified else " (unverified: not found in the text)"))
        if issue.suggestion:
            say(f"      Fix: {one_line(issue.suggestion)}")
    if len(issues) > _MOST_ISSUES:
        say(f"  {len(issues) - _MOST_ISSUES} more issues are in the files.")


def _show_unchecked(unchecked: Sequence[Unchecked]) -> None:
    say("  Unchecked: no rule recognised this advice, and no model read it.", "yellow")
    for text in unchecked[:_MOST_ISSUES]:
        say(f'      {one_line(text.location)}: "{one_line(text.quote)}"')
    if len(unchecked) > _MOST_ISSUES:
        say(f"      {len(unchecked) - _MOST_ISSUES} more are in the files.")
