"""What all the calls of a run share: the cache, the budget, the pace, and which models have stopped working.

Its methods are async and take plain values, so that one gateway can serve workers on other machines.
"""

import logging
import time
from dataclasses import dataclass

from jurat.providers.protocol import RATE_LIMITED, Reply, ServiceError
from jurat.providers.retry import wait_after
from jurat.runs.budget import Budget, Reservation
from jurat.runs.cache import Cache
from jurat.runs.prices import Price, likely_input_tokens, price_of
from jurat.runs.throttle import Throttle
from jurat.settings import Options

logger = logging.getLogger(__name__)

# A service that has given only faults for this many calls and this long is down, and the run stops calling it.
_OUTAGE_CALLS = 100
_OUTAGE_SECONDS = 90


@dataclass(frozen=True)
class Call:
    provider: str
    model: str
    most_input_tokens: int
    max_tokens: int


@dataclass(frozen=True)
class Permit:
    call: Call
    entered_at: float
    reservation: Reservation | None


@dataclass
class _Health:
    """How one model has been doing."""

    # Until its first answer, when it was first called.
    answered_at: float
    has_answered: bool = False
    faults_since: int = 0
    stopped_by: ServiceError | None = None


class Gateway:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._cache = Cache() if options.cache else None
        self._budget = None if options.max_cost is None else Budget(options.max_cost)
        self._throttle = Throttle(options.concurrency, options.requests_per_minute, options.tokens_per_minute)
        self._health: dict[tuple[str, str], _Health] = {}

    async def recall(self, key: str) -> Reply | None:
        return self._cache.get(key) if self._cache else None

    async def remember(self, key: str, model: str, reply: Reply) -> None:
        if self._cache:
            self._cache.put(key, model, reply)

    async def admit(self, call: Call) -> Permit:
        """Wait until the call may be sent; then `settle` must follow. Raises ServiceError if it never may."""
        self._refuse_if_stopped(call)
        reservation = None
        if self._budget:
            reservation = await self._budget.reserve(self._price_for_cap(call), call.most_input_tokens, call.max_tokens)
        try:
            entered_at = await self._throttle.enter(likely_input_tokens(call.most_input_tokens))
        except BaseException:
            if self._budget and reservation:
                self._budget.settle(reservation, 0)
            raise
        permit = Permit(call, entered_at, reservation)
        if self._health_of(call).stopped_by:
            self._release(permit, cost=0, succeeded=False)
            self._refuse_if_stopped(call)
        return permit

    async def settle(self, permit: Permit, outcome: Reply | ServiceError | None) -> float | None:
        """Record how a call ended, None if that is unknown. Returns its cost, None if that is unknown."""
        health = self._health_of(permit.call)
        cost: float | None = None
        if isinstance(outcome, Reply):
            health.answered_at, health.has_answered, health.faults_since = time.monotonic(), True, 0
            cost = self._cost(permit.call, outcome)
        elif outcome is not None:
            self._note_fault(permit, outcome, health)
            # A service may finish, and bill, a call that we stopped waiting for.
            cost = None if outcome.kind == "timeout" else 0
        self._release(permit, cost, succeeded=isinstance(outcome, Reply))
        return cost

    async def is_worth_waiting_for(self, call: Call, waited: float, patience: float) -> bool:
        """Whether the model has answered in the last `waited` seconds, or been silent for less than `patience`."""
        health = self._health_of(call)
        silent_for = time.monotonic() - health.answered_at
        return silent_for < patience or (health.has_answered and silent_for < waited)

    async def close(self) -> None:
        if self._cache:
            self._cache.close()

    def _release(self, permit: Permit, cost: float | None, succeeded: bool) -> None:
        self._throttle.leave(succeeded)
        if self._budget and permit.reservation:
            self._budget.settle(permit.reservation, cost)

    def _note_fault(self, permit: Permit, error: ServiceError, health: _Health) -> None:
        health.faults_since += error.retryable
        if error.kind == RATE_LIMITED:
            self._throttle.slow_down(permit.entered_at, wait_after(error, attempt=1))
        silent_for = time.monotonic() - health.answered_at
        if error.fatal:
            health.stopped_by = error
        elif health.faults_since >= _OUTAGE_CALLS and silent_for > _OUTAGE_SECONDS and not health.stopped_by:
            logger.warning("%s has not answered for %d s, so it is not called again.", permit.call.model, silent_for)
            health.stopped_by = error

    def _refuse_if_stopped(self, call: Call) -> None:
        if error := self._health_of(call).stopped_by:
            raise ServiceError(error.kind, error.cause, error.remedy, fatal=True)

    def _cost(self, call: Call, reply: Reply) -> float | None:
        if reply.cost_usd is not None and (self._options.input_price is None or reply.usage is None):
            return reply.cost_usd
        price = price_of(call.model, self._options)
        return price.of(reply.usage) if price and reply.usage else None

    def _price_for_cap(self, call: Call) -> Price:
        price = price_of(call.model, self._options)
        assert price is not None, "a session refuses a cap on a model with no price"
        return price

    def _health_of(self, call: Call) -> _Health:
        return self._health.setdefault((call.provider, call.model), _Health(time.monotonic()))
