"""A report as SARIF 2.1.0, for code scanning."""

import re
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from jurat.core.check import Finding
from jurat.domains.skill_edits.repository.report import DiffReport, FileIssue, SkillReport, file_issue, unexplained
from jurat.files.writing import digest

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"critical": "error", "warning": "warning", "info": "note"}


def as_sarif(report: DiffReport) -> dict[str, Any]:
    issues = [issue for change in report["changes"] for issue in (*change["issues"], *_verdict_as_issue(change))]
    rules = {rule: index for index, rule in enumerate(sorted({issue["rule"] for issue in issues}))}
    failures = [
        {"level": "error", "message": _message(f"{it['skill']}: {it['error']['cause']} {it['error']['remedy']}")}
        for it in report["changes"]
        if "error" in it
    ]
    run = {
        "tool": {"driver": {"name": "jurat", "version": version("jurat"), "rules": [{"id": rule} for rule in rules]}},
        "invocations": [{"executionSuccessful": not failures, "toolExecutionNotifications": failures}],
        "results": [_result(issue, rules[issue["rule"]]) for issue in issues],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _verdict_as_issue(change: SkillReport) -> list[FileIssue]:
    """A verdict can rest on scores alone, and must not look like a clean run."""
    file, said = next(iter(change["files"]), change["skill"]), unexplained(change)
    found = Finding("critical" if change["verdict"] == "fail" else "warning", file, said)
    return [file_issue(found, file, 1, "verdict")] if said else []


def _result(issue: FileIssue, rule_index: int) -> dict[str, Any]:
    place = {"artifactLocation": {"uri": quote(issue["file"])}, "region": {"startLine": issue["line"]}}
    result = {
        "ruleId": issue["rule"],
        "ruleIndex": rule_index,
        "level": _LEVELS[issue["severity"]],
        "message": _message(f"{issue['issue']} {issue['suggestion'] or ''}".strip()),
        "locations": [{"physicalLocation": place}],
        # Without the line, so that a finding stays the same one when lines above it move.
        "partialFingerprints": {"jurat/v1": digest(issue["rule"], issue["file"], issue["quote"] or issue["issue"])},
    }
    if "waived" in issue:
        # Not every viewer reads suppressions.
        result |= {"level": "note", "suppressions": [{"kind": "external", "justification": issue["waiver_reason"]}]}
    return result


def _message(text: str) -> dict[str, str]:
    """In SARIF, brackets make a link and braces a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\[\]\\]", r"\\\g<0>", text))}
