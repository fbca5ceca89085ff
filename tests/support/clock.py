"""An event loop whose clock jumps over every wait."""

import asyncio
import selectors
from contextlib import contextmanager
from types import SimpleNamespace

from jurat.models import throttle


class _JumpingClock(selectors.SelectSelector):
    now = 1.0

    def select(self, timeout=None):
        assert timeout is not None, "Every task is waiting for another."
        self.now += timeout + 1e-9
        return super().select(0)


@contextmanager
def jumping_clock(monkeypatch):
    """Gives a function that runs a coroutine, and returns its value and the seconds that it would have taken."""
    clock = _JumpingClock()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.now
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=loop.time))
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        yield lambda coroutine: (runner.run(coroutine), clock.now - 1)
