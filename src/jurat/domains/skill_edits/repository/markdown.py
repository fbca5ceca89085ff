"""A report as a comment for a pull request. The change's own text makes no link, mention or markup there."""

import re
from collections.abc import Iterator

from jurat.domains.skill_edits.repository.report import DiffReport, SkillReport, headline, unexplained, worst_first

TITLE = "## Skill changes\n\n"
# GitHub refuses a comment of more than 65,536 characters.
_LONGEST = 60_000
_MOST_LINES_OF_A_KIND = 20
_LONGEST_TEXT = 400


def as_markdown(report: DiffReport) -> str:
    text = f"{TITLE}{_prose(headline(report))}\n"
    for shown, change in enumerate(worst_first(report)):
        section = "\n".join(_section(change))
        if len(text) + len(section) > _LONGEST:
            return f"{text}\n{len(report['changes']) - shown:,} more are left out. `jurat diff --json` has them all.\n"
        text += f"\n{section}\n"
    return text


def _section(change: SkillReport) -> Iterator[str]:
    earlier = f" from {_code(change['renamed_from'])}" if "renamed_from" in change else ""
    yield f"### {change['verdict'].upper()}: {_code(change['skill'])} ({change['status']}{earlier})"
    if "error" in change:
        yield f"\nNo verdict: {_prose(change['error']['cause'])} {_prose(change['error']['remedy'])}"
    if said := unexplained(change):
        yield f"\n{_prose(said)}"
    issues = [
        f"**{'waived' if 'waived' in it else it['severity']}** {_code(it['file'], it['line'])} {_code(it['rule'])}: "
        f"{_prose(it['issue'])} {_prose(it.get('waiver_reason') or it['suggestion'] or '')}"
        + (f"\n  {_code(it['quote'])}" if it["quote"] else "")
        for it in change["issues"]
    ]
    gained = [f"{it['kind']} {_code(it['detail'])} at {_code(it['file'], it['line'])}" for it in change["capabilities"]]
    unread = [
        f"{_code(it['file'])}: {_prose(it['why'])}{', and it can run' * it['can_run']}" for it in change["unread"]
    ]
    for title, lines in (("Issues", issues), ("New capabilities", gained), ("Not read", unread)):
        if lines:
            yield f"\n{title}:\n"
            yield from (f"- {line}" for line in lines[:_MOST_LINES_OF_A_KIND])
        if len(lines) > _MOST_LINES_OF_A_KIND:
            yield f"- and {len(lines) - _MOST_LINES_OF_A_KIND:,} more"


def _code(text: str, line: int | None = None) -> str:
    shown = _one_line(text) + (f":{line}" if line else "")
    marks = "`" * (max(map(len, re.findall("`+", shown)), default=0) + 1)
    return f"{marks} {shown} {marks}" if "`" in shown or not shown else f"{marks}{shown}{marks}"


def _prose(text: str) -> str:
    """GitHub links a mention, an issue's number or an address whatever the escapes, but not across a word joiner."""
    escaped = re.sub(r"[\\`*_\[\]<>&|~$!#]", r"\\\g<0>", _one_line(text))
    return re.sub(r"(?i)[@#]|:(?=/)|\bwww", "\\g<0>\u2060", escaped)


def _one_line(text: str) -> str:
    line = "".join(it if it.isprintable() else ascii(it)[1:-1] for it in " ".join(text[:_LONGEST_TEXT].split()))
    return line + "…" * (len(text) > _LONGEST_TEXT)
