"""Stream the items of a source, each in the shape that its personas judge."""

import asyncio
from collections.abc import AsyncIterator, Container, Iterator
from pathlib import Path

from jurat.core.domain import domain_named, folder_if_item_file, item_files, read_folder_item, read_item
from jurat.core.item import Item
from jurat.core.result import Result
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, trim
from jurat.files.text import is_standard_input
from jurat.run.columns import ID, Columns, Parts, Splitter
from jurat.run.folders import item_folders
from jurat.run.rows import count_rows, read_rows
from jurat.run.run import Entry, Run


def read_entries(source: Path, applies_to: str, columns: Columns | None = None) -> Iterator[Entry]:
    """The items under a folder, or in a file of rows. A source with none is an error."""
    source, columns = folder_if_item_file(source), columns or Columns()
    if source.is_dir() and columns.names:
        raise InputError(f"--item-fields and --context-fields name a file's columns, and {source} is a folder.")
    if not (source.exists() or is_standard_input(source)):
        raise InputError(f"No file or folder at {source}. Check the path.")
    if source.is_dir() and not item_files(applies_to):
        sought = " and ".join(f"{domain.noun}s" for domain in item_files().values())
        judged = domain_named(applies_to).noun
        raise InputError(f"{source} is a folder, which is searched for {sought}, and this persona judges {judged}s.")
    entries = _folder_entries(source, applies_to) if source.is_dir() else _row_entries(source, applies_to, columns)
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


def _row_entries(path: Path, applies_to: str, columns: Columns) -> Iterator[Entry]:
    splitter = Splitter(columns)
    # Whether each id so far was written or made up. By hash, so that long ids do not make memory grow.
    written: dict[int, bool] = {}
    for number, row in enumerate(read_rows(path, columns), start=1):
        written_id, parts = row.id, Parts(row.value)
        item: Item | InputError
        try:
            if isinstance(row.value, InputError):
                raise row.value
            if columns.item or not isinstance(row.value, str):
                fields = Fields(row.value, row.where)
                written_id = trim(fields.text(ID))
                parts = splitter.split(fields, row.unnamed)
            if written.get(hash(written_id)):
                raise InputError(f"{row.where}: the id {excerpt(written_id)} is repeated. Give each item its own.")
            item_id = _unused(written_id or str(number), number, written)
            item = read_item(parts.content, parts.context, applies_to, id=item_id, source=row.where)
        except InputError as error:
            item_id, item = _unused(written_id or str(number), number, written), error
        written[hash(item_id)] = False
        if written_id:
            written[hash(written_id)] = True
        yield Entry(item_id, item, metadata=parts.metadata)


def _unused(item_id: str, number: int, seen: Container[int]) -> str:
    return f"{item_id} (row {number})" if hash(item_id) in seen else item_id


def count_items(source: Path, columns: Columns) -> int | None:
    """None for a pipe, which can be read only once."""
    if source.is_dir():
        return sum(1 for _ in item_folders(source))
    return count_rows(source, columns) if source.is_file() else None


async def rehearse(run: Run, source: Path, columns: Columns) -> AsyncIterator[list[Result]]:
    """Put to the run's client just the questions that judging the source would, and write nothing."""
    for entry in read_entries(source, run.applies_to, columns):
        # Nothing else here need wait, and Ctrl-C is noticed only while waiting.
        await asyncio.sleep(0)
        yield await run.judge_among_many(entry, write=False)
