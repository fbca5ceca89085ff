"""One dimension's ratings as arrays."""

import numpy as np

from jurat.measure.ratings.order import Level, ordered_labels
from jurat.measure.ratings.table import Dimension
from jurat.measure.stats.bootstrap import Floats, Ints


class Grid:
    """The ratings of the items that two or more raters rated, in an order that does not depend on the file's.

    `item`, `rater` and `code` are parallel arrays that index `items`, `raters` and `values`.
    """

    def __init__(self, dimension: Dimension) -> None:
        self.raters = sorted(dimension.by_rater)
        columns = [dimension.by_rater[rater] for rater in self.raters]
        everything = sorted({item for column in columns for item in column})
        number_of = {item: number for number, item in enumerate(everything)}
        item = np.array([number_of[item] for column in columns for item in column], dtype=np.intp)
        pairable = np.bincount(item, minlength=len(everything)) > 1
        kept = pairable[item]
        self.rated_once = len(everything) - int(pairable.sum())
        self.items = [everything[number] for number in np.flatnonzero(pairable)]
        self.item: Ints = (np.cumsum(pairable) - 1)[item[kept]]
        self.rater: Ints = np.repeat(np.arange(len(columns)), [len(column) for column in columns])[kept]

        written = [value for column in columns for value in column.values()]
        self.scale: Level = "interval"
        if not dimension.numeric:
            declared = set(written) <= set(dimension.order)
            labels, self.scale = (list(dimension.order), "ordinal") if declared else ordered_labels(written)
            position = {label: float(number) for number, label in enumerate(labels)}
            written = [position[str(label)] for label in written]
        self.values: Floats
        self.code: Ints
        self.values, self.code = np.unique(np.array(written, dtype=float)[kept], return_inverse=True)

    @property
    def ordered(self) -> bool:
        """Whether distances between values mean anything. Between two labels there is only one distance."""
        return self.scale != "nominal" or len(self.values) <= 2
