"""How scores and verdicts move from round to round, and whether a move means anything."""

import os
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Literal

from pydantic import Field

from jurat.core.judgment import Stored
from jurat.errors import InputError
from jurat.measure.intervals import Statistic, wilson
from jurat.measure.locating import locate
from jurat.measure.noise import Change, change_between, mean_with_interval
from jurat.measure.rounds import Observed, RoundData, RoundKind, read_round


class Changes(Stored):
    """Since the round before, of the same kind."""

    mean_score: Change
    pass_rate: Change
    dimensions: dict[str, Change]
    judge: list[str] = Field(description="What changed in the judge, which can move the scores by itself.")


class Round(Stored):
    source: str
    kind: RoundKind
    time: str
    run_id: str | None
    items: int
    counts: dict[str, int] = Field(description="For each verdict and for errors, or for each recommendation.")
    mean_score: float | None = Field(description="Null when nothing was judged.")
    score_interval: Statistic
    pass_rate: Statistic = Field(description="The share of the verdicts that pass, or of the candidates accepted.")
    dimensions: dict[str, float]
    disputes: int
    errors: int = Field(description="Failures, and results in which a member or the LLM failed.")
    blockers: dict[str, int]
    judges: list[str]
    change: Changes | None


class RecurringBlocker(Stored):
    blocker: str
    counts: list[int] = Field(description="One for each round.")


class Trends(Stored):
    format_version: Literal[1] = 1
    rounds: list[Round]
    recurring_blockers: list[RecurringBlocker]

    def of_kind(self) -> dict[RoundKind, list[tuple[int, Round]]]:
        """The rounds with their numbers. Results and candidates are on different scales, and are shown apart."""
        grouped: dict[RoundKind, list[tuple[int, Round]]] = {}
        for number, round_ in enumerate(self.rounds, start=1):
            grouped.setdefault(round_.kind, []).append((number, round_))
        return grouped


def trends(*paths: str | os.PathLike[str]) -> Trends:
    """Compare scored.json files, results.jsonl files, judged folders or a state root's rankings, oldest first."""
    if not paths:
        raise InputError("Give at least one scored.json, results.jsonl or state root.")
    latest: dict[RoundKind, RoundData] = {}
    rounds = []
    for data in sorted(map(read_round, locate(paths)), key=lambda data: data.time):
        rounds.append(_summarise(data, latest.get(data.kind)))
        latest[data.kind] = data
    return Trends(rounds=rounds, recurring_blockers=_recurring(rounds))


def _summarise(data: RoundData, previous: RoundData | None) -> Round:
    # An item's verdicts under several personas are not independent, so it is items that narrow an interval.
    judged = len(data.passes)
    return Round(
        source=str(data.path),
        kind=data.kind,
        time=data.time.isoformat(timespec="seconds").replace("+00:00", "Z"),
        run_id=data.run_id or None,
        items=len(data.items),
        counts=data.counts,
        mean_score=_mean(data.scores) if judged else None,
        score_interval=mean_with_interval(_by_item(data.scores).values()),
        pass_rate=wilson(_mean(data.passes) * judged if judged else 0, judged, "Nothing was judged."),
        dimensions={name: _mean(observed) for name, observed in data.dimensions.items()},
        disputes=data.disputes,
        errors=data.errors,
        blockers=dict(sorted(data.blockers.items(), key=lambda entry: (-entry[1], entry[0]))),
        judges=sorted(map(str, data.judges)),
        change=_changes(previous, data) if previous else None,
    )


def _changes(before: RoundData, after: RoundData) -> Changes:
    def change(earlier: Observed, later: Observed) -> Change:
        # Candidate ids recur between rounds without being the same candidates.
        return change_between(_by_item(earlier), _by_item(later), same_items=after.kind == "results")

    return Changes(
        mean_score=change(before.scores, after.scores),
        pass_rate=change(before.passes, after.passes),
        dimensions={
            name: change(before.dimensions[name], observed)
            for name, observed in after.dimensions.items()
            if name in before.dimensions
        },
        judge=list(_judge_changes(before, after)),
    )


def _judge_changes(before: RoundData, after: RoundData) -> Iterator[str]:
    for persona in sorted(before.fingerprints.keys() | after.fingerprints.keys()):
        if persona not in before.fingerprints or persona not in after.fingerprints:
            yield f"The persona {persona} was {'added' if persona in after.fingerprints else 'dropped'}."
            continue
        if before.fingerprints[persona] != after.fingerprints[persona]:
            yield f"The persona {persona} changed: its files were edited."
        old, new = ([judge for judge in data.judges if judge.persona == persona] for data in (before, after))
        models = [", ".join(sorted({judge.judged_by for judge in judges})) for judges in (old, new)]
        reviewers = [", ".join(sorted({name for judge in judges for name in judge.members})) for judges in (old, new)]
        if models[0] != models[1]:
            yield f"The model of {persona} changed from {models[0]} to {models[1]}."
        if after.kind == "candidates" and reviewers[0] != reviewers[1]:
            yield f"The reviewers changed from {reviewers[0]} to {reviewers[1]}."
    if before.critic_mode != after.critic_mode:
        yield f"The mode changed from {before.critic_mode} to {after.critic_mode}."
    if before.calibrations != after.calibrations:
        yield "The calibration changed."


def _recurring(rounds: Sequence[Round]) -> list[RecurringBlocker]:
    names = {name for round_ in rounds for name in round_.blockers}
    counts = {name: [round_.blockers.get(name, 0) for round_ in rounds] for name in names}
    recurring = [name for name in names if sum(map(bool, counts[name])) > 1]
    recurring.sort(key=lambda name: (counts[name].count(0), -sum(counts[name]), name))
    return [RecurringBlocker(blocker=name, counts=counts[name]) for name in recurring]


def _by_item(observed: Observed) -> dict[str, float]:
    return {item: fmean(values) for item, values in observed.items()}


def _mean(observed: Observed) -> float:
    return round(fmean(_by_item(observed).values()), 10)
