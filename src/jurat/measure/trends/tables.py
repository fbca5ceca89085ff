"""A trend as tables of text, which the terminal and the page both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jurat.measure.stats.wording import UNDEFINED, as_change, as_percent
from jurat.measure.trends.rounds import RoundKind
from jurat.measure.trends.trend import Changes, Round, Trends

Numbered = Sequence[tuple[int, Round]]

# What each kind of round calls its verdicts.
OUTCOMES = {"results": ("pass", "warn", "fail"), "candidates": ("accept", "hold", "reject")}
# More columns than this do not fit on a screen.
_ROUNDS_ACROSS = 12


class TextTable(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def trend_tables(trends: Trends) -> list[TextTable]:
    tables = [_sources(trends)]
    for kind, rounds in trends.of_kind().items():
        tables += [_scores(kind, rounds), _dimensions(rounds)]
    return [table for table in (*tables, _blockers(trends)) if table.rows]


def not_judged(trends: Trends) -> Iterator[str]:
    """To be said before any figure."""
    for number, round_ in enumerate(trends.rounds, 1):
        if round_.errors:
            yield (
                f"In round {number}, {round_.errors:,} of {sum(round_.counts.values()):,} {round_.kind} were not "
                "judged in full. Its changes leave them out, and no gain is claimed that they could undo."
            )
        if round_.change and round_.change.dropped:
            yield (
                f"Round {number} lacks {round_.change.dropped:,} of the items of the round before. Its changes leave "
                "them out, and no gain is claimed that they could undo."
            )


def findings(trends: Trends) -> Iterator[str]:
    """What moved beyond noise and what changed in the judge, in words."""
    if not any(round_.change for round_ in trends.rounds):
        yield "One round shows no trend. Give several files, or a state root with several rankings."
        return
    any_moved = False
    for kind, rounds in trends.of_kind().items():
        for number, round_ in rounds:
            if round_.change:
                moves = list(_moves(f"In round {number}", round_.change, kind))
                any_moved |= bool(moves)
                yield from moves
                if changed := " ".join(round_.change.judge):
                    yield f"Round {number} had another judge, which can move scores by itself. {changed}"
        (start, first), (end, last) = rounds[0], rounds[-1]
        if last.since_first:
            span = f"From round {start} to round {end}"
            moves = list(_moves(span, last.since_first, kind))
            any_moved |= bool(moves)
            if first.pass_rate.value is not None and last.pass_rate.value is not None:
                rates = f"went from {first.pass_rate.value:.0%} to {last.pass_rate.value:.0%}"
                left_out = " of what was judged" if first.errors or last.errors else ""
                yield f"{span} the {OUTCOMES[kind][0]} rate{left_out} {rates}."
            yield from moves
    if all(it.change.mean_score.value is None for it in trends.rounds if it.change):
        yield "No change could be measured: too few items were judged in both of any two rounds."
    elif not any_moved:
        yield "Every change is within noise: these items are too few, or the changes too small, to tell."


def _moves(when: str, change: Changes, kind: RoundKind) -> Iterator[str]:
    measures = {
        "the mean score": change.mean_score,
        f"the {OUTCOMES[kind][0]} rate": change.pass_rate,
        **change.dimensions,
    }
    moved = {name: it.value or 0 for name, it in measures.items() if not it.within_noise}
    for way, sign in (("rose", 1), ("fell", -1)):
        if names := [name for name, value in moved.items() if value * sign > 0]:
            yield f"{when} these {way} by more than noise: {', '.join(names)}."
    if not change.fail_rate.within_noise:
        way = "rose" if (change.fail_rate.value or 0) > 0 else "fell"
        yield f"{when} the {OUTCOMES[kind][-1]} rate {way}: {as_change(change.fail_rate, percent=True)}."


def _sources(trends: Trends) -> TextTable:
    rows = [
        (str(number), round_.time[:16].replace("T", " "), round_.source, "; ".join(round_.judges))
        for number, round_ in enumerate(trends.rounds, start=1)
    ]
    return TextTable("Rounds, oldest first", ("round", "time (UTC)", "source", "judges"), rows)


def _scores(kind: RoundKind, rounds: Numbered) -> TextTable:
    rate, outcomes = f"{OUTCOMES[kind][0]} rate", "/".join(OUTCOMES[kind])
    headings = ("round", "items", "mean score", "change", rate, "change", outcomes, "disputes", "errors")
    rows = [
        (
            str(number),
            f"{round_.items:,}",
            UNDEFINED if round_.mean_score is None else f"{round_.mean_score:.2f}",
            as_change(round_.change.mean_score if round_.change else None),
            as_percent(round_.pass_rate),
            as_change(round_.change.pass_rate if round_.change else None, percent=True),
            "/".join(map(str, list(round_.counts.values())[:3])),
            str(round_.disputes),
            str(round_.errors),
        )
        for number, round_ in rounds
    ]
    return TextTable(f"Scores of the {kind}", headings, rows)


def _dimensions(rounds: Numbered) -> TextTable:
    names = dict.fromkeys(name for _, round_ in rounds for name in round_.dimensions)
    latest = rounds[-_ROUNDS_ACROSS:]
    rows = [(name, *(_dimension_cell(name, round_) for _, round_ in latest)) for name in names]
    headings = ("dimension", *(str(number) for number, _ in latest))
    return TextTable("Mean of each dimension by round (* marks a change beyond noise)", headings, rows)


def _dimension_cell(name: str, round_: Round) -> str:
    if name not in round_.dimensions:
        return UNDEFINED
    change = round_.change_in(name)
    return f"{round_.dimensions[name]:.2f}{'*' if change and not change.within_noise else ''}"


def _blockers(trends: Trends) -> TextTable:
    rows = [
        (it.blocker, f"{sum(map(bool, it.counts))} of {len(it.counts)}", ", ".join(map(str, it.counts)))
        for it in trends.recurring_blockers
    ]
    return TextTable("Recurring blockers", ("blocker", "rounds", "count in each round"), rows)
