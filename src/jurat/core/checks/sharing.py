"""Let the checks of every persona share their work on one item."""

from collections.abc import Callable
from typing import Any, TypeVar

from jurat.core.item import Item

Found = TypeVar("Found")


def once(item: Item, read: Callable[[Item, tuple[str, ...]], Found], fields: tuple[str, ...]) -> Found:
    """`read(item, fields)`, kept for as long as the item is."""
    done = item.view(_nothing_yet)
    if (read, fields) not in done:
        done[read, fields] = read(item, fields)
    return done[read, fields]  # type: ignore[no-any-return]


def texts_at(item: Item, fields: tuple[str, ...]) -> list[tuple[str, str]]:
    return once(item, Item.texts, fields)


def _nothing_yet(_: Item) -> dict[object, Any]:
    return {}
