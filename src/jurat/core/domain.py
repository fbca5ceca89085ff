"""A domain tells the engine how one kind of item is read, shown and written. The engine names none."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from jurat.core.item import Item
from jurat.errors import InputError
from jurat.files.fields import Fields
from jurat.files.json_files import read_json
from jurat.plugins import load_plugin, plugin_names

# The domain of a persona that names none.
ANY = "any"


@dataclass(frozen=True)
class Curve:
    """Values over time, to draw beside an item. Those outside `low` to `high` are marked."""

    values: Sequence[float]
    minutes_apart: int
    unit: str
    low: float
    high: float
    now: float | None = None
    name: str = "Ground truth"


@dataclass(frozen=True)
class Display:
    """How the review page lays an item out."""

    # The location of the text to show first and large.
    message: str | None = None
    # Other fields come in the item's order, after those under these locations.
    leading: tuple[str, ...] = ()
    # Drawn in place of the ground truth's fields.
    curve: Curve | None = None
    # The heading of the message.
    title: str = "The message"
    # A warning for an item that has no ground truth.
    without_truth: str = ""
    # Stands at the foot of every page of a source that holds such items.
    notice: str = ""


class Domain:
    """Subclass it, and register the subclass under the entry point `jurat.domains`.

    The entry's name is what a persona writes after `applies_to`. As it stands, it takes any text or JSON.
    """

    noun: ClassVar[str] = "item"
    # A folder of persona folders, which users can then give by name.
    personas: ClassVar[Path | None] = None
    # For a command that is given no persona.
    default_persona: ClassVar[str | None] = None
    # The file that makes a folder one item, then that of its ground truth. Results are written beside them.
    folder_files: ClassVar[tuple[str, ...]] = ()
    # The columns of a table whose cells may hold JSON.
    json_columns: ClassVar[tuple[str, ...]] = ()
    # Keys of persona.yaml that `fit` reads.
    persona_keys: ClassVar[tuple[str, ...]] = ()

    def recognises(self, content: object) -> bool:
        """Whether this is one of the domain's items, even under a persona for any item."""
        return False

    def read(self, content: Any, context: Any, *, id: str, source: str) -> Item:
        """The item as checks and models get it. Raises InputError, with a message that starts with `source`."""
        if content is None:
            raise InputError(f"{source}: the item is null. Give its text or its fields.")
        return Item(content, context, id)

    def read_folder(self, folder: Path, *, id: str) -> Item:
        own, truth, *_ = [*(saved_as(folder, name) for name in self.folder_files), None]
        path = own or folder / self.folder_files[0]
        return self.read(read_json(path), truth and read_json(truth), id=id, source=str(path))

    def fit(self, item: Item, settings: Fields) -> Item:
        """The item with the defaults that a persona sets under `persona_keys`."""
        return item

    def text_location(self, item: Item) -> str | None:
        """Where `audit` plants a defect that names no place. Empty leaves it to guess; None is nowhere."""
        return ""

    def show(self, item: Item) -> Display | None:
        """None for an item that is not the domain's. The content may be one that `read` refused."""
        return None


@cache
def domain_named(name: str) -> Domain:
    domain: Domain = load_plugin("domain", name)()
    return domain


@cache
def domains() -> list[Domain]:
    return [domain_named(name) for name in plugin_names("domain")]


def recognising(content: object) -> Domain | None:
    return next((domain for domain in domains() if domain.recognises(content)), None)


def read_item(content: Any, context: Any, applies_to: str, *, id: str, source: str) -> Item:
    """An item, shaped by the domain that its persona names or that recognises it."""
    domain = (applies_to == ANY and recognising(content)) or domain_named(applies_to)
    return domain.read(content, context, id=id, source=source)


def saved_as(folder: Path, name: str) -> Path | None:
    """The file in any letter case. A broken link counts, so that it is reported and not taken for no file."""
    if os.path.lexists(usual := folder / name):
        return usual
    try:
        return min((path for path in folder.iterdir() if path.name.lower() == name), default=None)
    except (OSError, ValueError):
        return None


def item_files(applies_to: str = ANY) -> dict[str, Domain]:
    """The files that make a folder one item, each with its domain."""
    owners = domains() if applies_to == ANY else [domain_named(applies_to)]
    return {domain.folder_files[0]: domain for domain in owners if domain.folder_files}


def every_folder_file() -> set[str]:
    """The files that a folder's item or its ground truth may be read from."""
    return {name for domain in domains() for name in domain.folder_files}


def item_file_in(folder: Path, applies_to: str = ANY) -> Path | None:
    return next(filter(None, (saved_as(folder, name) for name in item_files(applies_to))), None)


def read_folder_item(folder: Path, applies_to: str = ANY, *, id: str) -> Item:
    files = item_files(applies_to)
    if path := item_file_in(folder, applies_to):
        return files[path.name.lower()].read_folder(folder, id=id)
    raise InputError(f"No {' or '.join(files)} in {folder}.")


def folder_if_item_file(path: Path) -> Path:
    """The path of an item's file stands for its folder."""
    # os.path answers False where Path raises: for an overlong name, or a folder that cannot be searched.
    return path.parent if path.name.lower() in item_files() and os.path.isfile(path) else path
