"""Readable replies, kept in SQLite so that a run can resume and a rerun is free."""

import json
import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jurat.errors import InputError, WriteError
from jurat.providers.protocol import Reply, Usage

logger = logging.getLogger(__name__)

# Append only. A cache's format version is the number of these that it has had.
_MIGRATIONS = (
    "CREATE TABLE replies (key TEXT PRIMARY KEY, model TEXT NOT NULL, created REAL NOT NULL, reply TEXT NOT NULL)",
)
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SIDE_FILES = ("", "-wal", "-shm")
_LOCK_WAIT_SECONDS = 30


class CacheError(WriteError):
    """The cache cannot be read or written."""


def home_folder() -> Path:
    """Where jurat keeps its own data."""
    if named := os.environ.get("JURAT_HOME"):
        return Path(named).expanduser()
    from platformdirs import user_data_path

    return user_data_path("jurat")


def cache_path() -> Path:
    return home_folder() / "cache.sqlite3"


class Cache:
    """It opens on first use. Several processes may share it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or cache_path()
        self._connection: sqlite3.Connection | None = None

    def get(self, key: str) -> Reply | None:
        rows = self._execute("SELECT reply FROM replies WHERE key = ?", key)
        try:
            stored = json.loads(rows[0][0]) if rows else None
            return stored and Reply(**{**stored, "usage": stored["usage"] and Usage(**stored["usage"])})
        except (ValueError, TypeError, KeyError):
            return None  # A damaged row is asked again, and overwritten.

    def put(self, key: str, model: str, reply: Reply) -> None:
        row = (key, model, time.time(), json.dumps(asdict(reply)))
        self._execute("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?)", *row)

    def counts_by_model(self) -> dict[str, int]:
        if not self.path.exists():
            return {}
        return dict(self._execute("SELECT model, COUNT(*) FROM replies GROUP BY model ORDER BY model"))

    def size_in_bytes(self) -> int:
        return sum(path.stat().st_size for path in self.path.parent.glob(f"{self.path.name}*"))

    def clear(self) -> None:
        """Erase every reply, from free pages and from copies set aside too: they quote patients' text."""
        if self.path.exists():
            for statement in ("DELETE FROM replies", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                self._execute(statement)
        for copy in self.path.parent.glob(f"{self.path.name}.corrupt-*"):
            copy.unlink()

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _execute(self, statement: str, *values: object) -> list[Any]:
        with self._explained():
            try:
                return self._open().execute(statement, values).fetchall()
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _CORRUPT:
                    raise
                self._set_aside()
                return self._open().execute(statement, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            # Going on would pay for replies that cannot be kept.
            raise CacheError(
                f"Cannot use the cache at {self.path}: {getattr(error, 'strerror', None) or error}. "
                "Free some space, point JURAT_HOME at a folder that you can write to, or pass --no-cache."
            ) from error

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                # SQLite gives its side files the mode of this one.
                self.path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                _switch_to_wal(self._connection)
                self._migrate(self._connection)
            except BaseException:
                self.close()
                raise
        return self._connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise InputError(f"The cache at {self.path} is from a newer jurat. Upgrade jurat, or pass --no-cache.")
        for number, statement in enumerate(_MIGRATIONS[version:], start=version + 1):
            connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")
        connection.execute("COMMIT")

    def _set_aside(self) -> None:
        self.close()
        aside = f"{self.path}.corrupt-{time.time_ns()}"
        for suffix in _SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        logger.warning("The cache was corrupt. It is set aside as %s, and a new one is started.", aside)


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # This pragma does not wait for a lock, so two runs that create the cache together need to take turns.
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return
