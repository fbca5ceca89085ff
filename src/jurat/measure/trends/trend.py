"""How scores and verdicts move from round to round, and whether a move means anything."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import Literal

from pydantic import Field

from jurat.core.judgment import Stored
from jurat.core.scale import STANDARD
from jurat.errors import InputError
from jurat.measure.comparison.judge_changes import judge_changes
from jurat.measure.ratings.locating import locate
from jurat.measure.stats.intervals import Statistic, wilson
from jurat.measure.stats.noise import Change, change_between, mean_with_interval
from jurat.measure.trends.rounds import Observed, RoundData, RoundKind, read_round
from jurat.settings import StrPath

_WORST_AND_BEST_SCORE = {"results": (STANDARD.lowest, STANDARD.highest), "candidates": (0, 10)}


class Changes(Stored):
    """Since an earlier round of the same kind."""

    mean_score: Change
    pass_rate: Change
    fail_rate: Change
    dimensions: dict[str, Change]
    judge: list[str] = Field(description="What changed in the judge, which can move the scores by itself.")
    dropped: int = Field(default=0, description="Items that it lacks, where it holds only items of the earlier round.")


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
    fail_rate: Statistic = Field(description="The share of the verdicts that fail, or of the candidates rejected.")
    dimensions: dict[str, float]
    disputes: int
    errors: int = Field(description="Failures, and results in which a member or the LLM failed.")
    blockers: dict[str, int]
    judges: list[str]
    change: Changes | None = Field(description="Since the round before.")
    since_first: Changes | None = Field(description="Since the first round. Only the last of three or more has it.")

    def change_in(self, dimension: str) -> Change | None:
        return self.change.dimensions.get(dimension) if self.change else None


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


def trends(*paths: StrPath) -> Trends:
    """Compare scored.json files, results.jsonl files, judged folders or a state root's rankings, oldest first."""
    if not paths:
        raise InputError("Give at least one scored.json, results.jsonl or state root.")
    read = _in_order(list(map(read_round, locate(paths))))
    rounds = []
    for position, data in enumerate(read):
        earlier = [it for it in read[:position] if it.kind == data.kind]
        rounds.append(_summarise(data, earlier, is_last=all(it.kind != data.kind for it in read[position + 1 :])))
    return Trends(rounds=rounds, recurring_blockers=_recurring(rounds))


def _in_order(rounds: list[RoundData]) -> list[RoundData]:
    # Of a run that only repeated another, an older file records nothing but that other's time.
    originals = {data.time for data in rounds if not data.reused_undated}
    for data in rounds:
        if data.reused_undated and data.time in originals:
            data.times.add(data.file_time.isoformat())
    return sorted(rounds, key=lambda data: data.time)


def _summarise(data: RoundData, earlier: Sequence[RoundData], is_last: bool) -> Round:
    return Round(
        source=str(data.path),
        kind=data.kind,
        time=data.time.isoformat(timespec="seconds").replace("+00:00", "Z"),
        run_id=data.run_id or None,
        items=len(data.items),
        counts=data.counts,
        mean_score=_mean(data.scores) if data.scores else None,
        score_interval=mean_with_interval(_by_item(data.scores).values()),
        pass_rate=_rate(data.passes),
        fail_rate=_rate(data.fails),
        dimensions={name: _mean(observed) for name, observed in data.dimensions.items()},
        disputes=data.disputes,
        errors=data.errors,
        blockers=dict(sorted(data.blockers.items(), key=lambda entry: (-entry[1], entry[0]))),
        judges=sorted(map(str, data.judges.identities)),
        change=_changes(earlier[-1], data) if earlier else None,
        since_first=_changes(earlier[0], data) if is_last and len(earlier) > 1 else None,
    )


def _changes(before: RoundData, after: RoundData) -> Changes:
    change = partial(_change, before, after)
    return Changes(
        mean_score=change(before.scores, after.scores, *_WORST_AND_BEST_SCORE[after.kind]),
        pass_rate=change(before.passes, after.passes, 0, 1),
        fail_rate=change(before.fails, after.fails, 1, 0),
        dimensions={
            name: change(before.dimensions[name], observed, STANDARD.lowest, STANDARD.highest)
            for name, observed in after.dimensions.items()
            if name in before.dimensions
        },
        judge=list(judge_changes(before.judges, after.judges)),
        dropped=len(_dropped(before, after)),
    )


def _dropped(before: RoundData, after: RoundData) -> set[str]:
    """A round with new ids is another cohort. One with only some of the old ones has left the others out."""
    return before.items - after.items if after.kind == "results" and after.items <= before.items else set()


def _change(
    before: RoundData, after: RoundData, earlier: Observed, later: Observed, worst: float, best: float
) -> Change:
    """The change over what was judged. Its interval reaches as far to the bad as the unjudged items could take it."""
    # Candidate ids recur between rounds without being the same candidates.
    same_items = after.kind == "results" and after.items <= before.items
    left_out = after.unjudged | _dropped(before, after)
    unjudged = before.unjudged | left_out
    old, new = (
        {item: value for item, value in _by_item(observed).items() if item not in (unjudged if same_items else own)}
        for observed, own in ((earlier, before.unjudged), (later, after.unjudged))
    )
    seen = change_between(old, new, same_items)
    if not unjudged or seen.value is None or seen.low is None or seen.high is None:
        return seen
    # A service tends to fail on the hard items, and what is left looks better than the whole.
    at_worst = change_between(
        _by_item(earlier) | dict.fromkeys(before.unjudged, best),
        _by_item(later) | dict.fromkeys(left_out, worst),
        same_items,
    )
    if worst < best:
        return Change.of(seen.value, min(seen.low, at_worst.low or 0), seen.high)
    return Change.of(seen.value, seen.low, max(seen.high, at_worst.high or 0))


def _recurring(rounds: Sequence[Round]) -> list[RecurringBlocker]:
    names = {name for round_ in rounds for name in round_.blockers}
    counts = {name: [round_.blockers.get(name, 0) for round_ in rounds] for name in names}
    recurring = [name for name in names if sum(map(bool, counts[name])) > 1]
    recurring.sort(key=lambda name: (counts[name].count(0), -sum(counts[name]), name))
    return [RecurringBlocker(blocker=name, counts=counts[name]) for name in recurring]


def _rate(observed: Observed) -> Statistic:
    # An item's verdicts under several personas are not independent, so it is items that narrow an interval.
    return wilson(sum(_by_item(observed).values()), len(observed), "Nothing was judged.")


def _by_item(observed: Observed) -> dict[str, float]:
    return {item: fmean(values) for item, values in observed.items()}


def _mean(observed: Observed) -> float:
    return round(fmean(_by_item(observed).values()), 10)
