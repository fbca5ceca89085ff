"""The counts of the overview, kept up as the cases stream past."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from jurat.core.judgment import Failure
from jurat.core.raters import VERDICT
from jurat.core.scale import STANDARD
from jurat.files.fields import fold
from jurat.review.cases import UNREADABLE, Case, Problem, Standing
from jurat.settings import RULES

SCORES = STANDARD.points


@dataclass
class Totals:
    verdicts: defaultdict[str, Counter[Standing]] = field(default_factory=lambda: defaultdict(Counter))
    # By rubric, dimension and score.
    scores: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    # The number of items with each topic, and its first instance.
    topics: Counter[str] = field(default_factory=Counter)
    examples: dict[str, Problem] = field(default_factory=dict)
    errors: Counter[str] = field(default_factory=Counter)
    first_errors: dict[str, Failure] = field(default_factory=dict)
    # By persona and what judged with it.
    judges: Counter[tuple[str, str]] = field(default_factory=Counter)
    cost: float = 0.0
    unpriced: int = 0

    def add(self, case: Case) -> None:
        problems: dict[str, Problem] = {}
        for outcome in case.outcomes:
            for voter, vote in outcome.votes:
                self.verdicts[voter][vote] += 1
            self.scores.update(outcome.scores)
            for problem in outcome.problems:
                if problem.severity != "info":
                    problems.setdefault(problem.topic, problem)
            for failure in outcome.failures:
                self.errors[failure.kind] += 1
                self.first_errors.setdefault(failure.kind, failure)
            if outcome.persona != UNREADABLE:
                self.judges[outcome.persona, outcome.judged_by] += 1
            self.cost += outcome.cost or 0
            self.unpriced += outcome.cost is None
        for topic, problem in problems.items():
            self.topics[topic] += 1
            self.examples.setdefault(topic, problem)

    def commonest(self, count: int) -> list[tuple[str, int]]:
        """Topics with their counts. Of two as common, the critical one comes first."""
        ranked = sorted(self.topics.items(), key=lambda it: (-it[1], self.examples[it[0]].severity != "critical"))
        return ranked[:count]

    @property
    def spreads(self) -> dict[str, dict[str, list[int]]]:
        """For each rubric and dimension, how often each score was given."""
        spreads: dict[str, dict[str, list[int]]] = {}
        for rubric, name, given in self.scores:
            if given in SCORES:
                spreads.setdefault(rubric, {})[name] = [self.scores[rubric, name, score] for score in SCORES]
        return spreads

    @property
    def dimensions(self) -> list[str]:
        """Those that a person is asked to score: not one that a model made up for a few items."""
        names: dict[str, str] = {}
        for spread in self.spreads.values():
            most = max(map(sum, spread.values()))
            names |= {fold(name): name for name, counts in spread.items() if sum(counts) * 2 >= most}
        return [name for key, name in names.items() if key not in ("", VERDICT)]

    @property
    def stand_ins(self) -> list[str]:
        return sorted({kind for _, judged_by in self.judges for kind in stand_ins_among(judged_by)})


def stand_ins_among(judged_by: str) -> list[str]:
    """Which of `rules` and `mock` judged. Neither is a model."""
    providers = {member.partition("#")[0].partition(":")[0] for member in judged_by.split(" + ")}
    return sorted(providers & {RULES, "mock"})
