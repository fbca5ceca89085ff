"""The SQLite file behind the cache. It holds patients' text, so only its owner may read it."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from jurat.errors import CacheError, InputError

logger = logging.getLogger(__name__)

# Append only. A file's format version is the number of these that it has had.
_MIGRATIONS = (
    "CREATE TABLE replies (key TEXT PRIMARY KEY, model TEXT NOT NULL, created REAL NOT NULL, reply TEXT NOT NULL)",
    "CREATE TABLE submitted (key TEXT PRIMARY KEY, provider TEXT NOT NULL, model TEXT NOT NULL, "
    "batch TEXT NOT NULL, run TEXT NOT NULL, cost REAL, outcome TEXT)",
    "CREATE INDEX submitted_by_batch ON submitted (batch)",
    "CREATE TABLE results (key TEXT PRIMARY KEY, result TEXT NOT NULL)",
)
# Our statements are fixed, so a plain error means that the header or the tables are not ours.
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SIDE_FILES = ("-wal", "-shm", "")
_LOCK_WAIT_SECONDS = 30


class Database:
    """It opens on first use. Several processes may share it. With no path, it lasts until it is closed."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._inode = 0

    def execute(self, statement: str, *values: object) -> list[Any]:
        return self._use(lambda connection: connection.execute(statement, values).fetchall())

    def read(self, statement: str, *values: object) -> list[Any]:
        """Where there is no file yet there are no rows, and none is made."""
        exists = self._connection or not self._path or os.path.exists(self._path)
        return self.execute(statement, *values) if exists else []

    def execute_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        """For all the rows, or for none."""
        listed = list(rows)

        def write(connection: sqlite3.Connection) -> list[Any]:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return connection.executemany(statement, listed).fetchall()

        self._use(write)

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _use(self, action: Callable[[sqlite3.Connection], list[Any]]) -> list[Any]:
        try:
            try:
                return action(self._open())
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                # SQLite's message quotes a damaged schema, which need not be text.
                if isinstance(error, sqlite3.Error) and _code(error) not in _CORRUPT:
                    raise
                self._set_aside()
                return action(self._open())
        except (sqlite3.Error, OSError) as error:
            reason = getattr(error, "strerror", None) or error
            # Going on would pay for replies that cannot be kept.
            raise CacheError(
                f"Cannot use the cache at {self._path or 'a temporary file'}: {reason}. "
                "Free some space, point JURAT_HOME at a folder that you can write to, or pass --no-cache."
            ) from error

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if self._path:
                self._inode = _make_private_file(self._path)
            self._connection = sqlite3.connect(
                self._path or "", timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            # A damaged row must not stop a run.
            self._connection.text_factory = lambda raw: raw.decode(errors="ignore")
            try:
                _switch_to_wal(self._connection)
                self._migrate(self._connection)
            except BaseException:
                self.close()
                raise
        return self._connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if connection.execute("PRAGMA user_version").fetchone() == (len(_MIGRATIONS),):
            return
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise InputError(f"The cache at {self._path} is from a newer jurat. Upgrade jurat, or pass --no-cache.")
        for number, statement in enumerate(_MIGRATIONS[version:], start=version + 1):
            connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")
        connection.execute("COMMIT")

    def _set_aside(self) -> None:
        self.close()
        # Another run may have met the same damage first, and started a sound file.
        if not (self._path and self._path.exists() and self._path.stat().st_ino == self._inode):
            return
        aside = f"{self._path}.corrupt-{time.time_ns()}"
        for suffix in _SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
        logger.warning("The cache was corrupt. It is set aside as %s, and a new one is started.", aside)


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _make_private_file(path: Path) -> int:
    """Returns its inode. SQLite gives its side files the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    status = path.stat()
    if status.st_mode & 0o077 and path.is_file():
        # As after a restore from a backup. Only the owner can mend it.
        with suppress(PermissionError):
            path.chmod(status.st_mode & 0o700)
    return status.st_ino


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # This pragma does not wait for a lock, so two runs that create the cache together need to take turns.
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return
