"""Run the engine over the cohort in passes, until every question has its answer.

A pass replays each question from the ledger, and queues the first request that has no outcome yet. So an unreadable
reply is asked again, and an expired request retried, by the same code and within the same --retries as in a direct run.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from jurat.cohorts.batch_api.desk import Desk
from jurat.cohorts.batch_api.ledger import Batch, Ledger
from jurat.cohorts.cohort import Cohort
from jurat.engine.ask import Retries
from jurat.errors import InputError
from jurat.files.writing import digest
from jurat.providers.batching import Batching, BatchService
from jurat.providers.protocol import Reply, Request, ServiceError
from jurat.runs.cache import cache_path
from jurat.runs.caller import Caller
from jurat.runs.gateway import Gateway
from jurat.runs.members import provider_class
from jurat.runs.session import Session
from jurat.settings import RULES

logger = logging.getLogger(__name__)


def require_batch_apis(cohort: Cohort) -> None:
    for bench in cohort.judging.benches:
        for provider in [member.provider for member in bench.members] or [RULES]:
            if provider == RULES or not issubclass(provider_class(provider), Batching):
                raise InputError(
                    f"The provider '{provider}' has no batch API. Use claude or openai, or leave out --batch-api."
                )


@asynccontextmanager
async def session_after_batches(cohort: Cohort) -> AsyncIterator[Session]:
    """Submit and collect all that the cohort needs, then give a session that answers from what came back."""
    require_batch_apis(cohort)
    if not (cohort.source.is_file() or cohort.source.is_dir()):
        raise InputError(f"--batch-api reads the items more than once, and {cohort.source} is a pipe. Give a file.")
    if not cohort.options.cache:
        logger.warning("With --no-cache no batch's id is kept, so a run that is stopped would submit and pay again.")
    with closing(Ledger(cache_path() if cohort.options.cache else None)) as ledger:
        async with _Replay(cohort, ledger) as replay:
            session = Session(cohort.options, channel=replay)
            while replay.queuing:
                async for _ in cohort.rehearse(session):
                    pass
                replay.queuing = await replay.desk.finish_round()
            yield session
        ledger.finish()


class _Replay(Caller):
    def __init__(self, cohort: Cohort, ledger: Ledger) -> None:
        super().__init__(cohort.options, Gateway(cohort.options), refresh=cohort.force)
        self.queuing = True
        self.desk = Desk(cohort.options, ledger, self._batch_service)
        self._ledger = ledger
        self._keys_to_forget: dict[Reply, str] = {}

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        while True:
            # The same request may be made twice for one question, but never with the same retries left.
            key = digest(self.cache_key(provider, request), self._options.retries - retries.left)
            found = self._ledger.claim(key)
            if isinstance(found, Reply):
                if not (self.queuing or self._refresh) and self._options.cache:
                    self._keys_to_forget[found] = key
                return found
            if not isinstance(found, ServiceError):
                raise await self._unanswered(key, provider, request, found)
            if not (found.retryable and retries.take()):
                raise found

    async def remember(self, provider: str, request: Request, reply: Reply) -> None:
        # Cached any sooner, a reply would look free in the pass that writes the results.
        if not self.queuing:
            await super().remember(provider, request, reply)
        # From now on it comes from the cache, so a run that continues this one would never claim its row.
        if key := self._keys_to_forget.pop(reply, None):
            self._ledger.forget([key])

    async def _unanswered(self, key: str, provider: str, request: Request, batch: Batch | None) -> ServiceError:
        self.require_usable(provider)
        if batch:
            self.desk.wait_for(batch)
        elif self.queuing:
            await self.desk.add(key, provider, request)
        elif error := self.desk.obstacle(provider, request):
            return error
        return ServiceError("not_submitted", "The item changed while its batch was running.", "Run the command again.")

    def _batch_service(self, name: str) -> BatchService:
        provider = self.provider(name)
        assert isinstance(provider, Batching)
        return provider.batches()
