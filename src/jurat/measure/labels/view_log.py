"""Which items each person has opened in the review page, and which one is drawn for them.

It is a SQLite file beside the labels. Its transaction is also the lock on the labels, between tabs and servers.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from jurat.errors import InputError, WriteError
from jurat.files.fields import fold
from jurat.files.writing import explain_write_errors

_LOCK_SECONDS = 20
# What each format version adds to the one before.
_VERSIONS = (
    (
        "CREATE TABLE opened (rater TEXT, key TEXT, PRIMARY KEY (rater, key))",
        "CREATE TABLE drawn (rater TEXT PRIMARY KEY, key TEXT)",
    ),
    ("ALTER TABLE opened ADD ts TEXT DEFAULT ''", "ALTER TABLE opened ADD digest TEXT DEFAULT ''"),
)
FORMAT_VERSION = len(_VERSIONS)


class Opening(NamedTuple):
    """When a rater, by folded name, first saw the judge's view of this content. Version 1 kept neither."""

    rater: str
    key: str
    ts: str = ""
    digest: str = ""


@dataclass
class ViewLog:
    _database: sqlite3.Connection

    def openings(self) -> list[Opening]:
        return [Opening(*row) for row in self._database.execute("SELECT * FROM opened ORDER BY rowid")]

    def note_opened(self, opening: Opening) -> None:
        self._database.execute(
            "INSERT INTO opened VALUES (?, ?, ?, ?) ON CONFLICT (rater, key) DO UPDATE "
            "SET ts = excluded.ts, digest = excluded.digest WHERE digest NOT IN ('', excluded.digest)",
            opening,
        )

    def drawn(self, rater: str) -> str | None:
        found = self._database.execute("SELECT key FROM drawn WHERE rater = ?", [fold(rater)]).fetchone()
        return found[0] if found else None

    def note_drawn(self, rater: str, key: str) -> None:
        self._database.execute("INSERT OR REPLACE INTO drawn VALUES (?, ?)", [fold(rater), key])


@contextmanager
def open_view_log(labels: Path, writing: bool = False) -> Iterator[ViewLog]:
    """`writing` takes the lock. Reading makes no file, so it works in a folder that cannot be written to."""
    path = labels.with_name(f".{labels.name}.ledger")
    if writing:
        with explain_write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path if writing or _has_content(path) else ":memory:", _LOCK_SECONDS)) as database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _prepare(database, path, writing)
            yield ViewLog(database)
            database.commit()
    except sqlite3.Error as error:
        raise WriteError(f"Cannot use {path}: {error}. Check the free space and the folder's permissions.") from error


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _prepare(database: sqlite3.Connection, path: Path, writing: bool) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise InputError(f"{path} has format version {version}, which this jurat does not know. Upgrade jurat.")
    if version < FORMAT_VERSION and (writing or not version):
        for statement in chain(*_VERSIONS[version:], [f"PRAGMA user_version = {FORMAT_VERSION}"]):
            database.execute(statement)
