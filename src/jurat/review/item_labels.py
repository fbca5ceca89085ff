"""What people have said of one item."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from jurat.core.calibration.raters import SETTLED, VERDICT
from jurat.core.judgment import as_verdict
from jurat.measure.labels.judged_item import JudgedItem
from jurat.measure.labels.rating import Rating
from jurat.measure.ratings.table import Value


@dataclass
class Label:
    """One person's."""

    verdict: Value | None = None
    # What they answered blind, whether or not it is still their verdict.
    blind: Value | None = None
    note: str = ""
    ts: str = ""
    scores: dict[str, Value] = field(default_factory=dict)
    # By dimension, what they said of the item before its content changed. It counts nowhere.
    out_of_date: dict[str, Value] = field(default_factory=dict)

    @property
    def first(self) -> Value | None:
        return self.verdict if self.blind is None else self.blind


@dataclass
class ItemLabels:
    by_rater: dict[str, Label] = field(default_factory=dict)
    # The latest settled verdict, and who recorded it.
    settled: Value | None = None
    settled_by: str = ""

    @classmethod
    def of(cls, ratings: Mapping[tuple[str, str], Rating], item: JudgedItem) -> "ItemLabels":
        labels = cls()
        for (rater, dimension), rating in sorted(ratings.items(), key=lambda pair: pair[1].ts):
            current = item.has_digest(rating.digest)
            if dimension == SETTLED:
                if current and (verdict := as_verdict(str(rating.value))):
                    labels.settled, labels.settled_by = verdict, rater
                continue
            label = labels.by_rater.setdefault(rater, Label())
            if dimension == VERDICT:
                label.note, label.ts = rating.note, rating.ts
            if dimension == VERDICT and current:
                label.verdict, label.blind = rating.value, rating.blind_answer
            elif rating.value is not None:
                (label.scores if current else label.out_of_date)[dimension] = rating.value
        labels.by_rater = dict(sorted(labels.by_rater.items()))
        return labels

    def by(self, rater: str) -> Label:
        return self.by_rater.get(rater) or Label()

    @property
    def latest(self) -> Label:
        """The last one with a verdict, or else any."""
        return max(self.by_rater.values(), key=lambda it: (it.verdict is not None, it.ts), default=Label())

    @property
    def differ(self) -> bool:
        return len({label.verdict for label in self.by_rater.values()} - {None}) > 1
