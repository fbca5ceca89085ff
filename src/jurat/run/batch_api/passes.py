"""Run the engine over the cohort in passes, until every question has its answer.

A pass replays each question from what was submitted, and queues the first request that has no outcome yet. So an
unreadable reply is asked again, and an expired request retried, by the same code and --retries as in a direct run.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import cast

from jurat.errors import InputError
from jurat.files.writing import digest
from jurat.models.cache import cache_path
from jurat.models.client import ModelClient
from jurat.models.protocol import Reply, Request, ServiceError
from jurat.models.providers import provider_class
from jurat.models.providers.batches import BatchService
from jurat.models.providers.claude import Claude
from jurat.models.providers.openai import OpenAI
from jurat.models.retry import Retries
from jurat.run.batch_api.submissions import Batch, Submissions
from jurat.run.batch_api.submitter import Submitter
from jurat.run.columns import Columns
from jurat.run.run import Run
from jurat.run.sources import rehearse
from jurat.settings import RULES

logger = logging.getLogger(__name__)


def require_batch_apis(run: Run) -> None:
    for provider in sorted(run.providers) or [RULES]:
        if provider == RULES or not hasattr(provider_class(provider), "batches"):
            raise InputError(
                f"The provider '{provider}' has no batch API. Use claude or openai, or leave out --batch-api."
            )


@asynccontextmanager
async def answered_by_batches(run: Run, source: Path, columns: Columns) -> AsyncIterator[None]:
    """Submit and collect all that the source needs. The run's client then answers from what came back."""
    require_batch_apis(run)
    if not (source.is_file() or source.is_dir()):
        raise InputError(f"--batch-api reads the items more than once, and {source} is a pipe. Give a file.")
    if not run.options.cache:
        logger.warning("With --no-cache no batch's id is kept, so a run that is stopped would submit and pay again.")
    with closing(Submissions(cache_path() if run.options.cache else None)) as submissions:
        run.client = replay = _Replay(run, submissions)
        while replay.queuing:
            async for _ in rehearse(run, source, columns):
                pass
            replay.queuing = await replay.submitter.finish_round()
        yield
        submissions.finish()


class _Replay(ModelClient):
    def __init__(self, run: Run, submissions: Submissions) -> None:
        super().__init__(run.options, refresh=run.force)
        self.queuing = True
        self.submitter = Submitter(run.options, submissions, self._batch_service)
        self._submissions = submissions
        self._keys_to_forget: dict[Reply, str] = {}

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        while True:
            # The same request may be made twice for one question, but never with the same retries left.
            key = digest(self.cache_key(provider, request), self.options.retries - retries.left)
            found = self._submissions.claim(key)
            if isinstance(found, Reply):
                if not (self.queuing or self.refresh) and self.options.cache:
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
            self._submissions.forget([key])

    async def _unanswered(self, key: str, provider: str, request: Request, batch: Batch | None) -> ServiceError:
        self.require_usable(provider)
        if batch:
            self.submitter.wait_for(batch)
        elif self.queuing:
            await self.submitter.add(key, provider, request)
        elif error := self.submitter.obstacle(provider, request):
            return error
        return ServiceError("not_submitted", "The item changed while its batch was running.", "Run the command again.")

    def _batch_service(self, name: str) -> BatchService:
        return cast(Claude | OpenAI, self.provider(name)).batches()
