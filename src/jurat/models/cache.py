"""Readable replies, kept so that a run can resume and a rerun is free."""

import json
import os
import time
from dataclasses import dataclass
from pathlib import Path

from jurat.models.database import Database
from jurat.models.protocol import Reply, Usage


def home_folder() -> Path:
    """Where jurat keeps its own data."""
    if named := os.environ.get("JURAT_HOME"):
        return Path(named).expanduser()
    from platformdirs import user_data_path

    return user_data_path("jurat")


def cache_path() -> Path:
    return home_folder() / "cache.sqlite3"


@dataclass(frozen=True)
class CacheContents:
    path: str
    bytes: int
    replies: int
    replies_by_model: dict[str, int]
    # Submitted with --batch-api, and not yet collected.
    open_batches: list[str]


class Cache:
    """Reading it creates no file."""

    def __init__(self) -> None:
        self._path = cache_path()
        self._database = Database(self._path)

    def get(self, key: str) -> Reply | None:
        rows = self._database.read("SELECT reply FROM replies WHERE key = ?", key)
        # A damaged row is asked again, and overwritten.
        return reply_from(rows[0][0]) if rows else None

    def put(self, key: str, model: str, reply: Reply) -> None:
        row = (key, model, time.time(), reply_text(reply))
        self._database.execute("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?)", *row)

    def require_writable(self) -> None:
        """Raises CacheError now, before a reply is paid for that could not be kept."""
        self._database.execute("DELETE FROM replies WHERE key = ''")

    def contents(self) -> CacheContents:
        counts = dict(self._database.read("SELECT model, COUNT(*) FROM replies GROUP BY model ORDER BY model"))
        batches = self._database.read("SELECT DISTINCT batch FROM submitted WHERE outcome IS NULL ORDER BY batch")
        # Closing folds the side files in.
        self.close()
        size = sum(path.stat().st_size for path in self._path.parent.glob(f"{self._path.name}*"))
        return CacheContents(str(self._path), size, sum(counts.values()), counts, [batch for (batch,) in batches])

    def clear(self) -> None:
        """Erase every reply, from free pages and from copies set aside too: they quote patients' text."""
        deletions = [f"DELETE FROM {table}" for table in ("results", "replies", "submitted")]
        if self._path.exists():
            for statement in (*deletions, "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                self._database.execute(statement)
        for copy in self._path.parent.glob(f"{self._path.name}.corrupt-*"):
            copy.unlink()

    def close(self) -> None:
        self._database.close()


def reply_text(reply: Reply) -> str:
    return json.dumps(reply, default=vars)


def reply_from(text: str) -> Reply | None:
    """The reply that `reply_text` wrote, or None if the text is damaged."""
    try:
        stored = json.loads(text)
        reply = Reply(**{**stored, "usage": stored["usage"] and Usage(**stored["usage"])})
    except (ValueError, TypeError, KeyError):
        return None
    return reply if isinstance(reply.text, str) else None
