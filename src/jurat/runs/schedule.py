"""Run many jobs at once, and run async code from plain code."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any, TypeVar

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
    places = asyncio.Semaphore(2 * concurrency)
    started: deque[asyncio.Task[Outcome]] = deque()
    errors: list[BaseException] = []

    def finished(task: asyncio.Task[Outcome]) -> None:
        places.release()
        if not task.cancelled() and (error := task.exception()):
            errors.append(error)

    try:
        for job in jobs:
            await places.acquire()
            if errors:
                raise errors[0]
            started.append(asyncio.create_task(work(job)))
            started[-1].add_done_callback(finished)
            while started and (started[0].done() or len(started) > _MOST_WAITING + 2 * concurrency):
                yield await started.popleft()
        while started:
            yield await started.popleft()
    finally:
        for task in started:
            task.cancel()
        await asyncio.gather(*started, return_exceptions=True)


def run_sync(coroutine: Coroutine[Any, Any, Outcome]) -> Outcome:
    """Run to the end, also inside a running event loop such as Jupyter's."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _run_in_thread(coroutine)
    return asyncio.run(coroutine)


def _run_in_thread(coroutine: Coroutine[Any, Any, Outcome]) -> Outcome:
    from concurrent.futures import ThreadPoolExecutor

    loop = asyncio.new_event_loop()

    def run() -> Outcome:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(coroutine)

    with ThreadPoolExecutor(max_workers=1) as thread:
        try:
            return thread.submit(run).result()
        except KeyboardInterrupt:
            # Else the thread would go on calling, and paying, after the user has stopped the cell.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lambda: [task.cancel() for task in asyncio.all_tasks(loop)])
            raise
