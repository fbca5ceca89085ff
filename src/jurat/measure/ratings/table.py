"""Ratings: who gave which value to which item, and the tables that hold them."""

import logging
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from jurat.core.calibration.raters import VERDICT
from jurat.core.judgment import VERDICTS, as_verdict
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, parse_number, trim
from jurat.files.json_files import parse_json
from jurat.files.tables import Table
from jurat.measure.ratings.off_scale import off_scale
from jurat.measure.ratings.shapes import ReadCell, rating_rows
from jurat.settings import StrPath, one_or_many

logger = logging.getLogger(__name__)

Value = float | str
# Codes that stand for no rating, such as 99. One text may hold several, with commas between them.
Codes = Iterable[Value] | Value

COLUMNS = ("item", "rater", "dimension", "value")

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
    # By (item, rater), the filled cells of the columns note, ts, digest and blind.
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

    def add(self, item: str, rater: str, dimension: str, value: Value | None, where: str) -> None:
        """Add one rating, or count a missing one. `where` names its source in an error."""
        self.items.add(item)
        if value is None:
            self.missing[self.rater_named(rater)] += 1
            return
        rated = self.dimension_named(dimension)
        rated.require_same_kind(value, where)
        if (earlier := rated.by_rater.setdefault(self.rater_named(rater), {}).setdefault(item, value)) != value:
            raise _repeated(where, item, rater, rated, value, earlier)

    def merge(self, other: "Ratings") -> None:
        for dimension in other.dimensions.values():
            for rater, values in dimension.by_rater.items():
                for item, value in values.items():
                    self.add(item, rater, dimension.name, value, "the ratings")
        self.items |= other.items
        self.missing.update({self.rater_named(rater): count for rater, count in other.missing.items()})

    def add_table(self, path: Path, missing: Codes = ()) -> None:
        """A table can have millions of rows, so each distinct name is worked out once, and each value checked once."""
        table = Table(path, sought=COLUMNS)
        for note in table.notes:
            logger.warning("%s", note)
        self.tables.append(path)
        self.has_sampled_column |= "sampled" in table.header
        read = _cell_reader(missing, table.decimal_comma)
        item_named, rater_named, dimension_named = cache(item_id), cache(self.rater_named), cache(self.dimension_named)
        # For each dimension, the line where each of its values first stands.
        first_lines: defaultdict[str, dict[Value, int]] = defaultdict(dict)
        flags: dict[str, bool] = {}
        for line, (item, rater, name, cell), remarks in rating_rows(table, COLUMNS, read):
            item, rater, dimension = item_named(item), rater_named(rater), dimension_named(name)
            values = dimension.by_rater.setdefault(rater, {})
            self.items.add(item)
            sampled = remarks.pop("sampled", "")
            if remarks:
                dimension.remarks[item, rater] = remarks
            if (value := read(cell, dimension.name == VERDICT)) is None:
                self.missing[rater] += 1
                continue
            if value not in (lines := first_lines[dimension.name]):
                lines[value] = line
                if isinstance(value, str):
                    _require_label(value, cell, table.where(line))
                if isinstance(value, str) or not dimension.numeric:
                    dimension.require_same_kind(value, table.where(line))
            if (earlier := values.setdefault(item, value)) != value:
                raise _repeated(table.where(line), item, rater, dimension, value, earlier)
            if sampled not in flags:
                flags[sampled] = Fields({"sampled": sampled}, table.where(line)).flag("sampled")
            if flags[sampled]:
                dimension.sampled.add((item, rater))
        for name, lines in first_lines.items():
            _warn_off_scale(dimension_named(name), table, lines)


def read_ratings(path: StrPath, missing: Codes = ()) -> Ratings:
    """Read a CSV or .xlsx table with item, rater, dimension and value, or with item and a column for each rater."""
    ratings = Ratings()
    try:
        ratings.add_table(Path(path), missing)
    except InputError as error:
        if Path(path).is_file() and Path(path).suffix.lower() in (".json", ".jsonl"):
            raise InputError(f"{path} is no table. Give labels as CSV or .xlsx, with {', '.join(COLUMNS)}.") from error
        raise
    return ratings


