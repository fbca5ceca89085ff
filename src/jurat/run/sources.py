"""Stream the items of a source, each in the shape that its personas judge."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any

from jurat.core.domain import domain_named, folder_if_item_file, item_files, read_folder_item, read_item, recognising
from jurat.core.item import Item
from jurat.core.result import Result
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, trim
from jurat.run.folders import item_folders
from jurat.run.rows import read_rows
from jurat.run.run import Entry, Run


def read_entries(source: Path, applies_to: str) -> Iterator[Entry]:
    """The items under a folder, or in a file of rows. A source with none is an error."""
    source = folder_if_item_file(source)
    if not source.exists():
        raise InputError(f"No file or folder at {source}. Check the path.")
    if source.is_dir() and not item_files(applies_to):
        sought = " and ".join(f"{domain.noun}s" for domain in item_files().values())
        judged = domain_named(applies_to).noun
        raise InputError(f"{source} is a folder, which is searched for {sought}, and this persona judges {judged}s.")
    entries = _folder_entries(source, applies_to) if source.is_dir() else _row_entries(source, applies_to)
    first = next(entries, None)
    if first is None:
        sought = " or ".join(item_files(applies_to))
        raise InputError(f"No {sought} at or under {source}." if source.is_dir() else f"{source} holds no items.")
    yield first
    yield from entries


def _folder_entries(root: Path, applies_to: str) -> Iterator[Entry]:
    for item_id, folder in item_folders(root, applies_to):
        if isinstance(folder, InputError):
            yield Entry(item_id, folder)
            continue
        try:
            yield Entry(item_id, read_folder_item(folder, applies_to, id=item_id), folder)
        except InputError as error:
            yield Entry(item_id, error, folder)


def _row_entries(path: Path, applies_to: str) -> Iterator[Entry]:
    # Hashes, so that long ids do not make memory grow with the cohort.
    seen: set[int] = set()
    for number, (where, row) in enumerate(read_rows(path), start=1):
        written_id = ""
        item: Item | InputError
        try:
            written_id, content, context = _unwrap(row, where)
            if hash(written_id) in seen:
                raise InputError(f"{where}: the id {excerpt(written_id)} is repeated. Give each item its own.")
            item_id = _unused(written_id or str(number), number, seen)
            item = read_item(content, context, applies_to, id=item_id, source=where)
        except InputError as error:
            item_id, item = _unused(written_id or str(number), number, seen), error
        seen.add(hash(item_id))
        yield Entry(item_id, item)


def _unused(item_id: str, number: int, seen: set[int]) -> str:
    return f"{item_id} (row {number})" if hash(item_id) in seen else item_id


def _unwrap(row: Any, where: str) -> tuple[str, Any, Any]:
    """A row's id, item and context. The id is kept from the model, since it often gives the answer away."""
    if isinstance(row, InputError):
        raise row
    if isinstance(row, str):
        return "", row, None
    fields = Fields(row, where)
    item_id = trim(fields.text("id"))
    others = fields.values.keys() - {"id", "item"}
    if "item" in fields.values and (not others or "context" in others or recognising(fields.values["item"])):
        return item_id, fields.values["item"], fields.values["context"] if "context" in fields else None
    content = {key: row[key] for key, name in zip(row, fields.values, strict=True) if name != "id"}
    if "context" in fields and recognising(content):
        # A domain's item with its ground truth beside it, as in a CSV file.
        return (
            item_id,
            {k: v for k, v in content.items() if v is not fields.values["context"]},
            fields.values["context"],
        )
    return item_id, content, None


async def rehearse(run: Run, source: Path) -> AsyncIterator[list[Result]]:
    """Put to the run's client just the questions that judging the source would, and write nothing."""
    for entry in read_entries(source, run.applies_to):
        # Nothing else here need wait, and Ctrl-C is noticed only while waiting.
        await asyncio.sleep(0)
        yield await run.judge_among_many(entry, write=False)
