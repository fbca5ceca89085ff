"""The one retry layer. The SDKs' own retries are switched off."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from jurat.models.protocol import ServiceError

Value = TypeVar("Value")

_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 20.0
_LONGEST_RETRY_AFTER = 60.0


@dataclass
class Retries:
    """What is left of --retries for one question. Service faults and unreadable replies both draw on it."""

    left: int

    def take(self) -> bool:
        self.left -= 1
        return self.left >= 0


def wait_after(error: ServiceError, attempt: int) -> float:
    """Seconds to wait: what the service asked for, else a doubling time. Jitter keeps calls from returning together."""
    if error.retry_after is not None:
        return min(error.retry_after, _LONGEST_RETRY_AFTER) * random.uniform(1, 1.1)
    return min(_FIRST_WAIT * 2.0 ** min(attempt - 1, 10), _LONGEST_BACKOFF) * random.uniform(0.5, 1)


async def with_retries(
    call: Callable[[], Awaitable[Value]], may_retry: Callable[[ServiceError], Awaitable[bool]]
) -> Value:
    """Repeat `call` after each retryable fault, for as long as `may_retry` allows."""
    attempts = 0
    while True:
        attempts += 1
        try:
            return await call()
        except ServiceError as error:
            if not (error.retryable and await may_retry(error)):
                raise
            pause = wait_after(error, attempts)
        await asyncio.sleep(pause)
