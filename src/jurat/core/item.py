"""The thing that is judged."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from jurat.files.fields import fold
from jurat.files.writing import digest, json_text

if TYPE_CHECKING:
    from jurat.core.conversation import Turn

View = TypeVar("View")

# The keys and indexes that lead to a value. A plain text's own is empty.
Steps = tuple[str | int, ...]

# `fold` writes a minus as an underscore.
_OPEN_INDEX = re.compile(r"\[(\*|_\d{1,9})\]")
MESSAGES = "messages"
HOLDS_TEXT = (str, dict, list, tuple)
_HOLDS_NO_TEXT = frozenset((int, float, bool, type(None)))
_QUOTE_MARKS = str.maketrans(dict.fromkeys("'\"`‘’‚‛“”„‟«»‹›「」『』", '"'))


@dataclass(frozen=True, eq=False)
class Item:
    """Text or JSON to judge, with optional ground truth. A model sees `content` and `context`, and no more."""

    content: Any
    context: Any = None
    id: str = "item"
    _views: dict[Callable[..., Any], Any] = field(default_factory=dict, init=False, repr=False)

    def view(self, read: Callable[["Item"], View]) -> View:
        """`read(self)`, worked out once however many checks ask for it."""
        if read not in self._views:
            self._views[read] = read(self)
        return self._views[read]  # type: ignore[no-any-return]

    @property
    def turns(self) -> "list[Turn] | None":
        """None unless the item is a conversation."""
        return self.view(_turns)

    def with_view(self, read: Callable[["Item"], View], view: View) -> "Item":
        """This item, told what `read` would give, where its maker has worked that out already."""
        self._views[read] = view
        return self

    def texts(self, fields: Sequence[str] = ()) -> list[tuple[str, str]]:
        """Each text in the content, with its location, such as `interpretation.actions[2]`.

        Of a conversation's messages, only the assistant's are given.

        `fields` keeps those at or under the given locations. Plain-text content is one text, at `text`, and is
        returned whatever `fields` says.
        """
        everything = self.view(_all_texts)
        if not fields or isinstance(self.content, str):
            return everything
        known = self.view(_texts_by_fields)
        if (key := tuple(fields)) not in known:
            wanted = {place for name in fields for place in (self.locate(name) if "[" in name else [fold(name)])}
            known[key] = [(place, text) for place, text in everything if not wanted.isdisjoint(_enclosing(place))]
        return known[key]

    def locate(self, location: str) -> dict[str, Steps]:
        """The places that a location names, in any letter case. `[*]` is every entry of a list, `[-1]` the last."""
        every = self.view(_steps_by_location)
        first, *rest = _OPEN_INDEX.split(fold(location))
        places = [first]
        for index, following in zip(rest[::2], rest[1::2], strict=True):
            lists = {place: value_at(self.content, every[place]) for place in places if place in every}
            places = [
                f"{place}[{number}]{following}"
                for place, entries in lists.items()
                if isinstance(entries, list | tuple)
                for number in (range(len(entries)) if index == "*" else [len(entries) - int(index[1:])])
            ]
        return {place: every[place] for place in places if place in every}

    def holds(self, quote: str | None) -> bool:
        """Whether `quote` is in the content, verbatim apart from white space and quote marks.

        One shortened with an ellipsis is not, as it can drop a "not".
        """
        if not quote:
            return False
        if quote.strip() and any(quote in text for _, text in self.texts()):
            return True
        wanted = _comparable(quote).strip('" ')
        return bool(wanted) and wanted in self.view(_searchable)

    def __reduce__(self) -> tuple[type["Item"], tuple[Any, Any, str]]:
        return Item, (self.content, self.context, self.id)


def item_digest(item: Item) -> str:
    """Use through `item.view`."""
    return digest(item.content, item.context)


def value_at(content: Any, steps: Steps) -> Any:
    for step in steps:
        content = content[step]
    return content


def _steps_by_location(item: Item) -> dict[str, Steps]:
    return {"text": ()} if isinstance(item.content, str) else dict(locations_in(item.content))


def locations_in(value: Any, place: str = "", steps: Steps = ()) -> Iterator[tuple[str, Steps]]:
    """The folded location of the value and of all inside it, each with the steps that lead there."""
    yield place, steps
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from locations_in(inner, location_of(place, key), (*steps, key))
    elif isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            yield from locations_in(inner, f"{place}[{index}]", (*steps, index))


def location_of(place: str, key: object) -> str:
    return f"{place}.{fold(str(key))}" if place else fold(str(key))


def _texts_by_fields(_: Item) -> dict[tuple[str, ...], list[tuple[str, str]]]:
    return {}


@lru_cache(maxsize=1024)
def _enclosing(location: str) -> list[str]:
    """The location itself, and each that holds it."""
    place = fold(location)
    return [place, *(place[:end] for end, mark in enumerate(place) if mark in ".[")]


def _turns(item: Item) -> "list[Turn] | None":
    content = item.content
    if isinstance(content, str) or (isinstance(content, dict) and MESSAGES not in map(fold, map(str, content))):
        return None
    from jurat.core.conversation import turns_of

    return turns_of(content)


def _all_texts(item: Item) -> list[tuple[str, str]]:
    if turns := item.turns:
        named = item.content.items() if isinstance(item.content, dict) else ()
        return [
            *(text for turn in turns if turn.judged for text in turn.texts),
            *texts_in({key: value for key, value in named if fold(str(key)) != MESSAGES}),
        ]
    return list(texts_in(item.content))


def texts_in(value: Any, place: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield place or "text", value
    elif isinstance(value, dict):
        for key, inner in value.items():
            if type(inner) not in _HOLDS_NO_TEXT:
                name = f"{place}.{str(key).strip()}" if place else str(key).strip()
                yield from ((name or "text", inner),) if type(inner) is str else texts_in(inner, name)
    elif isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            if isinstance(inner, HOLDS_TEXT):
                yield from texts_in(inner, f"{place}[{index}]")


def _comparable(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_QUOTE_MARKS).split())


def _searchable(item: Item) -> str:
    # The layout lets a model quote a field with its value. A quote holds no line break, so none spans two texts.
    layout = lay_out(dict(item.texts()) if item.turns else item.content)
    return "\n".join(_comparable(text) for text in [*(text for _, text in item.texts()), *layout.split("\n")])


def lay_out(value: Any, seal: str = "") -> str:
    """A value as a model sees it: text as it is, and JSON as one `location: value` for each field."""
    return value if isinstance(value, str) else "\n".join(_lines(value, "", seal))


def sealed(tag: str, seal: str, value: Any) -> str:
    """The value between tags that end in `seal`."""
    return f"<{tag}-{seal}>\n{lay_out(value, seal)}\n</{tag}-{seal}>"


def _lines(value: Any, place: str, seal: str) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            name = str(key) if str(key).isprintable() else json_text(key)
            yield from _lines(inner, f"{place}.{name}" if place else name, seal)
    elif isinstance(value, list | tuple) and any(isinstance(inner, HOLDS_TEXT) for inner in value):
        for index, inner in enumerate(value):
            yield from _lines(inner, f"{place}[{index}]", seal)
    elif not isinstance(value, str):
        yield f"{place or 'value'}: {json_text(value)}"
    elif len(value.splitlines()) > 1:
        # Without tags of its own, a second line could pose as another field.
        yield f"{place}:\n{sealed('text', seal, value)}"
    else:
        yield f"{place}: {value}"
