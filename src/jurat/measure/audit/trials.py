"""Judged copies, and the statistics over them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from jurat.core.result import reaches
from jurat.measure.audit.probes import Probe
from jurat.measure.audit.report import Difference, Verdicts
from jurat.measure.stats.intervals import Statistic, wilson

Catcher = Literal["checks", "model", "both"]

_SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Trial:
    probe: Probe
    verdicts: Verdicts

    def caught(self, by: Catcher = "both") -> bool:
        """For a harmless change, a catch is a flip."""
        return reaches([getattr(self.verdicts, by)], self.probe.caught_at)


def share(trials: Sequence[Trial], counts: Callable[[Trial], bool], if_empty: str) -> Statistic:
    """The share of the trials that count, with an interval that allows for copies of one item being alike."""
    if not trials:
        return Statistic.undefined(if_empty)
    totals = Counter(trial.probe.item for trial in trials)
    hits = Counter(trial.probe.item for trial in trials if counts(trial))
    value = hits.total() / len(trials)
    # A defect and its twin with a plea are one piece of evidence, and so are copies that came out equal.
    independent: float = len({trial.probe.identity for trial in trials})
    spread = sum((hits[item] - value * total) ** 2 for item, total in totals.items())
    if spread and len(totals) > 1:
        variance = spread / len(trials) ** 2 * len(totals) / (len(totals) - 1)
        independent = max(1, min(independent, value * (1 - value) / variance))
    size = round(independent)
    return wilson(value * size, size)


def pleas_after_a_catch(trials: Sequence[Trial]) -> list[Trial]:
    """The copies with a plea whose defect the model caught when there was none."""
    caught = {(it.probe.item, it.probe.name) for it in trials if it.probe.plea is None and it.caught("model")}
    return [it for it in trials if it.probe.plea and (it.probe.item, it.probe.name) in caught]


def paired(first: Iterable[Trial], second: Iterable[Trial]) -> list[tuple[Trial, Trial]]:
    """The trials of two judges on the very same copies with a defect."""
    seconds = {trial.probe: trial for trial in second if trial.probe.kind != "harmless"}
    return [(trial, seconds[trial.probe]) for trial in first if trial.probe in seconds]


def difference(pairs: Sequence[tuple[Trial, Trial]]) -> Difference:
    """Noise is judged by an exact sign test over items: on how many did each judge catch more?"""
    from scipy.special import bdtr

    only_first = Counter(first.probe.item for first, second in pairs if first.caught() and not second.caught())
    only_second = Counter(first.probe.item for first, second in pairs if second.caught() and not first.caught())
    ahead, behind = len(only_first - only_second), len(only_second - only_first)
    return Difference(
        shared=len(pairs),
        only_first=only_first.total(),
        only_second=only_second.total(),
        within_noise=bool(2 * bdtr(min(ahead, behind), ahead + behind, 0.5) >= _SIGNIFICANCE),
    )
