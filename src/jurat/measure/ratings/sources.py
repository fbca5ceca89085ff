"""Gather ratings from tables and stored results, where each persona, model and reviewer is a rater."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jurat.core.calibration.raters import (
    AS_LLM,
    VERDICT,
    Ballot,
    JudgeIdentity,
    Rater,
    asked_only_in_doubt,
    ballots,
    name_raters,
    prices,
    rated_as,
)
from jurat.core.domain import item_file_in
from jurat.core.scale import Scale
from jurat.errors import InputError, excerpt
from jurat.files.fields import fold
from jurat.files.text import read_text
from jurat.measure.labels.judged_item import JudgedItem
from jurat.measure.ratings.locating import locate
from jurat.measure.ratings.order import answer_on
from jurat.measure.ratings.ranking import ballots_on, judge_of, read_ranking
from jurat.measure.ratings.table import Codes, Ratings, Value, item_id
from jurat.run.stored import read_results

logger = logging.getLogger(__name__)

Source = str | os.PathLike[str] | Ratings


@dataclass
class Sources:
    ratings: Ratings = field(default_factory=Ratings)
    judges: list[JudgeIdentity] = field(default_factory=list)
    # Raters that are what a jury made of its members' votes.
    outcomes: set[str] = field(default_factory=set)
    # Raters that a later run will not have, so a calibration measures them but gives them no weight.
    asides: set[str] = field(default_factory=set)
    # Raters that a plan or an escalation asked only in doubt.
    sometimes_asked: set[str] = field(default_factory=set)
    # By folded dimension, where stored results give it.
    scales: dict[str, Scale] = field(default_factory=dict)
    # What each of a rater's ballots cost, where that is known.
    prices: dict[str, list[float]] = field(default_factory=dict)
    # What people's labels are held against. A table tells nothing of that.
    items: dict[str, JudgedItem] = field(default_factory=dict)
    one_run: bool = False

    @property
    def voters(self) -> set[str]:
        """The raters with an opinion of their own."""
        raters = {rater for dimension in self.ratings.dimensions.values() for rater in dimension.by_rater}
        return (raters | self.ratings.missing.keys()) - self.outcomes - self.asides

    def off_the_scale(self, key: str, values: Iterable[Value]) -> str | None:
        """What to say when one of these ratings is not on the scale that stored results give the dimension."""
        scale = self.scales.get(key)
        if not (off := [value for value in values if scale and answer_on(scale, value) is None]):
            return None
        stray, name = max(off), self.ratings.dimensions[key].name
        return (
            f"{excerpt(name)} has the value {excerpt(stray if isinstance(stray, str) else f'{stray:g}')}, and its "
            f"persona asks for {scale}. Rate on the persona's scale, or name a code for no rating with --missing."
        )


@dataclass
class _Run:
    """What one stored source holds: each rater's ballot on each item, and None where it failed."""

    path: Path
    votes: dict[Rater, list[tuple[str, Ballot | None]]] = field(default_factory=dict)
    run_id: str | None = None
    sometimes_asked: set[Rater] = field(default_factory=set)
    prices: dict[Rater, list[float]] = field(default_factory=dict)
    items: dict[str, JudgedItem] = field(default_factory=dict)
    # By dimension, as its ballots name it.
    scales: dict[str, set[Scale]] = field(default_factory=dict)

    def add(self, item: str, judge: JudgeIdentity, by_member: Mapping[str | None, Ballot | None]) -> None:
        for member, ballot in by_member.items():
            self.votes.setdefault(Rater(judge, member), []).append((item, ballot))

    def rename_items(self, pattern: str, keep_id: bool) -> None:
        self.items = {pattern + item if keep_id else pattern: judged for item, judged in self.items.items()}
        for rater, votes in self.votes.items():
            self.votes[rater] = [(pattern + item if keep_id else pattern, ballot) for item, ballot in votes]


def read_sources(sources: Sequence[Source], with_outcomes: bool = False, missing: Codes = ()) -> Sources:
    """`with_outcomes` makes each jury's and panel's own result a rater too, beside its members."""
    located = locate(source for source in sources if not isinstance(source, Ratings))
    gathered = Sources()
    runs = [
        (_from_results if source.kind == "results" else _from_ranking)(source.path)
        for source in located
        if source.kind != "table"
    ]
    _tell_reports_apart([run for run in runs if item_file_in(run.path)])
    if len({run.run_id for run in runs} - {None}) > 1:
        # Candidate ids recur between rounds.
        for run in runs:
            run.rename_items(f"{run.run_id}/" if run.run_id else "", keep_id=True)
    _add_runs(gathered, runs, with_outcomes)
    gathered.one_run = len(runs) == len(located) == 1 and not any(isinstance(it, Ratings) for it in sources)
    for item, judged in (pair for run in runs for pair in run.items.items()):
        gathered.items[item] = judged.joined(gathered.items.get(item))
    for source in located:
        if source.kind == "table":
            gathered.ratings.add_table(source.path, missing)
    for in_memory in sources:
        if isinstance(in_memory, Ratings):
            gathered.ratings.merge(in_memory)
    _leave_out_old_labels(gathered)
    _note_scales(gathered, runs)
    if not any(dimension.first for dimension in gathered.ratings.dimensions.values()):
        where = ", ".join(str(source.path) for source in located) or "the sources"
        cause = "Every judgment failed or every value is blank" if gathered.ratings.missing else "It is empty"
        raise InputError(f"No ratings in {where}. {cause}. Give a ratings table or judged results.")
    return gathered


