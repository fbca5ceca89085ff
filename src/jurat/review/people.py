"""People's labels against the judge's verdicts and against each other, and the pass rate that they imply."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from jurat.core.calibration.raters import VERDICT
from jurat.measure.labels.estimate import Estimate
from jurat.measure.labels.matching import LabelMatcher
from jurat.measure.ratings.table import Value
from jurat.measure.stats.intervals import Statistic, wilson
from jurat.review.item_labels import ItemLabels
from jurat.review.labeller import Labeller
from jurat.review.queue import Shown
from jurat.review.rows import Row


@dataclass
class Matches:
    agreed: int = 0
    compared: int = 0

    def add(self, one: Value | None, other: Value | None) -> None:
        if one is not None and other is not None:
            self.agreed += one == other
            self.compared += 1

    @property
    def share(self) -> Statistic:
        return wilson(self.agreed, self.compared)


@dataclass(frozen=True)
class AgainstJudge:
    # By rater and whether blind. A blind answer counts as it was given.
    agreements: dict[tuple[str, bool], Matches]
    # By the judge's standing and the person's verdict.
    pairs: Counter[tuple[str, Value]]
    sampled: int
    # Labelled items that no draw speaks for.
    picked: int
    out_of_date: int
    # The table does not say which labels are random, so all are taken to be.
    assumed: bool
    pass_rate: Estimate


def against_judge(labeller: Labeller) -> AgainstJudge | None:
    """None until the whole source has been read."""
    if not labeller.index.whole:
        return None
    rows, ratings = {row.label_id: row for row in labeller.index.rows.values()}, labeller.file.ratings
    matcher = LabelMatcher(ratings, {item: rows[item].judged for item in sorted(rows)}, str(labeller.path))
    labels = matcher.match(VERDICT)
    agreements: dict[tuple[str, bool], Matches] = {}
    pairs: Counter[tuple[str, Value]] = Counter()
    for rater, values in labels.people.by_rater.items():
        for item, value in values.items():
            row, blind = rows[item], ratings.has_sampled_column and item in labels.drawn.by_rater.get(rater, ())
            if row.standing == "error" or row.judged.verdict:
                pairs[row.standing, value] += 1
            if row.standing != "error" and row.judged.verdict:
                agreements.setdefault((rater, blind), Matches()).add(row.standing, value)
    sampled = len(labels.sample.stands_for)
    return AgainstJudge(
        agreements=dict(sorted(agreements.items())),
        pairs=pairs,
        sampled=sampled,
        picked=len(labels.answers) - sampled,
        out_of_date=len(matcher.out_of_date),
        assumed=not ratings.has_sampled_column,
        pass_rate=labels.estimate_verdicts()["pass"],
    )


class AmongPeople(NamedTuple):
    # For each two with an item in common: on their blind answers where they gave them, and as it is now.
    pairs: dict[tuple[str, str], tuple[Matches, Matches]]
    # The items on which they differ: those that are shown, unsettled ones first, and the number of the others.
    differing: dict[Row, ItemLabels]
    kept_back: int


def among_people(labeller: Labeller, shown: Shown) -> AmongPeople:
    every = labeller.all_labels().values()
    pairs: dict[tuple[str, str], tuple[Matches, Matches]] = {}
    for labels in every:
        for (one, its), (other, theirs) in combinations(labels.by_rater.items(), 2):
            first, now = pairs.setdefault((one, other), (Matches(), Matches()))
            first.add(its.first, theirs.first)
            now.add(its.verdict, theirs.verdict)
    differing = [(row, labels) for row, labels in shown.labels.items() if labels.differ]
    return AmongPeople(
        {names: matches for names, matches in sorted(pairs.items()) if matches[0].compared},
        dict(sorted(differing, key=lambda pair: pair[1].settled is not None)),
        sum(labels.differ for labels in every) - len(differing),
    )
