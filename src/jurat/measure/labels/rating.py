"""One row of a table of labels."""

from typing import NamedTuple

from jurat.core.calibration.raters import VERDICT
from jurat.measure.ratings.table import Dimension, Value, parse_value


class Rating(NamedTuple):
    """Under the names of its columns."""

    value: Value | None = None
    sampled: bool = False
    note: str = ""
    ts: str = ""
    digest: str = ""
    # The answer that was given blind, once it has been changed.
    blind: Value | None = None

    @property
    def blind_answer(self) -> Value | None:
        return self.value if self.sampled and self.blind is None else self.blind

    @property
    def first_answer(self) -> Value | None:
        return self.value if self.blind is None else self.blind


def ratings_in(dimension: Dimension) -> dict[tuple[str, str], Rating]:
    """By item and rater. A row that holds only a note, or only a blind answer, has no value."""
    values = {(item, rater): value for rater, given in dimension.by_rater.items() for item, value in given.items()}
    ratings = {}
    for pair in (*values, *(pair for pair in dimension.remarks if pair not in values)):
        cells = dict(dimension.remarks.get(pair, {}))
        # jurat writes this column with no thousands mark, so a comma there is a spreadsheet's decimal one.
        blind = parse_value(cells.pop("blind", ""), dimension.name == VERDICT, True)
        ratings[pair] = Rating(values.get(pair), pair in dimension.sampled, blind=blind, **cells)
    return ratings
