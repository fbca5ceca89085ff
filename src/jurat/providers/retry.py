"""The one retry layer. The SDKs' own retries are switched off."""

import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from jurat.providers.protocol import ServiceError

Value = TypeVar("Value")

_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 20.0
_LONGEST_RETRY_AFTER = 60.0


def wait_after(error: ServiceError, attempt: int) -> float:
    """Seconds to wait: what the service asked for, else a doubling time. Jitter keeps calls from returning together."""
    if error.retry_after is not None:
        return min(error.retry_after, _LONGEST_RETRY_AFTER) * random.uniform(1, 1.1)
    return min(_FIRST_WAIT * 2.0 ** min(attempt - 1, 10), _LONGEST_BACKOFF) * random.uniform(0.5, 1)


async def with_retries(call: Callable[[], Awaitable[Value]], may_retry: Callable[[ServiceError], bool]) -> Value:
    """Repeat `call` after each retryable fault, for as long as `may_retry` allows."""

    def worth_retrying(error: BaseException) -> bool:
        return isinstance(error, ServiceError) and error.retryable and may_retry(error)

    def wait(state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        assert isinstance(error, ServiceError)
        return wait_after(error, state.attempt_number)

    return await AsyncRetrying(retry=retry_if_exception(worth_retrying), wait=wait)(call)
