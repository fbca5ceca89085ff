"""Use the machine's other cores, where there are any. Work that another process fails to do is done in this one."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TypeVar

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")
Chore = Callable[[], None]

# With fewer jobs, starting the processes costs more than it saves.
FEWEST_JOBS = 200
_MOST_PROCESSES = 4
_JOBS_AT_A_TIME = 25
# A sandbox or a memory cap may allow no further process or thread, or end one. A daemon is refused by an assertion.
_NO_PROCESS = (OSError, RuntimeError, AssertionError)

_inherited: list[Any] = []


def map_on_cores(work: Callable[[Job], Outcome], jobs: Sequence[Job]) -> list[Outcome]:
    """`work` on each job, in order. Only the outcomes are pickled: forked processes inherit the rest."""
    # What the first job loads, no process has to load again.
    first = [work(job) for job in jobs[:1]]
    with suppress(*_NO_PROCESS), forked(len(jobs), _MOST_PROCESSES, work, jobs) as pool:
        if pool:
            return [*first, *pool.map(_run, range(1, len(jobs)), chunksize=_JOBS_AT_A_TIME)]
    return [*first, *map(work, jobs[1:])]


class SecondCore:
    """Takes chores off the event loop. Those that come while it is busy go together, since each trip has a cost."""

    def __init__(self, pool: Executor) -> None:
        self._pool = pool
        self._waiting: list[Chore] = []
        self._trip: asyncio.Task[list[Chore]] | None = None

    async def do(self, chore: Chore) -> None:
        if not (self._waiting and self._trip):
            self._trip = asyncio.create_task(self._send(after=self._trip))
        self._waiting.append(chore)
        if chore in await self._trip:
            chore()

    async def _send(self, after: asyncio.Task[list[Chore]] | None) -> list[Chore]:
        """Returns the chores that were not done."""
        if after:
            await after
        chores, self._waiting = self._waiting, []
        with suppress(*_NO_PROCESS):
            return chores[await asyncio.wrap_future(self._pool.submit(_count_done, chores)) :]
        return chores


@contextmanager
def forked(jobs: int, most_processes: int, *inheritance: object) -> Iterator[Executor | None]:
    """Processes that end when this one does, or None where they cannot be had or would not pay."""
    # Forking is safe only on Linux, and only while no other thread may hold a lock.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    pool = None
    with ExitStack() as stack:
        if jobs >= FEWEST_JOBS and can_fork and (cores := len(os.sched_getaffinity(0))) > 1:
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            with suppress(*_NO_PROCESS):
                made = ProcessPoolExecutor(min(cores, most_processes), get_context("fork"), _start, inheritance)
                # It forks for its first job, and by then the caller may have started a thread.
                made.submit(os.getpid)
                pool = stack.enter_context(made)
        yield pool


def _start(*inheritance: object) -> None:
    _inherited[:] = inheritance
    # Ctrl-C is for the parent, which then shuts the pool down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's process would wait for ever for a parent that was killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(position: int) -> Any:
    work, jobs = _inherited
    return work(jobs[position])


def _count_done(chores: Sequence[Chore]) -> int:
    """It stops at the first that fails. The parent tries that one again, and so gets its error whole."""
    done = 0
    with suppress(Exception):
        for chore in chores:
            chore()
            done += 1
    return done
