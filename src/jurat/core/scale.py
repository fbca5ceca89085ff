"""What a valid score is, how it is asked for, and how it maps to a share from 0 to 1."""

import math
import re
from dataclasses import dataclass
from typing import Any

_WRITTEN = re.compile(r"(\d{1,9}(?:\.\d{1,20})?) ?(?:\(?(?:/|out of) ?(\d{1,9}(?:\.0{1,3})?)\)?)?")


@dataclass(frozen=True)
class Scale:
    lowest: int
    highest: int

    def __str__(self) -> str:
        return f"a whole number from {self.lowest} to {self.highest}"

    @property
    def points(self) -> range:
        return range(self.lowest, self.highest + 1)

    def number_in(self, written: str) -> float | None:
        """The number in "4", "4.0" or "4/5", unless it shows that the writer used a longer scale."""
        match = _WRITTEN.fullmatch(written)
        if not match or float(match[1]) > self.highest or float(match[2] or self.highest) != self.highest:
            return None
        return float(match[1])

    def read(self, written: str) -> int | None:
        """The score that a model wrote, or None if it is not on this scale."""
        number = self.number_in(written)
        return int(number) if number is not None and number in self.points else None

    def json_schema(self) -> dict[str, Any]:
        # Strict schemas have no minimum or maximum.
        return {"type": "integer", "enum": list(self.points)}

    def share(self, score: float) -> float:
        return (score - self.lowest) / (self.highest - self.lowest)

    def at_share(self, share: float) -> float:
        return self.lowest + share * (self.highest - self.lowest)

    def nearest(self, score: float) -> int:
        """The closest point; of two as close, the lower."""
        return min(max(math.ceil(score - 0.5), self.lowest), self.highest)

    def show(self, score: float) -> str:
        return f"{score:.2f} of {self.highest}"


# The scale of `score` and `overall_score` in every stored judgment.
STANDARD = Scale(1, 5)
