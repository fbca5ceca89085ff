"""Gather requests into batches within the service's limits and the budget, submit them, and collect the results."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from jurat.models.budget import over_budget
from jurat.models.client import priced
from jurat.models.prices import BATCH_API_SHARE, cost_of, most_input_tokens, price_of
from jurat.models.protocol import RATE_LIMITED, Reply, Request, ServiceError
from jurat.models.providers.batches import BatchLostError, BatchService, Order
from jurat.models.retry import Retries, wait_after, with_retries
from jurat.run.batch_api.submissions import Batch, Outcome, Submissions
from jurat.run.tables import counted
from jurat.settings import Options

logger = logging.getLogger(__name__)

Value = TypeVar("Value")

_FIRST_POLL_SECONDS = 0.2
_LONGEST_POLL_SECONDS = 60.0
_POLL_GROWTH = 1.5
_RECORDED_AT_ONCE = 500
_STILL_THERE = "The batch may still be with the service, and the same command collects it."
_MISSING = ServiceError(
    "expired", "The batch ended without this request.", "Run the command again.", retryable=True, maybe_billed=True
)


@dataclass
class _Line:
    """The requests for one model that wait to be submitted."""

    service: BatchService
    max_requests: int
    requests: dict[str, Request] = field(default_factory=dict)
    size: int = 0
    stopped_by: ServiceError | None = None


class Submitter:
    def __init__(self, options: Options, submissions: Submissions, service_of: Callable[[str], BatchService]) -> None:
        self._options = options
        self._submissions = submissions
        self._service_of = service_of
        self._lines: dict[tuple[str, str], _Line] = {}
        self._waiting: dict[Batch, None] = {}
        # Why this run has no id for a batch that it sent.
        self._unacknowledged: dict[Batch, ServiceError] = {}
        self._turn = asyncio.Lock()
        # What earlier runs submitted counts against the cap, and is not known until the cohort has been read once.
        self._surveying = options.max_cost is not None and not submissions.is_empty()
        self._money_left = 0.0 if self._surveying else self._allowance()

    def wait_for(self, batch: Batch) -> None:
        """Raises ServiceError if the batch cannot be collected."""
        if error := self._line(batch.provider, batch.model).stopped_by:
            raise ServiceError(error.kind, error.cause, f"{error.remedy} {_STILL_THERE}")
        self._waiting[batch] = None

    async def add(self, key: str, provider: str, request: Request) -> None:
        """Queue a request. Raises ServiceError if it cannot be sent in this round."""
        async with self._turn:
            line = self._line(provider, request.model)
            if key in line.requests:
                return
            size = line.service.size_of(request)
            if len(line.requests) >= line.max_requests or line.size + size > line.service.max_bytes:
                await self._submit(provider, request.model)
            if error := self.obstacle(provider, request):
                raise error
            self._money_left -= self._most_cost(provider, request)
            line.requests[key] = request
            line.size += size

    def obstacle(self, provider: str, request: Request) -> ServiceError | None:
        """Why a request cannot be submitted now."""
        if error := self._line(provider, request.model).stopped_by:
            return ServiceError(*error.args)
        cap = self._options.max_cost
        return over_budget(cap) if cap is not None and self._most_cost(provider, request) > self._money_left else None

    async def finish_round(self) -> bool:
        """Submit what is queued and wait for every batch. Returns whether another round could get further."""
        for provider, model in self._lines:
            await self._submit(provider, model)
        went_on = bool(self._waiting) or self._surveying
        await self._collect_all()
        self._surveying = False
        self._money_left = self._allowance()
        return went_on

    def _allowance(self) -> float:
        return math.inf if self._options.max_cost is None else self._options.max_cost - self._submissions.committed()

    def _most_cost(self, provider: str, request: Request) -> float:
        price = price_of(provider, request.model, self._options)
        return price.at_most(most_input_tokens(request), request.max_tokens) * BATCH_API_SHARE if price else 0.0

    def _line(self, provider: str, model: str) -> _Line:
        if (provider, model) not in self._lines:
            service = self._service_of(provider)
            self._lines[provider, model] = _Line(service, service.max_requests)
        return self._lines[provider, model]

    async def _submit(self, provider: str, model: str) -> None:
        line = self._lines[provider, model]
        requests, line.requests, line.size = line.requests, {}, 0
        if not requests:
            return
        # It is on record before it is sent, so that a run that is killed now leaves a batch to look for.
        batch = Batch.about_to_be_sent(provider, model, len(requests))
        self._submissions.open(batch, {key: self._most_cost(provider, it) for key, it in requests.items()})

        async def submit_and_record() -> None:
            order = batch.order
            assert order is not None
            try:
                batch_id = await self._retried(lambda: line.service.submit(requests, order), unless=_may_have_arrived)
            except ServiceError as error:
                if _may_have_arrived(error):
                    self._unacknowledged[batch], self._waiting[batch] = error, None
                else:
                    self._submissions.forget(requests)
                    line.stopped_by = error
                return
            self._waiting[self._submissions.acknowledge(batch, batch_id)] = None
            logger.info("Submitted %s for %s as %s.", counted(len(requests), "request"), model, batch_id)

        submitting = asyncio.create_task(submit_and_record())
        try:
            await asyncio.shield(submitting)
        except asyncio.CancelledError:
            logger.warning("Waiting for the batch's id, so that it is not paid for twice. Ctrl-C again stops now.")
            await submitting
            raise

    async def _collect_all(self) -> None:
        if self._waiting:
            logger.info("Waiting for the service, which may take a day. If you stop, the same command continues.")
        pause = _FIRST_POLL_SECONDS
        lost: list[tuple[Batch, ServiceError]] = []
        any_ran = False
        while self._waiting:
            for batch in list(self._waiting):
                try:
                    if batch.order:
                        await self._look_for(batch, batch.order)
                    elif await self._collect(batch):
                        any_ran = True
                    else:
                        continue
                except BatchLostError as error:
                    lost.append((batch, error))
                except ServiceError as error:
                    self._line(batch.provider, batch.model).stopped_by = error
                del self._waiting[batch]
            if self._waiting:
                await asyncio.sleep(pause)
                pause = min(pause * _POLL_GROWTH, _LONGEST_POLL_SECONDS)
        for batch, cause in lost:
            self._write_off(batch, cause, any_ran)

    async def _look_for(self, batch: Batch, order: Order) -> None:
        """Wait for the batch if the service has it. Only if it has not may its requests be submitted again."""
        service, fault = self._line(batch.provider, batch.model).service, self._unacknowledged.get(batch)
        if fault:
            # The service may still be reading it.
            await asyncio.sleep(wait_after(fault, attempt=3))
        try:
            found = await self._retried(lambda: service.find(order, self._submissions.batch_ids()))
        except ServiceError as error:
            if error.kind not in ("not_found", "bad_address"):
                raise
            if fault is None or fault.maybe_billed:
                cause = "A batch was sent and never acknowledged, and the service does not list its batches."
                remedy = "Cancel it there if it exists. The same command then submits it again."
                raise BatchLostError("unacknowledged", cause, remedy, maybe_billed=True) from None
            found = None
        if found:
            logger.info("The service has the batch that it did not acknowledge, as %s.", found)
            self._waiting[self._submissions.acknowledge(batch, found)] = None
        elif fault:
            raise BatchLostError(fault.kind, fault.cause, fault.remedy, fault.retryable, maybe_billed=False)
        else:
            self._submissions.forget(self._submissions.unanswered(batch))

    async def _collect(self, batch: Batch) -> bool:
        """Record a batch's outcomes if it has finished."""
        service = self._line(batch.provider, batch.model).service
        if not await self._retried(lambda: service.is_finished(batch.id)):
            return False
        await self._retried(lambda: self._download(service, batch))
        self._submissions.record(batch, ((key, _MISSING) for key in self._submissions.unanswered(batch)))
        logger.info("Collected %s.", batch.id)
        return True

    async def _download(self, service: BatchService, batch: Batch) -> None:
        outcomes: list[tuple[str, Outcome]] = []
        async for key, outcome in service.results(batch.id):
            if isinstance(outcome, Reply):
                cost = cost_of(outcome, batch.provider, batch.model, self._options)
                outcome = priced(outcome, cost and cost * BATCH_API_SHARE)
            outcomes.append((key, outcome))
            if len(outcomes) >= _RECORDED_AT_ONCE:
                self._submissions.record(batch, outcomes)
                outcomes.clear()
        self._submissions.record(batch, outcomes)

    def _write_off(self, batch: Batch, error: ServiceError, others_ran: bool) -> None:
        logger.warning("%s gave no results. %s", "A batch" if batch.order else f"The batch {batch.id}", error.cause)
        keys = self._submissions.unanswered(batch)
        if error.kind == RATE_LIMITED and others_ran:
            # The account's queue was full of this run's other batches, which is no fault of these requests.
            self._submissions.forget(keys)
            return
        if error.kind == RATE_LIMITED:
            self._line(batch.provider, batch.model).max_requests = max(len(keys) // 2, 1)
        self._submissions.record(batch, ((key, error) for key in keys))

    async def _retried(
        self, action: Callable[[], Awaitable[Value]], unless: Callable[[ServiceError], bool] = lambda _: False
    ) -> Value:
        retries = Retries(self._options.retries)

        async def may_retry(error: ServiceError) -> bool:
            return not (isinstance(error, BatchLostError) or unless(error)) and retries.take()

        return await with_retries(action, may_retry)


def _may_have_arrived(error: ServiceError) -> bool:
    return error.maybe_billed or error.kind == "server_error"
