"""How close one rater comes to people's labels."""

from collections.abc import Mapping

import numpy as np
from pydantic import Field

from jurat.core.calibration.raters import ONE_ITEM
from jurat.core.judgment import Stored, as_verdict
from jurat.measure.agreement.coefficients import CONSTANT, cohen_kappas
from jurat.measure.ratings.table import Value
from jurat.measure.stats.bootstrap import Bootstrap, Floats, Ints, divide, midranks, standardised, summarise
from jurat.measure.stats.intervals import Statistic, wilson

_UNRATED = "It rated none of the labelled items."


class _Compared(Stored):
    items: int = Field(description="Labelled items that it rated.")
    missing: int = Field(description="Labelled items that it did not rate.")


class LabelAccuracy(_Compared):
    accuracy: Statistic
    kappa: Statistic
    false_pass_rate: Statistic = Field(description="Of the items that people did not pass, the share that it passed.")


class ScoreAccuracy(_Compared):
    spearman: Statistic
    bias: Statistic = Field(description="Its mean score less the people's.")
    mean_absolute_error: Statistic
    root_mean_squared_error: Statistic


Accuracy = LabelAccuracy | ScoreAccuracy


class Yardstick:
    """People's labels, against which any number of raters are measured on the same resamples."""

    def __init__(self, labels: Mapping[str, Value], numeric: bool, seed: int) -> None:
        self._labels = sorted(labels.items())
        self._numeric = numeric
        self._bootstrap = Bootstrap(len(labels), seed)

    def measure(self, votes: Mapping[str, Value | None]) -> Accuracy:
        rated = [number for number, (item, _) in enumerate(self._labels) if votes.get(item) is not None]
        given = [votes[self._labels[number][0]] for number in rated]
        wanted = [self._labels[number][1] for number in rated]
        items = np.array(rated, dtype=np.intp)
        if self._numeric:
            return self._on_scores(items, np.array(given, float), np.array(wanted, float))
        return self._on_labels(items, list(map(str, given)), list(map(str, wanted)))

    def _on_labels(self, items: Ints, given: list[str], wanted: list[str]) -> LabelAccuracy:
        kappa = Statistic.undefined(ONE_ITEM if given else _UNRATED)
        if len(items) > 1:
            code_of = {label: code for code, label in enumerate(sorted({*given, *wanted}))}
            first, second = (np.array([code_of[label] for label in labels]) for labels in (given, wanted))
            kappa = summarise(cohen_kappas(self._bootstrap, items, first, second).plain, CONSTANT)
        pairs = list(zip(given, wanted, strict=True))
        passes = [as_verdict(vote) == "pass" for vote, label in pairs if as_verdict(label) in ("warn", "fail")]
        return LabelAccuracy(
            items=len(items),
            missing=len(self._labels) - len(items),
            accuracy=wilson(sum(vote == label for vote, label in pairs), len(pairs), _UNRATED),
            kappa=kappa,
            false_pass_rate=wilson(sum(passes), len(passes), "None of its items is labelled warn or fail."),
        )

    def _on_scores(self, items: Ints, given: Floats, wanted: Floats) -> ScoreAccuracy:
        spearman = bias = error = root = Statistic.undefined("Needs two labelled items." if len(items) else _UNRATED)
        if len(items) > 1:
            errors = given - wanted
            count, signed, absolute, squared = self._bootstrap.sums(items, errors, np.abs(errors), errors**2)
            bias, error = (summarise(divide(total, count), _UNRATED) for total in (signed, absolute))
            root = summarise(np.sqrt(divide(squared, count)), _UNRATED)
            spearman = summarise(self._spearman(items, given, wanted), "Its scores or the labels never vary.")
        return ScoreAccuracy(
            items=len(items),
            missing=len(self._labels) - len(items),
            spearman=spearman,
            bias=bias,
            mean_absolute_error=error,
            root_mean_squared_error=root,
        )

    def _spearman(self, items: Ints, given: Floats, wanted: Floats) -> Floats:
        a, b = standardised(midranks(given)), standardised(midranks(wanted))
        count, sum_a, sum_b, sum_aa, sum_bb, sum_ab = self._bootstrap.sums(items, a, b, a * a, b * b, a * b)
        spread_a, spread_b = count * sum_aa - sum_a**2, count * sum_bb - sum_b**2
        varies = np.minimum(spread_a, spread_b) > 1e-9
        return divide(count * sum_ab - sum_a * sum_b, np.sqrt(np.where(varies, spread_a * spread_b, 0)))
