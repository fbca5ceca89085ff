"""A cohort's results in tables: rows for a spreadsheet, and the summary as Markdown."""

import re
from collections.abc import Iterable, Sequence

from jurat.core.judgment import SEVERITIES
from jurat.core.result import Result
from jurat.files.fields import fold
from jurat.files.writing import xml_safe
from jurat.run.summary import ERROR, Group, PersonaSummary, Summary

Rows = list[tuple[str, ...]]

_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]<>|&~#!$@:]|(?<![^\W_])_|_(?![^\W_])|(?<=www)\.")


def spreadsheet_header(dimensions: Sequence[str]) -> list[str]:
    before, after = ["item", "persona", "verdict", "overall_score"], ["issues", "worst_issue", "error", "judged_by"]
    # Of two columns with one name, most readers keep the last.
    return [*before, *(f"{name} (dimension)" if fold(name) in before + after else name for name in dimensions), *after]


def spreadsheet_row(result: Result, dimensions: Sequence[str]) -> list[object]:
    judgment, issues = result.judgment, result.outcome.issues
    scores = {name: scored.answer for name, scored in judgment.rubric_dimensions.items()} if judgment else {}
    worst = max(issues, key=lambda issue: SEVERITIES.index(issue.severity), default=None)
    return [
        *(result.item, result.persona, result.verdict or ERROR, judgment.overall_score if judgment else ""),
        *(scores.get(name, "") for name in dimensions),
        *(len(issues), f"{worst.severity}: {worst.issue}" if worst else ""),
        *(" ".join(failure.cause for failure in result.failures), result.outcome.judged_by),
    ]


def persona_tables(persona: PersonaSummary) -> list[Rows]:
    """The tables that close a run, each with its headings first. Shares are of all items, errors included."""
    counts = [(outcome, f"{count:,}", f"{count / persona.items:.1%}") for outcome, count in persona.counts.items()]
    tables: list[Rows] = [[("verdict", "items", "share"), *counts]]
    if persona.groups:
        groups = [_group_row(name, group) for name, group in persona.groups.items()]
        tables.append([("group", "items", *persona.counts, "pass rate", "mean score"), *groups])
    if persona.mean_score is not None:
        means = [*persona.dimension_means.items(), ("overall score", persona.mean_score)]
        heading = f"mean of {persona.items - persona.counts[ERROR]:,} judged, from 1 to 5"
        tables.append([("dimension", heading), *((name, f"{mean:.2f}") for name, mean in means)])
    if persona.common_issues:
        issues = [(it.severity, f"{it.items:,}", it.issue, it.first_item) for it in persona.common_issues]
        tables.append([("severity", "items", "commonest issues", "as in"), *issues])
    return tables


def _group_row(name: str, group: Group) -> tuple[str, ...]:
    counts = (f"{count:,}" for count in (group.items, *group.counts.values()))
    mean = "-" if group.mean_score is None else f"{group.mean_score:.2f}"
    return name, *counts, f"{group.counts['pass'] / group.items:.1%}", mean


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def dollars(cost: float | None) -> str:
    return "cost unknown" if cost is None else f"${cost:,.{4 if 0 < cost < 1 else 2}f}"


def totals_line(summary: Summary) -> str:
    line = (
        f"{counted(summary.items, 'item')} in {summary.seconds:.1f} s: {counted(summary.calls, 'call')}, "
        f"{counted(summary.reused, 'result')} reused, {dollars(summary.cost_usd)}."
    )
    if summary.escalated:
        line += f" Escalated: {counted(summary.escalated, 'item')}, {dollars(summary.escalation_cost_usd)}."
    if summary.needs_person:
        line += f" Left for a person: {counted(summary.needs_person, 'item')}."
    if summary.unchecked:
        line += (
            f" Unchecked: {counted(summary.unchecked, 'item')} with advice that no rule recognised and no model read."
        )
    return line


def markdown_text(summary: Summary) -> str:
    blocks = ["# jurat batch", totals_line(summary)]
    for name, persona in summary.personas.items():
        blocks += [f"## {markdown_literal(name)}", f"Judged by {markdown_literal(persona.judged_by)}."]
        blocks += map(markdown_table, persona_tables(persona))
    if summary.problems:
        problems = [(f"{it.items:,}", it.first_item, it.cause, it.remedy) for it in summary.problems]
        blocks += ["## Not judged", markdown_table([("items", "first", "cause", "remedy"), *problems])]
    return "\n\n".join(blocks) + "\n"


def markdown_table(rows: Rows) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(markdown_literal, cells))} |"

    return "\n".join([line(rows[0]), line("---" for _ in rows[0]), *map(line, rows[1:])])


def markdown_literal(text: str) -> str:
    """Text on one line that Markdown shows as written."""
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", xml_safe(" ".join(text.split())))
