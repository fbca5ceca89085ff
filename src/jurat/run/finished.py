"""Finished results of a file's rows, kept in the cache. For rows it does what judge_<persona>/ does for a folder."""

from collections.abc import Sequence

from pydantic import ValidationError

from jurat.core.result import Result
from jurat.models.cache import cache_path
from jurat.models.database import Database
from jurat.run.outputs import result_line

# Losing these to a crash costs no call, since each reply is cached by itself.
_WRITTEN_AT_ONCE = 200


class Finished:
    def __init__(self) -> None:
        self._database = Database(cache_path())
        self._unwritten: list[tuple[str, str]] = []

    def get(self, item_id: str, fingerprints: Sequence[str]) -> dict[str, Result]:
        """The results that are still current, by persona."""
        kept = {}
        for fingerprint in fingerprints:
            for (text,) in self._database.read("SELECT result FROM results WHERE key = ?", fingerprint):
                try:
                    result = Result.model_validate_json(text)
                except ValidationError:
                    continue
                kept[result.persona] = result.reused(item_id)
        return kept

    def put(self, results: Sequence[Result], fingerprints: Sequence[str]) -> None:
        for result, fingerprint in zip(results, fingerprints, strict=True):
            if result.complete and not result.unchanged and (result.telemetry.calls or result.telemetry.cached):
                self._unwritten.append((fingerprint, result_line(result)))
        if len(self._unwritten) >= _WRITTEN_AT_ONCE:
            self.flush()

    def flush(self) -> None:
        rows, self._unwritten = self._unwritten, []
        if rows:
            self._database.execute_many("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)

    def close(self) -> None:
        self._database.close()
