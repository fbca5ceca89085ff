"""Keep fields of an item from every model. The checks read the whole item."""

import logging
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from jurat.core.item import Item, location_of, locations_in, texts_in
from jurat.errors import InputError, excerpt, nearest
from jurat.files.fields import fold

if TYPE_CHECKING:
    from jurat.core.persona import Persona

logger = logging.getLogger(__name__)

# In place of a location: every field loses its calendar date, and keeps its time of day.
DATES = "dates"
_GROUND_TRUTH = "context"
_GONE = object()

_YEAR = r"(?:19|20)\d\d"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"(?<![\d.])(?:{_YEAR}(?:[-/.]\d\d?[-/.]\d\d?|年\d\d?月\d\d?日|[01]\d[0-3]\d(?=T))|\d\d?[-/.]\d\d?[-/.]{_YEAR}"
    # With a short year, "10/15/20" may as well be three amounts, so it must end the field or go on to a time.
    rf"|\d\d?(?:[-/.]\d\d?[-/.]|-{_MONTH}-)\d\d(?=$|[ ,]+\d\d?:)"
    rf"|(?:{_DAY}[ -])?\b{_MONTH}(?: +{_DAY})?,?[ -]{_YEAR}|\b{_MONTH} +{_DAY}(?= [\d:]{{8}} )|(?<=:\d\d ){_YEAR}$)"
    r"(?!\d)(?:T(?=\d)| ?)",
    re.IGNORECASE,
)
# Seconds since 1970, or 20260304, are told from other numbers only by the field's name.
_NAME_OF_A_TIME = re.compile(r"(?:^|[._])(?:dt|ts|at|date|time|datetime|timestamp)s?(?:$|[_\[])")
_LONG_NUMBER = re.compile(r"\d{8,}(?:\.\d+)?")
_MOST_WORDS_IN_A_FIELD = 8
_MOST_SUGGESTIONS = 1000
_ENDS_A_SENTENCE = re.compile(r"(?<!\.[mM])[.!?。]$")


class _Rule(NamedTuple):
    covers: re.Pattern[str]
    spares: re.Pattern[str] | None


class Withholding:
    """Each entry is `LOCATION`, `LOCATION except NAME ...` or `dates`. In a location, `*` stands for any characters.

    An entry of `expected` draws a warning if the first item lacks it, since a misspelt one would withhold nothing.
    The others may be guesses at what items hold, and draw one if it lacks them all.
    """

    def __init__(self, entries: Iterable[str], expected: Iterable[str] = ()) -> None:
        self._expected = {entry.strip() for entry in expected}
        self._written = sorted(({entry.strip() for entry in entries} | self._expected) - {""})
        # "a,b" may be two locations, or one column with a comma in its name. Both readings are withheld.
        self.entries = tuple(sorted({*self._written, *(part for entry in self._written for part in _parts(entry))}))
        if wrong := next((entry for entry in self.entries if "[-" in entry), None):
            raise InputError(f"Cannot withhold {excerpt(wrong)}: count entries from the start, or give [*] for all.")
        self._dates = DATES in map(fold, self.entries)
        self._has_warned = False

    @classmethod
    def under(cls, persona: "Persona", expected: Iterable[str]) -> Self:
        if persona.withhold_doubt:
            raise InputError(f"Nothing was sent, as it is not clear what to withhold. {persona.withhold_doubt}")
        return cls(persona.withhold, expected)

    def apply(self, item: Item) -> Item:
        """The item as a model may see it. Raises InputError if that leaves nothing to judge."""
        return item.view(self._visible) if self.entries else item

    def _visible(self, item: Item) -> Item:
        if not self._has_warned:
            self._has_warned = True
            self._warn_of_misses(item)
        content = self._kept(item.content, "text" if isinstance(item.content, str) else "", "")
        context = self._kept(item.context, "", _GROUND_TRUTH)
        if content is _GONE or (next(texts_in(content), None) is None and item.texts()):
            raise InputError(f"Every text of {item.id} is withheld, so a model would have nothing to judge.")
        return Item(content, None if context is _GONE else context, item.id)

    def _kept(self, value: Any, place: str, root: str) -> Any:
        withheld, look_inside = _decision(self.entries, place, root)
        if withheld and not (look_inside and isinstance(value, dict)):
            return _GONE
        if isinstance(value, dict):
            kept: dict[Any, Any] = {}
            for key, inner in value.items():
                if (seen := self._kept(inner, location_of(place, key), root)) is not _GONE:
                    name = _without_date(key, "") if self._dates else key
                    kept[f"{name} #{len(kept)}" if name in kept else name] = seen
            return kept
        if isinstance(value, list | tuple):
            entries = (self._kept(inner, f"{place}[{index}]", root) for index, inner in enumerate(value))
            # An entry keeps its place, so that the model's locations are the item's.
            return ["[withheld]" if seen is _GONE else seen for seen in entries]
        return _without_date(value, place) if self._dates and place != "text" else value

    def _warn_of_misses(self, item: Item) -> None:
        located = [*locations_in(item.content, "text" if isinstance(item.content, str) else "")]
        if item.context is not None:
            located += [*locations_in(item.context), *locations_in(item.context, _GROUND_TRUTH)]
        places = [place for place, _ in located if place]

        def is_missing(location: str) -> bool:
            return fold(location) != DATES and not any(map(_rule(location).covers.match, places))

        listed = [written for written in self._written if written not in self._expected]
        all_missing = all(is_missing(entry) for written in listed for entry in (written, *_parts(written)))
        for written in filter(is_missing, self._written):
            for part in filter(is_missing, _parts(written)):
                near = None if "*" in part else nearest(fold(part), places[:_MOST_SUGGESTIONS], cutoff=0.85)
                if near or written in self._expected or (all_missing and written == listed[0]):
                    hint = f" Did you mean '{near}'?" if near else ""
                    logger.warning("%s has no field %s to withhold.%s", item.id, excerpt(part), hint)


