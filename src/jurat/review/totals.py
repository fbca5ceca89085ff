"""The counts of the overview, and the choices of the queue's filters."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from jurat.core.calibration.raters import rated_as
from jurat.core.scale import STANDARD, Scale, Value
from jurat.files.fields import fold
from jurat.review.cases import Problem, Score, Standing
from jurat.review.rows import FLAGS, Row
from jurat.settings import RULES

# A column of metadata with more values than this is no filter. The search still finds them.
_MOST_CHOICES = 40


class Spread(NamedTuple):
    """How often each answer was given on one dimension. On a scale with decimals, the nearest of five points."""

    counts: dict[Value, int]
    mean: float | None

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(map(str, self.counts))


class Totals:
    def __init__(self, rows: Collection[Row]) -> None:
        outcomes = [outcome for row in rows for outcome in row.outcomes]
        self.standings = Counter(row.standing for row in rows)
        self.flags = Counter(flag for row in rows for flag in FLAGS if f"flag={flag}" in row.tags)
        self.scores = Counter(score for it in outcomes for score in it.scores)
        # By persona or reviewer.
        self.verdicts: dict[str, Counter[Standing]] = defaultdict(Counter)
        for voter, vote in (vote for it in outcomes for vote in it.votes):
            self.verdicts[voter][vote] += 1
        # By persona and what judged with it.
        self.judges = Counter((it.persona, it.judged_by) for it in outcomes if it.judged_by)
        failures = [failure for it in outcomes for failure in it.failures]
        self.errors = Counter(failure.kind for failure in failures)
        self.first_errors = {failure.kind: failure for failure in reversed(failures)}
        self.cost = round(sum(it.cost or 0 for it in outcomes), 10)
        self.unpriced = sum(it.cost is None for it in outcomes)
        # The number of items with each topic, and its first instance.
        self.topics: Counter[str] = Counter()
        self.examples: dict[str, Problem] = {}
        metadata = defaultdict(set)
        for row in rows:
            raised = {it.topic: it for one in row.outcomes for it in reversed(one.problems) if it.severity != "info"}
            for topic, problem in raised.items():
                self.topics[topic] += 1
                self.examples.setdefault(topic, problem)
            for name, value in row.metadata.items():
                metadata[name].add(value)
        self.metadata = {name: sorted(values) for name, values in metadata.items() if len(values) <= _MOST_CHOICES}

    def commonest(self, count: int) -> list[tuple[str, int]]:
        """Topics with their counts. Of two as common, the critical one comes first."""
        ranked = sorted(self.topics.items(), key=lambda it: (-it[1], self.examples[it[0]].severity != "critical"))
        return ranked[:count]

    @cached_property
    def spreads(self) -> dict[str, dict[str, Spread]]:
        """By rubric and dimension."""
        given: dict[tuple[str, str], Counter[Score]] = {}
        for score, count in self.scores.items():
            given.setdefault(score[:2], Counter())[score] = count
        spreads: dict[str, dict[str, Spread]] = {}
        for (rubric, dimension), scores in given.items():
            spreads.setdefault(rubric, {})[dimension] = _spread(scores)
        return spreads

    @cached_property
    def dimensions(self) -> dict[str, Scale]:
        """Those that a person is asked to score: not one that a model made up for a few items."""
        scales = {score[:2]: score.scale for score in self.scores}
        asked: dict[str, tuple[str, Scale]] = {}
        for rubric, spreads in self.spreads.items():
            counts = {name: sum(spread.counts.values()) for name, spread in spreads.items()}
            for name in (name for name, count in counts.items() if count * 2 >= max(counts.values())):
                asked.setdefault(fold(name), (rated_as(name), scales[rubric, name]))
        return dict(pair for key, pair in asked.items() if key)

    @property
    def stand_ins(self) -> list[str]:
        return sorted({kind for _, judged_by in self.judges for kind in stand_ins_among(judged_by)})


def _spread(scores: Counter[Score]) -> Spread:
    scale = next(iter(scores)).scale
    counts = dict.fromkeys(scale.labels or [scale.value_at(point) for point in STANDARD.points], 0)
    for score, count in scores.items():
        nearest = STANDARD.nearest(score.scale.score_of(score.value)) if not score.scale.labels else None
        column = score.value if nearest is None else scale.value_at(nearest)
        counts[column] = counts.get(column, 0) + count
    if any(score.scale.labels for score in scores):
        return Spread(counts, None)
    return Spread(counts, sum(float(score.value) * count for score, count in scores.items()) / scores.total())


def stand_ins_among(judged_by: str) -> list[str]:
    """Which of `rules` and `mock` judged. Neither is a model."""
    providers = {member.partition("#")[0].partition(":")[0] for member in judged_by.split(" + ")}
    return sorted(providers & {RULES, "mock"})
