"""Time-outs that count the wait for a service, and not the seconds that jurat spends loading an SDK."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from jurat.models.providers.faults import Faults

_running: dict[asyncio.Timeout, asyncio.AbstractEventLoop] = {}


@asynccontextmanager
async def deadline(seconds: float, faults: Faults) -> AsyncIterator[None]:
    """Bounds the whole block. An SDK's own time-out bounds each read, which a trickle of bytes defeats."""
    try:
        async with asyncio.timeout(seconds) as timeout:
            _running[timeout] = asyncio.get_running_loop()
            try:
                yield
            finally:
                del _running[timeout]
    except TimeoutError:
        raise faults.of_kind("timeout", f"no complete answer within {seconds:g} s") from None


@contextmanager
def loading_sdk(module: str) -> Iterator[None]:
    """An import blocks the event loop, so the calls that a jury's other members have in flight get that time back."""
    loop = asyncio.get_running_loop()
    started = loop.time()
    # An SDK defines thousands of classes, none of them garbage, and the collector would search them again and again.
    if pausing := gc.isenabled() and module not in sys.modules:
        gc.disable()
    try:
        yield
    finally:
        if pausing:
            # This makes them all old at once, where the next collection would take 0.2 s to.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
        lost = loop.time() - started
        for timeout, its_loop in list(_running.items()):
            if its_loop is loop and not timeout.expired() and (when := timeout.when()) is not None:
                timeout.reschedule(when + lost)
