"""The format of `jurat diff --json`. Paths are from the repository's root."""

from pathlib import Path
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from jurat.core.check import Finding
from jurat.core.judgment import Issue, Severity
from jurat.domains.skill_edits.change import Capability, Unread
from jurat.files.json_files import read_checked
from jurat.settings import RULES

Status = Literal["added", "modified", "renamed", "deleted"]
Outcome = Literal["pass", "warn", "fail", "error"]


class FileIssue(TypedDict):
    """For a line that the change removes, `line` is its number before the change."""

    file: str
    line: int
    severity: Severity
    rule: str
    code: str
    source: Literal["check", "model"]
    issue: str
    suggestion: str | None
    quote: str | None
    waived: NotRequired[Literal[True]]
    waiver_reason: NotRequired[str]


class SkillReport(TypedDict):
    """`error` says why a model gave no verdict. A jury that lost a member has it beside its verdict."""

    skill: str
    status: Status
    renamed_from: NotRequired[str]
    digest: str
    verdict: Outcome
    summary: str
    scores: dict[str, float]
    issues: list[FileIssue]
    capabilities: list[Capability]
    unread: list[Unread]
    files: list[str]
    diff: str
    error: NotRequired[dict[str, Any]]


class DiffReport(TypedDict):
    """`head` is a commit, "working tree" or "index". Before the first commit there is no base."""

    format_version: Literal[1]
    created_at: str
    base: str | None
    merge_base: str | None
    head: str
    judge_persona: str
    persona_fingerprint: str
    judged_by: str
    cost_usd_equiv: float | None
    summary: dict[Outcome, int]
    changes: list[SkillReport]


def file_issue(found: Finding | Issue, file: str, line: int, default_code: str) -> FileIssue:
    code = found.code or default_code
    return FileIssue(
        file=file,
        line=line,
        severity=found.severity,
        rule=found.rule or code,
        code=code,
        source=found.source if isinstance(found, Issue) else "check",
        issue=found.issue,
        suggestion=found.suggestion,
        quote=found.quote,
    )


def read_diff(path: Path) -> DiffReport:
    return read_checked(path, DiffReport)


def headline(report: DiffReport) -> str:
    if not report["changes"]:
        return "No skill changed."
    counts = ", ".join(f"{count:,} {outcome}" for outcome, count in report["summary"].items() if count)
    read_by = "No model read this." if report["judged_by"] == RULES else f"Judged by {report['judged_by']}."
    return f"{len(report['changes']):,} skill{'s' * (len(report['changes']) > 1)} changed: {counts}. {read_by}"


def unexplained(change: SkillReport) -> str:
    """Why the verdict is as it is, where it rests on scores and not on an issue. Otherwise empty."""
    telling = {"warn": ("warning", "critical"), "fail": ("critical",)}.get(change["verdict"])
    if not telling or any(it["severity"] in telling and "waived" not in it for it in change["issues"]):
        return ""
    scores = ", ".join(f"{name} {score:g}" for name, score in change["scores"].items())
    return f"The verdict is {change['verdict']}, by the scores: {scores}. {change['summary']}"


def worst_first(report: DiffReport) -> list[SkillReport]:
    return sorted(report["changes"], key=lambda change: ("fail", "error", "warn", "pass").index(change["verdict"]))
