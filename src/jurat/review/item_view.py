"""What the page of one item shows."""

from dataclasses import dataclass, field
from typing import Any

from jurat.core.domain import domains
from jurat.core.item import Item
from jurat.files.fields import fold
from jurat.review.cases import Case
from jurat.review.charts import CurveChart, Step, score_steps
from jurat.review.highlights import Field, NumberedIssue, fields_of, mark, number_findings


@dataclass
class Exhibit:
    """The item alone, as a blind rater sees it. It holds nothing that the judge said."""

    fields: list[Field]
    trouble: str = ""
    message: Field | None = None
    chart: CurveChart | None = None
    ground_truth: list[Field] = field(default_factory=list)
    # A candidate's diff: each line's field has its mark (a space, + or -) as its place. None for other items.
    diff: list[Field] | None = None


@dataclass
class Assessment:
    case: Case
    findings: list[NumberedIssue]
    steps: list[Step] = field(default_factory=list)
    # A quote that stood in the item when it was judged is no longer there.
    item_changed: bool = False


def exhibit_of(case: Case) -> Exhibit:
    exhibit = Exhibit([] if case.content is None else list(fields_of(case.content)), case.trouble)
    if case.candidate:
        exhibit.diff = _diff_lines(case.candidate.get("diff", ""))
        return exhibit
    item = Item(case.content, case.context, case.id)
    if display := next(filter(None, (domain.show(item) for domain in domains())), None):
        exhibit.message = next((it for it in exhibit.fields if fold(it.place) == display.message), None)
        others = (it for it in exhibit.fields if it is not exhibit.message)
        exhibit.fields = sorted(others, key=lambda it: not fold(it.place).startswith(display.leading))
        exhibit.chart = CurveChart(display.curve) if display.curve else None
    if case.context is not None and exhibit.chart is None:
        exhibit.ground_truth = list(fields_of(case.context))
    return exhibit


def assess(case: Case, exhibit: Exhibit) -> Assessment:
    """The judge's view of a case. Its quotes are marked in `exhibit`."""
    if case.candidate:
        return _assess_candidate(case, exhibit)
    findings = number_findings((result.persona, issue) for result in case.results for issue in result.outcome.issues)
    mark([*filter(None, [exhibit.message]), *exhibit.fields], findings)
    item = Item(case.content)
    lost = (it for it in findings if it.issue.verified and not it.marked and not item.holds(it.issue.quote))
    return Assessment(case, findings, item_changed=case.content is not None and any(lost))


def _assess_candidate(case: Case, exhibit: Exhibit) -> Assessment:
    from jurat.review.candidates import issues_of

    candidate: dict[str, Any] = case.candidate
    findings = number_findings(("", issue) for issue in issues_of(case.candidate, case.id))
    mark([line for line in exhibit.diff or () if line.place in ("+", "-")], findings, anywhere=True)
    mark(exhibit.fields, [finding for finding in findings if not finding.marked])
    if "score_components" not in candidate:
        return Assessment(case, findings)
    return Assessment(
        case, findings, score_steps(candidate["score_components"], candidate.get("heuristic_score"), candidate["score"])
    )


def _diff_lines(diff: str) -> list[Field]:
    lines = diff.removesuffix("\n").split("\n") if diff else []
    # Only by its position can the header be told from a removed line that starts with two dashes.
    body = lines[2:] if diff.startswith("--- ") else lines
    return [Field("@", line) if line.startswith("@@") else Field(line[:1], line[1:]) for line in body]
