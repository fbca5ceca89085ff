"""Which requests have been submitted, and what came back. It outlives the process, so nothing is submitted twice.

A run claims each row that it reads, and removes its rows when it ends, so no failure is kept beyond it.
"""

import json
import os
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from jurat.models.cache import reply_from, reply_text
from jurat.models.database import Database
from jurat.models.prices import is_credible
from jurat.models.protocol import Reply, ServiceError
from jurat.models.providers.batches import Order

Outcome = Reply | ServiceError

_UNACKNOWLEDGED = "unacknowledged"


class Batch(NamedTuple):
    provider: str
    model: str
    id: str

    @classmethod
    def about_to_be_sent(cls, provider: str, model: str, requests: int) -> Self:
        """Until the service names it, its id holds what is needed to look for it."""
        return cls(provider, model, f"{_UNACKNOWLEDGED} {os.urandom(8).hex()} {int(time.time())} {requests}")

    @property
    def order(self) -> Order | None:
        match self.id.split():
            case [mark, tag, sent_at, requests] if mark == _UNACKNOWLEDGED:
                return Order(tag, int(sent_at), int(requests))
        return None


class Submissions:
    def __init__(self, path: Path | None) -> None:
        self._database = Database(path)
        self._run = os.urandom(8).hex()

    def is_empty(self) -> bool:
        return not self._database.execute("SELECT 1 FROM submitted LIMIT 1")

    def claim(self, key: str) -> Outcome | Batch | None:
        """A request's outcome; or the batch that it is waiting in; or None if it has not been submitted."""
        rows = self._database.execute("SELECT provider, model, batch, run, outcome FROM submitted WHERE key = ?", key)
        if not rows:
            return None
        provider, model, batch_id, run, outcome = rows[0]
        if run != self._run:
            self._database.execute("UPDATE submitted SET run = ? WHERE key = ?", self._run, key)
        return Batch(provider, model, batch_id) if outcome is None else _outcome_from(outcome)

    def open(self, batch: Batch, most_costs: Mapping[str, float]) -> None:
        rows = ((key, *batch, self._run, cost) for key, cost in most_costs.items())
        self._database.execute_many("INSERT OR REPLACE INTO submitted VALUES (?, ?, ?, ?, ?, ?, NULL)", rows)

    def acknowledge(self, batch: Batch, batch_id: str) -> Batch:
        self._database.execute("UPDATE submitted SET batch = ? WHERE batch = ?", batch_id, batch.id)
        return batch._replace(id=batch_id)

    def batch_ids(self) -> set[str]:
        return {batch_id for (batch_id,) in self._database.execute("SELECT DISTINCT batch FROM submitted")}

    def record(self, batch: Batch, outcomes: Iterable[tuple[str, Outcome]]) -> None:
        """A request of unknown cost stays at the most that it could have cost."""
        self._database.execute_many(
            "UPDATE submitted SET outcome = ?, cost = COALESCE(?, cost) WHERE key = ? AND batch = ?",
            ((_text_of(it), _known_cost(it), key, batch.id) for key, it in outcomes),
        )

    def unanswered(self, batch: Batch) -> list[str]:
        statement = "SELECT key FROM submitted WHERE provider = ? AND model = ? AND batch = ? AND outcome IS NULL"
        return [key for (key,) in self._database.execute(statement, *batch)]

    def forget(self, keys: Iterable[str]) -> None:
        self._database.execute_many("DELETE FROM submitted WHERE key = ?", ((key,) for key in keys))

    def committed(self) -> float:
        """What this run's requests have cost, and may yet cost."""
        return float(self._database.execute("SELECT TOTAL(cost) FROM submitted WHERE run = ?", self._run)[0][0])

    def finish(self) -> None:
        """Drop the outcomes that this run has used. A batch that it could not collect stays for the next."""
        self._database.execute("DELETE FROM submitted WHERE run = ? AND outcome IS NOT NULL", self._run)

    def close(self) -> None:
        self._database.close()


def _known_cost(outcome: Outcome) -> float | None:
    if isinstance(outcome, Reply):
        return outcome.cost_usd if is_credible(outcome) else None
    return None if outcome.maybe_billed else 0


def _text_of(outcome: Outcome) -> str:
    return reply_text(outcome) if isinstance(outcome, Reply) else json.dumps(outcome.args)


def _outcome_from(text: str) -> Outcome | None:
    try:
        return ServiceError(*json.loads(text)) if text.startswith("[") else reply_from(text)
    except (ValueError, TypeError):
        return None