def _leave_out_old_labels(gathered: Sources) -> None:
    """A label counts only for the content that it was given on: the judged one, or else that of the latest label."""
    labels = [
        (dimension, item, rater, cells)
        for dimension in gathered.ratings.dimensions.values()
        for (item, rater), cells in dimension.remarks.items()
        if "digest" in cells
    ]
    labels.sort(key=lambda label: label[3].get("ts", ""))
    current = {item: cells["digest"] for _, item, _, cells in labels}
    current |= {item: judged.digest for item, judged in gathered.items.items() if judged.digest}
    changed = set()
    for dimension, item, rater, cells in labels:
        if fold(cells["digest"]) != fold(current[item]):
            dimension.by_rater[rater].pop(item, None)
            changed.add(item)
    if changed:
        logger.warning(
            "The content has changed since it was labelled for %d of the items, such as %s. Those labels are left out.",
            len(changed),
            excerpt(min(changed), 120),
        )


def _note_scales(gathered: Sources, runs: Sequence[_Run]) -> None:
    for name, scale in ((name, it) for run in runs for name, scales in run.scales.items() for it in scales):
        dimension = gathered.ratings.dimension_named(name)
        first = gathered.scales.setdefault(fold(dimension.name), scale)
        if (first.lowest, first.highest) != (scale.lowest, scale.highest):
            raise InputError(
                f"{excerpt(name)} is {first} in some results, and {scale} in others, so they cannot be compared. "
                "Give the results of one scale, or rename the dimension in one persona."
            )
        dimension.order = tuple(label.lower() for label in scale.labels)


def _from_results(path: Path) -> _Run:
    run, examples = _Run(path), 0
    for result in read_results(path):
        run.items[item_id(result.item)] = JudgedItem.of_result(result).joined(run.items.get(item_id(result.item)))
        if result.judgment and result.judgment.shown_as_example:
            examples += 1
            continue
        judge = JudgeIdentity.of(result)
        run.add(item_id(result.item), judge, ballots(result))
        for member, price in prices(result).items():
            run.prices.setdefault(Rater(judge, member), []).append(price)
        if result.judgment:
            run.sometimes_asked |= {Rater(judge, member) for member in asked_only_in_doubt(result.judgment)}
            for name in result.judgment.rubric_dimensions:
                run.scales.setdefault(rated_as(name), set()).add(result.judgment.scale_of(name))
    if examples:
        logger.warning("%s: results for items that are the persona's own examples are left out: %d.", path, examples)
    return run


def _from_ranking(path: Path) -> _Run:
    ranking = read_ranking(path)
    run, judge = _Run(path, run_id=ranking["run_id"]), judge_of(ranking)
    for candidate in ranking["scored_candidates"]:
        run.items[item_id(candidate["id"])] = JudgedItem.of_candidate(candidate)
        run.add(item_id(candidate["id"]), judge, ballots_on(candidate, str(path)))
    return run


def _tell_reports_apart(reports: Sequence[_Run]) -> None:
    """Several report folders are named from their common parent. Copies of one report are one item."""
    if len(reports) > 1:
        folders = [run.path.resolve() for run in reports]
        parent = os.path.commonpath(folders)
        ids: dict[str, str] = {}
        for run, folder in zip(reports, folders, strict=True):
            item = ids.setdefault(read_text(item_file_in(folder) or folder), folder.relative_to(parent).as_posix())
            run.rename_items(item, keep_id=False)


def _add_runs(gathered: Sources, runs: Sequence[_Run], with_outcomes: bool) -> None:
    gathered.judges = list(dict.fromkeys(rater.judge for run in runs for rater in run.votes))
    names = name_raters(gathered.judges)
    met: dict[str, set[str]] = {}
    for run in runs:
        gathered.sometimes_asked |= {names[rater] for rater in run.sometimes_asked}
        for rater, votes in run.votes.items():
            if rater.is_outcome and not with_outcomes:
                continue
            name = _name(rater, names, is_ranking=run.run_id is not None)
            items = {item for item, _ in votes}
            # The same judge on other items is one rater. On the same items it is a second opinion.
            if repeats := not items.isdisjoint(met.setdefault(name, set())):
                name = f"{name} ({run.path})"
            else:
                met[name] |= items
            if repeats or (run.run_id is not None and rater.member not in rater.judge.members):
                gathered.asides.add(name)
            elif rater.is_outcome:
                gathered.outcomes.add(name)
            gathered.prices.setdefault(name, []).extend(run.prices.get(rater, ()))
            for item, ballot in votes:
                if ballot is None:
                    gathered.ratings.add(item, name, VERDICT, None, str(run.path))
                for dimension, value in (ballot or {}).items():
                    rating = value if isinstance(value, str) else float(value)
                    gathered.ratings.add(item, name, dimension, rating, str(run.path))


def _name(rater: Rater, names: Mapping[Rater, str], is_ranking: bool) -> str:
    if rater not in names:
        return f"{rater.member}{AS_LLM}"
    return names[rater].replace(" (jury)", " (panel)") if is_ranking and rater.is_outcome else names[rater]
