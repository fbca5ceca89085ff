"""Run many jobs at once."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from contextlib import aclosing
from typing import Any, Generic, TypeVar

from jurat.models.client import ModelClient
from jurat.settings import Options

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

# Finished jobs wait for a slower one before them. This bounds their memory.
_MOST_WAITING = 2000


async def in_order(
    jobs: Iterable[Job], work: Callable[[Job], Coroutine[Any, Any, Outcome]], concurrency: int
) -> AsyncGenerator[Outcome, None]:
    """Each job's outcome, in the jobs' order. Jobs are drawn only as there is room, and an error ends them all.

    Use it under `contextlib.aclosing`, so that leaving early cancels the rest.
    """
    # Twice the calls allowed, so that the next prompts are ready while these are in flight.
    window: _Window[Outcome] = _Window(2 * concurrency)
    try:
        for job in jobs:
            await window.places.acquire()
            window.raise_first_error()
            window.start(work(job))
            while window.tasks and (window.tasks[0].done() or len(window.tasks) > _MOST_WAITING + 2 * concurrency):
                yield await window.oldest()
        while window.tasks:
            yield await window.oldest()
    finally:
        window.cancel()
        await asyncio.gather(*window.tasks, return_exceptions=True)


async def with_one_client(
    jobs: Iterable[Job], work: Callable[[Job, ModelClient], Coroutine[Any, Any, Outcome]], options: Options
) -> list[Outcome]:
    """Every job's outcome, under one cache, one cap on cost and one limit on calls at once."""
    async with (
        aclosing(ModelClient(options)) as client,
        aclosing(in_order(jobs, lambda job: work(job, client), options.concurrency)) as outcomes,
    ):
        return [outcome async for outcome in outcomes]


class _Window(Generic[Outcome]):
    """The jobs that have started and whose outcomes have not been given yet, oldest first."""

    def __init__(self, places: int) -> None:
        self.places = asyncio.Semaphore(places)
        self.tasks: deque[asyncio.Task[Outcome]] = deque()
        self._error: BaseException | None = None

    def start(self, job: Coroutine[Any, Any, Outcome]) -> None:
        self.tasks.append(asyncio.create_task(job))
        self.tasks[-1].add_done_callback(self._finished)

    async def oldest(self) -> Outcome:
        if not self.tasks[0].done():
            await asyncio.wait([self.tasks[0]])
        self.raise_first_error()
        return self.tasks.popleft().result()

    def raise_first_error(self) -> None:
        if self._error:
            raise self._error

    def cancel(self) -> None:
        for task in self.tasks:
            task.cancel()

    def _finished(self, task: asyncio.Task[Outcome]) -> None:
        self.places.release()
        if not task.cancelled() and (error := task.exception()) and not self._error:
            self._error = error
            self.cancel()
