"""The judge against people's labels: how often they agree, and the pass rate that the blind labels imply."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from jurat.measure.estimate import Estimate, estimate_share
from jurat.measure.intervals import Statistic, wilson
from jurat.measure.ratings import Dimension, Value
from jurat.measure.view_log import open_view_log
from jurat.review.labeller import Labeller
from jurat.review.rows import Row


@dataclass(frozen=True)
class Agreement:
    rater: str
    blind: bool
    agreed: int
    # Labelled items on which the judge has a verdict.
    compared: int

    @property
    def share(self) -> Statistic:
        return wilson(self.agreed, self.compared)


@dataclass(frozen=True)
class Comparison:
    agreements: list[Agreement]
    # By the judge's standing and the person's verdict.
    pairs: Counter[tuple[str, Value]]
    sampled: int
    # Items that could not be drawn, and how many of them no one has labelled.
    set_aside: int
    set_aside_unlabelled: int
    pass_rate: Estimate


def compare(labeller: Labeller) -> Comparison:
    people = labeller.verdicts
    rows = {row.label_id: row for row in labeller.index.rows.values()}
    labels = [
        (rater, item, value)
        for rater, values in people.by_rater.items()
        for item, value in values.items()
        if item in rows
    ]
    matches: dict[tuple[str, bool], list[bool]] = {}
    for rater, item, value in labels:
        if rows[item].standing != "error":
            matches.setdefault((rater, (item, rater) in people.sampled), []).append(rows[item].standing == value)
    blind = _pass_shares((item, value) for rater, item, value in labels if (item, rater) in people.sampled)
    given = _pass_shares((item, value) for _, item, value in labels)
    aside = {item: given.get(item) for item in _out_of_the_draw(labeller, people, rows) - blind.keys()}
    return Comparison(
        agreements=[Agreement(*group, sum(agreed), len(agreed)) for group, agreed in sorted(matches.items())],
        pairs=Counter((rows[item].standing, value) for _, item, value in labels),
        sampled=len(blind),
        set_aside=len(aside),
        set_aside_unlabelled=sum(share is None for share in aside.values()),
        pass_rate=_pass_rate(rows, blind, aside),
    )


def _pass_shares(labels: Iterable[tuple[str, Value]]) -> dict[str, float]:
    passes: dict[str, list[bool]] = {}
    for item, value in labels:
        passes.setdefault(item, []).append(value == "pass")
    return {item: fmean(votes) for item, votes in passes.items()}


def _out_of_the_draw(labeller: Labeller, people: Dimension, rows: Mapping[str, Row]) -> set[str]:
    """What those who gave blind labels had opened or labelled, and what cannot be shown."""
    samplers = {rater for _, rater in people.sampled}
    with open_view_log(labeller.path) as log:
        opened = {key for rater in samplers for key in log.opened(rater)}
    labelled = {item for rater in samplers for item in people.by_rater[rater]}
    return {item for item, row in rows.items() if row.key in opened or item in labelled or not row.has_content}


def _pass_rate(rows: Mapping[str, Row], blind: Mapping[str, float], aside: Mapping[str, float | None]) -> Estimate:
    """People open the worst items first, so the sample speaks only for the rest, and those count one by one."""
    judged = {item: None if row.standing == "error" else float(row.standing == "pass") for item, row in rows.items()}
    rest = {item: passed for item, passed in judged.items() if item not in aside}
    sampled = estimate_share(blind, rest)
    if sampled.value is None or sampled.low is None or sampled.high is None:
        return sampled
    known = sum(filter(None, aside.values()))
    # With no label, an item counts as the judge has it, and the interval allows for either answer.
    unknown = [judged[item] or 0 for item, share in aside.items() if share is None]
    parts = ((sampled.value, sum(unknown)), (sampled.low, 0), (sampled.high, len(unknown)))
    return Estimate.between(*((share * len(rest) + known + guessed) / len(rows) for share, guessed in parts))
