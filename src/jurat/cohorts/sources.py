"""Stream the items of a cohort, each in the shape that its personas judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jurat.candidates.edit import as_edit_item
from jurat.cohorts.folders import report_folders
from jurat.cohorts.rows import read_rows
from jurat.engine.item import Item
from jurat.engine.persona import AppliesTo, Persona
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, trim
from jurat.reports.reading import folder_if_report_file, looks_like_report, read_report_folder, report_item


@dataclass(frozen=True)
class Entry:
    """One item of a cohort, or why it cannot be read. `folder` is set for a report folder."""

    id: str
    item: Item | InputError
    folder: Path | None = None


def kind_judged_by(personas: Sequence[Persona]) -> AppliesTo:
    kinds = {persona.applies_to for persona in personas} - {"any"}
    if len(kinds) > 1:
        raise InputError("Some of these personas judge reports and some judge edits. Run them apart.")
    return kinds.pop() if kinds else "any"


def shape_item(content: Any, context: Any, kind: AppliesTo, item_id: str, where: str) -> Item:
    """A report gets its last forecast window as ground truth, and an edit its dry run."""
    if kind == "edit":
        return as_edit_item(content, context, id=item_id, source=where)
    if kind == "report" or looks_like_report(content):
        return report_item(content, context, id=item_id, source=where)
    if content is None:
        raise InputError(f"{where}: the item is null. Give its text or its fields.")
    return Item(content, context, item_id)


def read_entries(source: Path, kind: AppliesTo) -> Iterator[Entry]:
    """The items of a folder of reports, or of a file of rows. A source with none is an error."""
    source = folder_if_report_file(source)
    if source.is_dir() and kind == "edit":
        raise InputError(f"{source} is a folder, which is searched for reports, and this persona judges edits.")
    if not source.exists():
        raise InputError(f"No file or folder at {source}. Check the path.")
    entries = _folder_entries(source) if source.is_dir() else _row_entries(source, kind)
    first = next(entries, None)
    if first is None:
        raise InputError(f"No report.json at or under {source}." if source.is_dir() else f"{source} holds no items.")
    yield first
    yield from entries


def _folder_entries(root: Path) -> Iterator[Entry]:
    for item_id, folder in report_folders(root):
        if isinstance(folder, InputError):
            yield Entry(item_id, folder)
            continue
        try:
            yield Entry(item_id, read_report_folder(folder, id=item_id), folder)
        except InputError as error:
            yield Entry(item_id, error, folder)


def _row_entries(path: Path, kind: AppliesTo) -> Iterator[Entry]:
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
            item = shape_item(content, context, kind, item_id, where)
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
    if "item" in fields.values and (not others or "context" in others or looks_like_report(fields.values["item"])):
        return item_id, fields.values["item"], fields.values["context"] if "context" in fields else None
    content = {key: row[key] for key, name in zip(row, fields.values, strict=True) if name != "id"}
    if "context" in fields and looks_like_report(content):
        # A report with its forecast beside it, as in a CSV file.
        return (
            item_id,
            {k: v for k, v in content.items() if v is not fields.values["context"]},
            fields.values["context"],
        )
    return item_id, content, None
