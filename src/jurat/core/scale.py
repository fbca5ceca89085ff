"""What a valid answer is, how it is asked for, and how it maps to a score from 1 to 5 and a share from 0 to 1."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any

from jurat.files.fields import fold

# An answer on a scale: a number or a label.
Value = int | float | str

_NUMBER = r"-?(?:\d{1,9}(?:\.\d{1,20})?|\.\d{1,20})"
_WRITTEN = re.compile(rf"\+?({_NUMBER}) ?(?:\(?(?:/|out of) ?({_NUMBER})\)?)?")
# Thirds have no exact decimal. Scores keep more digits than thresholds, so that a mean of them lands on its threshold.
_SCORE_DIGITS = 6


@dataclass(frozen=True)
class Scale:
    """Numbers from `lowest` to `highest`, or `labels`, worst first, which stand at 0, 1, 2 and so on."""

    lowest: int | float
    highest: int | float
    decimals: bool = False
    labels: tuple[str, ...] = ()
    # The dimensions on which the first label is the best: a checklist's items with negative points.
    reversed_on: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.lowest < self.highest or (self.labels and self.points != range(len(self.labels))):
            raise ValueError("a scale rises, and its labels stand at 0, 1, 2 and so on")

    @classmethod
    def of_labels(cls, *labels: str, reversed_on: tuple[str, ...] = ()) -> "Scale":
        return cls(0, len(labels) - 1, labels=labels, reversed_on=reversed_on)

    def __str__(self) -> str:
        if self.labels:
            return f"one of {', '.join(self.labels)}"
        return f"a {'' if self.decimals else 'whole '}number from {self.lowest} to {self.highest}"

    @property
    def points(self) -> range:
        """The whole numbers on it."""
        return range(math.ceil(self.lowest), math.floor(self.highest) + 1)

    def of(self, dimension: str) -> "Scale":
        """The scale of one dimension, worst first."""
        if not self.reversed_on:
            return self
        return replace(self, labels=self.labels[:: -1 if dimension in self.reversed_on else 1], reversed_on=())

    def number_in(self, written: str) -> float | None:
        """The number in "4", "4.0" or "4/5", unless it shows that the writer used a longer scale."""
        match = _WRITTEN.fullmatch(written.replace("\u2212", "-"))
        if not match or float(match[2] or self.highest) != self.highest:
            return None
        return float(match[1]) if min(self.lowest, 0) <= float(match[1]) <= self.highest else None

    def read(self, written: str) -> Value | None:
        """The answer that a model or a person wrote, or None if it is not on this scale."""
        if self.labels:
            return next((label for label in self.labels if fold(label) == fold(written)), None)
        number = self.number_in(written)
        if number is None or number < self.lowest or not (self.decimals or number.is_integer()):
            return None
        return plain_number(number)

    def json_schema(self) -> dict[str, Any]:
        # Strict schemas have no minimum or maximum.
        if self.labels:
            return {"type": "string", "enum": list(self.labels)}
        if self.decimals:
            return {"type": "number", "enum": self._round_numbers()}
        return {"type": "integer", "enum": list(self.points)}

    def _round_numbers(self) -> list[int | float]:
        """The ends and about twenty round numbers between them, since services limit the size of an enum."""
        least = (self.highest - self.lowest) / 20
        unit = 10.0 ** math.floor(math.log10(least))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least * 0.999)
        inner = (round(n * step, 12) for n in range(math.ceil(self.lowest / step), math.floor(self.highest / step) + 1))
        return sorted({self.lowest, self.highest, *map(plain_number, inner)})

    def share(self, value: Value) -> float:
        position = self.labels.index(value) if isinstance(value, str) else value
        return (position - self.lowest) / (self.highest - self.lowest)

    def at_share(self, share: float) -> float:
        return self.lowest + share * (self.highest - self.lowest)

    def score_of(self, value: Value) -> int | float:
        """The answer as a score from 1 to 5."""
        return plain_number(round(STANDARD.at_share(self.share(value)), _SCORE_DIGITS))

    def value_at(self, score: float, at_most: bool = False) -> Value:
        """The answer closest to a score from 1 to 5, or with `at_most` the best one that does not exceed it."""
        position = round(self.at_share(min(max(STANDARD.share(score), 0), 1)), _SCORE_DIGITS - 2)
        if self.decimals:
            return plain_number(position)
        point = math.floor(position) if at_most else self.nearest(position)
        return self.labels[point] if self.labels else point

    def nearest(self, position: float) -> int:
        """The closest point; of two as close, the lower."""
        return min(max(math.ceil(position - 0.5), self.points[0]), self.points[-1])

    def show(self, value: Value) -> str:
        return value if isinstance(value, str) else f"{value:.2f} of {self.highest}"


def plain_number(number: float) -> int | float:
    """4 rather than 4.0."""
    return int(number) if number == int(number) else number


# The scale of `score` and `overall_score` in every stored judgment.
STANDARD = Scale(1, 5)
