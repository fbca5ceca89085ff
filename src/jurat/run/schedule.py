"""Run many jobs at once."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from contextlib import aclosing
from itertools import islice
from typing import Any, TypeVar

from jurat.models.client import ModelClient
from jurat.settings import Options

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

# Finished jobs wait for a slower one before them. This bounds their memory.
_MOST_WAITING = 2000
# Reading items and writing outcomes take a third of the time in a row that they take between other work.
_DRAWN_AT_ONCE = 32
# Jobs that start together end together, and the service would stand idle while all their replies are read.
_STARTED_AT_ONCE = 4


async def in_order(
    jobs: Iterable[Job], work: Callable[[Job], Coroutine[Any, Any, Outcome]], concurrency: int
) -> AsyncGenerator[Outcome, None]:
    """Each job's outcome, in the jobs' order. Jobs are drawn only as there is room, and an error ends them all.

    Use it under `contextlib.aclosing`, so that leaving early cancels the rest.
    """
    # Twice the calls allowed, so that the next prompts are ready while these are in flight.
    places = asyncio.Semaphore(2 * concurrency)
    started: deque[asyncio.Task[Outcome]] = deque()
    errors: list[BaseException] = []

    def finished(task: asyncio.Task[Outcome]) -> None:
        places.release()
        if not task.cancelled() and (error := task.exception()) and not errors:
            errors.append(error)
            _cancel(started)

    async def oldest() -> Outcome:
        if not started[0].done():
            await asyncio.wait([started[0]])
        if errors:
            raise errors[0]
        return started.popleft().result()

    try:
        undrawn = iter(jobs)
        while drawn := list(islice(undrawn, _DRAWN_AT_ONCE)):
            for number, job in enumerate(drawn):
                await places.acquire()
                if errors:
                    raise errors[0]
                started.append(asyncio.create_task(work(job)))
                started[-1].add_done_callback(finished)
                if number % _STARTED_AT_ONCE == 0:
                    await asyncio.sleep(0)
            while started and (started[0].done() or len(started) > _MOST_WAITING + 2 * concurrency):
                yield await oldest()
        while started:
            yield await oldest()
    finally:
        _cancel(started)
        await asyncio.gather(*started, return_exceptions=True)


def _cancel(tasks: Iterable[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()


async def with_one_client(
    jobs: Iterable[Job], work: Callable[[Job, ModelClient], Coroutine[Any, Any, Outcome]], options: Options
) -> list[Outcome]:
    """Every job's outcome, under one cache, one cap on cost and one limit on calls at once."""
    async with (
        aclosing(ModelClient(options)) as client,
        aclosing(in_order(jobs, lambda job: work(job, client), options.concurrency)) as outcomes,
    ):
        return [outcome async for outcome in outcomes]
