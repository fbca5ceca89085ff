"""Write the review as one read-only file."""

import base64
import gzip
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlencode

from jurat.errors import InputError
from jurat.files.writing import json_text, timestamp, write_text
from jurat.review.index import SourceIndex
from jurat.review.labeller import Labeller
from jurat.review.people import against_judge, among_people
from jurat.review.queue import Shown
from jurat.review.rendering import Renderer
from jurat.review.rows import Row
from jurat.run.overwriting import refuse_overwriting

# The most urgent items stand in the file as plain HTML, for viewers that run no script. The others are packed,
# as many to a pack, and the browser unpacks one when it needs it.
PLAIN_ITEMS = 100


def write_review_page(
    source: str | os.PathLike[str],
    path: str | os.PathLike[str],
    *,
    labels: str | os.PathLike[str] | None = None,
    base: str | os.PathLike[str] | None = None,
) -> None:
    """Write the overview, the queue, the labels and every item of `source` to one HTML file that works offline."""
    index = SourceIndex(Path(source), Path(base) if base else None)
    if labels and not os.path.exists(labels):
        raise InputError(f"No file at {labels}. Check the path, or leave --labels out.")
    labeller = Labeller(index, labels, rater="reader")
    if Path(os.path.realpath(path)) == labeller.path:
        raise InputError(f"{path} would overwrite the labels. Give another file, such as review.html.")
    refuse_overwriting({"--html": path}, [index.source.path, source, index.source.base, labeller.path])
    index.start()
    renderer = Renderer(labeller, _link, live=False)
    rows, shown = index.queue, Shown(index, labeller.all_labels(), rater=None)
    listing = [
        (row.key, sorted(shown.tags(row)), shown.text(row), renderer.render("row", row=row, shown=shown, chosen={}))
        for row in rows
    ]
    starts = range(PLAIN_ITEMS, len(rows), PLAIN_ITEMS)
    page = renderer.render(
        "offline",
        people=against_judge(labeller),
        **among_people(labeller, shown)._asdict(),
        written=timestamp(),
        rows=rows[:PLAIN_ITEMS],
        shown=shown,
        items=_items(renderer, rows, shown, 0),
        listing=_packed(listing),
        packs=(_packed(list(_items(renderer, rows, shown, start))) for start in starts),
        pack_size=PLAIN_ITEMS,
    )
    write_text(Path(path), page)


def _link(view: str, key: str = "", **query: object) -> str:
    return f"#{'-'.join(filter(None, (view, key)))}{'?' if query else ''}{urlencode(query)}"


def _items(renderer: Renderer, rows: Sequence[Row], shown: Shown, start: int) -> Iterator[str]:
    for position, row in enumerate(rows[start : start + PLAIN_ITEMS], start):
        values = renderer.item_values(*shown.index.open(row))
        yield renderer.render("offline_item", **values, shown=shown, rows=rows, position=position, after_blind=False)


def _packed(value: object) -> str:
    return base64.b64encode(gzip.compress(json_text(value).encode(errors="replace"), 6, mtime=0)).decode()
