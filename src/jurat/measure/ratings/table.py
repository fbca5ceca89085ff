"""Ratings: who gave which value to which item, and the tables that hold them."""

import logging
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

from jurat.core.calibration.raters import VERDICT
from jurat.core.judgment import VERDICTS, as_verdict
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, parse_number, trim
from jurat.files.json_files import parse_json
from jurat.files.tables import Table
from jurat.measure.ratings.off_scale import off_scale
from jurat.measure.ratings.wide_tables import lengthened
from jurat.settings import StrPath, one_or_many

logger = logging.getLogger(__name__)

Value = float | str
# Codes that stand for no rating, such as 99. One text may hold several, with commas between them.
Codes = Iterable[Value] | Value

COLUMNS = ("item", "rater", "dimension", "value")

# Optional columns that say something about a rating.
REMARKS = ("note", "ts", "digest", "blind")

# How R, pandas, databases, spreadsheets and people write "no rating".
_MISSING = frozenset(("", "na", "n/a", "#n/a", "<na>", "nan", "null", "-", "–", "—"))
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")
# Squares of ratings are summed, and must stay finite.
_LARGEST = 1e15


def item_id(written: object) -> str:
    """An id in one spelling. Its letter case is kept, since ids such as hashes can differ in that alone."""
    return unicodedata.normalize("NFC", trim(str(written)))


@lru_cache(maxsize=1024)
def _as_typed(written: str) -> str:
    """A name or label, whichever way its accents were composed, in narrow letters and without a closing stop."""
    text = trim(unicodedata.normalize("NFKC", written))
    return text.removesuffix(".") or text


def reading_order(dimension: str) -> tuple[bool, str]:
    """A sort key that puts the verdict first."""
    return dimension != VERDICT, dimension


@dataclass
class Dimension:
    """The ratings of one dimension, which are all numbers or all labels."""

    name: str
    by_rater: dict[str, dict[str, Value]] = field(default_factory=dict)
    # The (item, rater) of each row that is marked as drawn at random.
    sampled: set[tuple[str, str]] = field(default_factory=set)
    # Its labels, worst first, where a persona's scale gives them.
    order: tuple[str, ...] = ()
    # By (item, rater), the filled cells of the columns in REMARKS.
    remarks: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    # The first value and its place, which settle what kind the others must be.
    first: tuple[Value, str] | None = None

    @property
    def numeric(self) -> bool:
        return self.first is not None and not isinstance(self.first[0], str)

    def votes_on(self, item: str) -> dict[str, Value]:
        return {rater: values[item] for rater, values in sorted(self.by_rater.items()) if item in values}

    def values(self) -> set[Value]:
        return {value for values in self.by_rater.values() for value in values.values()}

    def by_item(self, leaving_out: Iterable[str] = ()) -> dict[str, dict[str, Value]]:
        votes: dict[str, dict[str, Value]] = {}
        for rater in sorted(self.by_rater.keys() - leaving_out):
            for item, value in self.by_rater[rater].items():
                votes.setdefault(item, {})[rater] = value
        return votes

    def require_same_kind(self, value: Value, where: str) -> None:
        self.first = self.first or (value, where)
        first, first_place = self.first
        if self._kind(value) != self._kind(first):
            raise InputError(
                f"{where}: {excerpt(self.name)} has the {self._kind(value)} {_shown(value)} here, and the "
                f"{self._kind(first)} {_shown(first)} in {first_place}. Use one kind of value in a dimension "
                f"({'pass, warn or fail' if self.name == VERDICT else 'numbers such as 4.5, or words'}), "
                "and leave a missing rating blank."
            )

    def _kind(self, value: Value) -> str:
        if not isinstance(value, str):
            return "number"
        return "verdict" if self.name == VERDICT and value in VERDICTS else "label"