def _parts(entry: str) -> list[str]:
    """The locations between commas. Those after `except` belong to the last of them."""
    locations, joint, spared = entry.partition(" except ")
    *others, last = locations.split(",")
    return [part.strip() for part in (*others, last + joint + spared) if part.strip()]


@lru_cache(maxsize=256)
def _rule(written: str) -> _Rule:
    location, _, others = written.partition(" except ")
    spared = "|".join(_pattern(f"{location}.{name}") for name in others.replace(",", " ").split())
    return _Rule(re.compile(_pattern(location)), re.compile(spared) if spared else None)


def _pattern(location: str) -> str:
    """It matches at and under the location, and through a list where the location gives no index."""
    names = [fold(name) for name in re.sub(r"\[\*?\]", "", location).split(".")]
    path = r"(?:\[\d+\])*\.".join(re.escape(name).replace(r"\*", ".*") for name in names)
    return rf"(?:\[\d+\]\.)?{path}(?:$|[.\[])"


@lru_cache(maxsize=4096)
def _decision(entries: tuple[str, ...], place: str, root: str) -> tuple[bool, bool]:
    """Whether a place is withheld, and whether something under it may still be spared."""
    spellings = {place, f"{root}.{place}".strip(".")}
    hits = [
        rule
        for rule in map(_rule, entries)
        for spelling in spellings
        if spelling and rule.covers.match(spelling) and not (rule.spares and rule.spares.match(spelling))
    ]
    return bool(hits), all(rule.spares and rule.covers.fullmatch(place or root) for rule in hits)


def _without_date(value: Any, place: str) -> Any:
    """A sentence is left as it is, because a model must judge the words that were written."""
    if isinstance(value, str):
        if value.isidentifier() or value.count(" ") >= _MOST_WORDS_IN_A_FIELD or _ENDS_A_SENTENCE.search(value):
            return value
        value, found = _DATE.subn("[date] ", value)
        if found:
            return value.rstrip()
    elif not (isinstance(value, int | float) and value >= 10**7):
        return value
    return "[date]" if _LONG_NUMBER.fullmatch(str(value)) and _NAME_OF_A_TIME.search(place) else value
