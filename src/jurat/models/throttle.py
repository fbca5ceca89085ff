"""How fast a run may call: so many at once, so many a minute, and slower for everyone after a 429."""

import asyncio
import time
from collections.abc import Callable

from aiolimiter import AsyncLimiter


class Throttle:
    def __init__(self, concurrency: int, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self._most = concurrency
        self._allowed = concurrency
        self._in_flight = 0
        self._paused_until = 0.0
        self._slowed_at = 0.0
        self._requests = _smooth_limiter(requests_per_minute)
        self._tokens = _smooth_limiter(tokens_per_minute)
        self._turn = asyncio.Lock()
        self._freed = asyncio.Event()

    async def enter(self, tokens: int, check: Callable[[], None] = lambda: None) -> float:
        """Wait for a place, first come first served. Returns the time of entry.

        `check` raises if the call is no longer wanted, so that a stopped run's queue does not drain at the set rate.
        """
        async with self._turn:
            check()
            await self._wait_for_room()
            if self._requests:
                await self._requests.acquire()
            while self._tokens and tokens > 0:
                # A request may hold more tokens than one second allows.
                await self._tokens.acquire(min(tokens, self._tokens.max_rate))
                tokens -= int(self._tokens.max_rate)
            await self._wait_for_room()
            check()
            self._in_flight += 1
            return time.monotonic()

    def leave(self, succeeded: bool) -> None:
        self._in_flight -= 1
        if succeeded:
            self._allowed = min(self._allowed + 1, self._most)
        self._freed.set()

    def slow_down(self, entered_at: float, pause: float) -> None:
        """Pause every call, and halve how many may run at once. Each success gives one place back."""
        now = time.monotonic()
        self._paused_until = max(self._paused_until, now + pause)
        # The calls that were already in flight are refused together, and count as one signal.
        if entered_at > self._slowed_at:
            self._allowed = max(self._allowed // 2, 1)
            self._slowed_at = now

    async def _wait_for_room(self) -> None:
        while True:
            if (pause := self._paused_until - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            elif self._in_flight >= self._allowed:
                self._freed.clear()
                await self._freed.wait()
            else:
                return


def _smooth_limiter(per_minute: float | None) -> AsyncLimiter | None:
    """Services refuse a minute's allowance that is spent in one burst, so it is spread over the seconds."""
    if per_minute is None:
        return None
    burst = max(int(per_minute / 60), 1)
    return AsyncLimiter(burst, 60 * burst / per_minute)
