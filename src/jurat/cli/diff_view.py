"""Show the changed skills in the terminal."""

from collections import Counter

from jurat.cli.terminal import badge, console, one_line, plain, say
from jurat.domains.skill_edits.repository.report import DiffReport, SkillReport, headline, unexplained, worst_first

_MOST_ISSUES = 30


def show_changes(report: DiffReport) -> None:
    for change in worst_first(report):
        status = f"{change['status']} from {change['renamed_from']}" if "renamed_from" in change else change["status"]
        title = plain(f"{one_line(change['skill'])}: ", "bold") + badge(change["verdict"].upper())
        console().print(title + plain(f"  {one_line(status)}", "dim"), soft_wrap=True)
        _show_issues(change)
        for gained in change["capabilities"]:
            say("  " + one_line(f"newly {gained['kind']}: {gained['detail']} ({gained['file']}:{gained['line']})"))
        for unread in change["unread"]:
            say("  " + one_line(f"not read: {unread['file']}: {unread['why']}{', and it can run' * unread['can_run']}"))
    say("\n" * bool(report["changes"]) + headline(report), "bold")


def show_failures(report: DiffReport) -> None:
    problems = Counter(f"{it['error']['cause']} {it['error']['remedy']}" for it in report["changes"] if "error" in it)
    for problem, count in problems.most_common(5):
        say(f"Not judged in full ({count:,} of {len(report['changes']):,}): {problem}", stderr=True)


def _show_issues(change: SkillReport) -> None:
    if said := unexplained(change):
        say(f"  {one_line(said, 600)}")
    for issue in change["issues"][:_MOST_ISSUES]:
        level = plain("waived", "dim") if "waived" in issue else badge(issue["severity"])
        said = one_line(f"{issue['file']}:{issue['line']} ({issue['rule']}): {issue['issue']}", 600)
        console().print(plain("  ") + level + plain(f" {said}"), soft_wrap=True)
        for detail in (issue["quote"] and f"> {issue['quote']}", issue.get("waiver_reason") or issue["suggestion"]):
            if detail:
                say(f"    {one_line(detail, 300)}", "dim")
    if len(change["issues"]) > _MOST_ISSUES:
        say(f"  {len(change['issues']) - _MOST_ISSUES:,} more issues are in --json.")
