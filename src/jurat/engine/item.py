"""The thing that is judged."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from jurat.files.fields import fold
from jurat.files.writing import digest

View = TypeVar("View")

HOLDS_TEXT = (str, dict, list, tuple)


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

    def with_view(self, read: Callable[["Item"], View], view: View) -> "Item":
        """This item, told what `read` would give, where its maker has worked that out already."""
        self._views[read] = view
        return self

    def texts(self, fields: Sequence[str] = ()) -> list[tuple[str, str]]:
        """Each text in the content, with its location, such as `interpretation.actions[2]`.

        `fields` keeps those at or under the given locations. Plain-text content is one text, at `text`, and is
        returned whatever `fields` says.
        """
        everything = self.view(_all_texts)
        if not fields or isinstance(self.content, str):
            return everything
        wanted = [fold(name) for name in fields]
        inside = tuple(f"{name}{mark}" for name in wanted for mark in ".[")
        return [(place, text) for place, text in everything if fold(place) in wanted or fold(place).startswith(inside)]

    def __reduce__(self) -> tuple[type["Item"], tuple[Any, Any, str]]:
        return Item, (self.content, self.context, self.id)


def item_digest(item: Item) -> str:
    """Use through `item.view`."""
    return digest(item.content, item.context)


def _all_texts(item: Item) -> list[tuple[str, str]]:
    return list(texts_in(item.content))


def texts_in(value: Any, place: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield place or "text", value
    elif isinstance(value, dict):
        for key, inner in value.items():
            if isinstance(inner, HOLDS_TEXT):
                name = str(key).strip()
                yield from texts_in(inner, f"{place}.{name}" if place else name)
    elif isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            if isinstance(inner, HOLDS_TEXT):
                yield from texts_in(inner, f"{place}[{index}]")
