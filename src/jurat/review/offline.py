"""Write the review as one read-only file."""

import base64
import gzip
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlencode

from jurat.errors import InputError
from jurat.files.writing import json_text, timestamp, write_text
from jurat.measure.ratings import Value
from jurat.review.index import SourceIndex
from jurat.review.item_view import assess, exhibit_of
from jurat.review.label_file import place_of
from jurat.review.labeller import Labeller
from jurat.review.queue import tags_of
from jurat.review.rendering import Renderer
from jurat.review.rows import Row

# The most urgent items stand in the file as plain HTML, for viewers that run no script. The others are packed,
# as many to a pack, and the browser unpacks one when it needs it.
PLAIN_ITEMS = 100


def write_review_page(
    source: str | os.PathLike[str],
    path: str | os.PathLike[str],
    *,
    labels: str | os.PathLike[str] | None = None,
) -> None:
    """Write the overview, the queue and every item of `source` to one HTML file that works offline."""
    index = SourceIndex(Path(source))
    if labels and not os.path.exists(labels):
        raise InputError(f"No file at {labels}. Check the path, or leave --labels out.")
    labeller = Labeller(index, labels, rater="reader")
    target = Path(os.path.realpath(path))
    inside = target.is_relative_to(index.path.resolve()) and target.suffix.lower() in (".json", ".xml")
    if inside or target in (labeller.path, index.path.resolve()):
        raise InputError(f"{path} would overwrite the source or its labels. Give another file, such as review.html.")
    index.start()
    renderer = Renderer(labeller, _link, live=False)
    rows, verdicts = index.queue, _latest_verdicts(labeller)
    listing = [
        (row.key, sorted(tags_of(row, verdicts)), row.text, renderer.render("row", row=row, labels=verdicts, chosen={}))
        for row in rows
    ]
    starts = range(PLAIN_ITEMS, len(rows), PLAIN_ITEMS)
    page = renderer.render(
        "offline",
        **renderer.overview_values(),
        written=timestamp(),
        rows=rows[:PLAIN_ITEMS],
        labels=verdicts,
        items=_items(renderer, rows, 0),
        listing=_packed(listing),
        packs=(_packed(list(_items(renderer, rows, start))) for start in starts),
        pack_size=PLAIN_ITEMS,
    )
    write_text(Path(path), page)


def _link(view: str, key: str = "", **query: object) -> str:
    return f"#{'-'.join(filter(None, (view, key)))}{'?' if query else ''}{urlencode(query)}"


def _latest_verdicts(labeller: Labeller) -> dict[str, Value]:
    """The file is for any reader, so the queue shows each item's latest label, whoever gave it."""
    people, rows = labeller.verdicts, labeller.file.rows
    given = [(item, rater, value) for rater, values in people.by_rater.items() for item, value in values.items()]
    given.sort(key=lambda label: rows[place_of(label[0], label[1], people.name)].get("ts", ""))
    return {item: value for item, _, value in given}


def _items(renderer: Renderer, rows: Sequence[Row], start: int) -> Iterator[str]:
    for position, row in enumerate(rows[start : start + PLAIN_ITEMS], start):
        case = row.read()
        exhibit = exhibit_of(case)
        yield renderer.render(
            "offline_item",
            row=row,
            rows=rows,
            position=position,
            chosen={},
            exhibit=exhibit,
            assessment=assess(case, exhibit),
            after_blind=False,
        )


def _packed(value: object) -> str:
    return base64.b64encode(gzip.compress(json_text(value).encode(errors="replace"), 6, mtime=0)).decode()
