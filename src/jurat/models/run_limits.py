"""What all the calls of a run share: the budget, the pace, and which models have stopped working.

Its async methods take plain values, so that one RunLimits can serve workers on other machines.
"""

import logging
import math
import time
from collections import defaultdict
from dataclasses import dataclass

from jurat.models.budget import Budget, Reservation
from jurat.models.prices import cost_of, is_credible, likely_input_tokens, price_of
from jurat.models.protocol import RATE_LIMITED, Reply, ServiceError
from jurat.models.retry import wait_after
from jurat.models.throttle import Throttle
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

    answered_at: float = -math.inf
    # The faults since its last answer, and the time of the first. A stretch of cached items is no silence.
    faults: int = 0
    failing_since: float = 0
    stopped_by: ServiceError | None = None

    @property
    def failing_for(self) -> float:
        return time.monotonic() - self.failing_since if self.faults else 0


class RunLimits:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._budget = None if options.max_cost is None else Budget(options.max_cost)
        self._throttle = Throttle(options.concurrency, options.requests_per_minute, options.tokens_per_minute)
        self._health: dict[tuple[str, str], _Health] = defaultdict(_Health)

    async def admit(self, call: Call) -> Permit:
        """Wait until the call may be sent; then `settle` must follow. Raises ServiceError if it never may."""
        # Also with no cap: the price list is slow to load, and would otherwise hold up the first replies.
        price = price_of(call.provider, call.model, self._options)
        self._refuse_if_stopped(call)
        reservation = None
        if self._budget:
            assert price is not None, "a Judge refuses a cap on a model with no price"
            reservation = await self._budget.reserve(price, call.most_input_tokens, call.max_tokens)
        try:
            # A service sets the reply's whole room aside when it takes the call.
            tokens = likely_input_tokens(call.most_input_tokens) + (reservation or call).max_tokens
            entered_at = await self._throttle.enter(tokens, check=lambda: self._refuse_if_stopped(call))
        except BaseException:
            if self._budget and reservation:
                self._budget.settle(reservation, 0)
            raise
        return Permit(call, entered_at, reservation)

    async def settle(self, permit: Permit, outcome: Reply | ServiceError | None) -> float | None:
        """Record how a call ended, None if that is unknown. Returns its cost, None if that is unknown."""
        call = permit.call
        health = self._health[call.provider, call.model]
        cost = counted = None
        if isinstance(outcome, Reply):
            health.answered_at, health.faults = time.monotonic(), 0
            cost = cost_of(outcome, call.provider, call.model, self._options)
            counted = cost if is_credible(outcome, call.most_input_tokens) else None
        elif outcome is not None:
            self._note_fault(permit, outcome, health)
            cost = counted = None if outcome.maybe_billed else 0
        self._throttle.leave(succeeded=isinstance(outcome, Reply))
        if self._budget and permit.reservation:
            self._budget.settle(permit.reservation, counted, at_least=cost or 0)
        return cost

    async def is_worth_waiting_for(self, call: Call, waited: float, patience: float) -> bool:
        """Whether the model has answered in the last `waited` seconds, or been failing for less than `patience`."""
        health = self._health[call.provider, call.model]
        return health.failing_for < patience or time.monotonic() - health.answered_at < waited

    def _note_fault(self, permit: Permit, error: ServiceError, health: _Health) -> None:
        if error.retryable:
            health.failing_since = health.failing_since if health.faults else time.monotonic()
            health.faults += 1
        if error.kind == RATE_LIMITED:
            self._throttle.slow_down(permit.entered_at, wait_after(error, attempt=1))
        if health.stopped_by:
            return
        if error.fatal:
            health.stopped_by = error
        elif error.retryable and health.faults >= _OUTAGE_CALLS and (seconds := health.failing_for) > _OUTAGE_SECONDS:
            logger.warning("%s has not answered for %d s, so it is not called again.", permit.call.model, seconds)
            health.stopped_by = error

    def _refuse_if_stopped(self, call: Call) -> None:
        if error := self._health[call.provider, call.model].stopped_by:
            raise ServiceError(error.kind, error.cause, error.remedy, fatal=True)