def ratings_from(rows: Iterable[tuple[object, object, str, Value | None]]) -> Ratings:
    """Ratings from (item, rater, dimension, value) rows in memory, read as a table's rows are."""
    ratings = Ratings()
    for number, (item, rater, dimension, written) in enumerate(rows, start=1):
        value = parse_value("" if written is None else str(written), fold(dimension) == VERDICT, False)
        ratings.add(item_id(item), str(rater), dimension, value, f"row {number}")
    return ratings


@lru_cache(maxsize=1024)
def parse_value(cell: str, is_verdict: bool, decimal_comma: bool) -> Value | None:
    """A number, a label in lower case, or None for no rating."""
    # A table can hold half a million distinct numbers, and plain ones need none of parse_number's care.
    is_plain = cell.replace(".", "", 1).isdecimal()
    number = float(cell) if is_plain else parse_number(cell.translate(_FULL_WIDTH), decimal_comma)
    if number is not None and abs(number) <= _LARGEST:
        return number
    label = _as_typed(cell).lower()
    if label.startswith(("[", "{")) and (inner := _only_value_in(cell)) is not None:
        return parse_value(inner, is_verdict, False)
    if label in _MISSING:
        return None
    return (as_verdict(label) if is_verdict else None) or label


def _cell_reader(missing: Codes, decimal_comma: bool) -> ReadCell:
    codes = [code for written in one_or_many(missing) for code in str(written).split(",")]
    no_rating = {parse_value(code, is_verdict, False) for code in codes for is_verdict in (True, False)}

    def read(cell: str, is_verdict: bool) -> Value | None:
        value = parse_value(cell, is_verdict, decimal_comma)
        return None if value in no_rating else value

    return read


def _only_value_in(cell: str) -> str | None:
    """Labelling tools export a rating as [{"rating": 4}] or {"choices": ["pass"]}."""
    with suppress(InputError):
        value = parse_json(cell.strip(), "The cell")
        while isinstance(value, list | dict) and len(value) < 2:
            value = next(iter(value.values() if isinstance(value, dict) else value), None)
        if not isinstance(value, list | dict):
            return "" if value is None else str(value)
    return None


def _require_label(value: str, cell: str, where: str) -> None:
    """Refuse what only seems a label because it could not be read as a number or as JSON."""
    if parse_number(value, decimal_comma=True) is not None:
        raise InputError(
            f"{where}: the value {excerpt(value)} is too large, or can be read in two ways. "
            "Write it with a decimal point and no thousands mark."
        )
    if value.startswith(("[", "{")) and any(mark in value for mark in "{,'\""):
        raise InputError(
            f"{where}: the value {excerpt(cell)} is JSON, or like it, and does not hold exactly one rating. "
            "Put the rating alone in the cell."
        )


def _warn_off_scale(dimension: Dimension, table: Table, first_lines: dict[Value, int]) -> None:
    numbers = [value for value in first_lines if not isinstance(value, str)]
    codes = off_scale(numbers)
    for code in codes:
        count = sum(value == code for values in dimension.by_rater.values() for value in values.values())
        others = [value for value in numbers if value not in codes]
        low, high = _shown(min(others)), _shown(max(others))
        spread = f"are all {low}" if low == high else f"run from {low} to {high}"
        times = f" It stands {count:,} times." if count > 1 else ""
        logger.warning(
            "%s",
            f"{table.where(first_lines[code])}: {_shown(code)} is far off the other ratings of "
            f"{excerpt(dimension.name)}, which {spread}.{times} "
            f"If it stands for no rating, leave it out with --missing {_shown(code)}.",
        )


def _shown(value: Value) -> str:
    return excerpt(value) if isinstance(value, str) else f"{value:.15g}"


def _repeated(where: str, item: str, rater: str, dimension: Dimension, value: Value, earlier: Value) -> InputError:
    return InputError(
        f"{where}: the rating of {excerpt(item)} by {excerpt(rater)} on {excerpt(dimension.name)} is repeated: "
        f"{_shown(value)} here, {_shown(earlier)} before. Keep one, or give the second rater another name."
    )