@dataclass
class Ratings:
    """Ratings from any number of sources. `dimensions` is keyed by folded name."""

    dimensions: dict[str, Dimension] = field(default_factory=dict)
    # Every item that was met, rated or not.
    items: set[str] = field(default_factory=set)
    # For each rater, its failed judgments and blank values.
    missing: Counter[str] = field(default_factory=Counter)
    has_sampled_column: bool = False
    # The files that were read.
    tables: list[Path] = field(default_factory=list)
    _rater_spellings: dict[str, str] = field(default_factory=dict, repr=False)

    def rater_named(self, written: str) -> str:
        """A rater's name as it was first spelt."""
        return self._rater_spellings.setdefault(fold(_as_typed(written)), trim(written))

    def dimension_named(self, written: str) -> Dimension:
        name = _as_typed(written).lower()
        if (key := fold(name)) not in self.dimensions:
            self.dimensions[key] = Dimension(name)
        return self.dimensions[key]

    def add(self, item: str, rater: str, dimension: str, value: Value, where: str) -> None:
        """Add one rating. `where` names its source in an error."""
        rated = self.dimension_named(dimension)
        rated.require_same_kind(value, where)
        earlier = rated.by_rater.setdefault(self.rater_named(rater), {}).setdefault(item, value)
        if earlier != value:
            raise _repeated(where, item, rater, rated, value, earlier)
        self.items.add(item)

    def add_missing(self, item: str, rater: str) -> None:
        self.items.add(item)
        self.missing[self.rater_named(rater)] += 1

    def merge(self, other: "Ratings") -> None:
        for dimension in other.dimensions.values():
            for rater, values in dimension.by_rater.items():
                for item, value in values.items():
                    self.add(item, rater, dimension.name, value, "the ratings")
        self.items |= other.items
        self.missing.update({self.rater_named(rater): count for rater, count in other.missing.items()})

    def add_table(self, path: Path, missing: Codes = ()) -> None:
        table = Table(path, sought=COLUMNS)
        self.tables.append(path)
        for note in table.notes:
            logger.warning("%s", note)
        is_long = set(COLUMNS) <= set(table.header)
        carried = [name for name in ("sampled", *REMARKS) if name in table.header]
        reader = _RowReader(self, table, table.header if is_long else [*COLUMNS, *carried], missing)
        for line, cells in table.rows() if is_long else lengthened(table, carried, reader.glance):
            if isinstance(cells, InputError):
                raise cells
            reader.read(line, cells)
        reader.warn_off_scale()


def read_ratings(path: StrPath, missing: Codes = ()) -> Ratings:
    """Read a CSV or .xlsx table with item, rater, dimension and value, or with item and a column for each rater."""
    ratings = Ratings()
    ratings.add_table(Path(path), missing)
    return ratings


def ratings_from(rows: Iterable[tuple[object, object, str, Value | None]]) -> Ratings:
    """Ratings from (item, rater, dimension, value) rows in memory, read as a table's rows are."""
    ratings = Ratings()
    for number, (item, rater, dimension, written) in enumerate(rows, start=1):
        value = parse_value("" if written is None else str(written), fold(dimension) == VERDICT, False)
        if value is None:
            ratings.add_missing(item_id(item), str(rater))
        else:
            ratings.add(item_id(item), str(rater), dimension, value, f"row {number}")
    return ratings


