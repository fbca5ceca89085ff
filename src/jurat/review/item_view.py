"""What the page of one item shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from jurat.core.conversation import Turn, turns_of
from jurat.core.domain import Display, recognising
from jurat.core.judgment import Unchecked
from jurat.files.fields import fold
from jurat.review.cases import Case
from jurat.review.charts import CurveChart, Step, score_steps
from jurat.review.highlights import NOTHING, Field, NumberedIssue, fields_of, mark, number_issues

_HUNK = re.compile(r"@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@")


class Speech(NamedTuple):
    """A turn of a conversation."""

    role: str
    judged: bool
    fields: list[Field]
    # What else it holds, such as a call to a tool. Each comes with its place within the turn.
    others: list[tuple[str, Field]]


@dataclass
class Exhibit:
    """The item alone, as a blind rater sees it. It holds nothing that the judge said."""

    # Those that no other part below shows.
    fields: list[Field]
    trouble: str = ""
    noun: str = "item"
    display: Display = field(default_factory=Display)
    message: Field | None = None
    conversation: list[Speech] = field(default_factory=list)
    chart: CurveChart | None = None
    ground_truth: list[Field] = field(default_factory=list)
    # An edit's lines by file. Each has its mark (a space, +, - or @) as its place. None for other items.
    diff: dict[str, list[Field]] | None = None


@dataclass
class Assessment:
    """The judge's view of a case. Its quotes are marked in the exhibit."""

    case: Case
    exhibit: Exhibit
    findings: list[NumberedIssue]
    unchecked: list[Unchecked] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


def exhibit_of(case: Case) -> Exhibit:
    exhibit = Exhibit([] if case.content is None else list(fields_of(case.content)), case.trouble)
    if case.edit:
        exhibit.noun, exhibit.diff = "candidate" if case.edit.candidate else "change", {}
        for file, line in _diff_lines(case.edit.diff, case.edit.path):
            exhibit.diff.setdefault(case.edit.path or file if case.edit.candidate else file, []).append(line)
        return exhibit
    if domain := recognising(case.content):
        exhibit.noun = domain.noun
    if display := case.display:
        exhibit.display, exhibit.chart = display, CurveChart(display.curve) if display.curve else None
        exhibit.message = next((it for it in exhibit.fields if fold(it.place) == display.message), None)
        others = (it for it in exhibit.fields if it is not exhibit.message)
        exhibit.fields = sorted(others, key=lambda it: not fold(it.place).startswith(display.leading))
    elif turns := turns_of(case.content):
        exhibit.conversation, exhibit.fields = _by_turns(turns, exhibit.fields)
        exhibit.noun = "conversation"
    if case.context is not None and exhibit.chart is None:
        exhibit.ground_truth = list(fields_of(case.context))
    return exhibit


def _by_turns(turns: list[Turn], fields: list[Field]) -> tuple[list[Speech], list[Field]]:
    """The turns, and the fields that are in none."""
    speeches = {turn.location: Speech(turn.role, turn.judged, [], []) for turn in turns}
    said, outside = {place for turn in turns for place, _ in turn.texts}, []
    for it in fields:
        start, _, within = it.place.partition("].")
        if (speech := speeches.get(f"{start}]")) is None:
            outside.append(it)
        elif it.place in said:
            speech.fields.append(it)
        elif fold(within) != "role" and it.text != NOTHING and not _is_text_label(it):
            speech.others.append((within, it))
    return list(speeches.values()), outside


def _is_text_label(field: Field) -> bool:
    """Content in parts says of each text that it is one."""
    return field.place.endswith("].type") and field.text.endswith("text")


def assess(case: Case) -> Assessment:
    exhibit = exhibit_of(case)
    if case.edit:
        return _assess_edit(case, exhibit)
    findings = number_issues((result.persona, issue) for result in case.results for issue in result.outcome.issues)
    said = [it for turn in exhibit.conversation if turn.judged for it in turn.fields]
    others = [it for turn in exhibit.conversation for _, it in turn.others]
    mark([*filter(None, [exhibit.message]), *said, *others, *exhibit.fields], findings)
    # A persona can make unchecked text a finding too, and it is listed once.
    raised = {issue.quote for it in findings for issue in it.issues}
    unchecked = (it for result in case.results if result.judgment for it in result.judgment.unchecked or ())
    return Assessment(
        case, exhibit, findings, list({it.quote: it for it in unchecked if it.quote not in raised}.values())
    )


def _assess_edit(case: Case, exhibit: Exhibit) -> Assessment:
    findings = number_issues(("", issue) for issue in case.edit.issues)
    changed = [line for lines in (exhibit.diff or {}).values() for line in lines if line.place in ("+", "-")]
    mark(changed, findings, anywhere=True)
    mark(exhibit.fields, [finding for finding in findings if not finding.marked])
    assessment, candidate = Assessment(case, exhibit, findings), case.edit.candidate or {}
    if parts := candidate.get("score_components"):
        assessment.steps = score_steps(parts, candidate.get("heuristic_score"), candidate["score"])
    return assessment


def _diff_lines(diff: str, file: str) -> Iterator[tuple[str, Field]]:
    """Only a hunk's counts tell a header from a removed line that starts with two dashes."""
    owed = 0
    for line in diff.removesuffix("\n").split("\n") if diff else ():
        if hunk := _HUNK.match(line):
            owed = int(hunk[1] or 1) + int(hunk[3] or 1)
            yield file, Field("@", f"From line {max(int(hunk[2]), 1)}")
        elif owed <= 0 and line.startswith("diff --git "):
            file = line.rpartition(" b/")[2]
        elif owed <= 0 and line.startswith(("--- ", "+++ ")):
            file = file if line[4:] == "/dev/null" else re.sub("^[ab]/", "", line[4:])
        elif owed <= 0 and line[:1].isalpha():
            # Such as a new name or mode, or that the file is binary.
            yield file, Field("@", line)
        elif not line.startswith("\\"):
            owed -= 1 if line.startswith(("+", "-")) else 2
            yield file, Field(line[:1], line[1:])
