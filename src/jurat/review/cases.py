"""One item with all that was said of it, and the short form of that which the overview and the queue count."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from jurat.core.domain import Display, domains
from jurat.core.item import Item
from jurat.core.judgment import Failure, Issue, Severity
from jurat.core.result import Result, Telemetry
from jurat.core.scale import Scale, Value
from jurat.measure.labels.judged_item import JudgedItem
from jurat.run.judge_folder import OUT_OF_DATE
from jurat.settings import RULES, StrPath

Standing = Literal["pass", "warn", "error", "fail"]
# From mildest to strictest. An error outranks a warning, since it may hide a fail.
STANDINGS: tuple[Standing, ...] = ("pass", "warn", "error", "fail")
# Stands in for the persona of a result that cannot be read.
UNREADABLE = "(unreadable)"
# And for that of a folder which holds no result.
NOBODY = "(none)"

Stamp = tuple[int, int, int] | None


class Problem(NamedTuple):
    """An issue or a blocker. Those with one `topic` are counted together."""

    topic: str
    source: str
    severity: Severity
    text: str
    # The check and its code, by which the queue can filter too.
    check: str = ""

    @classmethod
    def of(cls, issue: Issue) -> "Problem":
        if issue.source == "model":
            # A model words each issue afresh, so its place is all that two of them can share.
            place = issue.location.partition("[")[0].partition(", line ")[0]
            return cls(f"{issue.severity} in {place}", issue.source, issue.severity, issue.issue)
        check = ": ".join(dict.fromkeys(filter(None, (issue.raised_by, issue.code)))) or issue.location
        return cls(issue.rule or check, issue.source, issue.severity, issue.issue, check)


class Score(NamedTuple):
    rubric: str
    dimension: str
    scale: Scale
    value: Value


class Outcome(NamedTuple):
    """What one persona, or one panel, made of an item."""

    persona: str
    judged_by: str
    standing: Standing
    score: float | None = None
    scores: Sequence[Score] = ()
    problems: Sequence[Problem] = ()
    failures: Sequence[Failure] = ()
    # Keys of rows.FLAGS, apart from those that the problems and failures imply.
    flags: Sequence[str] = ()
    cost: float | None = 0.0
    reviewers: Sequence[tuple[str, Standing]] = ()

    @property
    def votes(self) -> tuple[tuple[str, Standing], ...]:
        """Each reviewer's of a panel, or else the persona's own."""
        return tuple(self.reviewers) or ((self.persona, self.standing),)


@dataclass
class Case:
    id: str
    outcomes: list[Outcome]
    judged: JudgedItem
    # None when the source does not hold what was judged.
    content: Any = None
    context: Any = None
    title: str = ""
    results: Sequence[Result] = ()
    # For a change to a skill, which has no results: an edits.Edit.
    edit: Any = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    # Why the item itself cannot be shown, or shown whole.
    trouble: str = ""
    # Who judged it and what else they said, for the search.
    words: Sequence[str | None] = ()
    # Reads it again, so that it need not be kept. None for one that is kept.
    again: "Callable[[], Case] | None" = None
    # The files that it was read from, where they may change.
    stamps: dict[str, Stamp] = field(default_factory=dict)

    @property
    def standing(self) -> Standing:
        return strictest_standing(outcome.standing for outcome in self.outcomes)

    @property
    def reader(self) -> "Callable[[], Case]":
        return self.again or (lambda: self)

    @property
    def display(self) -> Display | None:
        """How its domain lays it out."""
        item = Item(self.content, self.context, self.id)
        return next(filter(None, (domain.show(item) for domain in domains())), None)


def file_stamp(path: StrPath) -> Stamp:
    """It differs once the file has been written again."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def strictest_standing(standings: Iterable[Standing]) -> Standing:
    return max(standings, key=STANDINGS.index)


def case_of(results: Sequence[Result]) -> Case:
    """The results are all of one item."""
    judged = None
    for result in results:
        judged = JudgedItem.of_result(result, judged)
    assert judged
    case = Case(results[0].item, [_outcome_of(result) for result in results], judged, results=results)
    case.metadata = next(filter(None, (result.metadata for result in results)), {})
    case.words = [words for result in results for words in _words_about(result)]
    if given := next((result.input for result in results if result.input), None):
        case.content, case.context = given.item, given.context
    return case


def _outcome_of(result: Result) -> Outcome:
    judgment, persona = result.judgment, result.persona
    if judgment:
        scores = [
            Score(persona, name, judgment.scale_of(name), it.answer) for name, it in judgment.rubric_dimensions.items()
        ]
        disputed = judgment.cognitive_label == "DISPUTED"
        flags = {"needs_person": judgment.needs_person, "disputed": disputed, "unchecked": judgment.unchecked}
    else:
        scores, flags = [], {"out_of_date": result.failures[0].kind == OUT_OF_DATE}
    return Outcome(
        persona,
        result.outcome.judged_by,
        result.verdict or "error",
        judgment.overall_score if judgment else None,
        scores,
        [Problem.of(issue) for issue in result.outcome.issues],
        result.failures,
        [flag for flag, holds in flags.items() if holds],
        result.telemetry.cost_usd_equiv,
    )


def _words_about(result: Result) -> list[str | None]:
    words = [result.persona, *words_of(result.outcome.issues)]
    if judgment := result.judgment:
        words += [it.quote for it in judgment.unchecked or ()]
        # The rules give the same reasons for every sound item, so a search for "dose" would find them all.
        for view in () if judgment.judged_by == RULES else (judgment, *(judgment.panel_reviews or ())):
            words += [view.summary, *(rated.reasoning for rated in view.rubric_dimensions.values())]
    return words


def words_of(issues: Iterable[Issue]) -> list[str | None]:
    return [text for issue in issues for text in (issue.suggestion, issue.quote, issue.rule)]


def joined(cases: Sequence[Case]) -> Case:
    """An item's results need not stand together in a file, so it can come in several parts."""
    return cases[0] if len(cases) == 1 else case_of([result for case in cases for result in case.results])


def failed_result(item: str, persona: str, kind: str, cause: object, remedy: str, cost: float | None) -> Result:
    failure = Failure(judge_persona=persona, judged_by="", kind=kind, cause=str(cause), remedy=remedy)
    telemetry = Telemetry(provider="", cost_usd_equiv=cost)
    result = Result(item="", persona=persona, status="error", error=failure, telemetry=telemetry)
    return result.model_copy(update={"item": item})  # A path need not be text.


def unreadable_result(item: str, cause: object) -> Result:
    """A damaged result stays in sight as an error: leaving it out could hide a fail."""
    return failed_result(item, UNREADABLE, "unreadable_result", cause, "Mend that, and judge the item again.", None)