class _RowReader:
    """Does for a table's rows what Ratings.add does for one, and works out each distinct cell only once."""

    def __init__(self, ratings: Ratings, table: Table, header: list[str], missing: Codes) -> None:
        self.ratings = ratings
        self._where = table.where
        self.decimal_comma = table.decimal_comma
        self.pick = itemgetter(*map(header.index, COLUMNS))
        self.sampled_at = header.index("sampled") if "sampled" in header else None
        ratings.has_sampled_column |= self.sampled_at is not None
        self.remarks_at = [(name, header.index(name)) for name in REMARKS if name in header]
        codes = [code for written in one_or_many(missing) for code in str(written).split(",")]
        self.no_rating = {
            None,
            *(parse_value(code, is_verdict, False) for code in codes for is_verdict in (True, False)),
        }
        # For each dimension, the line where each of its values first stands.
        self.first_lines: defaultdict[str, dict[Value, int]] = defaultdict(dict)
        self.items: dict[str, str] = {}
        self.columns: dict[tuple[str, str], tuple[str, Dimension, dict[str, Value]]] = {}
        self.flags: dict[str, bool] = {}
        self.sound_labels: set[tuple[str, Value]] = set()

    def read(self, line: int, cells: list[str]) -> None:
        written_item, written_rater, written_dimension, written_value = written = self.pick(cells)
        item = self.items.get(written_item)
        column = self.columns.get((written_rater, written_dimension))
        if item is None or column is None:
            item = item_id(written_item)
            if not (item and column) and not self._is_rating(line, written):
                return
            self.items[written_item] = item
            self.ratings.items.add(item)
            column = column or self._add_column(written_rater, written_dimension)
        rater, dimension, values = column
        if self.remarks_at and (remarks := {name: cells[at] for name, at in self.remarks_at if trim(cells[at])}):
            dimension.remarks[item, rater] = remarks
        value = parse_value(written_value, dimension.name == VERDICT, self.decimal_comma)
        if isinstance(value, str) and value.startswith(("[", "{")):
            value = self._value_in_json(written_value, dimension, line)
        if value is None or value in self.no_rating:
            self.ratings.missing[rater] += 1
            return
        self.first_lines[dimension.name].setdefault(value, line)
        if dimension.first is None or isinstance(value, str) or isinstance(dimension.first[0], str):
            self._require_sound_label(value, dimension, line)
        if (earlier := values.setdefault(item, value)) != value:
            raise _repeated(self._where(line), item, rater, dimension, value, earlier)
        if self.sampled_at is not None and self._flag(cells[self.sampled_at], line):
            dimension.sampled.add((item, rater))

    def glance(self, cell: str) -> Value | None:
        """What kind of value a cell holds, before its dimension is known."""
        value = parse_value(cell, True, self.decimal_comma)
        if isinstance(value, str) and value.startswith(("[", "{")):
            with suppress(InputError):
                value = self._value_in_json(cell, Dimension(VERDICT), 0)
        return None if value in self.no_rating else value

    def warn_off_scale(self) -> None:
        for name, lines in self.first_lines.items():
            dimension = self.ratings.dimension_named(name)
            numbers = [value for value in lines if not isinstance(value, str)]
            codes = off_scale(numbers)
            for code in codes:
                count = sum(value == code for values in dimension.by_rater.values() for value in values.values())
                others = [value for value in numbers if value not in codes]
                logger.warning(
                    "%s: %s is far off the other ratings of %s, which run from %s to %s%s. "
                    "If it stands for no rating, leave it out with --missing %s.",
                    *(self._where(lines[code]), _shown(code), excerpt(name), _shown(min(others)), _shown(max(others))),
                    *(f". It stands {count:,} times" if count > 1 else "", _shown(code)),
                )

    def _value_in_json(self, cell: str, dimension: Dimension, line: int) -> Value | None:
        """Labelling tools export a rating as [{"rating": 4}] or {"choices": ["pass"]}."""
        try:
            value = parse_json(cell.strip(), self._where(line))
        except InputError:
            value = cell if not any(mark in cell for mark in "{'\"") else [None, None]
        while isinstance(value, list | dict) and len(value) < 2:
            value = next(iter(value.values() if isinstance(value, dict) else value), "")
        if isinstance(value, list | dict):
            raise InputError(
                f"{self._where(line)}: the value {excerpt(cell)} is JSON, or like it, and does not hold exactly one "
                "rating. Put the rating alone in the cell."
            )
        return parse_value("" if value is None else str(value), dimension.name == VERDICT, False)

    def _is_rating(self, line: int, written: tuple[str, ...]) -> bool:
        """False for a row of invisible marks or notes alone, and for the header of a second table pasted below."""
        blank = [name for name, cell in zip(COLUMNS, written, strict=True) if not trim(cell)]
        if len(blank) == len(COLUMNS) or (fold(written[1]) == COLUMNS[1] and tuple(map(fold, written)) == COLUMNS):
            return False
        if blank and blank[0] != "value":
            raise InputError(f"{self._where(line)}: the {blank[0]} is blank. Fill it in, or remove the row.")
        return True

    def _add_column(self, written_rater: str, written_dimension: str) -> tuple[str, Dimension, dict[str, Value]]:
        rater, dimension = self.ratings.rater_named(written_rater), self.ratings.dimension_named(written_dimension)
        column = self.columns[written_rater, written_dimension] = (
            rater,
            dimension,
            dimension.by_rater.setdefault(rater, {}),
        )
        return column

    def _require_sound_label(self, value: Value, dimension: Dimension, line: int) -> None:
        if (dimension.name, value) not in self.sound_labels:
            if isinstance(value, str) and parse_number(value, decimal_comma=True) is not None:
                raise InputError(
                    f"{self._where(line)}: the value {excerpt(value)} is too large, or can be read in two ways. "
                    "Write it with a decimal point and no thousands mark."
                )
            dimension.require_same_kind(value, self._where(line))
            self.sound_labels.add((dimension.name, value))

    def _flag(self, cell: str, line: int) -> bool:
        if cell not in self.flags:
            self.flags[cell] = Fields({"sampled": cell}, self._where(line)).flag("sampled")
        return self.flags[cell]


@lru_cache(maxsize=1024)
def parse_value(cell: str, is_verdict: bool, decimal_comma: bool) -> Value | None:
    # A table can hold half a million distinct numbers, and plain ones need none of parse_number's care.
    number = float(cell) if cell.replace(".", "", 1).isdecimal() else parse_number(_narrow(cell), decimal_comma)
    if number is not None and abs(number) <= _LARGEST:
        return number
    label = _as_typed(cell).lower()
    if label in _MISSING:
        return None
    return (as_verdict(label) if is_verdict else None) or label


def _narrow(cell: str) -> str:
    return cell if cell.isascii() else cell.translate(_FULL_WIDTH)


def _shown(value: Value) -> str:
    return excerpt(value) if isinstance(value, str) else f"{value:.15g}"


def _repeated(where: str, item: str, rater: str, dimension: Dimension, value: Value, earlier: Value) -> InputError:
    return InputError(
        f"{where}: the rating of {excerpt(item)} by {excerpt(rater)} on {excerpt(dimension.name)} is repeated: "
        f"{_shown(value)} here, {_shown(earlier)} before. Keep one, or give the second rater another name."
    )
