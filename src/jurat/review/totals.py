"""The counts of the overview, kept up as the cases stream past."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from jurat.core.calibration.raters import VERDICT
from jurat.core.domain import Display
from jurat.core.judgment import Failure
from jurat.core.scale import STANDARD, Scale, Value
from jurat.files.fields import fold
from jurat.review.cases import Case, Problem, Score
from jurat.review.rows import shown_value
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


@dataclass
class Totals:
    scores: Counter[Score] = field(default_factory=Counter)
    # The number of items with each topic, and its first instance.
    topics: Counter[str] = field(default_factory=Counter)
    examples: dict[str, Problem] = field(default_factory=dict)
    errors: Counter[str] = field(default_factory=Counter)
    first_errors: dict[str, Failure] = field(default_factory=dict)
    # By persona and what judged with it.
    judges: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By persona, how its domain lays out the first item that it judged.
    displays: dict[str, Display | None] = field(default_factory=dict)
    metadata: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    cost: float = 0.0
    unpriced: int = 0

    def add(self, case: Case) -> None:
        problems: dict[str, Problem] = {}
        for outcome in case.outcomes:
            self.scores.update(outcome.scores)
            problems |= {it.topic: it for it in reversed(outcome.problems) if it.severity != "info"}
            for failure in outcome.failures:
                self.errors[failure.kind] += 1
                self.first_errors.setdefault(failure.kind, failure)
            if outcome.judged_by:
                self.judges[outcome.persona, outcome.judged_by] += 1
            if outcome.persona not in self.displays and case.results and case.content is not None:
                self.displays[outcome.persona] = case.display
            self.cost += outcome.cost or 0
            self.unpriced += outcome.cost is None
        for topic, problem in problems.items():
            self.topics[topic] += 1
            self.examples.setdefault(topic, problem)
        for name, value in case.metadata.items():
            if len(self.metadata[name]) <= _MOST_CHOICES:
                self.metadata[name].add(shown_value(value))

    def commonest(self, count: int) -> list[tuple[str, int]]:
        """Topics with their counts. Of two as common, the critical one comes first."""
        ranked = sorted(self.topics.items(), key=lambda it: (-it[1], self.examples[it[0]].severity != "critical"))
        return ranked[:count]

    @property
    def spreads(self) -> dict[str, dict[str, Spread]]:
        """By rubric and dimension."""
        given: dict[tuple[str, str], Counter[Score]] = {}
        for score, count in self.scores.items():
            given.setdefault(score[:2], Counter())[score] = count
        spreads: dict[str, dict[str, Spread]] = {}
        for (rubric, dimension), scores in given.items():
            spreads.setdefault(rubric, {})[dimension] = _spread(scores)
        return spreads

    @property
    def dimensions(self) -> dict[str, Scale]:
        """Those that a person is asked to score: not one that a model made up for a few items."""
        scales = {score[:2]: score.scale for score in self.scores}
        asked: dict[str, tuple[str, Scale]] = {}
        for rubric, spreads in self.spreads.items():
            counts = {name: sum(spread.counts.values()) for name, spread in spreads.items()}
            for name in (name for name, count in counts.items() if count * 2 >= max(counts.values())):
                asked.setdefault(fold(name), (name, scales[rubric, name]))
        return dict(pair for key, pair in asked.items() if key not in ("", VERDICT))

    @property
    def metadata_choices(self) -> dict[str, list[str]]:
        return {name: sorted(values) for name, values in self.metadata.items() if len(values) <= _MOST_CHOICES}

    @property
    def notices(self) -> list[str]:
        return list(dict.fromkeys(display.notice for display in self.displays.values() if display and display.notice))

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
