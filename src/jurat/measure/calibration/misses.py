"""The labelled items that the judge, as it stands, got wrong."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from statistics import fmean
from typing import Literal

from pydantic import Field

from jurat.core.judgment import VERDICTS, Stored
from jurat.measure.calibration.panel import Panel
from jurat.measure.ratings.table import Value

# Where a persona's warn_below stands by default.
_PASSING_SHARE = 0.75


class Miss(Stored):
    """A line of --misses."""

    format_version: Literal[1] = 1
    item: str
    dimension: str
    value: Value = Field(description="What the judge said, before any calibration.")
    label: Value = Field(description="What people said.")
    false_pass: bool = Field(description="Where no verdict is labelled, a wrong answer in the scale's top quarter.")
    note: str | None = Field(description="People's notes on the item.")
    votes: dict[str, Value]
    gap: float = Field(description="How far the judge was off, as a share of the range.")


def find_misses(
    name: str,
    panel: Panel,
    labels: Mapping[str, Value],
    deciders: Collection[str],
    notes: Mapping[str, str],
    decides: bool,
) -> Iterator[Miss]:
    """`deciders` are the raters that give each persona's own result. With none, the majority is the judge.

    A dimension `decides` what passes when it is the verdict, or people labelled no verdict.
    """
    for item, label in labels.items():
        own = panel.ballots(item, deciders)[panel.key]
        value = _together(list(own.values()), panel) if own else panel.majority(item)
        if panel.is_wrong(value, label):
            yield Miss(
                item=item,
                dimension=name,
                value=value,
                label=label,
                false_pass=decides and _passes(value, panel) is True and _passes(label, panel) is False,
                note=notes.get(item),
                votes=dict(panel.votes[item]),
                gap=round(_gap(value, label, panel), 4),
            )


def worst_first(misses: Iterable[Miss]) -> list[Miss]:
    """False passes; then verdicts before scores; then the widest gaps, and those with a note."""
    return sorted(misses, key=lambda it: (not it.false_pass, it.label not in VERDICTS, -it.gap, not it.note, it.item))


def _together(values: list[Value], panel: Panel) -> Value:
    """Several personas' results as one: the worst label, or the mean score."""
    return fmean(map(float, values)) if panel.span else min(values, key=lambda value: panel.share(value) or 0)


def _passes(value: Value, panel: Panel) -> bool | None:
    share = panel.share(value)
    return None if share is None else share >= _PASSING_SHARE


def _gap(value: Value, label: Value, panel: Panel) -> float:
    if panel.span:
        return abs(float(value) - float(label)) / (panel.span[1] - panel.span[0] or 1)
    given, wanted = panel.share(value), panel.share(label)
    return 1 if given is None or wanted is None else abs(given - wanted)
